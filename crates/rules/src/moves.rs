use std::fmt;

use sixfold_board::Cell;

use crate::Role;

const CELL_BITS: u32 = 9;
const CELL_MASK: u32 = (1 << CELL_BITS) - 1;

/// Two cells and, for a promotion, the new role. Castling is the king's move, or after a shuffled
/// start the king's move onto its rook.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u32);

impl Move {
    /// A move that does not promote.
    #[inline]
    pub const fn new(from: Cell, to: Cell) -> Self {
        Self((from.index() as u32 & CELL_MASK) | (to.index() as u32 & CELL_MASK) << CELL_BITS)
    }

    /// The same move, promoting to `role`.
    #[inline]
    pub const fn promoting_to(self, role: Role) -> Self {
        Self(Self::new(self.from(), self.to()).0 | (role as u32 + 1) << (2 * CELL_BITS))
    }

    /// The cell that the piece leaves.
    #[inline]
    pub const fn from(self) -> Cell {
        Cell::from_index((self.0 & CELL_MASK) as usize)
    }

    /// The cell that it reaches.
    #[inline]
    pub const fn to(self) -> Cell {
        Cell::from_index((self.0 >> CELL_BITS & CELL_MASK) as usize)
    }

    /// What a pawn becomes.
    #[inline]
    pub fn promotion(self) -> Option<Role> {
        Role::ALL.get(((self.0 >> (2 * CELL_BITS)) as usize).wrapping_sub(1)).copied()
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Move")
            .field(&self.from())
            .field(&self.to())
            .field(&self.promotion())
            .finish()
    }
}
