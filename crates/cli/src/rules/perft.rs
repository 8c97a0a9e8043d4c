use std::io::{self, Write};

use anyhow::Result;
use indicatif::ProgressBar;
use sixfold_notation::write_move;
use sixfold_rules::Game;

use crate::position::PositionArgs;

/// Only a forced line can be counted this deep. The limit keeps the recursion within the stack.
const MAX_DEPTH: i64 = 64;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The number of moves in each sequence, from 0 to 64
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        value_parser = clap::value_parser!(u32).range(0..=MAX_DEPTH),
    )]
    depth: u32,
    /// First print the count after each legal move
    #[arg(long)]
    divide: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.position.play(Game::record)?;
    let position = game.position();
    let mut out = io::stdout().lock();
    let Some(depth_left) = args.depth.checked_sub(1) else {
        return Ok(writeln!(out, "{}", position.perft(0))?);
    };
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|&legal| write_move(position.board(), legal));
    let progress = ProgressBar::new(moves.len() as u64);
    let mut total = 0;
    for legal in moves {
        let mut after = position.clone();
        after.play(legal)?;
        let count = after.perft(depth_left);
        if args.divide {
            progress
                .suspend(|| writeln!(out, "{}: {count}", write_move(position.board(), legal)))?;
        }
        total += count;
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(writeln!(out, "{total}")?)
}
