/// A cell of some board. Cells are ordered by their number and then their file, as text forms
/// list them. A [`Board`](crate::Board) panics when given a cell that it does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The cell at `index` in its board's order.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// Its place in its board's order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
