//! How long matches take, for Setup to say. docs/measurements.md gives the method.

use sixfold_board::BoardId;

use crate::view::{Length, Lengths};

const TEAMS: Length = Length { rounds: 20, plies: 79 };

/// The median rounds and plies of a race to 30, of a match to the last army standing, and of one
/// to the first mate.
pub(super) fn of(board: BoardId) -> Option<Lengths> {
    let measured = match board {
        BoardId::Radial3 => [(35, 104), (81, 217), (61, 176)],
        BoardId::Radial4 => [(31, 122), (92, 332), (53, 212)],
        BoardId::Radial5 => [(26, 129), (61, 271), (28, 139)],
        BoardId::Radial6 => [(25, 150), (147, 682), (64, 379)],
        BoardId::Arm3 => [(50, 150), (108, 295), (95, 284)],
        BoardId::Arm5 => [(36, 177), (151, 549), (86, 427)],
        BoardId::Arm6 => [(39, 232), (174, 892), (86, 511)],
        BoardId::Cross => [(33, 130), (108, 378), (73, 289)],
        BoardId::FourPlayer => [(36, 142), (81, 275), (46, 181)],
        _ => return None,
    };
    let [race, last_standing, first_mate] =
        measured.map(|(rounds, plies)| Length { rounds, plies });
    let first_fall = (board == BoardId::FourPlayer).then_some(TEAMS);
    Some(Lengths { race, last_standing, first_mate, first_fall })
}
