//! The `go` command: its limits, the search on a thread of its own, and what that prints.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, Thread},
    time::Duration,
};

use anyhow::{Context, Result};
use sixfold_ai::{Engine, Level, Report, Request};
use sixfold_board::Army;
use sixfold_notation::{parse_move, write_move};
use sixfold_rules::{Game, Move, Position};

use super::{options::Settings, position::NULL_MOVE, say};

/// Reductions hide a mate from a search that is only as deep as the mate is long.
const DEPTH_FOR_EACH_MOVE_OF_A_MATE: u64 = 4;
/// Enough for the first depth, and a few milliseconds at most.
const GLANCE_NODES: u64 = 5000;
/// The overhead is set aside for at most this many moves.
const MOVES_OF_OVERHEAD: u32 = 40;

pub struct Thinking {
    thread: Thread,
    stop: Arc<AtomicBool>,
    /// It has no limit, so only a stop ends it.
    pub is_endless: bool,
}

impl Thinking {
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
        self.thread.unpark();
    }
}

pub struct Go {
    game: Game,
    request: Request,
    /// The move must not be told before a stop, even if the search ends.
    awaits_stop: bool,
    is_limited: bool,
    is_chess960: bool,
}

struct Words<'a>(&'a [&'a str]);

impl Words<'_> {
    fn after(&self, name: &str) -> Option<&[&str]> {
        self.0.iter().position(|&word| word == name).map(|place| &self.0[place + 1..])
    }

    /// Some interfaces send a negative time when a clock has run out.
    fn number(&self, name: &str) -> Result<Option<u64>> {
        let read = |rest: &[&str]| {
            let number: i128 = rest.first()?.parse().ok()?;
            Some(number.clamp(0, u64::MAX.into()) as u64)
        };
        let needed = || format!("`{name}` needs a number");
        self.after(name).map(|rest| read(rest).with_context(needed)).transpose()
    }

    fn time(&self, name: &str) -> Result<Option<Duration>> {
        Ok(self.number(name)?.map(Duration::from_millis))
    }

    /// Where none of those named is legal, every move is searched.
    fn search_moves(&self, position: &Position) -> Vec<Move> {
        let named = self.after("searchmoves").unwrap_or_default().iter();
        let moves = named.filter_map(|text| parse_move(position.board(), text).ok());
        moves.filter(|&it| position.is_legal(it)).map(|it| position.usual_form(it)).collect()
    }
}

fn narrow(number: u64) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}

/// The time left and the increment, once each move has paid its overhead.
fn net_clock(
    (left, increment): (Duration, Duration),
    overhead: Duration,
    moves_to_go: Option<u32>,
) -> (Duration, Duration) {
    let later_moves = moves_to_go.unwrap_or(u32::MAX).min(MOVES_OF_OVERHEAD) - 1;
    let owed = overhead + overhead.saturating_sub(increment) * later_moves;
    (left.saturating_sub(owed), increment.saturating_sub(overhead))
}

impl Go {
    pub fn read(words: &[&str], game: Game, settings: &Settings) -> Result<Self> {
        let (words, position) = (Words(words), game.position());
        let [left, added] =
            if position.turn() == Army::GOLD { ["wtime", "winc"] } else { ["btime", "binc"] };
        let (left, added) = (words.time(left)?, words.time(added)?.unwrap_or_default());
        let moves_to_go = words.number("movestogo")?.filter(|&moves| moves > 0).map(narrow);
        let clock = left.map(|left| net_clock((left, added), settings.overhead, moves_to_go));
        let movetime = words.time("movetime")?.map(|time| time.saturating_sub(settings.overhead));
        let for_mate = |moves: u64| moves.saturating_mul(DEPTH_FOR_EACH_MOVE_OF_A_MATE);
        let depth = words.number("depth")?.or(words.number("mate")?.map(for_mate)).map(narrow);
        let nodes = words.number("nodes")?;
        let (level, is_timed) = (settings.level(), clock.is_some() || movetime.is_some());
        let request = Request {
            level,
            nodes: nodes.or(Some(u64::MAX)),
            movetime,
            depth,
            clock,
            moves_to_go,
            threads: settings.threads,
            seed: settings.seed,
            only: words.search_moves(position),
            lines: settings.lines,
            impartial: settings.analyses
                || settings.lines > 1
                || (level == Level::FULL && !is_timed),
            ..Request::default()
        };
        Ok(Self {
            game,
            request,
            awaits_stop: words.after("infinite").or(words.after("ponder")).is_some(),
            is_chess960: settings.is_chess960,
            is_limited: is_timed || depth.is_some() || nodes.is_some(),
        })
    }

    /// `ended` gets the engine back once the move has been told.
    pub fn begin(
        self,
        mut engine: Box<Engine>,
        ended: impl FnOnce(Box<Engine>) + Send + 'static,
    ) -> Thinking {
        let is_endless = self.awaits_stop || !self.is_limited;
        let stop = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stop);
        let searcher = thread::spawn(move || {
            self.search(&mut engine, &flag);
            ended(engine);
        });
        Thinking { thread: searcher.thread().clone(), stop, is_endless }
    }

    fn search(&self, engine: &mut Engine, stop: &AtomicBool) {
        let tell = &mut |report: &Report| self.tell_lines(report);
        let mut report = engine.search_aloud(&self.game, &self.request, stop, tell);
        // A stop can come before the search has begun, and the move is played all the same.
        if stop.load(Relaxed) && report.as_ref().is_some_and(|report| report.depth == 0) {
            let (depth, nodes, table_time) = (Some(1), Some(GLANCE_NODES), Some(Duration::ZERO));
            let glance = Request { depth, nodes, table_time, ..self.request.clone() };
            report = engine.search(&self.game, &glance, &AtomicBool::new(false));
        }
        match (&report, self.game.outcome()) {
            (Some(report), _) => tell(report),
            (None, Some(outcome)) if !outcome.is_draw() => say("info depth 0 score mate 0"),
            (None, _) => say("info depth 0 score cp 0"),
        }
        while self.awaits_stop && !stop.load(Relaxed) {
            thread::park();
        }
        let best = report.map_or(NULL_MOVE.into(), |report| self.write_line([report.best]));
        say(&format!("bestmove {best}"));
    }

    /// Under `UCI_Chess960` every castling is the king's move onto its rook, where the board reads it so.
    fn write_line(&self, moves: impl IntoIterator<Item = Move>) -> String {
        let mut position = self.game.position().clone();
        let takes_rook = self.is_chess960 && position.board().customs().castles_onto_fixed_cells;
        let write = |played: Move| {
            let rook = position.castling_rook(played).filter(|_| takes_rook);
            let written = rook.map_or(played, |rook| Move::new(played.from(), rook.from()));
            position.play(played).ok().map(|()| write_move(position.board(), written))
        };
        moves.into_iter().map_while(write).collect::<Vec<_>>().join(" ")
    }

    fn tell_lines(&self, report: &Report) {
        let Report { depth, nodes, elapsed, .. } = report;
        let (time, rate) =
            (elapsed.as_millis(), u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1));
        for (rank, line) in (1..).zip(&report.lines) {
            let rank =
                if self.request.lines > 1 { format!(" multipv {rank}") } else { String::new() };
            let score = line.mate.map_or(format!("cp {}", line.score), |it| format!("mate {it}"));
            let moves = self.write_line(line.moves.iter().flatten().copied());
            say(&format!(
                "info depth {depth}{rank} score {score} nodes {nodes} nps {rate} time {time} pv {moves}"
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_overhead_comes_out_of_the_increment_and_then_out_of_the_clock() {
        let ms = Duration::from_millis;
        assert_eq!(net_clock((ms(9000), ms(500)), ms(100), None), (ms(8900), ms(400)));
        assert_eq!(net_clock((ms(9000), ms(0)), ms(100), None), (ms(5000), ms(0)));
        assert_eq!(net_clock((ms(9000), ms(0)), ms(100), Some(2)), (ms(8800), ms(0)));
    }
}
