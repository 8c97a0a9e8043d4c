//! Beyond the horizon only captures, promotions and escapes from check are played. Where even
//! those are too many, as among dozens of queens, an exchange is finished by recaptures alone.

use sixfold_rules::engine::CellSet;

use super::{
    Ask, DECISIVE, INFINITE, Searcher, UNKNOWN, WIN,
    margins::{GUESS_ERROR, HOPE},
    picker::{Class, Picker},
    tactics::{gain, wins_at_least},
};

impl<const W: usize> Searcher<'_, W> {
    pub(super) fn quiesce(&mut self, ask: Ask) -> i32 {
        let first = ask.depth == 0;
        let ask = Ask { depth: -1, ..ask };
        let in_check = self.state.checkers(self.state.turn()).any();
        let ours = self.is_our_turn();
        // Among several opponents, the last one stands pat for all.
        let defers = !ours && self.outlook.opponents > 1 && !self.is_last_word();
        let entry = if defers { None } else { self.recall() };
        if let Some(entry) = entry.filter(|entry| !ask.is_principal() && entry.settles(ask.beta)) {
            return entry.score;
        }
        let mut eval = UNKNOWN;
        let standing = if in_check {
            -INFINITE
        } else if !self.has_officers(self.state.turn()) && !self.state.has_any_move() {
            return self.stuck(ask, false);
        } else if defers {
            self.with_pass(ask)
        } else if let Some(guess) = self.guess_outside(ask, GUESS_ERROR) {
            guess
        } else {
            eval =
                entry.map(|e| e.eval).filter(|&e| e != UNKNOWN).unwrap_or_else(|| self.evaluate());
            let eval = self.corrected(eval);
            entry.map_or(eval, |entry| entry.refined(eval))
        };
        if standing >= ask.beta || (self.careless && !in_check) {
            if entry.is_none() && !defers {
                self.remember(ask, standing, None, eval);
            }
            let is_tempered = self.boldness.tempers_standing
                && standing > ask.beta
                && standing.abs().max(ask.beta.abs()) < DECISIVE;
            return if is_tempered { (standing + ask.beta) / 2 } else { standing };
        }

        self.trail.keep(self.ply, !in_check);
        let targets = self.other_side();
        let (mut best, mut best_move) = (standing, None);
        let among_many = !ours && !in_check && self.outlook.opponents > 1;
        let strikers = if among_many { self.strikers() } else { CellSet::FULL };
        let suggested = entry.and_then(|entry| entry.best);
        let suggested = suggested.filter(|&best| in_check || gain(&self.state, best) > 0);
        let mut picker = Picker::new(self, suggested, strikers);
        // A pass that allows mate in one proves nothing, so checks are tried after it.
        let after_pass = first && self.frames[self.ply].reversible == 0;
        let may_check = after_pass && !in_check && self.outlook.opponents == 1;
        loop {
            let desperate = in_check && best <= -DECISIVE;
            let next = if desperate { picker.next(self) } else { picker.next_listed(self) };
            let Some((candidate, class)) = next else {
                if !may_check || !picker.awaits_quiet() {
                    break;
                }
                let checks = self.checks();
                picker.list_aimed(self, &checks, |state, quiet| {
                    checks.hit_by(state, quiet) && wins_at_least(state, quiet, 0)
                });
                continue;
            };
            if !(class == Class::Noisy || desperate || (may_check && class == Class::Quiet)) {
                break;
            }
            let alpha = ask.alpha.max(best);
            let strikes = candidate.promotion().is_some() || targets.contains(candidate.to());
            if !in_check && class == Class::Noisy {
                let hoped =
                    standing + gain(&self.state, candidate) + self.haul_for(candidate) + HOPE;
                let weary = self.exchange_nodes > self.meter.exchange_nodes();
                if self.wins_race(candidate) {
                    self.trail.clear();
                    self.trail.precede(Some(candidate));
                    return WIN - 1 - self.ply as i32;
                } else if !strikes
                    || self.overlooks(candidate)
                    || (weary && self.frames[self.ply].landed != Some(candidate.to()))
                {
                    continue;
                } else if hoped <= alpha {
                    best = best.max(hoped);
                    continue;
                }
            }
            let open = self.outlook.opponents == 1 || (in_check && !strikes);
            let score =
                self.with_move(candidate, |after| after.node_for(ours, Ask { alpha, open, ..ask }));
            if score > alpha {
                best_move = Some(candidate);
            }
            self.trail.keep(self.ply, score > best);
            best = best.max(score);
            if best >= ask.beta {
                break;
            }
        }
        if best == -INFINITE {
            return self.stuck(ask, true);
        }
        self.trail.restore(self.ply);
        if !defers {
            self.remember(ask, best, best_move, eval);
        }
        best
    }

    /// Whether our side moves next and has no check to answer.
    fn is_last_word(&self) -> bool {
        let next = self.state.next_after(self.state.turn());
        self.outlook.is_ours(next) && self.state.checkers(next).is_empty()
    }
}
