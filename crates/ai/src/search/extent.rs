//! How much deeper or shallower than usual a move is searched.

use super::{
    Ask, DECISIVE, Searcher,
    margins::*,
    moves::{Candidate, Node},
    picker::Class,
    table::{Bound, Entry},
};

/// Sixteen times the natural logarithm, near enough.
const LOGS: [i32; 64] = {
    let mut logs = [0; 64];
    let mut n = 2;
    while n < 64 {
        logs[n] = ((n as u128).pow(16).ilog2() * 69 / 100) as i32;
        n += 1;
    }
    logs
};

impl<const W: usize> Searcher<'_, W> {
    /// The parts of a ply by which a move is reduced for coming after so many others.
    fn lateness(&self, depth: i32, searched: usize) -> i32 {
        let logs = LOGS[depth.min(63) as usize] * LOGS[(searched + 1).min(63)];
        self.boldness.least_reduction + logs * self.boldness.lateness / PLY_PARTS
    }

    /// Extends a move that is the only good one. If others refute the position too, the error
    /// holds the score.
    pub(super) fn extension(&mut self, node: &Node, candidate: Candidate) -> Result<i32, i32> {
        let Ask { depth, beta, .. } = node.ask;
        if self.ply as i32 >= 2 * self.root_depth || self.outlook.opponents > 1 {
            return Ok(0);
        }
        let is_early = (self.ply as i32) < self.root_depth;
        let trusted = |entry: &Entry| {
            entry.best == Some(candidate.played)
                && entry.depth >= depth - 3
                && entry.bound != Bound::Upper
                && entry.score.abs() < DECISIVE
        };
        let Some(entry) =
            node.entry.filter(|entry| depth >= self.boldness.singular_depth && trusted(entry))
        else {
            let is_forced =
                node.in_check && is_early && node.searched == 0 && self.state.count_moves() == 1;
            return Ok(
                self.boldness.check_extension * i32::from(node.in_check) + i32::from(is_forced)
            );
        };
        let rival = entry.score - SINGULAR_BY_DEPTH * depth;
        self.frames[self.ply].excluded = Some(candidate.played);
        let score =
            self.node(Ask { alpha: rival - 1, beta: rival, depth: (depth - 1) / 2, ..node.ask });
        self.frames[self.ply].excluded = None;
        match score {
            _ if score < rival - self.boldness.doubly_singular
                && is_early
                && !node.ask.is_principal() =>
            {
                Ok(2)
            }
            _ if score < rival => Ok(1),
            _ if rival >= beta => Err(rival),
            _ if self.boldness.doubts_rivalled && (entry.score >= beta || node.ask.expects_cut) => {
                Ok(-2)
            }
            _ => Ok(-i32::from(entry.score >= beta)),
        }
    }

    pub(super) fn reduction(&self, node: &Node, candidate: Candidate) -> i32 {
        let (&Node { ask, searched, .. }, frame) = (node, &self.frames[self.ply]);
        if !self.prunes
            || ask.depth < self.boldness.reduction_depth
            || searched <= usize::from(ask.is_principal())
            || candidate.class == Class::Noisy
            || (candidate.checks
                && self.ply < self.boldness.full_check_ply
                && self.outlook.opponents == 1)
        {
            return 0;
        }
        let suggestion = node.entry.and_then(|entry| entry.best);
        let capture_leads = suggestion.is_some_and(|best| self.state.role_at(best.to()).is_some());
        let omens = i32::from(!node.improving)
            + 2 * (i32::from(ask.expects_cut) + i32::from(capture_leads));
        let less = i32::from(frame.was_principal)
            + i32::from(candidate.checks)
            + i32::from(frame.killer == Some(candidate.played))
            + i32::from(node.in_check);
        let parts =
            self.lateness(ask.depth, searched) + self.boldness.omen * omens - PLY_PARTS * less;
        (parts - candidate.merit / self.boldness.merit_for_a_part) / PLY_PARTS
    }

    /// The depth at which a dull first move is tried, after `searched` others.
    pub(super) fn first_try_depth(&self, depth: i32, searched: usize) -> i32 {
        let is_late = searched > 1 && self.prunes && self.outlook.opponents == 1;
        let reduction = if is_late { self.lateness(depth, searched) / PLY_PARTS - 1 } else { 0 };
        (depth - reduction.max(0)).max(depth.min(LEAST_FIRST_TRY))
    }

    /// Corrects the last move's reduction by what the move has `gained`.
    #[inline(always)]
    pub(super) fn hindsight(&self, depth: i32, gained: i32) -> i32 {
        let reduction = self.frames[self.ply].reduction;
        let deeper = reduction >= RASH_REDUCTION && gained > 0;
        let shallower = reduction > 0 && depth > 1 && gained < -SETBACK;
        depth + i32::from(deeper) - i32::from(shallower)
    }
}
