use std::fmt;

use sixfold_board::{Army, Board, Cell};

use crate::{Options, OptionsError, Piece, Role};

const HOME_RANK: [Role; 8] = [
    Role::Rook,
    Role::Knight,
    Role::Bishop,
    Role::Queen,
    Role::King,
    Role::Bishop,
    Role::Knight,
    Role::Rook,
];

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
    #[error("there are {count} pieces, more than the {most} that this board starts with")]
    TooManyPieces { count: usize, most: usize },
    #[error("frozen pieces can stand only on boards of three or more armies")]
    FrozenPieces,
    #[error("the pawn on {0} stands on a home rank")]
    PawnOnHomeRank(&'static str),
    #[error("castling with {0} needs a rook and its king on their first cells")]
    Castling(&'static str),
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
            quiet: 0,
            round: 1,
        }
    }

    /// The board as a match starts.
    pub fn start(board: &'static Board) -> Self {
        let mut setup = Self::empty(board);
        for army in board.armies() {
            let home = board.home_rank(army);
            let pawns = board.cells().filter(|&c| board.pawn_moves(army, c).double_step.is_some());
            let pieces = home.into_iter().zip(HOME_RANK).chain(pawns.map(|c| (c, Role::Pawn)));
            setup
                .pieces
                .extend(pieces.map(|(cell, role)| (cell, Piece { role, army: Some(army) })));
            setup.castling.extend([home[0], home[7]]);
        }
        setup
    }

    fn holds(&self, cell: Cell, army: Army, role: Role) -> bool {
        self.pieces.contains(&(cell, Piece { role, army: Some(army) }))
    }

    /// The army whose double step skipped `mark`, with the pawn still ahead of it.
    pub(crate) fn marker(&self, mark: Cell) -> Option<Army> {
        self.board.armies().find(|&army| {
            self.board.cells().map(|cell| self.board.pawn_moves(army, cell)).any(|moves| {
                moves.step == Some(mark)
                    && moves.double_step.is_some_and(|pawn| self.holds(pawn, army, Role::Pawn))
            })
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
            self.check_pieces(&mut faults);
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

    fn check_pieces(&self, faults: &mut Vec<SetupFault>) {
        let board = self.board;
        let twice = repeated(self.pieces.iter().map(|&(cell, _)| cell));
        faults.extend(twice.into_iter().map(|cell| SetupFault::CellUsedTwice(board.name(cell))));
        let (count, most) = (self.pieces.len(), Self::start(board).pieces.len());
        if count > most {
            faults.push(SetupFault::TooManyPieces { count, most });
        }
        if !board.is_multiplayer() && self.pieces.iter().any(|(_, piece)| piece.army.is_none()) {
            faults.push(SetupFault::FrozenPieces);
        }
        for &(cell, piece) in &self.pieces {
            if piece.role == Role::Pawn && piece.army.is_some() && !board.admits_pawn(cell) {
                faults.push(SetupFault::PawnOnHomeRank(board.name(cell)));
            }
        }
    }

    fn check_rights(&self, faults: &mut Vec<SetupFault>) {
        let board = self.board;
        for &rook in &self.castling {
            let castles = |army| {
                let home = board.home_rank(army);
                [home[0], home[7]].contains(&rook)
                    && self.holds(rook, army, Role::Rook)
                    && self.holds(home[4], army, Role::King)
            };
            if !board.armies().any(castles) {
                faults.push(SetupFault::Castling(board.name(rook)));
            }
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
