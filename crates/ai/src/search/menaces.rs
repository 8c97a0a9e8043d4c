//! The cells on which the mover's pieces are in danger, by which its quiet moves are ordered.

use sixfold_rules::{
    Move, Role,
    engine::{CellSet, State},
};

use super::{margins::ESCAPE_MERIT, tactics::mover};

#[derive(Clone, Copy)]
pub struct Menaces<const W: usize> {
    /// For each role, the cells that a cheaper enemy attacks. For the king that is any enemy.
    by_cheaper: [CellSet<W>; 6],
}

/// The cells that the mover's enemies attack with their pieces of one role.
#[inline(always)]
fn attacks_of<const W: usize>(state: &State<W>, role: Role) -> CellSet<W> {
    let mut all = CellSet::EMPTY;
    for cell in state.enemies_of(state.turn()) & state.of_role(role) {
        if let Some(army) = state.owner_at(cell) {
            all |= state.attacks(army, role, cell);
        }
    }
    all
}

impl<const W: usize> Menaces<W> {
    pub const NONE: Self = Self { by_cheaper: [CellSet::EMPTY; 6] };

    pub fn of(state: &State<W>) -> Self {
        let pawns = attacks_of(state, Role::Pawn);
        let minors = pawns | attacks_of(state, Role::Knight) | attacks_of(state, Role::Bishop);
        let rooks = minors | attacks_of(state, Role::Rook);
        let all = rooks | attacks_of(state, Role::Queen) | attacks_of(state, Role::King);
        Self { by_cheaper: [CellSet::EMPTY, pawns, pawns, minors, rooks, all] }
    }

    /// Two bits: whether a move leaves an attacked cell, and whether it enters one.
    #[inline(always)]
    pub fn exposure(&self, quiet: Move) -> usize {
        let attacked = self.by_cheaper[Role::King as usize];
        2 * usize::from(attacked.contains(quiet.from()))
            + usize::from(attacked.contains(quiet.to()))
    }

    #[inline(always)]
    pub fn merit(&self, state: &State<W>, quiet: Move) -> i32 {
        let role = mover(state, quiet) as usize;
        let in_danger = |cell| i32::from(self.by_cheaper[role].contains(cell));
        ESCAPE_MERIT[role] * (in_danger(quiet.from()) - in_danger(quiet.to()))
    }
}

#[cfg(test)]
mod tests {
    use sixfold_notation::{parse_move, parse_position};
    use sixfold_rules::{Options, with_state};

    use super::*;

    #[test]
    fn only_a_cheaper_attacker_makes_a_cell_dangerous() {
        let text = "classic Kh1,Nd4,Rb1/Kh8,Pe5,Nd7,Rf8 - 1 - - 0";
        let position = parse_position(text, Options::default()).unwrap();
        let [knight, rook] = [Role::Knight, Role::Rook].map(|role| ESCAPE_MERIT[role as usize]);
        for (played, merit, exposure) in [
            ("d4b3", knight, 0b10),
            ("d4f5", knight, 0b11),
            ("b1f1", 0, 0b01),
            ("b1b2", 0, 0b00),
            ("b1b6", -rook, 0b01),
        ] {
            let quiet = parse_move(position.board(), played).unwrap();
            let found = with_state!(position.engine(), state => {
                let menaces = Menaces::of(state);
                (menaces.merit(state, quiet), menaces.exposure(quiet))
            });
            assert_eq!(found, (merit, exposure), "{played}");
        }
    }
}
