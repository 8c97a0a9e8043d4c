//! The loop over a node's moves, with its prunings, reductions and extensions.

use sixfold_rules::{Move, engine::CellSet};

use super::{
    Ask, DECISIVE, INFINITE, Searcher,
    discount::Discount,
    margins::*,
    picker::{Class, Picker},
    table::{Bound, Entry},
    tactics::wins_at_least,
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

/// What is known of a node while its moves are searched.
pub(super) struct Node {
    pub ask: Ask,
    pub entry: Option<Entry>,
    pub in_check: bool,
    pub improving: bool,
    pub eval: i32,
    /// Whether this is one of several opponents, which may leave the choice to a later one.
    pub replying: bool,
    pub best: i32,
    pub best_move: Option<Move>,
    pub searched: usize,
}

impl Node {
    fn alpha(&self) -> i32 {
        self.ask.alpha.max(self.best)
    }

    /// Returns whether the score refutes the position.
    fn note(&mut self, score: i32, played: Option<Move>) -> bool {
        if score > self.alpha() {
            self.best_move = played;
        }
        self.best = self.best.max(score);
        self.best >= self.ask.beta
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    played: Move,
    class: Class,
    checks: bool,
    merit: i32,
}

/// The first moves that failed to refute a position.
#[derive(Default)]
struct Tried {
    moves: [Option<(Move, Class)>; 16],
    count: usize,
}

impl Tried {
    fn push(&mut self, candidate: Candidate) {
        if let Some(place) = self.moves.get_mut(self.count) {
            *place = Some((candidate.played, candidate.class));
        }
        self.count += 1;
    }
}

impl<const W: usize> Searcher<'_, W> {
    pub(super) fn search_moves(&mut self, node: &mut Node) {
        let selective = node.replying && !node.in_check;
        let strikers = if selective { self.strikers() } else { CellSet::FULL };
        let suggestion = node.entry.and_then(|entry| entry.best);
        let mut picker = Picker::new(self, suggestion, strikers);
        let frame = self.frames[self.ply];
        self.frames[self.ply + 1].killer = None;
        let (mut checks, mut tried, mut thinned) = (None, Tried::default(), false);
        let depth = node.ask.depth;
        loop {
            let Some((played, class)) = picker.next_listed(self) else {
                if !picker.awaits_quiet() || (selective && self.defer(node)) {
                    return;
                }
                thinned = self.only_checks_matter(node);
                if selective && !thinned {
                    let concerns = self.concerns();
                    checks = Some(concerns.checks);
                    let aims = concerns.widest(&self.state);
                    picker.list_aimed(self, &aims, |state, reply| concerns.include(state, reply));
                } else if thinned {
                    let checks = checks.get_or_insert_with(|| self.checks());
                    picker.list_aimed(self, checks, |state, quiet| checks.hit_by(state, quiet));
                } else {
                    picker.list_quiet(self);
                }
                continue;
            };
            if Some(played) == frame.excluded {
                continue;
            }
            if !node.in_check && self.overlooks(played) {
                // It may be the only move, and then there is still no stalemate.
                node.best = node.best.max(node.eval.min(node.ask.alpha));
                continue;
            }
            let (quiet, checks) =
                (class == Class::Quiet, checks.get_or_insert_with(|| self.checks()));
            let merit =
                if quiet { self.history.merit(&self.state, played, frame.context) } else { 0 };
            let candidate =
                Candidate { played, class, checks: checks.hit_by(&self.state, played), merit };
            let dull = quiet && !candidate.checks && suggestion != Some(played);
            if dull && self.only_checks_matter(node) {
                if !std::mem::replace(&mut thinned, true) {
                    picker.thin(self, checks);
                }
                continue;
            }
            let unsound = if selective {
                !self.is_credible(played, class, candidate.checks)
            } else {
                let discredited =
                    dull && depth <= DISCREDITED_DEPTH && merit < DISCREDITED_BY_DEPTH * depth;
                self.may_prune(node) && (discredited || self.loses_too_much(node, candidate))
            };
            if unsound {
                continue;
            }
            let extension = match self.extension(node, candidate) {
                Ok(extension) => extension,
                Err(refutation) => return node.best = refutation,
            };
            let score = self.search_move(node, candidate, depth - 1 + extension);
            node.searched += 1;
            self.trail.keep(self.ply, score > node.best);
            if node.note(score, Some(played)) || self.meter.is_spent() {
                return self.credit(candidate, &tried, depth);
            }
            tried.push(candidate);
        }
    }

    #[inline(always)]
    fn may_prune(&self, node: &Node) -> bool {
        self.prunes && node.best > -DECISIVE && !node.in_check
    }

    /// Whether the other quiet moves are too late in the order, or too far behind to catch up.
    #[inline(always)]
    fn only_checks_matter(&self, node: &Node) -> bool {
        let depth = node.ask.depth;
        let quota = (3 + depth.pow(2)) as usize / if node.improving { 1 } else { 2 };
        let futile =
            depth <= FUTILE_DEPTH && node.eval + FUTILE + FUTILE_BY_DEPTH * depth <= node.alpha();
        self.may_prune(node) && (futile || node.searched >= quota)
    }

    fn is_last_opponent(&self) -> bool {
        self.outlook.is_ours(self.state.next_after(self.state.turn()))
    }

    /// Leaves the free choice to a later opponent. Returns whether that refutes the position.
    fn defer(&mut self, node: &mut Node) -> bool {
        let last = self.is_last_opponent();
        let ask = Ask { alpha: node.alpha(), depth: node.ask.depth - i32::from(last), ..node.ask };
        let score = self.bystander(ask);
        self.trail.keep(self.ply, score > node.best);
        node.note(score, None)
    }

    fn loses_too_much(&self, node: &Node, candidate: Candidate) -> bool {
        let depth = node.ask.depth;
        let bearable = match candidate.class {
            Class::Noisy => return false,
            _ if candidate.checks && self.ply < SACRIFICE_PLY => return false,
            Class::Quiet if !candidate.checks => QUIET_LOSS * depth * depth,
            _ => NOISY_LOSS * depth,
        };
        depth <= LOSS_DEPTH && !wins_at_least(&self.state, candidate.played, -bearable)
    }

    /// Extends a move that is the only good one. If others refute the position too, the error
    /// holds the score.
    fn extension(&mut self, node: &Node, candidate: Candidate) -> Result<i32, i32> {
        let Ask { depth, beta, .. } = node.ask;
        if self.ply as i32 >= 2 * self.root_depth || self.outlook.opponents > 1 {
            return Ok(0);
        }
        let trusted = |entry: &Entry| {
            entry.best == Some(candidate.played)
                && entry.depth >= depth - 3
                && entry.bound != Bound::Upper
                && entry.score.abs() < DECISIVE
        };
        let Some(entry) = node.entry.filter(|entry| depth >= SINGULAR_DEPTH && trusted(entry))
        else {
            return Ok(node.in_check.into());
        };
        let rival = entry.score - SINGULAR_BY_DEPTH * depth;
        self.frames[self.ply].excluded = Some(candidate.played);
        let score =
            self.node(Ask { alpha: rival - 1, beta: rival, depth: (depth - 1) / 2, ..node.ask });
        self.frames[self.ply].excluded = None;
        let may_double = !node.ask.is_principal() && (self.ply as i32) < self.root_depth;
        match score {
            _ if score < rival - DOUBLY_SINGULAR && may_double => Ok(2),
            _ if score < rival => Ok(1),
            _ if rival >= beta => Err(rival),
            _ => Ok(-i32::from(entry.score >= beta)),
        }
    }

    fn search_move(&mut self, node: &Node, candidate: Candidate, depth: i32) -> i32 {
        let ours = self.is_our_turn();
        // A check ties our hands, so the next opponent may follow it up. An escape from check is no
        // free choice, or our checks would hide what the later opponents threaten.
        let hands_on = node.replying && node.in_check && !self.is_last_opponent();
        let open = !node.replying || candidate.checks || hands_on;
        let depth = depth + i32::from(hands_on);
        let ask = Ask { alpha: node.alpha(), depth, open, ..node.ask };
        let discount = (ours && self.limits_opponents && !node.in_check)
            .then_some(Discount { eval: node.eval });
        let ask = discount.map_or(ask, |discount| discount.ask(ask));
        let alpha = ask.alpha;
        let reduced = (depth - self.reduction(node, candidate)).clamp(depth.min(1), depth);
        let score = self.with_move(candidate.played, |after| {
            let mut score = INFINITE;
            if reduced < depth {
                score =
                    after.node_for(ours, Ask { expects_cut: true, ..ask.probing(alpha, reduced) });
            }
            if score > alpha && (node.searched > 0 || !node.ask.is_principal()) {
                score = after.node_for(ours, ask.probing(alpha, depth));
            }
            if score > alpha && node.ask.is_principal() {
                score = after.node_for(ours, Ask { expects_cut: false, ..ask });
            }
            score
        });
        discount.map_or(score, |discount| discount.apply(score))
    }

    fn reduction(&self, node: &Node, candidate: Candidate) -> i32 {
        let Node { ask, searched, .. } = *node;
        if !self.prunes
            || ask.depth < REDUCTION_DEPTH
            || searched <= usize::from(ask.is_principal())
            || candidate.class == Class::Noisy
        {
            return 0;
        }
        let base = LEAST_REDUCTION
            + LOGS[ask.depth.min(63) as usize] * LOGS[(searched + 1).min(63)] * 7 / 16;
        let killer = self.frames[self.ply].killer == Some(candidate.played);
        let suggestion = node.entry.and_then(|entry| entry.best);
        let capture_leads = suggestion.is_some_and(|best| self.state.role_at(best.to()).is_some());
        let more = i32::from(!node.improving)
            + 2 * (i32::from(ask.expects_cut) + i32::from(capture_leads));
        let less = i32::from(ask.is_principal())
            + i32::from(candidate.checks)
            + i32::from(killer)
            + i32::from(node.in_check);
        (base + PLY_PARTS / 2 * more - PLY_PARTS * less - candidate.merit / MERIT_FOR_A_PART)
            / PLY_PARTS
    }

    fn credit(&mut self, refutation: Candidate, failures: &Tried, depth: i32) {
        let (context, bonus) = (self.frames[self.ply].context, (170 * depth - 70).min(1500));
        let quiet = refutation.class == Class::Quiet;
        if quiet {
            self.frames[self.ply].killer = Some(refutation.played);
        }
        let failures = failures.moves.iter().map_while(|&failure| Some((failure?, -bonus)));
        for ((played, class), bonus) in
            failures.chain([((refutation.played, refutation.class), bonus)])
        {
            if class != Class::Quiet {
                self.history.reward_capture(&self.state, played, bonus);
            } else if quiet {
                self.history.reward(&self.state, played, context, bonus);
            }
        }
    }
}
