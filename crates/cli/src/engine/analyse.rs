use std::{
    io::{Write, stdout},
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::Result;
use clap::value_parser;
use serde_json::json;
use sixfold_ai::{Engine, Inquiry, Line, MAX_THREADS};
use sixfold_notation::write_move;
use sixfold_openings::Opening;

use super::{HASH_MEGABYTES, MOST_LINES};
use crate::position::PositionArgs;

const USUAL_NODES: u64 = 2_000_000;
const PASS: &str = "--";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// How many of the best moves to give a line for
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=MOST_LINES as i64))]
    lines: u16,
    /// Search for this many milliseconds
    #[arg(long, value_name = "MS", conflicts_with = "nodes", value_parser = value_parser!(u64).range(1..))]
    movetime: Option<u64>,
    /// Search this many positions
    #[arg(long, value_name = "N", default_value_t = USUAL_NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: u16,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut opening = None;
        let game =
            self.position.game_watched(|position| opening = Opening::of(position).or(opening))?;
        let inquiry = Inquiry {
            lines: self.lines.into(),
            nodes: self.movetime.is_none().then_some(self.nodes),
            movetime: self.movetime.map(Duration::from_millis),
            threads: self.threads.into(),
            ..Inquiry::default()
        };
        let (mut engine, stop) = (Engine::new(HASH_MEGABYTES), AtomicBool::new(false));
        let analysis = engine.analyse(&game, &inquiry, &stop, &mut |_| ()).unwrap_or_else(|| {
            eprintln!("The match has ended, so there is no line.");
            Default::default()
        });
        let describe = |line: &Line| {
            let text = |played| write_move(game.position().board(), played);
            let moves: Vec<_> =
                line.moves.iter().map(|step| step.map_or(PASS.into(), text)).collect();
            json!({ "moves": moves, "score": line.score, "mate": line.mate })
        };
        let answer = json!({
            "lines": analysis.lines.iter().map(describe).collect::<Vec<_>>(),
            "opening": opening,
            "depth": analysis.depth,
            "nodes": analysis.nodes,
            "ms": analysis.elapsed.as_millis(),
        });
        Ok(writeln!(stdout(), "{answer}")?)
    }
}
