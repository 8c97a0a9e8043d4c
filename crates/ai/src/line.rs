//! What a search expects to be played.

use sixfold_rules::{Move, Position};

use crate::score::{DECISIVE, WIN};

/// `None` where the search lets one of several opponents pass.
pub type Step = Option<Move>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// It begins and ends with a move, and each step is legal in its turn.
    pub moves: Vec<Step>,
    /// Centipawns for the first mover.
    pub score: i32,
    /// The first mover's moves until a forced end: positive if it wins, negative if it loses.
    pub mate: Option<i32>,
}

/// The position after a step, if the step is legal.
pub(crate) fn after(position: &Position, step: Step) -> Option<Position> {
    let mut next = position.clone();
    match step {
        Some(played) => next.play(played),
        None => next.pass(),
    }
    .ok()
    .map(|()| next)
}

impl Line {
    /// The search does not look whether an army that passes has a move at all, so the steps are
    /// kept only as far as the rules bear them out.
    pub(crate) fn new(position: &Position, steps: Vec<Step>, score: i32) -> Self {
        let mut line = Self { moves: steps, score, mate: None };
        let movers: Vec<_> = line.walk(position).map(|(before, ..)| before.turn()).collect();
        line.moves.truncate(movers.len());
        while line.moves.pop_if(|step| step.is_none()).is_some() {}
        let own_moves = if position.active_armies().count() > 2 {
            movers.iter().filter(|&&army| army == position.turn()).count() as i32
        } else {
            (WIN - score.abs() + 1) / 2
        };
        line.mate = (score.abs() >= DECISIVE).then_some(score.signum() * own_moves.max(1));
        line
    }

    /// Each step from the line's first position, between the positions before and after it.
    pub fn walk(&self, start: &Position) -> impl Iterator<Item = (Position, Step, Position)> {
        self.moves.iter().scan(start.clone(), |position, &step| {
            let next = after(position, step)?;
            Some((std::mem::replace(position, next.clone()), step, next))
        })
    }

    pub fn wins(&self) -> bool {
        self.mate.is_some_and(|moves| moves > 0)
    }

    pub fn loses(&self) -> bool {
        self.mate.is_some_and(|moves| moves < 0)
    }
}
