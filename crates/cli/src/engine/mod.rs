//! The commands that run the AI.

mod analyse;
mod bestmove;
mod characters;
mod uci;

use anyhow::Result;
use sixfold_lab::HASH_MEGABYTES;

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
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Bestmove(args) => args.run(),
            Self::Analyse(args) => args.run(),
            Self::Characters => characters::run(),
            Self::Uci => uci::run(),
        }
    }
}
