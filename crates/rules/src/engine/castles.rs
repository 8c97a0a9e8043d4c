//! Castling in the engine. The ways to castle are fixed when a position is set up, and a move can
//! only end the right to one.

use sixfold_board::{Army, Cell};

use super::{CellSet, State, tables::NOWHERE};
use crate::{Move, Setup};

/// A [`Castling`](crate::Castling) in sets.
#[derive(Clone, Copy)]
pub struct Castle<const W: usize> {
    pub rook: Cell,
    pub king_to: Cell,
    pub rook_to: Cell,
    pub target: Cell,
    king: Cell,
    king_path: CellSet<W>,
    clear: CellSet<W>,
}

#[derive(Clone)]
pub(super) struct Castles<const W: usize> {
    /// In the order of the bits of the rights.
    ways: [Castle<W>; 2 * Army::MAX],
    /// The cells of their kings and rooks.
    cells: CellSet<W>,
}

impl<const W: usize> Castles<W> {
    /// With the rights to them all.
    pub fn new(setup: &Setup) -> (Self, u16) {
        let none = Castle {
            king: NOWHERE,
            rook: NOWHERE,
            king_to: NOWHERE,
            rook_to: NOWHERE,
            target: NOWHERE,
            king_path: CellSet::EMPTY,
            clear: CellSet::EMPTY,
        };
        let (mut castles, mut rights) = (Self { ways: [none; _], cells: CellSet::EMPTY }, 0);
        for (army, way) in setup.castling.iter().filter_map(|&rook| setup.castling_with(rook)) {
            let right = 2 * army.index() + usize::from(!way.is_long);
            castles.ways[right] = Castle {
                king: way.king,
                rook: way.rook,
                king_to: way.king_to,
                rook_to: way.rook_to,
                target: way.target,
                king_path: way.king_path.into_iter().collect(),
                clear: way.clear.into_iter().collect(),
            };
            castles.cells |= CellSet::of(way.king) | CellSet::of(way.rook);
            rights |= 1 << right;
        }
        (castles, rights)
    }
}

impl<const W: usize> State<W> {
    /// The army's long or short castling, while it has the right.
    #[inline(always)]
    pub fn castle(&self, army: Army, is_long: bool) -> Option<&Castle<W>> {
        let right = 2 * army.index() + usize::from(!is_long);
        self.castles.ways.get(right).filter(|_| self.ledger.castling >> right & 1 != 0)
    }

    /// The castling that a move of the mover's king to `to` stands for, in either of its forms.
    #[inline(always)]
    pub(super) fn castle_onto(&self, to: Cell) -> Option<&Castle<W>> {
        let leads_there = |castle: &&Castle<W>| castle.target == to || castle.rook == to;
        let side = |is_long| self.castle(self.turn(), is_long).filter(leads_there);
        side(true).or_else(|| side(false))
    }

    /// A castling that is given as the king's move onto its rook, in the form that is written.
    pub fn usual_form(&self, candidate: Move) -> Move {
        let is_read_so = self.board().customs().castles_onto_fixed_cells;
        match self.castle_onto(candidate.to()) {
            Some(way) if is_read_so && candidate == Move::new(way.king, way.rook) => {
                Move::new(way.king, way.target)
            }
            _ => candidate,
        }
    }

    pub fn castling_rooks(&self) -> impl Iterator<Item = Cell> {
        let sides = self.board().armies().flat_map(|army| [(army, true), (army, false)]);
        sides.filter_map(|(army, is_long)| Some(self.castle(army, is_long)?.rook))
    }

    /// Ends the rights of a king or a rook that leaves `from` or is taken on `to`.
    #[inline(always)]
    pub(super) fn end_castling_on(&mut self, from: Cell, to: Cell) {
        let cells = &self.castles.cells;
        if self.ledger.castling != 0 && (cells.contains(from) | cells.contains(to)) {
            let mut rights = self.ledger.castling;
            while rights != 0 {
                let right = rights.trailing_zeros();
                let Castle { king, rook, .. } = self.castles.ways[right as usize];
                let ends = (king == from) | (king == to) | (rook == from) | (rook == to);
                self.ledger.castling &= !(u16::from(ends) << right);
                rights &= rights - 1;
            }
        }
    }

    pub(super) fn end_castling_of(&mut self, army: Army) {
        self.ledger.castling &= !(0b11 << (2 * army.index()));
    }

    /// The targets of the mover's legal castlings. Its king must not be in check.
    #[inline(always)]
    pub(super) fn castling_targets(&self, enemies: CellSet<W>) -> CellSet<W> {
        let mut targets = CellSet::EMPTY;
        for is_long in [true, false] {
            if let Some(castle) = self.castle(self.turn(), is_long)
                && (castle.clear & self.occupied).is_empty()
                && self.is_safe_to_castle(castle, enemies)
            {
                targets |= self.tables.cell(castle.target).alone;
            }
        }
        targets
    }

    #[inline]
    fn is_safe_to_castle(&self, castle: &Castle<W>, enemies: CellSet<W>) -> bool {
        if castle.king_path.into_iter().any(|cell| self.attackers(cell, enemies).any()) {
            return false;
        }
        // The rook's leaving can open the rank, from beyond it or round a ring.
        let on_rank =
            enemies & self.straight_sliders() & self.tables.cell(castle.king_to).rook_reach;
        on_rank.is_empty() || {
            let left = self.occupied ^ CellSet::of(castle.king) ^ CellSet::of(castle.rook);
            self.attackers_if(castle.king_to, on_rank, left | CellSet::of(castle.rook_to))
                .is_empty()
        }
    }
}
