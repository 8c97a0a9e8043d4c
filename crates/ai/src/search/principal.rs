//! Principal-variation search, with its prunings, reductions and extensions.

use sixfold_rules::{Move, Role};

use super::{
    Ask, DECISIVE, INFINITE, Searcher, UNKNOWN, WIN,
    picker::{Class, Picker},
    quiescence::GUESS_ERROR,
    table::{Bound, Entry},
    tactics::{Aims, wins_at_least},
};
use crate::eval::pawn_key;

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
struct Node {
    ask: Ask,
    entry: Option<Entry>,
    in_check: bool,
    improving: bool,
    eval: i32,
    /// Whether this is one of several opponents, which may leave the choice to a later one.
    replying: bool,
    best: i32,
    best_move: Option<Move>,
    searched: usize,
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

impl<const W: usize> Searcher<'_, W> {
    pub(super) fn principal(&mut self, mut ask: Ask) -> i32 {
        let soonest = WIN - self.ply as i32;
        if ask.alpha >= soonest || ask.beta <= -soonest {
            return if ask.alpha >= soonest { soonest } else { -soonest };
        }
        let whole = self.frames[self.ply].excluded.is_none();
        let entry = self.recall().filter(|_| whole);
        if let Some(entry) = entry
            && !ask.is_principal()
            && entry.depth >= ask.depth
            && entry.settles(ask.beta)
            && self.state.quiet() < 90
        {
            return entry.score;
        }
        let in_check = self.state.checkers(self.state.turn()).any();
        let selective = self.prunes && !in_check && !ask.is_principal();
        if let Some(guess) = self.guess_outside(ask, GUESS_ERROR + 60 * ask.depth)
            && (ask.beta..DECISIVE).contains(&guess)
            && ask.beta > -DECISIVE
            && selective
        {
            return guess;
        }
        let raw = match entry {
            _ if in_check => UNKNOWN,
            Some(entry) if entry.eval != UNKNOWN => entry.eval,
            _ => self.evaluate(),
        };
        let eval = if in_check { UNKNOWN } else { self.corrected(raw) };
        let earlier = self.ply.checked_sub(2).filter(|_| self.outlook.opponents == 1);
        let improving = !in_check && earlier.is_none_or(|ply| eval > self.frames[ply].eval);
        self.frames[self.ply].eval = eval;
        if !in_check {
            self.frames[self.ply].guess = Some(self.for_mover(raw));
        }
        self.frames[self.ply].carried = (!in_check).then_some(raw);

        if whole && selective && ask.beta.abs() < DECISIVE {
            let refined = entry.filter(|e| e.settles(eval) && e.score.abs() < DECISIVE);
            if let Some(score) = self.shortcut(ask, refined.map_or(eval, |e| e.score), improving) {
                return score;
            }
        }
        let replying = self.limits_opponents && !self.is_our_turn();
        if whole
            && self.prunes
            && !replying
            && ask.depth >= 4
            && entry.is_none_or(|entry| entry.best.is_none())
        {
            ask.depth -= 1;
        }
        let mut node = Node {
            ask,
            entry,
            in_check,
            improving,
            eval,
            replying,
            best: -INFINITE,
            best_move: None,
            searched: 0,
        };
        self.search_moves(&mut node);
        if node.best == -INFINITE {
            return if whole { self.stuck(ask, in_check) } else { ask.alpha };
        }
        if whole {
            self.learn_error(&node);
            self.remember(ask, node.best, node.best_move, raw);
        }
        node.best
    }

    /// A position that is good enough as it stands, or even after a pass, needs no moves.
    fn shortcut(&mut self, ask: Ask, eval: i32, improving: bool) -> Option<i32> {
        let Ask { beta, depth, .. } = ask;
        if depth <= 7 && eval - 80 * depth + 55 * i32::from(improving) >= beta {
            return Some((eval + beta) / 2);
        }
        let just_passed = self.frames[self.ply].reversible == 0 && !self.limits_opponents;
        if depth < 3 || eval < beta || just_passed || !self.has_officers(self.state.turn()) {
            return None;
        }
        let reduction = 3 + depth / 3 + ((eval - beta) / 200).min(3);
        let open = !self.limits_opponents;
        let score = self.with_pass(Ask { open, ..ask.probing(beta - 1, depth - reduction) });
        (score >= beta).then_some(if score >= DECISIVE { beta } else { score })
    }

    fn search_moves(&mut self, node: &mut Node) {
        let checks =
            Aims::at_kings(&self.state, self.other_side() & self.state.of_role(Role::King));
        let mut picker = Picker::new(self, node.entry.and_then(|entry| entry.best), true);
        let frame = self.frames[self.ply];
        let (mut tried, mut quiets) = ([None; 24], 0);
        let selective = node.replying && !node.in_check;
        let (mut may_defer, mut thinned) = (selective, false);
        let quota = (3 + node.ask.depth.pow(2)) as usize / if node.improving { 1 } else { 2 };
        while let Some((played, class)) = picker.next(self) {
            if Some(played) == frame.excluded {
                continue;
            }
            let suggested = node.entry.is_some_and(|entry| entry.best == Some(played));
            if may_defer && class != Class::Noisy && !suggested {
                may_defer = false;
                if self.defer(node) {
                    return;
                }
                let concerns = self.concerns();
                let keep = |s: &Searcher<W>, m| {
                    checks.hit_by(&s.state, m) || s.is_of_concern(&concerns, m)
                };
                picker.thin(self, keep);
                if !keep(self, played) {
                    continue;
                }
            }
            let quiet = class == Class::Quiet;
            let merit =
                if quiet { self.history.merit(&self.state, played, frame.context) } else { 0 };
            let candidate =
                Candidate { played, class, checks: checks.hit_by(&self.state, played), merit };
            if self.prunes && node.best > -DECISIVE && !node.in_check {
                let futile =
                    node.ask.depth <= 6 && node.eval + 70 + 90 * node.ask.depth <= node.alpha();
                if quiet && !candidate.checks && !suggested && (futile || node.searched >= quota) {
                    if !std::mem::replace(&mut thinned, true) {
                        picker.thin(self, |searcher, later| checks.hit_by(&searcher.state, later));
                    }
                    continue;
                }
                if !selective && self.loses_too_much(node, candidate) {
                    continue;
                }
            }
            if selective && !self.is_credible(played, class, candidate.checks) {
                continue;
            }
            let depth = node.ask.depth - 1
                + match self.extension(node, candidate) {
                    Ok(extension) => extension,
                    Err(refutation) => return node.best = refutation,
                };
            let score = self.search_move(node, candidate, depth);
            node.searched += 1;
            if node.note(score, Some(played)) || self.meter.is_spent() {
                if quiet {
                    self.credit(played, &tried[..quiets], node.ask.depth);
                }
                return;
            }
            if quiet && quiets < tried.len() {
                tried[quiets] = Some(played);
                quiets += 1;
            }
        }
        if may_defer && self.state.has_any_move() {
            self.defer(node);
        }
    }

    /// Leaves the free choice to a later opponent. Returns whether that refutes the position.
    fn defer(&mut self, node: &mut Node) -> bool {
        let last = self.outlook.is_ours(self.state.next_after(self.state.turn()));
        let ask = Ask { alpha: node.alpha(), depth: node.ask.depth - i32::from(last), ..node.ask };
        let score = self.bystander(ask);
        node.note(score, None)
    }

    fn loses_too_much(&self, node: &Node, candidate: Candidate) -> bool {
        let depth = node.ask.depth;
        let bearable = match candidate.class {
            Class::Noisy => return false,
            _ if candidate.checks && self.ply < 6 => return false,
            Class::Quiet if !candidate.checks => 22 * depth * depth,
            _ => 100 * depth,
        };
        depth <= 7 && !wins_at_least(&self.state, candidate.played, -bearable)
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
        let Some(entry) = node.entry.filter(|entry| depth >= 6 && trusted(entry)) else {
            return Ok(node.in_check.into());
        };
        let rival = entry.score - 2 * depth;
        self.frames[self.ply].excluded = Some(candidate.played);
        let score =
            self.node(Ask { alpha: rival - 1, beta: rival, depth: (depth - 1) / 2, ..node.ask });
        self.frames[self.ply].excluded = None;
        match score {
            _ if score < rival => Ok(1),
            _ if rival >= beta => Err(rival),
            _ => Ok(-i32::from(entry.score >= beta)),
        }
    }

    fn search_move(&mut self, node: &Node, candidate: Candidate, depth: i32) -> i32 {
        let (ours, alpha) = (self.is_our_turn(), node.alpha());
        // A check ties our hands, so the next opponent may follow it up.
        let open = !node.replying || candidate.checks;
        let ask = Ask { alpha, depth, open, ..node.ask };
        let reduced = (depth - self.reduction(node, candidate)).clamp(depth.min(1), depth);
        self.with_move(candidate.played, |after| {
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
        })
    }

    fn reduction(&self, node: &Node, candidate: Candidate) -> i32 {
        let Node { ask, searched, .. } = *node;
        if !self.prunes
            || ask.depth < 3
            || searched <= usize::from(ask.is_principal())
            || candidate.class == Class::Noisy
        {
            return 0;
        }
        let base = 200 + LOGS[ask.depth.min(63) as usize] * LOGS[(searched + 1).min(63)] * 7 / 16;
        let killer = self.frames[self.ply].killer == Some(candidate.played);
        let more = i32::from(!node.improving) + 2 * i32::from(ask.expects_cut);
        let less = i32::from(ask.is_principal())
            + i32::from(candidate.checks)
            + i32::from(killer)
            + i32::from(node.in_check);
        (base + 128 * more - 256 * less - candidate.merit / 24) / 256
    }

    fn credit(&mut self, refutation: Move, failures: &[Option<Move>], depth: i32) {
        let (context, bonus) = (self.frames[self.ply].context, (170 * depth - 70).min(1500));
        self.frames[self.ply].killer = Some(refutation);
        self.history.reward(&self.state, refutation, context, bonus);
        for &failure in failures.iter().flatten() {
            self.history.reward(&self.state, failure, context, -bonus);
        }
    }

    fn learn_error(&mut self, node: &Node) {
        let quiet = node.best_move.is_none_or(|best| self.state.role_at(best.to()).is_none());
        let error = node.best - node.eval;
        let proven = if error > 0 { node.best > node.ask.alpha } else { node.best < node.ask.beta };
        if quiet
            && proven
            && !node.in_check
            && self.outlook.opponents == 1
            && !self.meter.is_spent()
        {
            self.history.correct(pawn_key(&self.state, self.state.turn()), error, node.ask.depth);
        }
    }
}
