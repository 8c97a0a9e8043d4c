//! Runs the AI over a match. Each move is weighed against the best, searched to the same depth
//! for the same army, which works alike with two armies and with six.

use std::sync::atomic::{AtomicBool, Ordering};

use sixfold_ai::{Engine, Level, Report, Request};
use sixfold_notation::{parse_move, write_san};
use sixfold_rules::{Game, Move, Position};
use sixfold_table::{Event, Replay};

use super::{
    Library,
    job::Cancel,
    view::{Review, ReviewMark, ReviewProgress, Slip},
};
use crate::{HostError, show};

/// The nodes for a first look at a whole match, and the least and most for one move.
const MATCH_NODES: u64 = 6_000_000;
const MOVE_NODES: (u64, u64) = (10_000, 40_000);
/// A move that seems a slip is searched again with this many times the nodes.
const SECOND_LOOK: u64 = 3;
/// The least loss of standing for each slip.
const SLIPS: [(u8, Slip); 3] = [(20, Slip::Blunder), (12, Slip::Mistake), (7, Slip::Inaccuracy)];
/// A standing this far from 50 is clearly better or worse.
const CLEAR: u8 = 18;

/// The mover's score after the best move, and after the move played.
struct Weighing {
    best: Move,
    could_have: i32,
    has: i32,
    /// Whether more than two sides are left.
    crowded: bool,
}

impl Weighing {
    fn new(position: &Position, best: &Report, has: i32) -> Self {
        let crowded = position.active_armies().count() > 2 && position.options().teams != 2;
        Self { best: best.best, could_have: best.score, has, crowded }
    }

    /// A score in centipawns as a standing out of 100.
    fn standing(&self, score: i32) -> u8 {
        let scale = if self.crowded { 400.0 } else { 270.0 };
        (100.0 / (1.0 + (-f64::from(score) / scale).exp())).round() as u8
    }

    /// Between two sides a slip hardly matters once the match is decided. Among more, no lead
    /// decides it, so every slip counts as if from a level position.
    fn loss(&self) -> u8 {
        let level = if self.crowded { self.could_have } else { 0 };
        self.standing(self.could_have - level).saturating_sub(self.standing(self.has - level))
    }

    fn slip(&self) -> Option<Slip> {
        SLIPS.into_iter().find(|&(least, _)| self.loss() >= least).map(|(_, slip)| slip)
    }

    fn turns_the_match(&self) -> bool {
        let band = |score| (self.standing(score) >= 50 + CLEAR, self.standing(score) <= 50 - CLEAR);
        self.slip() >= Some(Slip::Mistake) && band(self.could_have) != band(self.has)
    }
}

struct Reviewer {
    engine: Engine,
    cancel: Cancel,
}

impl Reviewer {
    fn weigh(&mut self, game: &Game, played: Move, nodes: u64) -> Option<Weighing> {
        let request = Request { level: Level::FULL, nodes: Some(nodes), ..Request::default() };
        let best = self.engine.search(game, &request, self.cancel.flag())?;
        if best.best == played {
            return Some(Weighing::new(game.position(), &best, best.score));
        }
        let (deep_enough, mut latest) = (AtomicBool::new(false), None);
        let request = Request { only: Some(played), ..request };
        self.engine.search_aloud(game, &request, &deep_enough, &mut |report| {
            if !deep_enough.swap(true, Ordering::Relaxed) {
                latest = Some(report.score);
                deep_enough
                    .store(report.depth >= best.depth || self.cancel.is_set(), Ordering::Relaxed);
            }
        });
        Some(Weighing::new(game.position(), &best, latest?))
    }

    fn mark(&mut self, game: &Game, played: Move, step: u32, nodes: u64) -> Option<ReviewMark> {
        let mut weighing = self.weigh(game, played, nodes)?;
        if weighing.slip().is_some() {
            weighing = self.weigh(game, played, nodes * SECOND_LOOK)?;
        }
        let (position, slip) = (game.position(), weighing.slip());
        let mut after = position.clone();
        after.play(played).ok()?;
        let fells = after.falls().len() > position.falls().len() && after.outcome().is_none();
        let turning_point = fells || weighing.turns_the_match();
        (turning_point || slip.is_some()).then(|| ReviewMark {
            step,
            army: position.turn(),
            san: write_san(position, played),
            slip,
            turning_point,
            loss: weighing.loss(),
            better: slip.map(|_| show::hint(position, weighing.best, 0)),
        })
    }
}

impl Library {
    /// Reviews a match, and tells `progress` of each move. It cancels any review before it.
    pub fn review(
        &self,
        id: u32,
        mut progress: impl FnMut(ReviewProgress),
    ) -> Result<Review, HostError> {
        self.cancel_review();
        let mut reviewer = Reviewer { engine: Engine::new(16), cancel: self.reviewing.begin() };
        let reel = self.reel(id)?;
        let is_move = |event: &&Event| matches!(event, Event::Move { .. });
        let total = reel.record.events.iter().filter(is_move).count() as u32;
        let nodes = (MATCH_NODES / u64::from(total.max(1))).clamp(MOVE_NODES.0, MOVE_NODES.1);
        let mut replay = Replay::new(reel.record.start.clone())?;
        let (mut marks, mut done) = (Vec::new(), 0);
        for (step, events) in (0..).zip(reel.steps()) {
            if let Some(Event::Move { text, .. }) = events.first() {
                let played = parse_move(replay.position().board(), text)?;
                let mark = reviewer.mark(replay.game(), played, step, nodes);
                if reviewer.cancel.is_set() {
                    return Ok(Review { marks, complete: false });
                }
                done += 1;
                marks.extend(mark.clone());
                progress(ReviewProgress { id, done, total, mark });
            }
            events.iter().try_for_each(|event| replay.apply(event.clone()))?;
        }
        Ok(Review { marks, complete: true })
    }

    pub fn cancel_review(&self) {
        self.reviewing.cancel();
    }
}
