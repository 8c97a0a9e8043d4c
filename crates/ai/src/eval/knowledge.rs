//! What an evaluation is made from: a family's weights, and perhaps a board's network.

use std::sync::OnceLock;

use sixfold_board::BoardId;
use sixfold_data_file::{DataFile, data_file};
use sixfold_network::Network;

use super::weights::{Family, Weights};

/// The boards on which a network wins at equal time.
static NETWORKS: [BuiltInNetwork; 2] = [
    BuiltInNetwork::new(BoardId::Classic, data_file!("../../networks/classic.net")),
    BuiltInNetwork::new(BoardId::Donut, data_file!("../../networks/donut.net")),
];

struct BuiltInNetwork {
    board: BoardId,
    file: DataFile,
    read: OnceLock<Network>,
}

impl BuiltInNetwork {
    const fn new(board: BoardId, file: DataFile) -> Self {
        Self { board, file, read: OnceLock::new() }
    }

    fn of(board: BoardId) -> Option<&'static Self> {
        NETWORKS.iter().find(|built_in| built_in.board == board)
    }

    fn network(&self) -> &Network {
        let read = || Network::from_bytes(self.board.board(), self.file.bytes());
        self.read.get_or_init(|| read().expect("the built-in networks fit"))
    }
}

/// The file that a search on that board reads, if the board has a network.
pub fn network_file(board: BoardId) -> Option<&'static DataFile> {
    BuiltInNetwork::of(board).map(|built_in| &built_in.file)
}

#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub weights: &'a Weights,
    pub network: Option<&'a Network>,
}

impl<'a> Knowledge<'a> {
    pub fn new(weights: &'a Weights, network: Option<&'a Network>) -> Self {
        Self { weights, network }
    }

    pub fn built_in(board: BoardId) -> Self {
        let network = BuiltInNetwork::of(board).map(BuiltInNetwork::network);
        Self::new(Family::of(board).weights(), network)
    }
}
