//! When a search must end: by nodes, by time, or because it is told to.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use sixfold_rules::Move;

use crate::{Level, Report, Request};

/// Time kept back on a clock, for the move to reach the table.
const RESERVE: Duration = Duration::from_millis(150);
/// Nodes between two looks at the time and the stop flag.
const STRIDE: u64 = 128;

/// The limits of one search, shared by its threads.
pub struct Limits<'a> {
    started: Instant,
    stop: &'a AtomicBool,
    finished: AtomicBool,
    counted: AtomicU64,
    /// The caller's limit, which is never passed.
    nodes: u64,
    /// The level's budget, which gives way until the level's least depth is done.
    budget: u64,
    deadline: Option<Duration>,
    /// The share of a clock that a move should usually take.
    share: Option<Duration>,
}

impl<'a> Limits<'a> {
    pub fn new(request: &Request, armies: usize, stop: &'a AtomicBool) -> Self {
        let unbounded =
            request.level == Level::FULL && (request.nodes.is_some() || request.movetime.is_some());
        let clock = request.clock.map(|(remaining, increment)| clock_budget(remaining, increment));
        Self {
            started: Instant::now(),
            stop,
            finished: AtomicBool::new(false),
            counted: AtomicU64::new(0),
            nodes: request.nodes.unwrap_or(u64::MAX),
            budget: if unbounded { u64::MAX } else { request.level.nodes(armies) },
            deadline: request.movetime.into_iter().chain(clock.map(|(_, most)| most)).min(),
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
        self.stop.load(Relaxed)
            || self.deadline.is_some_and(|time| self.started.elapsed() > time / 8)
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
        Meter { limits: self, pending: 0, stride: 1, insists: true, spent: false }
    }
}

/// The usual and the greatest time for one move. Matches of many armies run to hundreds of
/// rounds, so the share is a small part of what is left, and the clock never empties.
fn clock_budget(remaining: Duration, increment: Duration) -> (Duration, Duration) {
    let spare = remaining.saturating_sub(RESERVE);
    let usual = (spare / 40).saturating_add(increment / 4 * 3).min(spare / 6);
    (usual, usual * 3)
}

/// One thread's count of nodes.
pub struct Meter<'a> {
    limits: &'a Limits<'a>,
    pending: u64,
    stride: u64,
    insists: bool,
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

    /// While the search insists, the level's budget does not end it.
    pub fn insist(&mut self, insists: bool) {
        self.insists = insists;
        self.look();
    }

    #[cold]
    fn look(&mut self) {
        let limits = self.limits;
        let counted =
            limits.counted.fetch_add(self.pending, Relaxed) + std::mem::take(&mut self.pending);
        let left =
            if self.insists { limits.nodes } else { limits.most_nodes() }.saturating_sub(counted);
        self.stride = left.clamp(1, STRIDE);
        self.spent |= left == 0
            || limits.stop.load(Relaxed)
            || limits.finished.load(Relaxed)
            || limits.deadline.is_some_and(|deadline| limits.started.elapsed() >= deadline);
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
                left -= clock_budget(left, increment).1;
                assert!(left >= RESERVE);
                left += increment;
            }
        }
    }
}
