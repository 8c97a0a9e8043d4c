//! Some releases of Safari get WebAssembly's vector arithmetic wrong, and would play illegal or
//! senseless moves. This works the move generator and a made-up network, whose results no tuning
//! changes.

use sixfold_ai::network_file;
use sixfold_board::BoardId;
use sixfold_network::{Accumulators, Network};
use sixfold_rules::{Options, Position, with_state};

/// The legal moves at the start of Six-arm, and the network's score for Classic's.
pub const RIGHT: Option<(usize, i32)> = Some((20, 34));

/// Small numbers of both signs, in a file of the built-in network's size.
fn made_up_network(board: BoardId) -> Option<Network> {
    const STORED_ZERO: usize = 128;
    const SPREAD: usize = 61;
    let mut bytes = vec![0; network_file(board)?.size()];
    let numbers = bytes.len() / 2;
    for (place, low_byte) in bytes[1..=numbers].iter_mut().enumerate() {
        *low_byte = (STORED_ZERO - SPREAD / 2 + (place % 251).pow(2) % SPREAD) as u8;
    }
    Network::from_bytes(board.board(), &bytes).ok()
}

pub fn found() -> Option<(usize, i32)> {
    let start = |board: BoardId| Position::start(board.board(), Options::default()).ok();
    let (classic, network) = (start(BoardId::Classic)?, made_up_network(BoardId::Classic)?);
    let score = with_state!(classic.engine(), state => {
        Accumulators::new(state, &network).correction(state, classic.turn())
    });
    Some((start(BoardId::Arm6)?.legal_moves().len(), score))
}
