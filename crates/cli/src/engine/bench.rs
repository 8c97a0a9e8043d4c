//! Speeds on one thread: perft, search and win estimates, beside other engines if they are named.

use std::{
    hint::black_box,
    io::{Write, stdout},
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::Instant,
};

use anyhow::{Context, Result};
use sixfold_ai::{Engine, Level, Request, estimate};
use sixfold_board::BoardId;
use sixfold_notation::{parse_position, write_fen};
use sixfold_rules::{Game, Options, Position};

use super::peer::{Peer, word_after};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const VECTORS: &str = include_str!("../../../../tests/vectors/perft-deep.jsonl");

#[derive(clap::Args)]
pub struct Args {
    /// Nodes for each search. Perft goes deep enough for a hundred times as many
    #[arg(long, value_name = "N", default_value_t = 200_000, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// A UCI engine that knows `go perft`, to time on the classic positions
    #[arg(long, value_name = "PROGRAM")]
    peer: Vec<PathBuf>,
}

/// The start of Classic, Kiwipete, and each board's fullest middle game among the deep vectors.
fn positions() -> Result<Vec<(String, Position)>> {
    let start = Position::start(BoardId::Classic.board(), Options::default())?;
    let mut positions = vec![
        ("start".into(), start),
        ("kiwipete".into(), parse_position(KIWIPETE, Options::default())?),
    ];
    let vectors: Vec<serde_json::Value> =
        VECTORS.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    for id in BoardId::ALL {
        let texts = vectors.iter().filter_map(|vector| vector["start"].as_str());
        let text =
            texts.filter(|text| text.starts_with(&format!("{id} "))).max_by_key(|text| text.len());
        positions.push((
            id.to_string(),
            parse_position(text.context("a board has no vector")?, Options::default())?,
        ));
    }
    Ok(positions)
}

/// Runs `work`, which returns a count, three times. The best rate is the least disturbed one.
fn millions_a_second(mut work: impl FnMut() -> Result<u64>) -> Result<(u64, f64)> {
    let mut best = (0, 0.0_f64);
    for _ in 0..3 {
        let started = Instant::now();
        let count = work()?;
        best = (count, best.1.max(count as f64 / started.elapsed().as_secs_f64() / 1e6));
    }
    Ok(best)
}

impl Args {
    pub fn run(self) -> Result<()> {
        let request =
            Request { level: Level::FULL, nodes: Some(self.nodes.into()), ..Request::default() };
        let (mut engine, mut out, mut signature) =
            (Engine::new(super::HASH_MEGABYTES), stdout(), 0_u64);
        writeln!(out, "position   perft M/s  search M/s  depth  level 4 ms  estimate µs")?;
        for (name, position) in positions()? {
            let depth = (1..)
                .find(|&depth| position.perft(depth) >= 100 * u64::from(self.nodes))
                .unwrap_or(1);
            let (_, perft) = millions_a_second(|| Ok(position.perft(depth)))?;
            let game = Game::new(position.clone());
            let mut search = |request: &Request| {
                engine.search(&game, request, &AtomicBool::new(false)).context("no move")
            };
            let (_, speed) = millions_a_second(|| Ok(search(&request)?.nodes))?;
            let answer = search(&Request::default())?;
            let (reached, wait) = (search(&request)?.depth, answer.elapsed.as_secs_f64() * 1e3);
            signature += nodes_to_depth(&mut engine, &game);
            let (_, estimates) = millions_a_second(|| {
                Ok((0..100).filter_map(|_| estimate(black_box(&position))).count() as u64)
            })?;
            writeln!(
                out,
                "{name:10} {perft:9.1} {speed:11.2} {reached:6} {wait:11.1} {:12.1}",
                1.0 / estimates
            )?;
            for (program, fen) in
                self.peer.iter().filter_map(|peer| Some((peer, write_fen(&position)?)))
            {
                let (theirs, their_speed) = self.time_peer(program, &fen, depth)?;
                let ratios =
                    format!("ours is {:.2} and {:.2} times", perft / theirs, speed / their_speed);
                writeln!(
                    out,
                    "{:10} {theirs:9.1} {their_speed:11.2}  {}: {ratios}",
                    "",
                    program.display()
                )?;
            }
        }
        Ok(writeln!(out, "signature {signature}")?)
    }

    fn time_peer(&self, program: &Path, fen: &str, depth: u32) -> Result<(f64, f64)> {
        let mut peer = Peer::uci(program, &[], &[])?;
        let mut rate = |question: String, ending, word| {
            let mut count = || {
                let answer = peer.ask(&format!("position fen {fen}\n{question}"), ending)?;
                word_after(&answer, word)
                    .and_then(|count| count.parse().ok())
                    .context("the peer gave no count")
            };
            anyhow::Ok(millions_a_second(&mut count)?.1)
        };
        let perft = rate(format!("go perft {depth}"), "Nodes searched", "searched:")?;
        Ok((perft, rate(format!("go nodes {}", self.nodes), "bestmove", "nodes")?))
    }
}

/// The nodes that five depths take. Nearly any change to search or evaluation changes their sum.
fn nodes_to_depth(engine: &mut Engine, game: &Game) -> u64 {
    let request = Request { level: Level::FULL, nodes: Some(50_000), ..Request::default() };
    let mut nodes = 0;
    engine.search_aloud(game, &request, &AtomicBool::new(false), &mut |report| {
        nodes = if report.depth <= 5 { report.nodes } else { nodes };
    });
    nodes
}
