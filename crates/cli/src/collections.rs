//! `sixfold puzzles` and `sixfold designs`.

use std::io::{BufWriter, Write, stdout};

use anyhow::Result;
use serde_json::json;
use sixfold_board::BoardId;
use sixfold_designs::{Design, gallery};
use sixfold_lab::flags::as_flags;
use sixfold_puzzles::{Goal, Puzzle, built_in};
use sixfold_rules::Options;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the built-in puzzles, one JSON object a line
    Puzzles {
        /// Only this board's
        #[arg(long, value_name = "ID")]
        board: Option<BoardId>,
    },
    /// Print the gallery of designed boards, one JSON object a line
    Designs,
}

fn list_puzzles(board: Option<BoardId>) -> Result<()> {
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

fn list_designs() -> Result<()> {
    for Design { id, title, position, rules } in gallery() {
        let line =
            json!({"id": id, "title": title, "position": position, "rules": as_flags(*rules)?});
        writeln!(stdout(), "{line}")?;
    }
    Ok(())
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Puzzles { board } => list_puzzles(board),
            Self::Designs => list_designs(),
        }
    }
}
