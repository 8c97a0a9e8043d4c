//! When a search must end: by nodes, by time, or because it is told to.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use sixfold_rules::{Move, Position, Role, with_state};
use web_time::Instant;

use crate::{Level, Report, Request};

/// Time kept back on a clock, for the move to reach the table.
const RESERVE: Duration = Duration::from_millis(150);
/// A clock is shared out over this many moves, and an increment makes no share larger than one of
/// the least, unless fewer moves are left until the clock is filled again.
const MOVES_AHEAD: u32 = 40;
const LEAST_MOVES_AHEAD: u32 = 6;
/// Nodes between two looks at the time and the stop flag.
const STRIDE: u64 = 128;
/// No search takes more than this many times its level's budget, whatever it has yet to finish.
const MOST_BUDGETS: u64 = 20;
/// Nor does it go over its budget beyond this many nodes.
const MOST_OVER_BUDGET: u64 = 100_000;
/// Below the top level, a search's nodes times the officers on the board stay within this, a queen
/// counting twice. That is about a second, since a node's time grows with the officers.
const MOST_WORK: u64 = 24_000_000;
/// The first depth may take this many nodes after the time is up, which is a few milliseconds.
const FIRST_DEPTH_GRACE: u64 = 2_000;
/// The exchanges beyond one horizon may take this share of the budget, within these bounds.
const EXCHANGE_SHARE: u64 = 16;
const EXCHANGE_NODES: (u64, u64) = (32, 256);

/// Tells a search to end now. It is asked every 128 nodes.
pub trait Stop: Sync {
    fn is_set(&self) -> bool;
}

impl Stop for AtomicBool {
    fn is_set(&self) -> bool {
        self.load(Relaxed)
    }
}

/// The limits of one search, shared by its threads.
pub struct Limits<'a> {
    started: Instant,
    stop: &'a dyn Stop,
    finished: AtomicBool,
    counted: AtomicU64,
    /// The caller's limit, which is never passed.
    nodes: u64,
    /// The level's budget, which gives way until the level's least depth is done.
    budget: u64,
    /// As far as the budget gives way. It leaves room for one glance at every move.
    ceiling: u64,
    deadline: Option<Duration>,
    /// The share of a clock that a move should usually take.
    share: Option<Duration>,
    table_time: Option<Duration>,
}

impl<'a> Limits<'a> {
    /// `level` is the one whose budget is spent, which in a chase may be above the one asked for.
    pub fn new(request: &Request, level: Level, position: &Position, stop: &'a dyn Stop) -> Self {
        let armies = position.active_armies().count();
        let moves = with_state!(position.engine(), state => state.count_moves());
        let ceiling = (MOST_BUDGETS * request.level.nodes(armies)).saturating_sub(moves.into());
        let budget = in_a_crowd(level, position);
        let unbounded =
            request.level == Level::FULL && (request.nodes.is_some() || request.movetime.is_some());
        let clock = request.clock.map(|clock| clock_budget(clock, request.moves_to_go));
        let deadline = request.movetime.into_iter().chain(clock.map(|(_, most)| most)).min();
        Self {
            table_time: request.table_time.into_iter().chain(deadline.map(|time| time / 3)).min(),
            started: Instant::now(),
            stop,
            finished: AtomicBool::new(false),
            counted: AtomicU64::new(0),
            nodes: request.nodes.unwrap_or(u64::MAX),
            budget: if unbounded { u64::MAX } else { budget },
            ceiling: if unbounded { u64::MAX } else { ceiling.min(budget.max(MOST_OVER_BUDGET)) },
            deadline,
            share: clock.map(|(usual, _)| usual),
        }
    }

    pub fn most_nodes(&self) -> u64 {
        self.nodes.min(self.budget)
    }

    /// A generous guess at how many nodes the search will visit.
    pub fn likely_nodes(&self) -> u64 {
        let in_time = self.deadline.and_then(|time| u64::try_from(time.as_micros()).ok());
        self.most_nodes().min(in_time.unwrap_or(u64::MAX))
    }

    /// Whether preparations must give way to the search.
    pub fn is_pressed(&self) -> bool {
        self.stop.is_set() || self.deadline.is_some_and(|time| self.started.elapsed() > time / 8)
    }

    /// Whether a table of mates may be worked at. It can take a third of the time.
    pub fn allows_study(&self) -> bool {
        !self.stop.is_set() && self.table_time.is_none_or(|time| self.started.elapsed() < time)
    }

    pub fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }

    /// Ends the other threads.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub fn counted(&self) -> u64 {
        self.counted.load(Relaxed)
    }

    pub fn meter(&self) -> Meter<'_> {
        Meter { limits: self, pending: 0, stride: 1, insists: true, depth: 1, spent: false }
    }
}

/// The level's budget, less what a crowded board would make too slow.
fn in_a_crowd(level: Level, position: &Position) -> u64 {
    let usual = level.nodes(position.active_armies().count());
    let officers = with_state!(position.engine(), state => {
        let officers = state.occupied() & !state.frozen() & !state.of_role(Role::Pawn);
        officers.len() + (officers & state.of_role(Role::Queen)).len()
    });
    if level == Level::FULL { usual } else { usual.min(MOST_WORK / u64::from(officers)) }
}

/// The usual and the greatest time for one move. Matches of many armies run to hundreds of
/// rounds, so the share is a small part of what is left, and the clock never empties.
fn clock_budget(
    (remaining, increment): (Duration, Duration),
    moves_to_go: Option<u32>,
) -> (Duration, Duration) {
    let spare = remaining.saturating_sub(RESERVE);
    let ahead = moves_to_go.map_or(MOVES_AHEAD, |moves| moves.clamp(1, MOVES_AHEAD - 1) + 1);
    let usual = (spare / ahead).saturating_add(increment / 4 * 3);
    let usual = usual.min(spare / ahead.min(LEAST_MOVES_AHEAD));
    (usual, usual.saturating_mul(3).min(spare / 4 * 3))
}

/// One thread's count of nodes.
pub struct Meter<'a> {
    limits: &'a Limits<'a>,
    pending: u64,
    stride: u64,
    insists: bool,
    depth: u32,
    spent: bool,
}

impl Meter<'_> {
    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    #[inline(always)]
    pub fn count(&mut self) {
        self.pending += u64::from(!self.spent);
        if self.pending >= self.stride {
            self.look();
        }
    }

    /// Begins a depth. Up to the `least`, the level's budget does not end the search.
    pub fn begin(&mut self, depth: u32, least: u32) {
        (self.depth, self.insists) = (depth, depth <= least);
        self.look();
    }

    /// The nodes after which an exchange beyond the horizon goes on by recaptures alone.
    pub fn exchange_nodes(&self) -> u32 {
        (self.limits.budget / EXCHANGE_SHARE).clamp(EXCHANGE_NODES.0, EXCHANGE_NODES.1) as u32
    }

    /// Counts a glance at each of that many moves, unless the caller's own limit forbids it.
    pub fn allows_glance(&mut self, moves: usize) -> bool {
        let limits = self.limits;
        let allowed = limits.counted() + moves as u64 <= limits.nodes
            && !limits.stop.is_set()
            && !limits.finished.load(Relaxed);
        self.pending += if allowed { moves as u64 } else { 0 };
        allowed
    }

    #[cold]
    fn look(&mut self) {
        let limits = self.limits;
        let counted =
            limits.counted.fetch_add(self.pending, Relaxed) + std::mem::take(&mut self.pending);
        let most = if self.insists { limits.ceiling } else { limits.budget };
        let left = most.min(limits.nodes).saturating_sub(counted);
        let minds_time = self.depth > 1 || counted >= FIRST_DEPTH_GRACE;
        self.stride = left.clamp(1, STRIDE);
        self.spent |= left == 0
            || limits.stop.is_set()
            || limits.finished.load(Relaxed)
            || limits.deadline.is_some_and(|time| minds_time && limits.started.elapsed() >= time);
    }

    /// Whether, on a clock, a further depth is not worth starting. A move that has stayed best for
    /// `steady` depths gets less time.
    pub fn is_enough(&self, steady: u32, forced: bool) -> bool {
        let worth = |share: Duration| share / 10 * (12 - steady.min(6));
        self.limits
            .share
            .is_some_and(|share| forced || self.limits.started.elapsed() >= worth(share))
    }

    pub fn report(&mut self, best: Move, score: i32, depth: u32) -> Report {
        self.look();
        Report {
            best,
            score,
            depth,
            nodes: self.limits.counted(),
            elapsed: self.limits.started.elapsed(),
            hopeless: false,
            lines: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_survives_the_longest_thought_on_every_move() {
        for (seconds, increment) in [(60, 0), (60, 30), (1, 30), (3600, 0)] {
            let (mut left, increment) =
                (Duration::from_secs(seconds), Duration::from_secs(increment));
            for _ in 0..1000 {
                left -= clock_budget((left, increment), None).1;
                assert!(left >= RESERVE);
                left += increment;
            }
        }
    }

    #[test]
    fn a_clock_that_is_filled_again_is_used_but_never_emptied() {
        let mut left = Duration::from_secs(60);
        for moves_to_go in (1..=40).rev() {
            let (usual, most) = clock_budget((left, Duration::ZERO), Some(moves_to_go));
            assert!(usual > Duration::from_secs(1) && most + RESERVE < left);
            left -= usual;
        }
        assert!(left < Duration::from_secs(2));
    }
}
