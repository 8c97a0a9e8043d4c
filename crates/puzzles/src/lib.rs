//! Internal. The built-in puzzles, and how they are proved and answered.

pub mod answer;
pub mod claim;
pub mod prover;
pub mod puzzle;
pub mod step;
#[cfg(test)]
mod tests;
pub mod themes;

use std::sync::LazyLock;

pub use answer::{Answer, best_replies};
pub use puzzle::{Goal, Puzzle};
use sixfold_data_file::{DataFile, data_file};
pub use themes::Theme;

/// As `sixfold mine` prints them.
pub static FILES: [DataFile; 12] = [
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
    data_file!("../data/four-player.jsonl"),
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
