//! Principal-variation search: what a node does before and after its moves.

use sixfold_rules::engine::CellSet;

use super::{
    Ask, DECISIVE, INFINITE, Searcher, UNKNOWN, WIN, margins::*, moves::Node, picker::Picker,
    table::Entry, tactics::wins_at_least,
};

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
        if whole {
            self.frames[self.ply].was_principal =
                ask.is_principal() || entry.is_some_and(|entry| entry.was_principal);
        }
        let in_check = self.state.checkers(self.state.turn()).any();
        let selective = self.prunes && !in_check && !ask.is_principal();
        if let Some(guess) = self.guess_outside(ask, GUESS_ERROR + GUESS_ERROR_BY_DEPTH * ask.depth)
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

        if whole && let Some(gained) = self.last_gain() {
            self.credit_last_gain(gained);
            ask.depth = self.hindsight(ask.depth, gained);
        }
        if whole && selective && ask.beta.abs() < DECISIVE {
            let hopes = entry.map_or(eval, |entry| entry.refined(eval));
            let shortcut = self.standing_cut(ask, hopes, improving);
            if let Some(score) = shortcut.or_else(|| self.probable_cut(ask, eval, entry)) {
                return score;
            }
        }
        let replying = self.limits_opponents && !self.is_our_turn();
        if whole
            && self.prunes
            && !replying
            && ask.depth >= UNGUIDED_DEPTH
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
        self.trail.restore(self.ply);
        if whole {
            self.learn_error(&node);
            self.credit_last_move(&node);
            self.remember(ask, node.best, node.best_move, raw);
        }
        node.best
    }

    /// How much the last move has raised its side's evaluation, on a two-army board.
    #[inline(always)]
    fn last_gain(&self) -> Option<i32> {
        let [before, after] = [self.ply - 1, self.ply].map(|ply| self.frames[ply].eval);
        let is_known = before != UNKNOWN && after != UNKNOWN;
        (is_known && self.prunes && !self.state.board().is_multiplayer())
            .then_some(TEMPI - after - before)
    }

    #[inline(always)]
    fn credit_last_gain(&mut self, gained: i32) {
        if let Some(places) = self.frames[self.ply].quiet_way {
            let bonus = (MERIT_FOR_A_CENTIPAWN * gained).clamp(-MOST_GAIN_MERIT, MOST_GAIN_MERIT);
            self.history.reward_alone(places, bonus);
        }
    }

    /// A quiet move that was expected to be refuted, and was not, is better than was thought.
    #[inline(always)]
    fn credit_last_move(&mut self, node: &Node) {
        let held = node.ask.expects_cut && node.best <= node.ask.alpha;
        if let Some(places) = self.frames[self.ply].quiet_way
            && held
            && self.outlook.opponents == 1
        {
            self.history.reward(places, self.boldness.history_bonus(node.ask.depth) / 2);
        }
    }

    /// A position that is good enough as it stands, or even after a pass, needs no moves.
    fn standing_cut(&mut self, ask: Ask, eval: i32, improving: bool) -> Option<i32> {
        let Ask { beta, depth, .. } = ask;
        if eval < beta {
            return None;
        }
        let besieged = depth >= 2 && self.outlook.opponents == 1 && self.is_besieged();
        let margin = STANDING_BY_DEPTH * depth - STANDING_IMPROVING * i32::from(improving);
        if depth <= STANDING_DEPTH && eval - margin >= beta && !besieged {
            return Some((eval + beta) / 2);
        }
        // Where opponents may pass anyway, a shallower search after a pass sees nothing.
        let passes_prove = !self.limits_opponents && self.frames[self.ply].reversible > 0;
        if depth < self.boldness.pass_depth
            || !passes_prove
            || !self.has_officers(self.state.turn())
        {
            return None;
        }
        let reduction = if besieged {
            2 + depth / 4
        } else {
            self.boldness.pass_reduction
                + depth / 3
                + ((eval - beta) / self.boldness.pass_lead).min(3)
        };
        let score = self.with_pass(ask.probing(beta - 1, (depth - reduction).max(0)));
        (score >= beta).then_some(if score >= DECISIVE { beta } else { score })
    }

    /// Whether the mover's king is in such a net that no lead in material can be trusted.
    fn is_besieged(&self) -> bool {
        let (state, turn) = (&self.state, self.state.turn());
        let enemies = state.enemies_of(turn);
        if (enemies & state.straight_sliders()).is_empty() {
            return false;
        }
        let (mut attacked, mut flights) = (0, 0);
        for cell in state.tables().cell(state.king(turn)).king_steps {
            if state.attackers(cell, enemies).any() {
                attacked += 1;
            } else if !state.of_team(turn).contains(cell) {
                flights += 1;
            }
        }
        attacked > flights
    }

    /// A capture that beats `beta` by far in a shallow search will beat it in a full one.
    fn probable_cut(&mut self, ask: Ask, eval: i32, entry: Option<Entry>) -> Option<i32> {
        let (ours, high) = (self.is_our_turn(), ask.beta + PROBABLE);
        let doubted = entry.is_some_and(|entry| entry.depth >= ask.depth - 3 && entry.score < high);
        if ask.depth < PROBABLE_DEPTH || self.outlook.opponents > 1 || doubted {
            return None;
        }
        let (first, mut picker) = (self.moves.len(), Picker::new(self, None, CellSet::FULL));
        while let Some((capture, _)) = picker.next_listed(self) {
            if !wins_at_least(&self.state, capture, high - eval) {
                continue;
            }
            let score = self.with_move(capture, |after| {
                let mut probe = |depth| after.node_for(ours, ask.probing(high - 1, depth));
                let quick = probe(-1);
                if quick >= high { probe(ask.depth - 4) } else { quick }
            });
            if score >= high {
                return Some(if score < DECISIVE { score - PROBABLE } else { score });
            }
        }
        self.drop_moves(first);
        None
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
            self.history.correct(&self.state, self.frames[self.ply].context, error, node.ask.depth);
        }
    }
}
