use std::fmt;

use sixfold_board::{Army, Board, Cell};

use crate::{Arrangement, ArrangementError, Castling, Options, OptionsError, Piece, Role};

/// The most pieces on a designed board.
const MOST_PIECES: usize = 128;

/// An unchecked description of a position. [`Position::new`](crate::Position::new) validates it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// The board.
    pub board: &'static Board,
    /// Every piece, frozen ones too. An army with no pieces has fallen.
    pub pieces: Vec<(Cell, Piece)>,
    /// The army to move.
    pub turn: Army,
    /// The rooks that may still castle.
    pub castling: Vec<Cell>,
    /// The live en passant marks.
    pub marks: Vec<Cell>,
    /// On a designed board two armies' double steps can skip one cell. There each mark is also
    /// given with the cell of its pawn.
    pub marked_pawns: Vec<(Cell, Cell)>,
    /// Plies since the last capture, pawn move or fall.
    pub quiet: u32,
    /// The move number, from 1. It rises each time that the turn comes round.
    pub round: u32,
}

/// One thing that is wrong with a [`Setup`]. Cells are given by name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe them")]
pub enum SetupFault {
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error("a cell is not on this board")]
    OffBoard,
    #[error("this board has no army {}", .0.number())]
    NoSuchArmy(Army),
    #[error("army {} ({army}) has {count} kings and needs exactly one", army.number())]
    Kings { army: Army, count: usize },
    #[error("at least two teams must be active")]
    TooFewTeams,
    #[error("the army to move, {} ({}), has fallen", .0.number(), .0)]
    MoverFallen(Army),
    #[error("cell {0} is used twice")]
    CellUsedTwice(&'static str),
    #[error("there are {count} pieces, more than the {most} that this board takes")]
    TooManyPieces { count: usize, most: usize },
    #[error("frozen pieces can stand only on boards of three or more armies")]
    FrozenPieces,
    #[error("the pawn on {0} stands on a home rank")]
    PawnOnHomeRank(&'static str),
    #[error("castling with {0} needs a rook there, and its king where the two can castle")]
    Castling(&'static str),
    #[error("the rook on {0} is the second that would castle on one side of its king")]
    SecondCastling(&'static str),
    #[error("the en passant mark {0} is not a cell that a pawn directly ahead has just skipped")]
    Mark(&'static str),
    #[error("army {} ({}) has two en passant marks", .0.number(), .0)]
    TwoMarks(Army),
    #[error("the en passant mark {0} belongs to the army to move")]
    MoversMark(&'static str),
    #[error("army {} ({}) is in check but is not to move", .0.number(), .0)]
    OppositeCheck(Army),
}

/// Everything that is wrong with a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SetupError(pub(crate) Vec<SetupFault>);

impl SetupError {
    /// The faults; there is at least one.
    pub fn faults(&self) -> &[SetupFault] {
        &self.0
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))
    }
}

fn repeated(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort_unstable();
    cells.chunk_by(Cell::eq).filter(|run| run.len() > 1).map(|run| run[0]).collect()
}

impl Setup {
    /// A board with nothing on it, and army 1 to move.
    pub fn empty(board: &'static Board) -> Self {
        Self {
            board,
            pieces: Vec::new(),
            turn: Army::GOLD,
            castling: Vec::new(),
            marks: Vec::new(),
            marked_pawns: Vec::new(),
            quiet: 0,
            round: 1,
        }
    }

    /// The board as a match starts. A designed board has no start, and is given empty.
    pub fn start(board: &'static Board) -> Self {
        if board.spec().is_designed() {
            return Self::empty(board);
        }
        Self::arranged(board, Arrangement::USUAL)
    }

    /// The start with every army's officers in another order, as in Chess960.
    ///
    /// ```
    /// # use sixfold_board::BoardId;
    /// # use sixfold_rules::*;
    /// let setup = Setup::shuffled(BoardId::Radial3.board(), Arrangement::new(0)?)?;
    /// assert_eq!(Position::new(&setup, Options::default())?.pieces()[0].1.role, Role::Bishop);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shuffled(board: &'static Board, order: Arrangement) -> Result<Self, ArrangementError> {
        let can_castle = board.customs().castles_onto_fixed_cells;
        let mut setup =
            can_castle.then(|| Self::arranged(board, order)).ok_or(ArrangementError::Board)?;
        setup.pieces.sort_by_key(|&(cell, _)| cell);
        setup.castling.sort_unstable();
        Ok(setup)
    }

    fn arranged(board: &'static Board, order: Arrangement) -> Self {
        let mut setup = Self::empty(board);
        for army in board.armies() {
            let officers = board.home_rank(army).into_iter().zip(order.roles());
            let pawns = board.cells().filter(|&c| board.pawn_moves(army, c).double_step.is_some());
            for (cell, role) in officers.chain(pawns.map(|cell| (cell, Role::Pawn))) {
                setup.pieces.push((cell, Piece { role, army: Some(army) }));
                setup.castling.extend((role == Role::Rook).then_some(cell));
            }
        }
        setup
    }

    fn holds(&self, cell: Cell, army: Army, role: Role) -> bool {
        self.pieces.contains(&(cell, Piece { role, army: Some(army) }))
    }

    /// How the rook on that cell would castle, and for which army, if the pieces allow it.
    pub fn castling_with(&self, rook: Cell) -> Option<(Army, Castling)> {
        castling_with(self.board, &self.pieces, rook)
    }

    /// The army whose double step skipped `mark`, with the pawn still ahead of it.
    pub fn marker(&self, mark: Cell) -> Option<Army> {
        let named = self.marked_pawns.iter().find(|(marked, _)| *marked == mark);
        self.board.armies().find(|&army| {
            let is_its_pawn = |pawn: Cell| {
                self.holds(pawn, army, Role::Pawn) && named.is_none_or(|named| named.1 == pawn)
            };
            (self.board.cells().map(|cell| self.board.pawn_moves(army, cell)))
                .any(|moves| moves.step == Some(mark) && moves.double_step.is_some_and(is_its_pawn))
        })
    }

    /// Every fault that can be seen without generating attacks.
    pub(crate) fn faults(&self, options: Options) -> Vec<SetupFault> {
        let mut faults: Vec<SetupFault> =
            options.check_start(self.board).err().into_iter().map(Into::into).collect();
        let mut cells =
            self.pieces.iter().map(|(cell, _)| cell).chain(&self.castling).chain(&self.marks);
        let mut armies = self.pieces.iter().filter_map(|(_, piece)| piece.army).chain([self.turn]);
        if cells.any(|cell| cell.index() >= self.board.cells().len()) {
            faults.push(SetupFault::OffBoard);
        } else if let Some(army) = armies.find(|army| army.index() >= self.board.armies().len()) {
            faults.push(SetupFault::NoSuchArmy(army));
        } else {
            self.check_armies(options, &mut faults);
            faults.extend(piece_faults(self.board, &self.pieces));
            self.check_rights(&mut faults);
        }
        faults.dedup();
        faults
    }

    fn check_armies(&self, options: Options, faults: &mut Vec<SetupFault>) {
        let roles = |army| {
            self.pieces.iter().filter(move |(_, p)| p.army == Some(army)).map(|(_, p)| p.role)
        };
        // Neither of two armies can have fallen, so an empty one simply lacks its king.
        let is_active = |&army: &Army| !self.board.is_multiplayer() || roles(army).next().is_some();
        let active: Vec<Army> = self.board.armies().filter(is_active).collect();
        for &army in &active {
            let count = roles(army).filter(|&role| role == Role::King).count();
            if count != 1 {
                faults.push(SetupFault::Kings { army, count });
            }
        }
        if active.iter().all(|&army| options.allied(active[0], army)) {
            faults.push(SetupFault::TooFewTeams);
        }
        if !active.contains(&self.turn) {
            faults.push(SetupFault::MoverFallen(self.turn));
        }
    }

    fn check_rights(&self, faults: &mut Vec<SetupFault>) {
        let (board, mut sides) = (self.board, Vec::new());
        for &rook in &self.castling {
            let Some((army, castling)) = self.castling_with(rook) else {
                faults.push(SetupFault::Castling(board.name(rook)));
                continue;
            };
            if sides.iter().any(|&(side, other)| side == (army, castling.is_long) && other != rook)
            {
                faults.push(SetupFault::SecondCastling(board.name(rook)));
            }
            sides.push(((army, castling.is_long), rook));
        }
        let twice = repeated(self.castling.iter().copied());
        faults.extend(twice.into_iter().map(|cell| SetupFault::CellUsedTwice(board.name(cell))));
        let mut markers = Vec::new();
        for &mark in &self.marks {
            match self.marker(mark) {
                None => faults.push(SetupFault::Mark(board.name(mark))),
                Some(army) if army == self.turn => {
                    faults.push(SetupFault::MoversMark(board.name(mark)))
                }
                Some(army) if markers.contains(&army) => faults.push(SetupFault::TwoMarks(army)),
                Some(army) => markers.push(army),
            }
        }
    }
}

pub(crate) fn castling_with(
    board: &Board,
    pieces: &[(Cell, Piece)],
    rook: Cell,
) -> Option<(Army, Castling)> {
    let is_rook = |&&(cell, piece): &&(Cell, Piece)| cell == rook && piece.role == Role::Rook;
    let army = pieces.iter().find(is_rook)?.1.army?;
    let king = pieces.iter().find(|it| it.1 == Piece { role: Role::King, army: Some(army) })?.0;
    Some((army, Castling::new(board, army, king, rook)?))
}

/// The faults of the pieces, whichever armies they belong to.
pub(crate) fn piece_faults(board: &Board, pieces: &[(Cell, Piece)]) -> Vec<SetupFault> {
    let twice = repeated(pieces.iter().map(|&(cell, _)| cell)).into_iter();
    let mut faults: Vec<_> = twice.map(|it| SetupFault::CellUsedTwice(board.name(it))).collect();
    let most = match board.spec().is_designed() {
        true => MOST_PIECES,
        false => Setup::start(board.id().board()).pieces.len(),
    };
    if pieces.len() > most {
        faults.push(SetupFault::TooManyPieces { count: pieces.len(), most });
    }
    if !board.is_multiplayer() && pieces.iter().any(|(_, piece)| piece.army.is_none()) {
        faults.push(SetupFault::FrozenPieces);
    }
    for &(cell, piece) in pieces {
        if piece.role == Role::Pawn && piece.army.is_some() && !board.admits_pawn(cell) {
            faults.push(SetupFault::PawnOnHomeRank(board.name(cell)));
        }
    }
    faults
}
