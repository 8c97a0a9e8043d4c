//! The loop over a node's moves, with its prunings.

use sixfold_rules::{Move, engine::CellSet};

use super::{
    Ask, DECISIVE, INFINITE, Searcher,
    discount::Discount,
    history::Places,
    margins::*,
    picker::{Class, Picker},
    table::Entry,
    tactics::wins_at_least,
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
pub(super) struct Candidate {
    pub played: Move,
    pub class: Class,
    pub checks: bool,
    /// Those of a quiet move.
    places: Option<Places>,
    pub merit: i32,
}

/// The first moves that failed to refute a position.
#[derive(Default)]
struct Tried {
    moves: [Option<(Move, Option<Places>)>; 16],
    count: usize,
}

impl Tried {
    fn push(&mut self, candidate: Candidate) {
        if let Some(place) = self.moves.get_mut(self.count) {
            *place = Some((candidate.played, candidate.places));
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
            let gives_check = checks.hit_by(&self.state, played);
            let dull = quiet && !gives_check && suggestion != Some(played);
            if dull && self.only_checks_matter(node) {
                if !std::mem::replace(&mut thinned, true) {
                    picker.thin(self, checks);
                }
                continue;
            }
            let places =
                quiet.then(|| Places::of(&self.state, played, frame.context, picker.menaces(self)));
            let merit = places.map_or(0, |places| self.history.merit(places));
            let candidate = Candidate { played, class, checks: gives_check, places, merit };
            let reduction = self.reduction(node, candidate);
            let unsound = if selective {
                !self.is_credible(played, class, candidate.checks)
            } else {
                let discredited = dull
                    && depth <= DISCREDITED_DEPTH
                    && merit < self.boldness.discredited_by_depth * depth;
                self.may_prune(node)
                    && (discredited
                        || (dull && self.is_futile_when_reduced(node, reduction))
                        || self.loses_too_much(node, candidate))
            };
            if unsound {
                continue;
            }
            let extension = match self.extension(node, candidate) {
                Ok(extension) => extension,
                Err(refutation) => return node.best = refutation,
            };
            let score = self.search_move(node, candidate, depth - 1 + extension, reduction);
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
        let quota = (self.boldness.least_quota + depth.pow(2)) as usize
            / if node.improving { 1 } else { 2 };
        let quota = if node.replying { quota * REPLY_QUOTA_PERCENT / 100 } else { quota };
        let hope = self.boldness.futile + self.boldness.futile_by_depth * depth;
        let futile = depth <= FUTILE_DEPTH && node.eval + hope <= node.alpha();
        self.may_prune(node) && (futile || node.searched >= quota)
    }

    #[inline(always)]
    fn is_futile_when_reduced(&self, node: &Node, reduction: i32) -> bool {
        let shortfall = node.alpha() - node.eval - self.boldness.late_futile;
        self.outlook.opponents == 1 && shortfall >= 0 && {
            let depth = (node.ask.depth - 1 - reduction).max(0);
            depth <= FUTILE_DEPTH && self.boldness.futile_by_depth * depth <= shortfall
        }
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
            _ if candidate.checks && self.ply < self.boldness.sacrifice_ply => return false,
            Class::Quiet if !(candidate.checks && self.boldness.checks_are_noisy) => {
                QUIET_LOSS * depth * depth
            }
            _ => self.boldness.noisy_loss * depth,
        };
        depth <= LOSS_DEPTH && !wins_at_least(&self.state, candidate.played, -bearable)
    }

    fn search_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        depth: i32,
        reduction: i32,
    ) -> i32 {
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
        let reduced = (depth - reduction).clamp(depth.min(1), depth);
        let score = self.with_move(candidate.played, |after| {
            let (mut score, mut depth) = (INFINITE, depth);
            after.frames[after.ply].quiet_way = candidate.places;
            if reduced < depth {
                after.frames[after.ply].reduction = depth - reduced;
                score =
                    after.node_for(ours, Ask { expects_cut: true, ..ask.probing(alpha, reduced) });
                after.frames[after.ply].reduction = 0;
                if after.outlook.opponents == 1 {
                    depth += i32::from(score > node.best + SURPRISE + 2 * depth);
                    depth -= i32::from(score < node.best + depth && depth > reduced + 1);
                }
            }
            if score > alpha && (node.searched > 0 || !node.ask.is_principal()) {
                score = after.node_for(ours, ask.probing(alpha, depth));
            }
            if score > alpha && node.ask.is_principal() {
                score = after.node_for(ours, Ask { expects_cut: false, depth, ..ask });
            }
            score
        });
        discount.map_or(score, |discount| discount.apply(score))
    }

    fn credit(&mut self, refutation: Candidate, failures: &Tried, depth: i32) {
        let (quiet, bonus) = (refutation.class == Class::Quiet, self.boldness.history_bonus(depth));
        if quiet {
            self.frames[self.ply].killer = Some(refutation.played);
        }
        let failures = failures.moves.iter().map_while(|&failure| Some((failure?, -bonus)));
        for ((played, places), bonus) in
            failures.chain([((refutation.played, refutation.places), bonus)])
        {
            match places {
                None => self.history.reward_capture(&self.state, played, bonus),
                Some(places) if quiet => self.history.reward(places, bonus),
                Some(_) => {}
            }
        }
    }
}
