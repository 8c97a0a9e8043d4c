//! Where a king and a rook go when they castle.

use sixfold_board::{Army, Board, Cell};

/// Where king and rook end on a home rank of eight: on the queen's side, and on the king's.
const FIXED_ENDS: [(usize, usize); 2] = [(2, 3), (6, 5)];
const USUAL_KING: usize = 4;
const USUAL_ROOKS: [usize; 2] = [0, 7];
/// On the other boards the king goes two cells, and the rook must stand beyond them.
const KING_STRIDE: usize = 2;

/// One way to castle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Castling {
    /// Where the king starts.
    pub king: Cell,
    /// Where the rook starts.
    pub rook: Cell,
    /// Where the king ends.
    pub king_to: Cell,
    /// Where the rook ends.
    pub rook_to: Cell,
    /// The target of the move as it is written: the king's, or else the rook's own cell.
    pub target: Cell,
    /// Whether it is written `O-O-O`.
    pub is_long: bool,
    /// The cells that the king crosses and ends on.
    pub(crate) king_path: Vec<Cell>,
    /// The cells that must be empty.
    pub(crate) clear: Vec<Cell>,
}

impl Castling {
    /// How an army would castle with its king and a rook on these cells, if they allow it.
    ///
    /// ```
    /// # use sixfold_board::{Army, BoardId};
    /// # use sixfold_rules::Castling;
    /// let board = BoardId::Classic.board();
    /// let [f1, b1] = ["f1", "b1"].map(|name| board.cell(name).unwrap());
    /// let castling = Castling::new(board, Army::GOLD, f1, b1).unwrap();
    /// assert_eq!([castling.king_to, castling.target].map(|cell| board.name(cell)), ["c1", "b1"]);
    /// ```
    pub fn new(board: &Board, army: Army, king: Cell, rook: Cell) -> Option<Self> {
        let is_fixed = board.customs().castles_onto_fixed_cells;
        let whole: Vec<_> = board.home_cells(army).iter().copied().map(Some).collect();
        let row = if is_fixed { &whole } else { board.home_row(army) };
        let place = |cell| row.iter().position(|&other| other == Some(cell));
        let (from, rook_from) = (place(king)?, place(rook).filter(|_| rook != king)?);
        let is_upper = rook_from > from;
        let (to, rook_to) = match (is_fixed, is_upper) {
            (true, _) => FIXED_ENDS[usize::from(is_upper)],
            _ if from.abs_diff(rook_from) <= KING_STRIDE => return None,
            (false, true) => (from + KING_STRIDE, from + 1),
            (false, false) => (from - KING_STRIDE, from - 1),
        };
        let path = |from: usize, to: usize| -> Option<Vec<Cell>> {
            let places = (from.min(to)..=from.max(to)).filter(|&place| place != from);
            places.map(|place| row[place]).collect()
        };
        let king_path = path(from, to)?;
        let mut clear = [king_path.clone(), path(rook_from, rook_to)?].concat();
        clear.retain(|&cell| cell != king && cell != rook);
        let is_usual = !is_fixed || (from == USUAL_KING && USUAL_ROOKS.contains(&rook_from));
        // The long side is the one with more of the home rank on it.
        let lower_is_long = is_fixed || 2 * from + 1 >= row.len();
        Some(Self {
            king,
            rook,
            king_to: row[to]?,
            rook_to: row[rook_to]?,
            target: if is_usual { row[to]? } else { rook },
            is_long: is_upper != lower_is_long,
            king_path,
            clear,
        })
    }
}
