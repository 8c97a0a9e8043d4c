//! What the other armies say to a solver's move.

use sixfold_ai::{Engine, Level, Request, Stop};
use sixfold_board::Army;
use sixfold_rules::{Game, Move, Position};

use crate::{Goal, Puzzle, claim::Claim, prover::Effort, step::after};

const REPLY_NODES: u64 = 5_000;
const REFUTING: Effort = Effort::thorough(200_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// With the rest of the solution, which only a fork has.
    Solved(Vec<Move>),
    /// With the replies up to the solver's next turn.
    Right(Vec<Move>),
    Wrong(Vec<Move>),
}

pub fn best_move(engine: &mut Engine, position: &Position, stop: &dyn Stop) -> Option<Move> {
    let request = Request {
        level: Level::FULL,
        nodes: Some(REPLY_NODES),
        impartial: true,
        ..Request::default()
    };
    Some(engine.search(&Game::record(position.clone()), &request, stop)?.best)
}

/// The moves up to an army's next turn, each chosen for the position that the others have left.
pub fn replies_in(
    position: &Position,
    army: Army,
    mut choose: impl FnMut(&Position) -> Option<Move>,
) -> Vec<Move> {
    let mut position = position.clone();
    let reply = || {
        let waits = position.turn() != army && position.is_active(army);
        let played = waits.then(|| choose(&position))??;
        position.play(played).ok().map(|()| played)
    };
    std::iter::from_fn(reply).collect()
}

/// Each army's best move, up to that army's next turn.
pub fn best_replies(
    engine: &mut Engine,
    start: &Position,
    army: Army,
    stop: &dyn Stop,
) -> Vec<Move> {
    replies_in(start, army, |position| best_move(engine, position, stop))
}

/// Each army's best reply, unless the claim would still hold after it.
fn refutation(
    engine: &mut Engine,
    start: &Position,
    mut claim: Claim,
    stop: &dyn Stop,
) -> Vec<Move> {
    replies_in(start, claim.solver, |position| {
        let best = best_move(engine, position, stop)?;
        let verdict = |&reply: &Move| claim.holds_after(position, reply, REFUTING);
        let refutes = |reply: &Move| !stop.is_set() && verdict(reply) == Some(false);
        let other = || position.legal_moves().into_iter().find(refutes);
        let reply = (verdict(&best) == Some(true)).then(other).flatten().unwrap_or(best);
        claim = claim.after(position, reply);
        Some(reply)
    })
}

impl Puzzle {
    /// Answers a move after that many of the solution's. None if it cannot be played there.
    pub fn answer(
        &self,
        plies: usize,
        tried: Move,
        engine: &mut Engine,
        stop: &dyn Stop,
    ) -> Option<Answer> {
        let steps = self.steps()?;
        let (step, later) = steps.get(plies..)?.split_first().filter(|(it, _)| it.is_solvers())?;
        let next = after(&step.position, tried)?;
        Some(if !self.right_moves(step)?.contains(&tried) {
            Answer::Wrong(refutation(engine, &next, step.claim.after(&step.position, tried), stop))
        } else if later.is_empty() || self.goal == Goal::Fork {
            Answer::Solved(later.iter().map(|it| it.played).collect())
        } else {
            Answer::Right(
                later.iter().take_while(|it| !it.is_solvers()).map(|it| it.played).collect(),
            )
        })
    }
}
