use sixfold_board::{Army, Cell};

use super::{
    CellSet, State,
    tables::{NOWHERE, OnLine},
};
use crate::Role;

#[inline(always)]
pub(super) fn first_above(word: u64, slot: u32) -> u32 {
    slot + 1 + (word >> (slot + 1)).trailing_zeros()
}

#[inline(always)]
pub(super) fn first_below(word: u64, slot: u32) -> u32 {
    (word & ((1 << slot) - 1) | 1).ilog2()
}

impl<const W: usize> State<W> {
    /// The occupied slots of a line, the viewer's own among them.
    #[inline(always)]
    pub(super) fn line_word(&self, on: &OnLine) -> u64 {
        self.lines[usize::from(on.line)] | on.bits
    }

    /// The cells seen both ways, blockers included. The viewer's own may be among them.
    #[inline(always)]
    fn seen_along(&self, on: &OnLine) -> CellSet<W> {
        let (word, up, down) = (self.line_word(on), u32::from(on.up), u32::from(on.down));
        if up == down {
            return self.tables.span(on, first_below(word, up), first_above(word, up) + 1);
        }
        self.tables.span(on, up + 1, first_above(word, up) + 1)
            | self.tables.span(on, first_below(word, down), down)
    }

    #[inline(always)]
    pub fn rook_attacks(&self, from: Cell) -> CellSet<W> {
        if let Some(star) = self.tables.star(from) {
            return star.rook_attacks(self.occupied);
        }
        let cell = self.tables.cell(from);
        (self.seen_along(&cell.straight[0]) | self.seen_along(&cell.straight[1])) & cell.rook_reach
    }

    #[inline(always)]
    pub fn bishop_attacks(&self, from: Cell) -> CellSet<W> {
        if let Some(star) = self.tables.star(from) {
            return star.bishop_attacks(self.occupied);
        }
        let cell = self.tables.cell(from);
        let mut attacks = self.seen_along(&cell.diagonal[0]) | self.seen_along(&cell.diagonal[1]);
        for branch in &cell.branches {
            attacks |= self.seen_along(branch);
        }
        attacks & cell.bishop_reach
    }

    /// What a piece of that army and role would attack from the cell.
    #[inline(always)]
    pub fn attacks(&self, army: Army, role: Role, from: Cell) -> CellSet<W> {
        match role {
            Role::Pawn => self.tables.pawn(army, from).captures,
            Role::Knight => self.tables.cell(from).knight_leaps,
            Role::Bishop => self.bishop_attacks(from),
            Role::Rook => self.rook_attacks(from),
            Role::Queen => self.rook_attacks(from) | self.bishop_attacks(from),
            Role::King => self.tables.cell(from).king_steps,
        }
    }

    #[inline(always)]
    pub fn straight_sliders(&self) -> CellSet<W> {
        self.of_role(Role::Rook) | self.of_role(Role::Queen)
    }

    #[inline(always)]
    pub fn diagonal_sliders(&self) -> CellSet<W> {
        self.of_role(Role::Bishop) | self.of_role(Role::Queen)
    }

    /// The pawns, knights and kings of `among` that attack the cell.
    #[inline(always)]
    pub(super) fn close_attackers(&self, target: Cell, among: CellSet<W>) -> CellSet<W> {
        let cell = self.tables.cell(target);
        let mut found = among
            & (cell.knight_leaps & self.of_role(Role::Knight)
                | cell.king_steps & self.of_role(Role::King));
        let pawns = among & cell.king_steps & self.of_role(Role::Pawn);
        if pawns.any() {
            for pawn in pawns {
                let attacks = |army| self.tables.pawn(army, pawn).captures.contains(target);
                found |=
                    self.tables.cell(pawn).alone.only_if(self.owner_at(pawn).is_some_and(attacks));
            }
        }
        found
    }

    /// The pieces of `among` that attack the cell.
    #[inline]
    pub fn attackers(&self, target: Cell, among: CellSet<W>) -> CellSet<W> {
        let cell = self.tables.cell(target);
        let mut found = self.close_attackers(target, among);
        let rooks = among & cell.rook_reach & self.straight_sliders();
        if rooks.any() {
            found |= rooks & self.rook_attacks(target);
        }
        let bishops = among & cell.bishop_reach & self.diagonal_sliders();
        if bishops.any() {
            found |= bishops & self.bishop_attacks(target);
        }
        found
    }

    /// As [`Self::attackers`], if just the cells of `occupied` held pieces. It walks the lines.
    pub fn attackers_if(
        &self,
        target: Cell,
        among: CellSet<W>,
        occupied: CellSet<W>,
    ) -> CellSet<W> {
        let cell = self.tables.cell(target);
        let mut found = self.close_attackers(target, among);
        let mut look = |lines: &[OnLine], sliders: CellSet<W>| {
            if sliders.is_empty() {
                return;
            }
            let stops = |&cell: &Cell| cell == NOWHERE || cell == target || occupied.contains(cell);
            for on in lines {
                let cell_in = |slot| self.tables.slot_cell(on, slot);
                let above = (u32::from(on.up) + 1..u64::BITS).map(cell_in).find(stops);
                let below = (0..u32::from(on.down)).rev().map(cell_in).find(stops);
                for blocker in [above, below].into_iter().flatten().filter(|&c| c != NOWHERE) {
                    found |= sliders & self.tables.cell(blocker).alone;
                }
            }
        };
        look(&cell.straight, among & cell.rook_reach & self.straight_sliders());
        let bishops = among & cell.bishop_reach & self.diagonal_sliders();
        look(&cell.diagonal, bishops);
        look(&cell.branches, bishops);
        found
    }

    /// As [`Self::attackers`], looking through the pieces that are `gone`.
    #[inline]
    pub fn attackers_through(
        &self,
        target: Cell,
        among: CellSet<W>,
        gone: CellSet<W>,
    ) -> CellSet<W> {
        let cell = self.tables.cell(target);
        let (mut found, gone) = (self.close_attackers(target, among), gone & !cell.alone);
        if let Some(star) = self.tables.star(target) {
            let left = self.occupied & !gone;
            let rooks = star.rook_attacks(left) & self.straight_sliders();
            return found
                | among & left & (rooks | star.bishop_attacks(left) & self.diagonal_sliders());
        }
        let mut look = |on: &OnLine, sliders: CellSet<W>| {
            let word = self.line_word(on);
            let seen = |slot| self.tables.span(on, slot, slot + 1);
            let mut above = first_above(word, on.up.into());
            while (seen(above) & gone).any() {
                above = first_above(word, above);
            }
            let mut below = first_below(word, on.down.into());
            while (seen(below) & gone).any() {
                below = first_below(word, below);
            }
            found |= sliders & (seen(above) | seen(below));
        };
        let rooks = among & cell.rook_reach & self.straight_sliders();
        if rooks.any() {
            cell.straight.iter().for_each(|on| look(on, rooks));
        }
        let bishops = among & cell.bishop_reach & self.diagonal_sliders();
        if bishops.any() {
            cell.diagonal.iter().chain(&cell.branches).for_each(|on| look(on, bishops));
        }
        found
    }

    /// The enemy pieces that attack an active army's king.
    #[inline]
    pub fn checkers(&self, army: Army) -> CellSet<W> {
        self.attackers(self.king(army), self.enemies_of(army))
    }
}
