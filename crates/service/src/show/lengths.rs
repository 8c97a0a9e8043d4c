//! How long matches take, for Setup to say. docs/measurements.md gives the method.

use sixfold_board::BoardId;

use crate::view::{Length, Lengths};

/// The median rounds and plies of a race to 30, of a match to the last army standing, and of one
/// to the first mate.
pub(super) fn of(board: BoardId) -> Option<Lengths> {
    let measured = match board {
        BoardId::Radial3 => [(38, 114), (50, 128), (35, 105)],
        BoardId::Radial4 => [(30, 120), (74, 267), (54, 216)],
        BoardId::Cross => [(37, 145), (116, 424), (41, 164)],
        _ => return None,
    };
    let [race, last_standing, first_mate] =
        measured.map(|(rounds, plies)| Length { rounds, plies });
    Some(Lengths { race, last_standing, first_mate })
}
