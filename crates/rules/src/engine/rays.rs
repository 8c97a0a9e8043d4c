//! A quicker way to look along lines, for a board of one word whose cells are numbered in order
//! along every line, as those of Classic are. It needs only the set of occupied cells, by Michael
//! Hoffmann's *obstruction difference*.

use sixfold_board::{Board, Cell};

use super::CellSet;

/// The cells of one line with lower numbers than the viewer's, and those with higher ones.
#[derive(Clone, Copy, Default)]
pub struct Rays {
    below: u64,
    above: u64,
}

impl Rays {
    #[inline(always)]
    pub fn halves<const W: usize>(self) -> [CellSet<W>; 2] {
        [self.above, self.below].map(|word| CellSet([word; W]))
    }

    /// The cells seen both ways, blockers included.
    #[inline(always)]
    pub fn seen<const W: usize>(self, occupied: CellSet<W>) -> CellSet<W> {
        let (below, above) = (self.below & occupied.0[0], self.above & occupied.0[0]);
        let between = above ^ above.wrapping_sub(1 << (below | 1).ilog2());
        CellSet([between & (self.below | self.above); W])
    }
}

/// The lines through a cell.
#[derive(Clone, Copy, Default)]
pub struct Star {
    pub straight: [Rays; 2],
    pub diagonal: [Rays; 2],
}

impl Star {
    /// One for each cell, if the board allows them.
    pub fn all_of(board: &Board) -> Option<Vec<Self>> {
        let is_in_order = |cells: &[Cell]| cells.is_sorted() || cells.iter().rev().is_sorted();
        if board.cells().len() > u64::BITS as usize
            || board.lines().iter().any(|line| line.is_closed() || !is_in_order(line.cells()))
        {
            return None;
        }
        let mut stars = vec![Self::default(); board.cells().len()];
        for line in board.lines() {
            let CellSet([whole]) = line.cells().iter().copied().collect();
            for cell in line.cells() {
                let star = &mut stars[cell.index()];
                let pair = if line.is_diagonal() { &mut star.diagonal } else { &mut star.straight };
                let lower = (1 << cell.index()) - 1;
                *pair.iter_mut().find(|rays| rays.below | rays.above == 0)? =
                    Rays { below: whole & lower, above: whole & !lower << 1 };
            }
        }
        Some(stars)
    }

    #[inline(always)]
    pub fn rook_attacks<const W: usize>(&self, occupied: CellSet<W>) -> CellSet<W> {
        self.straight[0].seen(occupied) | self.straight[1].seen(occupied)
    }

    #[inline(always)]
    pub fn bishop_attacks<const W: usize>(&self, occupied: CellSet<W>) -> CellSet<W> {
        self.diagonal[0].seen(occupied) | self.diagonal[1].seen(occupied)
    }
}
