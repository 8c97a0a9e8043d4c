//! The thinker's part in a puzzle.

use serde::{Deserialize, Serialize};
use sixfold_ai::{Engine, Stop, review};
use sixfold_notation::{parse_move, write_move};
use sixfold_puzzles::{Answer, best_replies, built_in};
use sixfold_rules::{Game, Move};

use super::view::PuzzleVerdict;
use crate::job::{Means, Task};

/// Any move that a review would not mark is right. Another gets each army's best reply.
fn judge(engine: &mut Engine, game: &Game, tried: Move, stop: &dyn Stop) -> Option<Answer> {
    let verdict = review::judge(engine, game, tried, review::nodes_for_each(1), stop)?;
    if verdict.is_about_as_good() {
        return Some(Answer::Solved(Vec::new()));
    }
    let mut next = game.position().clone();
    next.play(tried).ok()?;
    Some(Answer::Wrong(best_replies(engine, &next, game.position().turn(), stop)))
}

/// The answer to a move in a built-in puzzle or, without one, in a position from a review.
#[derive(Serialize, Deserialize)]
pub struct AnswerTry {
    pub puzzle: Option<String>,
    pub plies: u32,
    pub tried: String,
}

impl Task for AnswerTry {
    /// With each army's reply.
    type Answer = (PuzzleVerdict, Vec<String>);

    const KIND: &str = "puzzle";

    fn is_brief(&self) -> bool {
        true
    }

    fn think(self, Means { engine, game, stop, .. }: Means) -> Option<Self::Answer> {
        let board = game.position().board();
        let (tried, plies) = (parse_move(board, &self.tried).ok()?, self.plies as usize);
        let answer = match self.puzzle {
            Some(id) => {
                built_in().iter().find(|it| it.id == id)?.answer(plies, tried, engine, stop)
            }
            None => judge(engine, game, tried, stop),
        };
        let (verdict, replies) = match answer? {
            Answer::Solved(rest) => (PuzzleVerdict::Solved, rest),
            Answer::Right(replies) => (PuzzleVerdict::Right, replies),
            Answer::Wrong(replies) => (PuzzleVerdict::Wrong, replies),
        };
        Some((verdict, replies.into_iter().map(|reply| write_move(board, reply)).collect()))
    }
}
