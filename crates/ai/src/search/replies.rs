//! Several opponents, after BRS+ (Esser et al. 2014). They move in true turn order, but only one
//! in each round chooses freely (after a check, one more), among the moves that concern us. The
//! others take material that is on offer, answer checks, save what we threaten, and otherwise
//! stand still.

use sixfold_board::Cell;
use sixfold_rules::{
    Move, Role,
    engine::{CellSet, Kinds},
};

use super::{
    Ask, INFINITE, Searcher,
    margins::LEAST_WIN,
    picker::{Class, Picker},
    tactics::{Aims, gain, mover, value_on, wins_at_least},
};
use crate::eval::VALUES;

impl<const W: usize> Searcher<'_, W> {
    /// Opponents want to win too, so none gives material away just to hurt us, unless it mates.
    pub(super) fn is_credible(&mut self, reply: Move, class: Class, checks: bool) -> bool {
        let sound = match class {
            Class::Noisy => {
                let strikes = reply.promotion().is_some() || self.our_pieces().contains(reply.to());
                checks || strikes || self.wins_race(reply)
            }
            Class::Quiet => wins_at_least(&self.state, reply, 0),
            Class::Losing => false,
        };
        sound || (checks && self.mates(reply, self.our_pieces()))
    }

    /// Whether a move takes a king, or leaves one of the kings among `prey` with no move.
    fn mates(&mut self, reply: Move, prey: CellSet<W>) -> bool {
        if self.state.king_taken_by(reply).is_some() {
            return true;
        }
        let undo = self.state.make(reply);
        let fatal = self.state.active_armies().any(|army| {
            prey.contains(self.state.king(army)) && {
                self.state.give_turn_to(army);
                !self.state.has_any_move()
            }
        });
        self.state.unmake(reply, &undo);
        fatal
    }

    /// The turn of an opponent that does not choose freely. It costs no depth.
    pub(super) fn bystander(&mut self, ask: Ask) -> i32 {
        let checkers = self.state.checkers(self.state.turn());
        if checkers.any() {
            return self.escape(ask, (checkers & self.our_pieces()).any());
        }
        if !self.has_officers(self.state.turn()) && !self.state.has_any_move() {
            return self.stuck(ask, false);
        }
        match self.telling_mate().or_else(|| self.best_offer()).or_else(|| self.rescue(ask)) {
            Some(played) => self.with_move(played, |after| after.node_for(false, ask)),
            None => self.with_pass(ask),
        }
    }

    /// In the first round, a mate of a third team that would win the mover the match, or an army
    /// outside a race.
    fn telling_mate(&mut self) -> Option<Move> {
        let (state, turn) = (&self.state, self.state.turn());
        let conquers = state.options().conquest && self.scoreboard.target().is_none();
        if self.ply >= state.active_armies().count() || !(conquers || self.wins_by_a_mate(turn)) {
            return None;
        }
        let kings = state.enemies_of(turn) & !self.our_pieces() & state.of_role(Role::King);
        let (checks, mut moves) = (Aims::at_kings(state, kings), Vec::new());
        checks.generate(state, Kinds::All, &mut moves);
        moves.retain(|&check| checks.hit_by(state, check));
        moves.into_iter().find(|&check| self.mates(check, kings))
    }

    /// The largest capture that wins material, or one that wins the race. What others lose to each other far ahead is
    /// guesswork, so after the first round only our own pieces are at stake.
    fn best_offer(&mut self) -> Option<Move> {
        let first = self.moves.len();
        let (prey, hunters) = match self.ply {
            0..6 => (self.state.enemies_of(self.state.turn()), CellSet::FULL),
            _ => (self.our_pieces(), self.strikers()),
        };
        let state = &self.state;
        if hunters.is_empty() {
            return None;
        }
        state.generate_from(hunters, Kinds::Noisy, &mut self.moves);
        let mut best = (0, None);
        for &noisy in &self.moves[first..] {
            if self.wins_race(noisy) {
                best.1 = Some(noisy);
                break;
            }
            let worth = 8 * gain(state, noisy) - mover(state, noisy) as i32;
            let counts = prey.contains(noisy.to()) || noisy.promotion().is_some();
            if counts
                && worth > best.0
                && !self.overlooks(noisy)
                && wins_at_least(state, noisy, LEAST_WIN)
            {
                best = (worth, Some(noisy));
            }
        }
        self.moves.truncate(first);
        best.1
    }

    /// A safe step for the dearest officer that we threaten to win. Without it, a threat would seem
    /// to succeed whenever another opponent had to be answered too.
    fn rescue(&mut self, ask: Ask) -> Option<Move> {
        if ask.depth <= 0 {
            return None;
        }
        let (state, ours) = (&self.state, self.our_pieces());
        let (men, friends) = (state.of_army(state.turn()), state.of_team(state.turn()));
        let is_lost = |role: Role, cell: Cell| {
            let attackers = state.attackers(cell, ours);
            let is_cheaper =
                |it: Cell| (1..VALUES[role as usize] - LEAST_WIN).contains(&value_on(state, it));
            attackers.any()
                && (attackers.into_iter().any(is_cheaper)
                    || state.attackers(cell, friends).is_empty())
        };
        let piece =
            [Role::Queen, Role::Rook, Role::Bishop, Role::Knight].into_iter().find_map(|role| {
                (men & state.of_role(role)).into_iter().find(|&cell| is_lost(role, cell))
            })?;
        let first = self.moves.len();
        state.generate_from(CellSet::of(piece), Kinds::Quiet, &mut self.moves);
        self.moves.drain(first..).find(|&step| wins_at_least(state, step, 0))
    }

    /// A check of ours is answered with care, and anybody else's by the likeliest move.
    fn escape(&mut self, ask: Ask, with_care: bool) -> i32 {
        let mut picker = Picker::new(self, None, CellSet::FULL);
        let mut best = -INFINITE;
        let mut tries = if with_care && ask.depth > 0 { 4 } else { 1 };
        while let Some((escape, _)) = picker.next(self) {
            let ask = Ask { alpha: ask.alpha.max(best), ..ask };
            let score = self.with_move(escape, |after| after.node_for(false, ask));
            self.trail.keep(self.ply, score > best);
            best = best.max(score);
            tries -= i32::from(best > -super::DECISIVE || !with_care);
            if best >= ask.beta || tries == 0 {
                break;
            }
        }
        if best == -INFINITE {
            return self.stuck(ask, true);
        }
        self.trail.restore(self.ply);
        best
    }
}
