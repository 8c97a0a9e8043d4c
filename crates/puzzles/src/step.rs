//! A solution, move by move.

use sixfold_rules::{Move, Position};

use crate::claim::Claim;

/// A move of a solution, with the position before it and what is left to prove there.
pub struct Step {
    pub position: Position,
    pub claim: Claim,
    pub played: Move,
}

impl Step {
    pub fn is_solvers(&self) -> bool {
        self.position.turn() == self.claim.solver
    }
}

pub fn after(position: &Position, played: Move) -> Option<Position> {
    let mut next = position.clone();
    next.play(played).ok().map(|()| next)
}

/// None if a move is not legal.
pub fn walk(start: &Position, claim: Claim, moves: &[Move]) -> Option<Vec<Step>> {
    let (mut position, mut claim) = (start.clone(), claim);
    let step = |&played: &Move| {
        let next = after(&position, played)?;
        let step = Step { position: std::mem::replace(&mut position, next), claim, played };
        claim = claim.after(&step.position, played);
        Some(step)
    };
    moves.iter().map(step).collect()
}
