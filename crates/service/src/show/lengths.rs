//! How long matches take, for Setup to say. docs/measurements.md gives the method.

use sixfold_board::BoardId;

use crate::view::{Length, Lengths};

const TEAMS: Length = Length { rounds: 20, plies: 79 };

/// The median rounds and plies of a race to 30, of a match to the last army standing, and of one
/// to the first mate.
pub(super) fn of(board: BoardId) -> Option<Lengths> {
    let measured = match board {
        BoardId::Radial3 => [(36, 106), (62, 179), (54, 160)],
        BoardId::Radial4 => [(34, 133), (96, 368), (60, 240)],
        BoardId::Radial5 => [(28, 140), (92, 373), (37, 185)],
        BoardId::Radial6 => [(29, 171), (134, 548), (49, 293)],
        BoardId::Arm3 => [(45, 135), (121, 303), (108, 322)],
        BoardId::Arm5 => [(40, 200), (119, 471), (88, 440)],
        BoardId::Arm6 => [(37, 221), (133, 722), (106, 632)],
        BoardId::Cross => [(31, 120), (114, 387), (63, 251)],
        BoardId::FourPlayer => [(36, 142), (81, 275), (46, 181)],
        _ => return None,
    };
    let [race, last_standing, first_mate] =
        measured.map(|(rounds, plies)| Length { rounds, plies });
    let first_fall = (board == BoardId::FourPlayer).then_some(TEAMS);
    Some(Lengths { race, last_standing, first_mate, first_fall })
}
