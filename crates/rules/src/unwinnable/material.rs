//! What the pieces alone rule out, wherever they stand.

use sixfold_board::Army;

use super::grid::DARK;
use crate::{Role, engine::State};

pub fn is_insufficient(state: &State<1>, winner: Army) -> bool {
    let of = |role| state.of_role(role).0[0];
    let all = state.occupied().0[0] & !of(Role::King);
    let ours = all & state.of_army(winner).0[0];
    let theirs = all & !ours;
    if ours == 0 {
        true
    } else if ours & !of(Role::Knight) == 0 {
        // A lone knight needs the king hemmed in by its own piece, and a queen there takes it.
        ours.is_power_of_two() && theirs & !of(Role::Queen) == 0
    } else if ours & !of(Role::Bishop) == 0 {
        // Two cells of the other colour flank a bishop's check, and a king can guard only one.
        // A rook or queen on the second steps into the line of the check.
        let bishops = of(Role::Bishop);
        (bishops & DARK == 0 || bishops & !DARK == 0)
            && theirs & (of(Role::Pawn) | of(Role::Knight)) == 0
    } else {
        false
    }
}
