//! `sixfold puzzles` and `sixfold mine`.

use std::io::{BufWriter, Write, stdout};

use anyhow::Result;
use indicatif::ProgressIterator;
use serde_json::json;
use sixfold_board::BoardId;
use sixfold_puzzles::{Goal, Mine, Pieces, Puzzle, built_in};
use sixfold_rules::Options;

use crate::position::as_flags;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the built-in puzzles, one JSON object a line
    Puzzles {
        /// Only this board's
        #[arg(long, value_name = "ID")]
        board: Option<BoardId>,
    },
    /// Find puzzles in the AI's matches against itself, and print them as they are built in
    Mine {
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
    },
}

fn list(board: Option<BoardId>) -> Result<()> {
    let (mut out, rules) = (BufWriter::new(stdout().lock()), as_flags(Options::default())?);
    for puzzle in built_in().iter().filter(|it| board.is_none_or(|board| it.board == board)) {
        let Puzzle { id, board, position, goal, moves, solution, difficulty, .. } = puzzle;
        let line = json!({
            "id": id,
            "board": board,
            "position": position,
            "rules": rules,
            "goal": if *goal == Goal::Mate { "mate" } else { "material" },
            "moves": moves,
            "solution": solution,
            "themes": puzzle.all_themes().collect::<Vec<_>>(),
            "difficulty": difficulty,
        });
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Puzzles { board } => list(board),
            Self::Mine { board, matches, each, few_pieces, seed } => {
                let pieces = if few_pieces { Pieces::Few } else { Pieces::Many };
                let mut mine = Mine::new(board, pieces, each, seed);
                for _ in (0..matches).progress() {
                    for puzzle in mine.dig() {
                        writeln!(stdout(), "{}", serde_json::to_string(puzzle)?)?;
                    }
                }
                Ok(())
            }
        }
    }
}
