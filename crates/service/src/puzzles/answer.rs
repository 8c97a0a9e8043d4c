//! The thinker's part in a puzzle.

use sixfold_ai::{Engine, Stop, review};
use sixfold_notation::{parse_move, write_move};
use sixfold_puzzles::{Answer, best_replies, built_in};
use sixfold_rules::{Game, Move};

use super::view::PuzzleVerdict;
use crate::Finding;

/// Any move that a review would not mark is right. Another gets each army's best reply.
fn judge(engine: &mut Engine, game: &Game, tried: Move, stop: &dyn Stop) -> Option<Answer> {
    let verdict = review::judge(engine, game, tried, review::nodes_for_each(1), stop)?;
    if verdict.is_about_as_good() {
        return Some(Answer::Solved);
    }
    let mut next = game.position().clone();
    next.play(tried).ok()?;
    Some(Answer::Wrong(best_replies(engine, &next, game.position().turn(), stop)))
}

pub fn answer(
    engine: &mut Engine,
    game: &Game,
    puzzle: Option<&str>,
    plies: u32,
    tried: &str,
    stop: &dyn Stop,
) -> Option<Finding> {
    let board = game.position().board();
    let tried = parse_move(board, tried).ok()?;
    let answer = match puzzle {
        Some(id) => {
            built_in().iter().find(|it| it.id == id)?.answer(plies as usize, tried, engine, stop)
        }
        None => judge(engine, game, tried, stop),
    };
    let (verdict, replies) = match answer? {
        Answer::Solved => (PuzzleVerdict::Solved, Vec::new()),
        Answer::Right(replies) => (PuzzleVerdict::Right, replies),
        Answer::Wrong(replies) => (PuzzleVerdict::Wrong, replies),
    };
    let replies = replies.into_iter().map(|reply| write_move(board, reply)).collect();
    Some(Finding::Answered { verdict, replies })
}
