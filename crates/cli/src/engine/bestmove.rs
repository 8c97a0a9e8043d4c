use std::{
    io::{Write, stdout},
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::value_parser;
use sixfold_ai::{Engine, Level, MAX_THREADS, Request};
use sixfold_lab::flags::{parse_level, parse_rating};
use sixfold_notation::write_move;

use crate::position::PositionArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// From 1 to 8. Levels below 8 have node budgets that --nodes and --movetime cannot raise
    #[arg(long, default_value = "8", value_parser = parse_level)]
    level: Level,
    /// Play at this rating, from 200 to 2800, in place of a level
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = parse_rating)]
    rating: Option<Level>,
    /// Search for this many milliseconds
    #[arg(long, value_name = "MS", conflicts_with = "nodes", value_parser = value_parser!(u64).range(1..))]
    movetime: Option<u64>,
    /// Search this many positions
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: u16,
    /// Varies the opening and the lower levels' mistakes
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let game = self.position.game()?;
        let request = Request {
            level: self.rating.unwrap_or(self.level),
            nodes: self.nodes,
            movetime: self.movetime.map(Duration::from_millis),
            threads: self.threads.into(),
            seed: self.seed,
            ..Request::default()
        };
        let report =
            Engine::new(super::HASH_MEGABYTES).search(&game, &request, &AtomicBool::new(false));
        let report = report.context("the match has ended, so there is no move to find")?;
        let answer = serde_json::json!({
            "move": write_move(game.position().board(), report.best),
            "score": report.score,
            "hopeless": report.hopeless,
            "depth": report.depth,
            "nodes": report.nodes,
            "ms": report.elapsed.as_millis(),
        });
        Ok(writeln!(stdout(), "{answer}")?)
    }
}
