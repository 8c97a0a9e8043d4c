//! Internal. The built-in puzzles, and how they are mined, proved and answered.

mod answer;
mod claim;
mod mining;
mod prover;
mod puzzle;
mod step;
#[cfg(test)]
mod tests;
mod themes;

use std::sync::LazyLock;

pub use answer::{Answer, best_replies};
pub use mining::Mine;
pub use puzzle::{Goal, Puzzle};
pub use themes::Theme;

/// As `sixfold mine` prints them.
const FILES: [&str; 11] = [
    include_str!("../data/classic.jsonl"),
    include_str!("../data/donut.jsonl"),
    include_str!("../data/mobius.jsonl"),
    include_str!("../data/radial-3.jsonl"),
    include_str!("../data/radial-4.jsonl"),
    include_str!("../data/radial-5.jsonl"),
    include_str!("../data/radial-6.jsonl"),
    include_str!("../data/arm-3.jsonl"),
    include_str!("../data/arm-5.jsonl"),
    include_str!("../data/arm-6.jsonl"),
    include_str!("../data/cross.jsonl"),
];

fn parse(line: &str) -> Puzzle {
    serde_json::from_str(line).expect("the built-in puzzles are sound")
}

pub fn built_in() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| FILES.into_iter().flat_map(str::lines).map(parse).collect());
    &ALL
}

/// The puzzle of a day, counted from 1970. The boards take turns. Home asks for it at every
/// launch, so no other puzzle is read.
pub fn daily(day: u32) -> Puzzle {
    /// A prime above any file's length: its multiples reach every line, in no plain order.
    const STRIDE: u64 = 7919;
    let (turn, board) = (day as usize / FILES.len(), day as usize % FILES.len());
    let lines: Vec<_> = FILES[board].lines().collect();
    parse(lines[(turn as u64 * STRIDE % lines.len() as u64) as usize])
}
