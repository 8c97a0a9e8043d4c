//! What a solver is said to be able to force.

use sixfold_board::Army;
use sixfold_rules::{
    Move, Position, Role,
    engine::{Effect, State},
    with_state,
};

/// The solver brings an army down, or else wins material, whatever every other army replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub solver: Army,
    /// The moves that it has left. Below 0 it only answers captures, to keep what it has won.
    pub moves: i32,
    /// The points that it has yet to take, beyond those that it loses. None if only a fall will do.
    pub points: Option<i32>,
}

impl Claim {
    /// What is left to prove once a legal move is played.
    pub fn after(self, position: &Position, legal: Move) -> Self {
        with_state!(position.engine(), state => self.after_in(state, legal))
    }

    #[inline]
    pub fn after_in<const W: usize>(self, state: &State<W>, legal: Move) -> Self {
        let (taken, victim) = match state.effect(legal) {
            Effect::Capture(cell) => {
                (state.role_at(cell).map_or(0, Role::points) as i32, state.owner_at(cell))
            }
            _ => (0, None),
        };
        if state.turn() != self.solver {
            let lost = if victim == Some(self.solver) { taken } else { 0 };
            return Self { points: self.points.map(|points| points + lost), ..self };
        }
        // The material must be in hand with the last move.
        let is_in_reach = |&points: &i32| self.moves != 1 || points <= 0;
        let points = self.points.map(|points| points - taken).filter(is_in_reach);
        Self { moves: self.moves - 1, points, ..self }
    }
}
