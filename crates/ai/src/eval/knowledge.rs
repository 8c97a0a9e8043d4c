//! What an evaluation is made from: a family's weights, and perhaps a board's network.

use std::sync::LazyLock;

use sixfold_board::BoardId;
use sixfold_network::{Base, Network};

use super::weights::{Family, Weights};

/// The boards on which a network wins at equal time.
const NETWORKS: [(BoardId, &[u8]); 2] = [
    (BoardId::Classic, include_bytes!("../../networks/classic.net")),
    (BoardId::Donut, include_bytes!("../../networks/donut.net")),
];

#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub weights: &'a Weights,
    pub base: Base,
    pub network: Option<&'a Network>,
}

impl<'a> Knowledge<'a> {
    pub fn new(weights: &'a Weights, network: Option<&'a Network>) -> Self {
        Self { weights, base: network.map_or(Base::Features, |network| network.base), network }
    }

    pub fn built_in(board: BoardId) -> Self {
        static READ: LazyLock<Vec<(BoardId, Network)>> = LazyLock::new(|| {
            let read = |(id, bytes): (BoardId, _)| {
                (id, Network::from_bytes(id.board(), bytes).expect("the built-in networks fit"))
            };
            NETWORKS.map(read).into()
        });
        let network = READ.iter().find(|(id, _)| *id == board).map(|(_, network)| network);
        Self::new(Family::of(board).weights(), network)
    }
}
