//! How long matches take, for Setup to say. docs/measurements.md gives the method.

use sixfold_board::BoardId;

use crate::view::{Length, Lengths};

/// The median rounds and plies of a race to 30, of a match to the last army standing, and of one
/// to the first mate.
pub(super) fn of(board: BoardId) -> Option<Lengths> {
    let measured = match board {
        BoardId::Radial3 => [(34, 100), (60, 170), (61, 182)],
        BoardId::Radial4 => [(29, 114), (88, 302), (49, 196)],
        BoardId::Radial5 => [(28, 140), (107, 454), (57, 281)],
        BoardId::Radial6 => [(26, 155), (86, 437), (51, 305)],
        BoardId::Arm3 => [(41, 123), (99, 276), (93, 278)],
        BoardId::Arm5 => [(33, 163), (109, 513), (113, 561)],
        BoardId::Arm6 => [(33, 193), (143, 727), (114, 682)],
        BoardId::Cross => [(33, 129), (95, 325), (58, 230)],
        _ => return None,
    };
    let [race, last_standing, first_mate] =
        measured.map(|(rounds, plies)| Length { rounds, plies });
    Some(Lengths { race, last_standing, first_mate })
}
