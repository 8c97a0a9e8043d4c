use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use sixfold_board::Cell;

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellSet<const W: usize>(pub [u64; W]);

impl<const W: usize> CellSet<W> {
    pub const EMPTY: Self = Self([0; W]);
    pub const FULL: Self = Self([!0; W]);

    /// With one word the index is a constant, and no bounds check is compiled.
    #[inline(always)]
    fn word_of(cell: Cell) -> usize {
        if W == 1 { 0 } else { cell.index() / 64 }
    }

    #[inline(always)]
    pub fn of(cell: Cell) -> Self {
        let bit = 1 << (cell.index() % 64);
        Self(std::array::from_fn(|word| if word == Self::word_of(cell) { bit } else { 0 }))
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[Self::word_of(cell)] >> (cell.index() % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        !self.any()
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Itself if `keep`, otherwise empty, without a branch.
    #[inline(always)]
    pub fn only_if(self, keep: bool) -> Self {
        Self(self.0.map(|word| word & u64::from(keep).wrapping_neg()))
    }

    #[inline(always)]
    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }
}

macro_rules! word_by_word {
    ($($op:ident $method:ident $assign:ident $assign_method:ident),+) => {$(
        impl<const W: usize> $op for CellSet<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                self.$assign_method(other);
                self
            }
        }

        impl<const W: usize> $assign for CellSet<W> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                for word in 0..W {
                    self.0[word].$assign_method(other.0[word]);
                }
            }
        }
    )+};
}

word_by_word!(
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign
);

impl<const W: usize> Not for CellSet<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::FULL
    }
}

impl<const W: usize> FromIterator<Cell> for CellSet<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

pub struct Cells<const W: usize> {
    words: [u64; W],
    word: usize,
    bits: u64,
}

impl<const W: usize> IntoIterator for CellSet<W> {
    type Item = Cell;
    type IntoIter = Cells<W>;

    #[inline(always)]
    fn into_iter(self) -> Cells<W> {
        Cells { words: self.0, word: 0, bits: self.0[0] }
    }
}

impl<const W: usize> Iterator for Cells<W> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        while self.bits == 0 {
            if self.word + 1 >= W {
                return None;
            }
            self.word += 1;
            self.bits = self.words[self.word];
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Cell::from_index(self.word * 64 + bit))
    }
}
