//! A match's outcome as a Result tag, and back.

use sixfold_board::{Army, Board};
use sixfold_rules::{Game, Outcome, Reason};

use crate::{command::joined, syntax::Score};

/// `1-0` on two-army boards, and a digit for each army on the others: `1-0-1-0`.
pub fn write(board: &Board, outcome: Option<&Outcome>) -> String {
    match outcome {
        None => Score::Open.as_str().into(),
        Some(outcome) if outcome.is_draw() => Score::Draw.as_str().into(),
        Some(won) => joined(board.armies().map(|army| u8::from(won.winners.contains(&army))), "-"),
    }
}

/// The winners that a result names: none for a draw. Nothing if it decides nothing.
pub fn winners(board: &Board, text: &str) -> Option<Vec<Army>> {
    let score = Score::parse(text);
    if score == Some(Score::Draw) {
        return Some(Vec::new());
    }
    let digits: Vec<_> = score.map_or(text, |score| score.as_str()).split('-').collect();
    let fits = digits.len() == board.armies().len()
        && digits.iter().all(|digit| matches!(*digit, "0" | "1"))
        && digits.contains(&"0")
        && digits.contains(&"1");
    fits.then(|| board.armies().filter(|army| digits[army.index()] == "1").collect())
}

/// The outcome to add so that a game has those winners, unless it has them already.
pub fn ending(game: &Game, winners: Vec<Army>) -> Option<Outcome> {
    let reason = match game.outcome() {
        Some(outcome) if outcome.winners == winners => return None,
        None if winners.is_empty() => draw_on_the_board(game),
        _ => None,
    };
    Some(Outcome::new(winners, reason.unwrap_or(Reason::Recorded)))
}

fn draw_on_the_board(game: &Game) -> Option<Reason> {
    let by_position = game.position().verdict().map(|outcome| outcome.reason);
    let keys = game.repeatable_keys();
    let occurrences = keys.iter().filter(|&key| Some(key) == keys.last()).count();
    match by_position {
        Some(Reason::DeadPosition) => by_position,
        _ if occurrences >= 3 => Some(Reason::Repetition),
        _ => by_position,
    }
}
