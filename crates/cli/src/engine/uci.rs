//! The Universal Chess Interface, for the two-army boards.

use std::{
    io::{BufRead, Write, stdin, stdout},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use sixfold_ai::{Engine, Level, MAX_THREADS, Report, Request};
use sixfold_board::{Army, Board, BoardId};
use sixfold_notation::{parse_move, parse_position, write_move, write_position};
use sixfold_rules::{Game, Options, Position};

use super::{HASH_MEGABYTES, bestmove::parse_level};

const MOST_MEGABYTES: usize = 4096;

/// A reader that has gone away also closes the input, which ends the session.
fn say(line: &str) {
    let _ = writeln!(stdout(), "{line}");
}

struct Thinking {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    endless: bool,
}

struct Session {
    /// `None` after a `position` that was refused.
    game: Option<Game>,
    board: BoardId,
    megabytes: usize,
    settings: Request,
    engine: Option<Engine>,
    thinking: Option<Thinking>,
}

pub fn run() -> Result<()> {
    let settings = Request { level: Level::FULL, seed: fastrand::u64(..), ..Request::default() };
    let board = BoardId::Classic;
    let mut session = Session {
        game: None,
        board,
        megabytes: HASH_MEGABYTES,
        settings,
        engine: None,
        thinking: None,
    };
    session.set_position(&["startpos"])?;
    for line in stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let words: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        match words.split_first() {
            Some((&"quit", _)) => {
                session.halt();
                break;
            }
            Some((command, rest)) => {
                session
                    .obey(command, rest)
                    .unwrap_or_else(|error| say(&format!("info string error: {error:#}")));
            }
            None => {}
        }
    }
    session.wait();
    Ok(())
}

impl Session {
    fn obey(&mut self, command: &str, words: &[&str]) -> Result<()> {
        match command {
            "uci" => introduce(),
            "isready" => say("readyok"),
            "stop" | "ponderhit" => self.halt(),
            "ucinewgame" => {
                self.wait();
                self.engine = None;
            }
            "setoption" => self.set_option(words)?,
            "position" => self.set_position(words)?,
            "go" => self.go(words).inspect_err(|_| say("bestmove 0000"))?,
            "debug" | "register" => {}
            _ => bail!("unknown command `{command}`"),
        }
        Ok(())
    }

    fn halt(&mut self) {
        self.thinking.iter().for_each(|thinking| thinking.stop.store(true, Relaxed));
        self.wait();
    }

    /// Lets a limited search finish, so that commands can be piped in.
    fn wait(&mut self) {
        if let Some(Thinking { thread, stop, endless }) = self.thinking.take() {
            stop.fetch_or(endless, Relaxed);
            thread.thread().unpark();
            self.engine = thread.join().ok();
        }
    }

    fn set_option(&mut self, words: &[&str]) -> Result<()> {
        let ["name", name, "value", value] = words else {
            bail!("expected `setoption name NAME value VALUE`");
        };
        let up_to = |most: usize| {
            let number = value.parse().ok().filter(|number| (1..=most).contains(number));
            number.with_context(|| format!("{name} must be from 1 to {most}"))
        };
        self.wait();
        match name.to_lowercase().as_str() {
            "hash" => (self.megabytes, self.engine) = (up_to(MOST_MEGABYTES)?, None),
            "threads" => self.settings.threads = up_to(MAX_THREADS)?,
            "level" => self.settings.level = parse_level(value)?,
            "uci_variant" => {
                let board = if *value == "chess" { BoardId::Classic } else { value.parse()? };
                ensure!(!board.board().is_multiplayer(), "UCI serves only two-army boards");
                self.board = board;
                self.set_position(&["startpos"])?;
            }
            _ => bail!("unknown option `{name}`"),
        }
        Ok(())
    }

    fn set_position(&mut self, words: &[&str]) -> Result<()> {
        self.game = None;
        let mut parts = words.splitn(2, |&word| word == "moves");
        let start = match parts.next().unwrap_or_default() {
            ["startpos"] => Position::start(self.board.board(), Options::default())?,
            ["fen", fields @ ..] => self.read_position(&fields.join(" "))?,
            _ => bail!("expected `position startpos` or `position fen TEXT`"),
        };
        // The interface judges the draws, so play may go on past one.
        let mut game = Game::record(start);
        for text in parts.next().unwrap_or_default() {
            let played = parse_move(game.position().board(), text)?;
            game.play(played).with_context(|| format!("move `{text}`"))?;
        }
        self.game = Some(game);
        Ok(())
    }

    /// A FEN also serves the Donut, whose cells have the same names.
    fn read_position(&self, text: &str) -> Result<Position> {
        let mut position = parse_position(text, Options::default())?;
        if (position.board().id(), self.board) == (BoardId::Classic, BoardId::Donut) {
            let text = write_position(&position).replacen("classic", "donut", 1);
            position = parse_position(&text, Options::default())?;
        }
        ensure!(!position.board().is_multiplayer(), "UCI serves only two-army boards");
        Ok(position)
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        self.wait();
        let game = self.game.clone().context("there is no valid position")?;
        let (request, depth) = read_limits(words, game.position().turn(), &self.settings)?;
        let waits = words.iter().any(|word| ["infinite", "ponder"].contains(word));
        let limited = depth.is_some() || request.movetime.is_some() || request.clock.is_some();
        let endless = waits || !(limited || words.contains(&"nodes"));
        let mut engine = self.engine.take().unwrap_or_else(|| Engine::new(self.megabytes));
        let stop = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stop);
        let thread = thread::spawn(move || {
            let board = game.position().board();
            let report = engine.search_aloud(&game, &request, &*flag, &mut |report| {
                say(&describe(board, report));
                flag.fetch_or(depth.is_some_and(|depth| u64::from(report.depth) >= depth), Relaxed);
            });
            while waits && !flag.load(Relaxed) {
                thread::park();
            }
            report.iter().for_each(|report| say(&describe(board, report)));
            say(&format!(
                "bestmove {}",
                report.map_or("0000".into(), |report| write_move(board, report.best))
            ));
            engine
        });
        self.thinking = Some(Thinking { thread, stop, endless });
        Ok(())
    }
}

fn introduce() {
    say(concat!("id name Sixfold ", env!("CARGO_PKG_VERSION")));
    say("id author the Sixfold Chess project");
    say(&format!("option name Hash type spin default {HASH_MEGABYTES} min 1 max {MOST_MEGABYTES}"));
    say(&format!("option name Threads type spin default 1 min 1 max {MAX_THREADS}"));
    say("option name Level type spin default 8 min 1 max 8");
    say("option name UCI_Variant type combo default chess var chess var donut var mobius");
    say("uciok");
}

/// The request, and the depth at which to stop it.
fn read_limits(words: &[&str], mover: Army, settings: &Request) -> Result<(Request, Option<u64>)> {
    ensure!(!words.contains(&"searchmoves"), "`searchmoves` is not supported");
    let number = |name: &str| {
        let after = words.iter().position(|&word| word == name).map(|place| words.get(place + 1));
        // Some interfaces send a negative time when a clock has run out.
        let read = |word: Option<&&str>| Some(word?.parse::<i64>().ok()?.max(0).unsigned_abs());
        after.map(|word| read(word).with_context(|| format!("`{name}` needs a number"))).transpose()
    };
    let time = |name| anyhow::Ok(number(name)?.map(Duration::from_millis));
    let [left, added] = if mover == Army::GOLD { ["wtime", "winc"] } else { ["btime", "binc"] };
    let (left, added) = (time(left)?, time(added)?.unwrap_or_default());
    // With few moves to the next time control, each move's share acts as an increment.
    let moves_to_go = number("movestogo")?.map(|moves| moves.min(1000) as u32 + 3);
    let share = left.zip(moves_to_go).map_or(Duration::ZERO, |(left, moves)| left / moves / 2);
    let request = Request {
        nodes: number("nodes")?.or(Some(u64::MAX)),
        movetime: time("movetime")?,
        clock: left.map(|left| (left, added + share)),
        ..settings.clone()
    };
    Ok((request, number("depth")?.or(number("mate")?.map(|moves| moves.saturating_mul(4)))))
}

fn describe(board: &Board, report: &Report) -> String {
    let Report { depth, nodes, elapsed, .. } = report;
    let score = match report.plies_to_end() {
        Some(plies) => format!("mate {}", (plies + plies.signum()) / 2),
        None => format!("cp {}", report.score),
    };
    let (time, rate) =
        (elapsed.as_millis(), u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1));
    let best = write_move(board, report.best);
    format!("info depth {depth} score {score} nodes {nodes} nps {rate} time {time} pv {best}")
}
