//! Quick matches whose positions are scored, by their own search or by another engine.

use std::{
    fs::File,
    io::{BufRead, BufReader, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use fastrand::Rng;
use indicatif::ProgressIterator;
use sixfold_ai::{Engine, Level, Request, internals::teams};
use sixfold_board::BoardId;
use sixfold_notation::{parse_move, write_fen};
use sixfold_rules::{Outcome, Position, Reason};

use super::{
    contest::Match, fitting::Label, flags::OptionArgs, peer::Peer, records, venue::Venue, weights,
};

const RANDOM_ROUNDS: RangeInclusive<usize> = 3..=6;
/// A player resigns this many centipawns behind. Most give up early, since level positions teach
/// more; the others show the network what a won position looks like.
const HOPELESS: [i32; 4] = [500, 500, 700, 1400];
/// Scores beyond this are mates, or as good as that.
const MOST_SCORE: i32 = 2000;
/// After this many quiet rounds the positions only repeat, and a draw is agreed.
const STALE_ROUNDS: u32 = 12;
/// The teacher's lines from each position. Each is far cheaper than a question of its own.
const TEACHER_LINES: u8 = 8;
/// The share of positions that it is asked about. Neighbours teach much the same.
const ASKED: f32 = 0.5;

#[derive(clap::Args)]
pub struct Args {
    /// Where the matches are added. A run that was stopped goes on from those that are there
    file: PathBuf,
    /// A board, a design of the gallery, or `surprise` for a new design in each match
    #[arg(long, value_name = "ID", default_value = "classic")]
    board: Venue,
    #[command(flatten)]
    options: OptionArgs,
    /// The matches that the file should hold
    #[arg(long, value_name = "N", default_value_t = 1000)]
    matches: u64,
    /// Nodes for each move
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// A UCI engine that scores the Classic positions at the ends of its lines of depth 1
    #[arg(long, value_name = "PROGRAM")]
    teacher: Option<PathBuf>,
    /// Play with the weights and networks in this folder
    #[arg(long, value_name = "DIR")]
    weights: Option<PathBuf>,
    /// Give each file its own
    #[arg(long, value_name = "N", default_value_t)]
    seed: u32,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let is_taught = self.teacher.is_some();
        ensure!(!is_taught || self.board.id() == BoardId::Classic, "--teacher serves only Classic");
        let lines = [("MultiPV".into(), TEACHER_LINES.to_string())];
        let mut teacher = self.teacher.as_ref().map(|it| Peer::uci(it, &[], &lines)).transpose()?;
        let mut engine = weights::engine(self.weights.as_deref(), self.board.id())?;
        let unwritable = || format!("cannot write {}", self.file.display());
        let (mut file, done) = resume(&self.file).with_context(unwritable)?;
        for number in (done..self.matches).progress_count(self.matches.saturating_sub(done)) {
            let random = Rng::with_seed(u64::from(self.seed) << u32::BITS ^ number);
            let line = self.play(&mut engine, teacher.as_mut(), random)?;
            file.write_all(line.as_bytes()).with_context(unwritable)?;
        }
        Ok(())
    }

    fn play(
        &self,
        engine: &mut Engine,
        mut teacher: Option<&mut Peer>,
        mut random: Rng,
    ) -> Result<String> {
        let (setup, options) =
            (self.board.setup(false, &mut random)?, self.options.over(self.board.options()));
        let mut contest = Match::new(Position::new(&setup, options)?);
        let rounds =
            random.usize(RANDOM_ROUNDS) / if setup.board.spec().is_designed() { 2 } else { 1 };
        contest.play_at_random(rounds, &mut random)?;
        let nodes = Some(self.nodes);
        let request = Request { level: Level::FULL, nodes, impartial: true, ..Request::default() };
        let (hopeless, mut labels) = (HOPELESS[random.usize(..HOPELESS.len())], Vec::new());
        while let Some(report) = engine.search(&contest.game, &request, &AtomicBool::new(false)) {
            let (position, ply) = (contest.game.position(), contest.plies as usize);
            let is_quiet =
                position.captured_by(report.best).is_none() && report.best.promotion().is_none();
            match &mut teacher {
                Some(teacher) if random.f32() < ASKED => {
                    labels.extend(ask(teacher, position, ply)?)
                }
                None if is_quiet => {
                    labels.push(Label { ply, line: Vec::new(), score: report.score })
                }
                _ => {}
            }
            let armies = position.active_armies().count() as u32;
            if report.score <= -hopeless && teams(position).len() == 2 {
                contest.concede()?;
            } else if position.quiet() >= STALE_ROUNDS * armies {
                contest.game.conclude(Outcome::new(Vec::new(), Reason::Agreement));
            } else {
                contest.play(report.best)?;
            }
        }
        labels.retain(|label| label.score.abs() <= MOST_SCORE);
        records::write(&contest, &labels)
    }
}

/// Opens the file to add to it, and counts its matches. A line that was cut off is dropped.
fn resume(path: &Path) -> Result<(File, u64)> {
    let file = File::options().create(true).read(true).append(true).open(path)?;
    let (mut reader, mut line) = (BufReader::new(&file), Vec::new());
    let (mut matches, mut length) = (0, 0);
    while reader.read_until(b'\n', &mut line)? > 0 {
        ensure!(line.starts_with(b"{"), "it holds something other than matches");
        if line.ends_with(b"\n") {
            (matches, length) = (matches + 1, length + line.len() as u64);
        }
        line.clear();
    }
    File::options().write(true).open(path)?.set_len(length)?;
    Ok((file, matches))
}

/// A line of depth 1 ends in a quiet position, and its score is the teacher's evaluation of that.
fn ask(teacher: &mut Peer, position: &Position, ply: usize) -> Result<Vec<Label>> {
    let fen = write_fen(position).context("the position has no FEN")?;
    let answer = teacher.ask(&format!("position fen {fen}\ngo depth 1"), "bestmove")?;
    let label = |info: &String| {
        let score = info.split_once(" score cp ")?.1.split(' ').next()?.parse().ok()?;
        let line = info.split_once(" pv ")?.1.split_whitespace();
        let line = line.map(|text| parse_move(position.board(), text).ok());
        Some(Label { ply, line: line.collect::<Option<_>>()?, score })
    };
    Ok(answer.iter().filter_map(label).collect())
}
