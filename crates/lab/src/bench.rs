//! Speeds on one thread: perft, search and win estimates, beside other engines if they are named.

use std::{
    hint::black_box,
    io::{Write, stdout},
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use sixfold_ai::{Engine, Level, Request, estimate};
use sixfold_board::BoardId;
use sixfold_notation::{parse_position, write_fen};
use sixfold_rules::{Game, Options, Position};

use super::peer::{Peer, word_after};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const VECTORS: &str = include_str!("../../../tests/vectors/perft-deep.jsonl");
const RUNS: usize = 5;
const LONG_ENOUGH: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    /// Nodes for each search. Perft goes deep enough for fifty times as many
    #[arg(long, value_name = "N", default_value_t = 200_000, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// A UCI engine that knows `go perft`, to time on the classic positions
    #[arg(long, value_name = "PROGRAM")]
    peer: Vec<PathBuf>,
    /// Time these positions, such as a design's, in place of the built-in ones
    #[arg(long, value_name = "TEXT")]
    position: Vec<String>,
}

/// The start of Classic, Kiwipete, and each board's fullest middle game among the deep vectors,
/// or else its start.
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
        let texts = texts.filter(|text| text.starts_with(&format!("{id} ")));
        let position = match texts.max_by_key(|text| text.len()) {
            Some(text) => parse_position(text, Options::default())?,
            None => Position::start(id.board(), Options::default())?,
        };
        positions.push((id.to_string(), position));
    }
    Ok(positions)
}

/// The best rate of some runs of one task, which is the least disturbed one.
#[derive(Default)]
struct Rate {
    millions_a_second: f64,
    spent: Duration,
}

impl Rate {
    /// Times `work`, which returns a count, unless earlier runs have taken long enough.
    fn sample(&mut self, work: impl FnOnce() -> Result<u64>) -> Result<()> {
        if self.spent < LONG_ENOUGH {
            let started = Instant::now();
            let (count, elapsed) = (work()?, started.elapsed());
            let rate = count as f64 / elapsed.as_secs_f64() / 1e6;
            self.millions_a_second = self.millions_a_second.max(rate);
            self.spent += elapsed;
        }
        Ok(())
    }
}

/// Another engine, with its rates in one position.
struct Rival<'a> {
    program: &'a Path,
    peer: Peer,
    perft: Rate,
    search: Rate,
}

impl<'a> Rival<'a> {
    fn new(program: &'a Path) -> Result<Self> {
        let peer = Peer::uci(program, &[], &[])?;
        Ok(Self { program, peer, perft: Rate::default(), search: Rate::default() })
    }

    fn sample(&mut self, fen: &str, depth: u32, nodes: u32) -> Result<()> {
        // Our search starts with an empty table, so the peer's does too.
        self.peer.ask(&format!("ucinewgame\nposition fen {fen}\nisready"), "readyok")?;
        let mut count = |question: String, ending, word| {
            let answer = self.peer.ask(&question, ending)?;
            let count = word_after(&answer, word).and_then(|count| count.parse().ok());
            count.context("the peer gave no count")
        };
        self.perft.sample(|| count(format!("go perft {depth}"), "Nodes searched", "searched:"))?;
        self.search.sample(|| count(format!("go nodes {nodes}"), "bestmove", "nodes"))
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (mut engine, mut signature) = (Engine::new(super::HASH_MEGABYTES), 0_u64);
        writeln!(stdout(), "position    perft M/s  search M/s  depth  level 4 ms  estimate µs")?;
        let given = (1..).zip(&self.position).map(|(number, text)| {
            Ok((format!("position {number}"), parse_position(text, Options::default())?))
        });
        let positions = if self.position.is_empty() { positions() } else { given.collect() };
        for (name, position) in positions? {
            let game = Game::new(position);
            self.measure(&name, &game, &mut engine)?;
            signature += nodes_to_depth(&mut engine, &game);
        }
        Ok(writeln!(stdout(), "signature {signature}")?)
    }

    fn measure(&self, name: &str, game: &Game, engine: &mut Engine) -> Result<()> {
        let (position, nodes) = (game.position(), u64::from(self.nodes));
        let full = Request { level: Level::FULL, nodes: Some(nodes), ..Request::default() };
        let mut search =
            |request| engine.search(game, request, &AtomicBool::new(false)).context("no move");
        let depth = (1..).find(|&depth| position.perft(depth) >= 50 * nodes).unwrap_or(1);
        let fen = write_fen(position);
        let programs = self.peer.iter().filter(|_| fen.is_some());
        let mut rivals = programs.map(|peer| Rival::new(peer)).collect::<Result<Vec<_>>>()?;
        let [mut perft, mut speed, mut estimates] = <[Rate; 3]>::default();
        // The engines take turns, so a slow spell of the machine falls on all of them.
        for _ in 0..RUNS {
            perft.sample(|| Ok(position.perft(depth)))?;
            speed.sample(|| Ok(search(&full)?.nodes))?;
            estimates.sample(|| {
                Ok((0..100).filter_map(|_| estimate(black_box(position))).count() as u64)
            })?;
            for (rival, fen) in rivals.iter_mut().zip(fen.iter().cycle()) {
                rival.sample(fen, depth, self.nodes)?;
            }
        }
        let (usual, mut out) = (Request::default(), stdout());
        let (reached, wait) = (search(&full)?.depth, search(&usual)?.elapsed.as_secs_f64() * 1e3);
        let (perft, speed) = (perft.millions_a_second, speed.millions_a_second);
        let micros = 1.0 / estimates.millions_a_second;
        writeln!(out, "{name:11} {perft:9.1} {speed:11.2} {reached:6} {wait:11.1} {micros:12.1}")?;
        for Rival { program, perft: theirs, search: their_speed, .. } in rivals {
            let (theirs, their_speed) = (theirs.millions_a_second, their_speed.millions_a_second);
            let ratios =
                format!("ours is {:.2} and {:.2} times", perft / theirs, speed / their_speed);
            let program = program.display();
            writeln!(out, "{:11} {theirs:9.1} {their_speed:11.2}  {program}: {ratios}", "")?;
        }
        Ok(())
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
