use std::io::{Write, stdout};

use anyhow::Result;
use indicatif::ProgressIterator;
use sixfold_board::BoardId;

use crate::mining::{Mine, Pieces};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "ID", default_value = "classic")]
    board: BoardId,
    /// The matches to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    matches: u32,
    /// The most puzzles of each kind: mates in one to three, and material in one or two
    #[arg(long, value_name = "N", default_value_t = 25)]
    each: usize,
    /// Thin the matches out, and find easy kinds: mates in one and two, free pieces, forks, and
    /// other tactics
    #[arg(long)]
    few_pieces: bool,
    /// The same seed finds the same puzzles
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let pieces = if self.few_pieces { Pieces::Few } else { Pieces::Many };
        let mut mine = Mine::new(self.board, pieces, self.each, self.seed);
        for _ in (0..self.matches).progress() {
            for puzzle in mine.dig() {
                writeln!(stdout(), "{}", serde_json::to_string(puzzle)?)?;
            }
        }
        Ok(())
    }
}
