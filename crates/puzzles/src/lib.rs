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
use sixfold_data_file::{DataFile, data_file};
pub use themes::Theme;

/// As `sixfold mine` prints them.
pub static FILES: [DataFile; 11] = [
    data_file!("../data/classic.jsonl"),
    data_file!("../data/donut.jsonl"),
    data_file!("../data/mobius.jsonl"),
    data_file!("../data/radial-3.jsonl"),
    data_file!("../data/radial-4.jsonl"),
    data_file!("../data/radial-5.jsonl"),
    data_file!("../data/radial-6.jsonl"),
    data_file!("../data/arm-3.jsonl"),
    data_file!("../data/arm-5.jsonl"),
    data_file!("../data/arm-6.jsonl"),
    data_file!("../data/cross.jsonl"),
];

fn lines(file: &DataFile) -> impl Iterator<Item = &str> {
    str::from_utf8(file.bytes()).expect("the built-in puzzles are text").lines()
}

fn parse(line: &str) -> Puzzle {
    serde_json::from_str(line).expect("the built-in puzzles are sound")
}

/// It reads all of the [`FILES`].
pub fn built_in() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| FILES.iter().flat_map(lines).map(parse).collect());
    &ALL
}

/// The one file that a day's puzzle is read from. The boards take turns.
pub fn daily_file(day: u32) -> &'static DataFile {
    &FILES[day as usize % FILES.len()]
}

/// The puzzle of a day, counted from 1970. Home asks for it at every launch, so no other puzzle is
/// read.
pub fn daily(day: u32) -> Puzzle {
    /// A prime above any file's length: its multiples reach every line, in no plain order.
    const STRIDE: u64 = 7919;
    let turn = day as usize / FILES.len();
    let lines: Vec<_> = lines(daily_file(day)).collect();
    parse(lines[(turn as u64 * STRIDE % lines.len() as u64) as usize])
}
