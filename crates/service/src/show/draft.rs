//! A position in the editor, which need not be one that the rules allow.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, Board, BoardSpec, Cell};
use sixfold_notation::{parse_setup, write_fen, write_fen4, write_setup};
use sixfold_rules::{Castling, Options, Outcome, Piece, Position, Role, Setup, SetupFault, Sketch};
use specta::Type;

use super::scene::piece;
use crate::{
    Fault,
    problems::PositionProblem,
    view::{PieceView, wire},
};

wire! {
    pub struct Draft {
        pub board: BoardSpec,
        pub pieces: Vec<PieceView>,
        pub turn: Army,
        /// The cells of the rooks that may castle, and the en passant marks. One that the pieces
        /// rule out counts for nothing until they allow it again.
        pub castling: Vec<String>,
        pub marks: Vec<String>,
        pub quiet: u32,
        /// The move number, which only a FEN tells.
        pub round: u32,
    }

    /// A castling that the pieces allow.
    pub struct CastlingView {
        pub army: Army,
        pub rook: String,
        pub short: bool,
    }

    pub struct DraftFault {
        pub problem: PositionProblem,
        pub cells: Vec<String>,
    }

    pub struct DraftView {
        /// The position text, faults and all.
        pub text: String,
        /// On Four-player, a FEN4.
        pub fen: Option<String>,
        /// The draft's pieces, with their pawns' headings.
        pub pieces: Vec<PieceView>,
        pub castlings: Vec<CastlingView>,
        /// The marks in force, and those on which the army to move could capture.
        pub marks: Vec<String>,
        pub faults: Vec<DraftFault>,
        /// How a match from here would end at once.
        pub over: Option<Outcome>,
    }
}

fn names(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| board.name(cell).into()).collect()
}

fn pieces(setup: &Setup) -> Vec<PieceView> {
    setup.pieces.iter().map(|&placed| piece(setup.board, placed)).collect()
}

/// A position text, a FEN or a FEN4 as it stands, or else the board's first position.
pub fn read_draft(board: BoardSpec, text: Option<&str>) -> Result<Draft, Fault> {
    let setup = text.map_or_else(|| Ok(Setup::start(board.board())), parse_setup)?;
    Ok(Draft {
        board: setup.board.spec(),
        pieces: pieces(&setup),
        turn: setup.turn,
        castling: names(setup.board, setup.castling.iter().copied()),
        marks: names(setup.board, setup.marks.iter().copied()),
        quiet: setup.quiet,
        round: setup.round,
    })
}

pub fn check_draft(draft: &Draft) -> Result<DraftView, Fault> {
    let mut setup = setup_of(draft)?;
    let board = setup.board;
    let castlings = castlings(&setup);
    setup.castling.retain(|&rook| castlings.iter().any(|it| it.rook == board.name(rook)));
    let possible_marks = possible_marks(&setup);
    setup.marks.retain(|mark| possible_marks.contains(mark));
    let is_offered = |&mark: &Cell| setup.marks.contains(&mark) || is_capturable(&setup, mark);
    let position = Position::new(&setup, Options::default()).ok();
    let fault = |fault: &SetupFault| DraftFault {
        problem: fault.into(),
        cells: names(board, cells_at_fault(&setup, fault)),
    };
    Ok(DraftView {
        text: write_setup(&setup),
        fen: position.as_ref().and_then(|it| write_fen(it).or_else(|| write_fen4(it))),
        pieces: pieces(&setup),
        castlings,
        marks: names(board, possible_marks.iter().copied().filter(is_offered)),
        faults: faults(&setup).iter().map(fault).collect(),
        over: position.and_then(|position| position.verdict()),
    })
}

fn setup_of(draft: &Draft) -> Result<Setup, Fault> {
    let board = draft.board.board();
    let cell = |name: &String| board.cell(name).ok_or(Fault::NoSuchCell { cell: name.clone() });
    let cells = |names: &[String]| names.iter().map(cell).collect::<Result<Vec<_>, _>>();
    let placed = |it: &PieceView| Ok((cell(&it.cell)?, Piece { role: it.role, army: it.army }));
    let mut setup = Setup::empty(board);
    setup.pieces = draft.pieces.iter().map(placed).collect::<Result<_, Fault>>()?;
    (setup.castling, setup.marks) = (cells(&draft.castling)?, cells(&draft.marks)?);
    (setup.turn, setup.quiet, setup.round) = (draft.turn, draft.quiet, draft.round);
    setup.pieces.sort_by_key(|&(cell, _)| cell);
    for rights in [&mut setup.castling, &mut setup.marks] {
        rights.sort_unstable();
        rights.dedup();
    }
    Ok(setup)
}

fn faults(setup: &Setup) -> Vec<SetupFault> {
    Position::new(setup, Options::default()).err().map_or(Vec::new(), |it| it.faults().to_vec())
}

/// On each side of a king, the rook that has the right already, or else the outermost.
fn castlings(setup: &Setup) -> Vec<CastlingView> {
    let rooks = setup
        .castling
        .iter()
        .copied()
        .chain(Sketch::new(setup.board, &setup.pieces).castling_rooks());
    let view = |(army, way): (Army, Castling)| CastlingView {
        army,
        rook: setup.board.name(way.rook).into(),
        short: !way.is_long,
    };
    let mut all: Vec<_> = rooks.filter_map(|rook| setup.castling_with(rook)).map(view).collect();
    all.sort_by_key(|it| (it.army, !it.short));
    all.dedup_by_key(|it| (it.army, it.short));
    all
}

fn possible_marks(setup: &Setup) -> Vec<Cell> {
    let (board, mut hopeful) = (setup.board, setup.clone());
    let skipped = |army| {
        let moves = board.cells().map(move |cell| board.pawn_moves(army, cell));
        moves.filter_map(|moves| moves.double_step.and(moves.step))
    };
    hopeful.marks = board.armies().flat_map(skipped).collect();
    let refusals = faults(&hopeful);
    hopeful.marks.retain(|&mark| {
        let refused = [SetupFault::Mark, SetupFault::MoversMark].map(|of| of(board.name(mark)));
        !refused.iter().any(|fault| refusals.contains(fault))
    });
    hopeful.marks
}

fn is_capturable(setup: &Setup, mark: Cell) -> bool {
    let mut marked = setup.clone();
    marked.marks = vec![mark];
    Position::new(&marked, Options::default()).is_ok_and(|it| it.capturable_marks() == [mark])
}

/// None where the fault is something that is missing, or that is no one piece's.
fn cells_at_fault(setup: &Setup, fault: &SetupFault) -> Vec<Cell> {
    let holding = |is_wanted: &dyn Fn(Piece) -> bool| -> Vec<Cell> {
        setup.pieces.iter().filter(|(_, piece)| is_wanted(*piece)).map(|&(cell, _)| cell).collect()
    };
    let kings = |army| holding(&|piece| piece == Piece { role: Role::King, army: Some(army) });
    match *fault {
        SetupFault::Kings { army, .. } => kings(army),
        SetupFault::FrozenPieces => holding(&|piece| piece.army.is_none()),
        SetupFault::CellUsedTwice(name) | SetupFault::PawnOnHomeRank(name) => {
            setup.board.cell(name).into_iter().collect()
        }
        SetupFault::TwoMarks(_) => setup.marks.clone(),
        SetupFault::OppositeCheck(army) => {
            let mut turned = Setup::empty(setup.board);
            (turned.pieces, turned.turn) = (setup.pieces.clone(), army);
            match Position::new(&turned, Options::default()) {
                Ok(position) => [kings(army), position.checkers(army)].concat(),
                // Both kings are in check.
                Err(_) => holding(&|piece| piece.role == Role::King),
            }
        }
        _ => Vec::new(),
    }
}
