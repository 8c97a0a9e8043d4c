//! The commands that ask the rules about one position.

mod diagram;
mod inspect;
mod perft;

use crate::position::PositionArgs;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a position's legal moves, falls, result, estimates and claims as JSON
    Inspect(PositionArgs),
    /// Count the sequences of legal moves from a position
    Perft(perft::Args),
    /// Draw a position as an SVG picture
    Diagram(diagram::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Inspect(position) => inspect::run(&position),
            Self::Perft(args) => perft::run(&args),
            Self::Diagram(args) => diagram::run(&args),
        }
    }
}
