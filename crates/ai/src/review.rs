//! Judges a move that was played. It is weighed against the best, searched to the same depth for
//! the same army, which works alike with two armies and with six.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use sixfold_rules::{Game, Move, Position};

use crate::{Engine, Level, Report, Request, Stop};

/// The nodes for a first look at a whole match, and the least and most for one move.
const MATCH_NODES: u64 = 6_000_000;
const MOVE_NODES: (u64, u64) = (10_000, 40_000);
/// A move that seems a slip is searched again with this many times the nodes.
const SECOND_LOOK: u64 = 3;
/// Among more than two sides, a deeper line rests on opponents who pass round after round, and finds
/// conquests that nobody would allow.
const CROWD_DEPTH: u32 = 8;
/// The least loss of standing for each slip.
const SLIPS: [(u8, Slip); 3] = [(20, Slip::Blunder), (12, Slip::Mistake), (7, Slip::Inaccuracy)];
const LEVEL_STANDING: u8 = 50;
/// A standing this far from level is clearly better or worse.
const CLEAR: u8 = 18;
/// The centipawns that multiply the odds by e, between two sides and among more.
const DUEL_SCALE: f64 = 270.0;
const CROWD_SCALE: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub best: Move,
    pub slip: Option<Slip>,
    /// The move changed who stood better, or brought an army down.
    pub turning_point: bool,
    /// How much of its standing the mover gave away, out of 100.
    pub loss: u8,
}

/// The mover's score after the best move, and after the move played.
struct Weighing {
    best: Move,
    could_have: i32,
    has: i32,
    /// Whether more than two sides are left.
    crowded: bool,
}

fn is_crowded(position: &Position) -> bool {
    crate::estimate::teams(position).len() > 2
}

impl Weighing {
    fn new(position: &Position, best: &Report, has: i32) -> Self {
        Self { best: best.best, could_have: best.score, has, crowded: is_crowded(position) }
    }

    /// A score in centipawns as a standing out of 100.
    fn standing(&self, score: i32) -> u8 {
        let scale = if self.crowded { CROWD_SCALE } else { DUEL_SCALE };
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
        let band = |score| {
            let standing = self.standing(score);
            (standing >= LEVEL_STANDING + CLEAR, standing <= LEVEL_STANDING - CLEAR)
        };
        self.slip() >= Some(Slip::Mistake) && band(self.could_have) != band(self.has)
    }
}

/// Ends a search once it has finished a certain depth.
struct DeepEnough<'a> {
    reached: AtomicBool,
    or: &'a dyn Stop,
}

impl Stop for DeepEnough<'_> {
    fn is_set(&self) -> bool {
        self.reached.load(Relaxed) || self.or.is_set()
    }
}

/// The report of that depth, or of the last one that the search finishes.
fn search_to(
    engine: &mut Engine,
    game: &Game,
    request: &Request,
    depth: u32,
    stop: &dyn Stop,
) -> Option<Report> {
    let (enough, mut latest) = (DeepEnough { reached: false.into(), or: stop }, None);
    engine.search_aloud(game, request, &enough, &mut |report| {
        if !enough.reached.load(Relaxed) {
            latest = Some(report.clone());
            enough.reached.store(report.depth >= depth, Relaxed);
        }
    });
    latest
}

fn weigh(
    engine: &mut Engine,
    game: &Game,
    played: Move,
    nodes: u64,
    stop: &dyn Stop,
) -> Option<Weighing> {
    let request = Request { level: Level::FULL, nodes: Some(nodes), ..Request::default() };
    let deepest = if is_crowded(game.position()) { CROWD_DEPTH } else { u32::MAX };
    let best = search_to(engine, game, &request, deepest, stop)?;
    if best.best == played {
        return Some(Weighing::new(game.position(), &best, best.score));
    }
    let alone = Request { only: Some(played), ..request };
    let has = search_to(engine, game, &alone, best.depth, stop)?.score;
    Some(Weighing::new(game.position(), &best, has))
}

/// The nodes to [`judge`] each move of a match of that many with.
pub fn nodes_for_each(moves: u32) -> u64 {
    (MATCH_NODES / u64::from(moves.max(1))).clamp(MOVE_NODES.0, MOVE_NODES.1)
}

/// None if the match has ended or the move is not legal.
pub fn judge(
    engine: &mut Engine,
    game: &Game,
    played: Move,
    nodes: u64,
    stop: &dyn Stop,
) -> Option<Verdict> {
    let mut weighing = weigh(engine, game, played, nodes, stop)?;
    if weighing.slip().is_some() {
        weighing = weigh(engine, game, played, nodes * SECOND_LOOK, stop)?;
    }
    let mut after = game.position().clone();
    after.play(played).ok()?;
    let fells = after.falls().len() > game.position().falls().len() && after.outcome().is_none();
    Some(Verdict {
        best: weighing.best,
        slip: weighing.slip(),
        turning_point: fells || weighing.turns_the_match(),
        loss: weighing.loss(),
    })
}
