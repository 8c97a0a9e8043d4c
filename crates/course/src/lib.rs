//! Internal. The exercises of the course, and how an attempt at one is answered and judged. The
//! learner always plays Gold. The words of the lessons are in `ui/src/screens/guide`.

mod attempt;
mod exercise;
mod field;
mod opponent;
mod pawns;

use std::sync::LazyLock;

pub use attempt::{Attempt, MOST_MOVES, Setback, Step};
pub use exercise::{Exercise, Goal};
pub use field::Field;
pub use pawns::moves_to_promote;

/// One exercise a line.
const FILES: [&str; 7] = [
    include_str!("../data/pieces.jsonl"),
    include_str!("../data/battles.jsonl"),
    include_str!("../data/check.jsonl"),
    include_str!("../data/special.jsonl"),
    include_str!("../data/winning.jsonl"),
    include_str!("../data/armies.jsonl"),
    include_str!("../data/boards.jsonl"),
];

pub fn exercises() -> &'static [Exercise] {
    static ALL: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
        let parse = |line| serde_json::from_str(line).expect("the exercises are sound");
        FILES.into_iter().flat_map(str::lines).map(parse).collect()
    });
    &ALL
}

pub fn exercise(id: &str) -> Option<&'static Exercise> {
    exercises().iter().find(|exercise| exercise.id == id)
}
