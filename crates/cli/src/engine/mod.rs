//! The commands that run the AI, measure it and tune it.

mod analyse;
mod arena;
mod bench;
mod bestmove;
mod characters;
mod contest;
mod epd;
mod fit;
mod peer;
mod records;
mod selfplay;
mod solve;
mod train;
mod uci;
mod weights;

use anyhow::Result;

/// The table of an engine that is given no other size.
const HASH_MEGABYTES: usize = 32;
/// The most lines that an analysis follows.
const MOST_LINES: usize = 256;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Search a position and print the AI's move
    Bestmove(bestmove::Args),
    /// Print the best lines of a position, and the name of its opening
    Analyse(analyse::Args),
    /// Print the characters of the ladder, weakest first, one JSON object a line
    Characters,
    /// Speak the Universal Chess Interface
    Uci,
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
    /// Record quick matches with scored positions, for a network to learn from
    Selfplay(selfplay::Args),
    /// Train a board's network on the positions of `selfplay`
    Train(train::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Bestmove(args) => args.run(),
            Self::Analyse(args) => args.run(),
            Self::Characters => characters::run(),
            Self::Uci => uci::run(),
            Self::Arena(args) => args.run(),
            Self::Bench(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Tune(args) => args.run(),
            Self::Calibrate(args) => args.run(),
            Self::Selfplay(args) => args.run(),
            Self::Train(args) => args.run(),
        }
    }
}
