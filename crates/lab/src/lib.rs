//! Internal. The laboratory: the commands that measure the AI, tune it, train it and mine puzzles.
//! Only the command line links it.

mod arena;
mod bench;
mod contest;
mod epd;
mod fit;
mod fitting;
pub mod flags;
mod mine;
mod mining;
mod peer;
mod records;
mod selfplay;
mod solve;
mod train;
mod training;
mod venue;
mod weights;
mod yardsticks;

use anyhow::Result;

/// The table of an engine that is given no other size.
pub const HASH_MEGABYTES: usize = 32;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play engines against each other with seats rotated
    Arena(Box<arena::Args>),
    /// Time move generation and search on every board
    Bench(bench::Args),
    /// Count the test positions in an EPD file that an engine solves
    Solve(Box<solve::Args>),
    /// Fit evaluation weights and win estimates to matches recorded by the arena
    Tune(fit::TuneArgs),
    /// Check the win estimates on matches recorded by the arena
    Calibrate(fit::CalibrateArgs),
    /// Record quick matches with scored positions, for tuning or for a network to learn from
    Selfplay(selfplay::Args),
    /// Train a board's network on the positions of `selfplay`
    Train(train::Args),
    /// Find puzzles in the AI's matches against itself, and print them as they are built in
    Mine(mine::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Arena(args) => args.run(),
            Self::Bench(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Tune(args) => args.run(),
            Self::Calibrate(args) => args.run(),
            Self::Selfplay(args) => args.run(),
            Self::Train(args) => args.run(),
            Self::Mine(args) => args.run(),
        }
    }
}
