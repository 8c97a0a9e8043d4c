use sixfold_board::{Army, Cell};

use super::{
    State,
    castles::Castle,
    state::{Ledger, Square},
};
use crate::{Move, Role};

/// What a legal move does besides moving its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    /// The cell differs from the move's target only for en passant.
    Capture(Cell),
    /// It takes the piece on its target, and the marked pawn on this cell.
    CaptureTwo(Cell),
    Castle {
        king_to: Cell,
        rook_from: Cell,
        rook_to: Cell,
    },
}

/// What [`State::unmake`] needs.
#[derive(Clone, Copy, Debug)]
pub struct Undo {
    ledger: Ledger,
    effect: Effect,
    moved: Square,
    captured: Square,
    /// The marked pawn of a capture of two.
    second: Square,
}

impl<const W: usize> State<W> {
    #[inline(always)]
    pub fn effect(&self, legal: Move) -> Effect {
        let (from, to) = (legal.from(), legal.to());
        let moved = self.squares[from.index()];
        let is_taken = self.squares[to.index()] != Square::EMPTY;
        if moved.is(Role::King) {
            if let Some(&Castle { king_to, rook, rook_to, .. }) = self.castle_onto(to) {
                return Effect::Castle { king_to, rook_from: rook, rook_to };
            }
        } else if self.ledger.marked != 0
            && moved.is(Role::Pawn)
            && let Some((marker, _)) = self.marks().find(|&(_, mark)| mark == to)
            && self.tables.pawn(self.turn(), from).captures.contains(to)
            && self.is_open_mark(marker, to)
        {
            let pawn = self.tables.pawn(marker, to).step;
            return if is_taken { Effect::CaptureTwo(pawn) } else { Effect::Capture(pawn) };
        }
        if is_taken { Effect::Capture(to) } else { Effect::None }
    }

    /// The army whose king a legal move captures. Such a move must be played with
    /// [`Self::make_and_take_king`].
    #[inline(always)]
    pub fn king_taken_by(&self, legal: Move) -> Option<Army> {
        let target = self.squares[legal.to().index()];
        if target.is(Role::King) { Army::from_index(target.owner()) } else { None }
    }

    /// Plays a legal move and passes the turn. It settles no fall.
    #[inline]
    pub fn make(&mut self, legal: Move) -> Undo {
        let (from, to, us) = (legal.from(), legal.to(), self.turn());
        let (ledger, effect) = (self.ledger, self.effect(legal));
        let moved = self.lift(from);
        let (mut captured, mut second, mut landing) = (Square::EMPTY, Square::EMPTY, to);
        self.ledger.quiet = ledger.quiet.saturating_add(1);
        match effect {
            Effect::None => {}
            Effect::Capture(cell) => captured = self.take(cell),
            Effect::CaptureTwo(pawn) => (captured, second) = (self.take(to), self.take(pawn)),
            Effect::Castle { king_to, rook_from, rook_to } => {
                let rook = self.lift(rook_from);
                self.put(rook_to, rook);
                landing = king_to;
            }
        }
        self.put(landing, legal.promotion().map_or(moved, |role| Square::new(us.index(), role)));
        if moved.is(Role::Pawn) {
            self.ledger.quiet = 0;
            let pawn = self.tables.pawn(us, from);
            if to == pawn.double_step {
                self.mark(pawn.step);
            }
        } else if moved.is(Role::King) {
            self.kings[moved.owner()] = landing;
        }
        self.end_castling_on(from, to);
        self.ledger.last_mover = Some(us);
        self.give_turn_to(self.next_after(us));
        Undo { ledger, effect, moved, captured, second }
    }

    #[inline(always)]
    fn take(&mut self, cell: Cell) -> Square {
        let captured = self.lift(cell);
        self.ledger.quiet = 0;
        if self.ledger.marked >> captured.owner() & 1 != 0 {
            self.unmark_pawn_on(cell);
        }
        captured
    }

    /// The mover marks a cell, which ends any earlier mark there.
    #[inline(always)]
    fn mark(&mut self, skipped: Cell) {
        let earlier = self.marks().find(|&(_, mark)| mark == skipped);
        self.ledger.marked &= !earlier.map_or(0, |(army, _)| 1 << army.index());
        self.ledger.marks[self.turn().index()] = skipped;
        self.ledger.marked |= 1 << self.turn().index();
    }

    fn unmark_pawn_on(&mut self, cell: Cell) {
        let marker = self.marks().find(|&(army, mark)| self.tables.pawn(army, mark).step == cell);
        if let Some((army, _)) = marker {
            self.ledger.marked &= !(1 << army.index());
        }
    }

    #[inline]
    pub fn unmake(&mut self, made: Move, undo: &Undo) {
        if let Effect::Castle { king_to, rook_from, rook_to } = undo.effect {
            self.lift(king_to);
            let rook = self.lift(rook_to);
            self.put(rook_from, rook);
        } else {
            self.lift(made.to());
        }
        self.put(made.from(), undo.moved);
        match undo.effect {
            Effect::Capture(cell) => self.put(cell, undo.captured),
            Effect::CaptureTwo(pawn) => {
                self.put(made.to(), undo.captured);
                self.put(pawn, undo.second);
            }
            Effect::None | Effect::Castle { .. } => {}
        }
        if undo.moved.is(Role::King) {
            self.kings[undo.moved.owner()] = made.from();
        }
        self.ledger = undo.ledger;
    }

    /// Begins an active army's turn, so its mark lapses.
    #[inline(always)]
    pub fn give_turn_to(&mut self, army: Army) {
        self.ledger.turn = army;
        self.ledger.marked &= !(1 << army.index());
    }

    /// Passes the turn without a move.
    #[inline]
    pub fn make_pass(&mut self) -> Undo {
        let ledger = self.ledger;
        self.ledger.quiet = ledger.quiet.saturating_add(1);
        self.give_turn_to(self.next_after(self.turn()));
        Undo {
            ledger,
            effect: Effect::None,
            moved: Square::EMPTY,
            captured: Square::EMPTY,
            second: Square::EMPTY,
        }
    }

    #[inline]
    pub fn unmake_pass(&mut self, undo: &Undo) {
        self.ledger = undo.ledger;
    }
}
