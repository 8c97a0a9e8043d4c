//! When a match is as good as won, so that a weak AI stops erring and ends it.

use sixfold_rules::{Position, Role};

/// Opponents with no more than one part in this many of the team's material are lost.
const OVERWHELMING: u32 = 3;
/// So are those with only kings and pawns, once they are this many points behind.
const A_PIECE: u32 = 3;

/// Whether the mover's opponents, taken together, have nothing left to play for.
pub fn opponents_are_lost(position: &Position) -> bool {
    let (mut ours, mut theirs, mut they_have_officers) = (0, 0, false);
    for (_, piece) in position.pieces() {
        match piece.army.map(|army| position.options().allied(position.turn(), army)) {
            Some(true) => ours += piece.role.points(),
            Some(false) => {
                theirs += piece.role.points();
                they_have_officers |= !matches!(piece.role, Role::Pawn | Role::King);
            }
            None => {}
        }
    }
    ours >= OVERWHELMING * theirs || (!they_have_officers && ours >= theirs + A_PIECE)
}
