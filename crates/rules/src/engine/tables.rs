//! A board's lists, turned into sets.
//!
//! Each line has a row of *slots* and, in the state, one word with a bit for each occupied slot.
//! An open line has a wall slot at either end, which is always occupied. A closed line is laid
//! out twice, so a piece that looks along it is stopped by its own second copy. The nearest
//! blocker either way is then one bit scan, and the cells up to it one XOR of prefix sets. Holes
//! can cut a board into more lines than there are words, and several lines then share one. A board
//! that has [stars](Star) keeps no such words.

use sixfold_board::{Army, Board, Cell};

use super::{CellSet, rays::Star};

pub const MAX_LINES: usize = 256;
/// One more than any real cell, and always empty: it stands for walls and missing steps.
pub const NOWHERE: Cell = Cell::from_index(319);

/// A cell's place on one line.
#[derive(Clone, Copy, Default)]
pub struct OnLine {
    /// The cell's bits in the line's word.
    pub bits: u64,
    /// Where the slots of the line's word begin.
    pub base: u16,
    pub line: u8,
    /// The slot to look upwards from.
    pub up: u8,
    /// The slot to look downwards from. It differs from `up` on a closed line.
    pub down: u8,
}

pub struct CellTables<const W: usize> {
    pub straight: [OnLine; 2],
    pub diagonal: [OnLine; 2],
    /// Further diagonals, where they branch at the centre.
    pub branches: Vec<OnLine>,
    pub alone: CellSet<W>,
    pub king_steps: CellSet<W>,
    pub knight_leaps: CellSet<W>,
    /// What a rook attacks on an empty board.
    pub rook_reach: CellSet<W>,
    pub bishop_reach: CellSet<W>,
}

pub struct PawnTables<const W: usize> {
    pub pushes: CellSet<W>,
    pub captures: CellSet<W>,
    pub step: Cell,
    pub double_step: Cell,
}

pub struct ArmyTables<const W: usize> {
    pub pawns: Vec<PawnTables<W>>,
    pub promotion: CellSet<W>,
    /// The cells from which a pawn can promote.
    pub brink: CellSet<W>,
}

pub struct Tables<const W: usize> {
    pub board: &'static Board,
    pub cells: Vec<CellTables<W>>,
    pub armies: Vec<ArmyTables<W>>,
    /// Empty unless the board allows them.
    stars: Vec<Star>,
    pub(super) slot_cells: Vec<Cell>,
    /// For each slot, the XOR of the cells in all earlier slots.
    pub(super) before_slot: Vec<CellSet<W>>,
    /// Each line's word on an empty board.
    pub(super) walls: [u64; MAX_LINES],
}

fn set<const W: usize>(cells: &[Cell]) -> CellSet<W> {
    cells.iter().copied().collect()
}

impl<const W: usize> Tables<W> {
    pub fn of(board: &'static Board) -> &'static Self {
        board.derived(|| Self::build(board))
    }

    #[inline(always)]
    pub fn cell(&self, cell: Cell) -> &CellTables<W> {
        &self.cells[cell.index()]
    }

    #[inline(always)]
    pub fn army(&self, army: Army) -> &ArmyTables<W> {
        &self.armies[army.index()]
    }

    #[inline(always)]
    pub fn pawn(&self, army: Army, cell: Cell) -> &PawnTables<W> {
        &self.army(army).pawns[cell.index()]
    }

    #[inline(always)]
    pub(super) fn star(&self, cell: Cell) -> Option<&Star> {
        if W == 1 { self.stars.get(cell.index()) } else { None }
    }

    #[inline(always)]
    pub(super) fn slot_cell(&self, on: &OnLine, slot: u32) -> Cell {
        self.slot_cells[usize::from(on.base) + slot as usize]
    }

    /// The cells of the slots from `first` up to but not including `end`.
    #[inline(always)]
    pub(super) fn span(&self, on: &OnLine, first: u32, end: u32) -> CellSet<W> {
        let before = |slot: u32| self.before_slot[usize::from(on.base) + slot as usize];
        before(first) ^ before(end)
    }

    fn build(board: &'static Board) -> Self {
        let armies: Vec<_> = board.armies().map(|army| army_tables(board, army)).collect();
        // Line 0 is one slot between walls. It pads the cells that lie on a single diagonal.
        let padding = OnLine { up: 1, down: 1, ..OnLine::default() };
        let mut words = vec![Vec::new(); MAX_LINES];
        words[0] = vec![NOWHERE; 3];
        let mut walls = [0; MAX_LINES];
        walls[0] = 0b101;
        let mut through = vec![[Vec::new(), Vec::new()]; board.cells().len()];
        let mut reach = vec![[CellSet::EMPTY; 2]; board.cells().len()];
        for line in board.lines() {
            let emptiest = (1..MAX_LINES).min_by_key(|&word| words[word].len()).unwrap_or(1);
            let (cells, slots) = (line.cells(), &mut words[emptiest]);
            let (first, length) = (slots.len() as u8, cells.len() as u8);
            if line.is_closed() {
                slots.extend([cells, cells].concat());
            } else {
                slots.extend([&[NOWHERE], cells, &[NOWHERE]].concat());
                walls[emptiest] |= (1 | 1 << (length + 1)) << first;
            }
            assert!(slots.len() < u64::BITS as usize, "no board has so many long lines");
            for (place, &cell) in (first..).zip(cells) {
                let (up, down) =
                    if line.is_closed() { (place, place + length) } else { (place + 1, place + 1) };
                let bits = 1 << up | 1 << down;
                let on = OnLine { bits, base: 0, line: emptiest as u8, up, down };
                let kind = usize::from(line.is_diagonal());
                through[cell.index()][kind].push(on);
                reach[cell.index()][kind] |= set(cells) ^ CellSet::of(cell);
            }
        }
        for on in through.iter_mut().flatten().flatten() {
            on.base = words[..usize::from(on.line)].iter().map(|slots| slots.len() as u16).sum();
        }
        let slot_cells = words.concat();
        let mut before_slot = vec![CellSet::EMPTY];
        for (slot, &cell) in slot_cells.iter().enumerate() {
            let here = if cell == NOWHERE { CellSet::EMPTY } else { CellSet::of(cell) };
            before_slot.push(before_slot[slot] ^ here);
        }
        let first_two = |lines: &[OnLine]| [0, 1].map(|i| lines.get(i).copied().unwrap_or(padding));
        let cell_tables = |cell: Cell| {
            let [straight, diagonal] = &through[cell.index()];
            CellTables {
                straight: first_two(straight),
                diagonal: first_two(diagonal),
                branches: diagonal.iter().skip(2).copied().collect(),
                alone: CellSet::of(cell),
                king_steps: set(board.king_steps(cell)),
                knight_leaps: set(board.knight_leaps(cell)),
                rook_reach: reach[cell.index()][0],
                bishop_reach: reach[cell.index()][1],
            }
        };
        let cells = board.cells().map(cell_tables).collect();
        let stars = Star::all_of(board).unwrap_or_default();
        Self { board, cells, armies, stars, slot_cells, before_slot, walls }
    }
}

fn army_tables<const W: usize>(board: &Board, army: Army) -> ArmyTables<W> {
    let pawn_tables = |cell| {
        let moves = board.pawn_moves(army, cell);
        PawnTables {
            pushes: moves.step.into_iter().chain(moves.double_step).collect(),
            captures: set(&moves.captures),
            step: moves.step.unwrap_or(NOWHERE),
            double_step: moves.double_step.unwrap_or(NOWHERE),
        }
    };
    let pawns: Vec<PawnTables<W>> = board.cells().map(pawn_tables).collect();
    let promotion = board.cells().filter(|&cell| board.promotes(army, cell)).collect();
    let promotes = |pawn: &PawnTables<W>| ((pawn.pushes | pawn.captures) & promotion).any();
    ArmyTables {
        brink: board.cells().filter(|cell| promotes(&pawns[cell.index()])).collect(),
        pawns,
        promotion,
    }
}
