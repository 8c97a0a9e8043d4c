//! Several opponents, after BRS+ (Esser et al. 2014). They move in true turn order, but only one
//! in each round chooses freely (after a check, one more), among the moves that concern us. The
//! others take material that is on offer, answer checks, and otherwise stand still.

use sixfold_rules::{
    Move, Role,
    engine::{CellSet, Kinds, State},
};

use super::{
    Ask, INFINITE, Searcher,
    picker::{Class, Picker},
    tactics::{Aims, gain, mover, wins_at_least},
};

/// What makes an opponent's quiet move our business.
pub struct Concerns<const W: usize> {
    our_officers: Aims<W>,
    our_king_ring: CellSet<W>,
    /// The mover's pieces that we attack; all of them if we bear on its king.
    harassed: CellSet<W>,
}

impl<const W: usize> Searcher<'_, W> {
    pub(super) fn concerns(&self) -> Concerns<W> {
        let (state, ours, turn) = (&self.state, self.our_pieces(), self.state.turn());
        let (kings, pawns) = (state.of_role(Role::King), state.of_role(Role::Pawn));
        let mut reach = CellSet::EMPTY;
        for cell in ours {
            if let (Some(army), Some(role)) = (state.owner_at(cell), state.role_at(cell)) {
                reach |= state.attacks(army, role, cell);
            }
        }
        let ring = |king| state.tables().cell(king).king_steps;
        let besieged = (ring(state.king(turn)) & reach).len() >= 2;
        Concerns {
            our_officers: Aims::at_pieces(state, ours & !kings & !pawns),
            our_king_ring: (ours & kings)
                .into_iter()
                .fold(CellSet::EMPTY, |all, king| all | ring(king)),
            harassed: if besieged {
                CellSet::FULL
            } else {
                reach | kings.only_if((ring(state.king(turn)) & reach).any())
            },
        }
    }

    pub(super) fn is_of_concern(&self, concerns: &Concerns<W>, quiet: Move) -> bool {
        let (state, role) = (&self.state, mover(&self.state, quiet));
        concerns.harassed.contains(quiet.from())
            || concerns.our_officers.hit_by(state, quiet)
            || (role == Role::Queen
                && (state.attacks(state.turn(), role, quiet.to()) & concerns.our_king_ring).any())
    }

    /// Opponents want to win too, so none gives material away just to hurt us, unless it mates.
    pub(super) fn is_credible(&mut self, reply: Move, class: Class, checks: bool) -> bool {
        let sound = match class {
            Class::Noisy => {
                checks || reply.promotion().is_some() || self.our_pieces().contains(reply.to())
            }
            Class::Quiet => wins_at_least(&self.state, reply, 0),
            Class::Losing => false,
        };
        sound || (checks && self.is_fatal(reply))
    }

    fn is_fatal(&mut self, reply: Move) -> bool {
        if self.state.king_taken_by(reply).is_some() {
            return true;
        }
        let undo = self.state.make(reply);
        let fatal =
            self.state.active_armies().filter(|&army| self.outlook.is_ours(army)).any(|army| {
                self.state.give_turn_to(army);
                !self.state.has_any_move()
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
        match self.best_offer() {
            Some(capture) => self.with_move(capture, |after| after.node_for(false, ask)),
            None => self.with_pass(ask),
        }
    }

    /// The largest capture that wins material. What others lose to each other far ahead is
    /// guesswork, so after the first round only our own pieces are at stake.
    fn best_offer(&mut self) -> Option<Move> {
        let first = self.moves.len();
        let state = &self.state;
        let prey = if self.ply < 6 { state.enemies_of(state.turn()) } else { self.our_pieces() };
        let hunters = hunters(state, prey);
        if hunters.is_empty() {
            return None;
        }
        state.generate_from(hunters, Kinds::Noisy, &mut self.moves);
        let mut best = (0, None);
        for &noisy in &self.moves[first..] {
            let worth = 8 * gain(state, noisy) - mover(state, noisy) as i32;
            let counts = prey.contains(noisy.to()) || noisy.promotion().is_some();
            if counts && worth > best.0 && wins_at_least(state, noisy, 50) {
                best = (worth, Some(noisy));
            }
        }
        self.moves.truncate(first);
        best.1
    }

    /// A check of ours is answered with care, and anybody else's by the likeliest move.
    fn escape(&mut self, ask: Ask, with_care: bool) -> i32 {
        let mut picker = Picker::new(self, None, true);
        let mut best = -INFINITE;
        let mut tries = if with_care && ask.depth > 0 { 4 } else { 1 };
        while let Some((escape, _)) = picker.next(self) {
            let ask = Ask { alpha: ask.alpha.max(best), ..ask };
            best = best.max(self.with_move(escape, |after| after.node_for(false, ask)));
            tries -= i32::from(best > -super::DECISIVE || !with_care);
            if best >= ask.beta || tries == 0 {
                break;
            }
        }
        if best == -INFINITE { self.stuck(ask, true) } else { best }
    }
}

/// The mover's pieces that attack the prey, and its pawns that could promote.
fn hunters<const W: usize>(state: &State<W>, prey: CellSet<W>) -> CellSet<W> {
    let (army, tables) = (state.turn(), state.tables());
    let (last_rank, mut hunters) = (tables.army(army).promotion, CellSet::EMPTY);
    for cell in state.of_army(army) {
        let bears = |cells: CellSet<W>| (cells & prey).any();
        let rook = || bears(tables.cell(cell).rook_reach) && bears(state.rook_attacks(cell));
        let bishop = || bears(tables.cell(cell).bishop_reach) && bears(state.bishop_attacks(cell));
        let hunts = match state.role_at(cell) {
            Some(Role::Pawn) => {
                let pawn = tables.pawn(army, cell);
                (pawn.captures & prey | pawn.pushes & last_rank).any()
            }
            Some(Role::Knight) => bears(tables.cell(cell).knight_leaps),
            Some(Role::Bishop) => bishop(),
            Some(Role::Rook) => rook(),
            Some(Role::Queen) => rook() || bishop(),
            _ => bears(tables.cell(cell).king_steps),
        };
        if hunts {
            hunters |= tables.cell(cell).alone;
        }
    }
    hunters
}
