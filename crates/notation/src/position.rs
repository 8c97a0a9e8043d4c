use sixfold_board::{Army, Board, BoardId, BoardSpec, Cell};
use sixfold_rules::{Options, Piece, Position, Role, Setup};

use crate::{
    error::{FieldFault, PositionError, excerpt},
    fen::{self, Rooks},
    fen4,
    fields::{Fields, count, parse_cell, parse_cells, parse_list},
};

/// Twice the text of the fullest board with the most holes.
const MAX_BYTES: usize = 4096;
const NAMES: &[&str] =
    &["board", "armies", "frozen pieces", "army to move", "castling", "en passant", "quiet count"];

/// Reads a position text, a FEN for Classic or a FEN4 for Four-player, then validates and settles it.
///
/// ```
/// # use sixfold_notation::*;
/// # use sixfold_rules::Options;
/// let position = parse_position("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", Options::default())?;
/// assert_eq!(write_position(&position), "classic Ra1,Ke1/Ke8 - 1 a1 - 0");
/// assert!(parse_position("classic Ra1/Ke8 - 1 - - 0", Options::default()).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse_position(text: &str, options: Options) -> Result<Position, PositionError> {
    Ok(Position::new(&parse_setup(text)?, options)?)
}

/// Reads a position text, a FEN or a FEN4 as it stands, without asking whether the rules allow it. The
/// last position of an ended match, which may lack a king, can be read only so.
pub fn parse_setup(text: &str) -> Result<Setup, PositionError> {
    read_setup(text, Rooks::InCorners)
}

/// As [`parse_setup`], in a game of Chess960: there `KQkq` in a FEN are the outermost rooks.
pub fn parse_chess960_setup(text: &str) -> Result<Setup, PositionError> {
    read_setup(text, Rooks::Outermost)
}

/// The board that a position text, a FEN or a FEN4 is for. No tables are built for it.
pub fn board_of(text: &str) -> Result<BoardSpec, PositionError> {
    match words(text)?[0] {
        first if fen4::is_fen4(first) => Ok(BoardId::FourPlayer.spec()),
        first if first.contains('/') => Ok(BoardId::Classic.spec()),
        first => {
            let mut board = BoardId::Classic.spec();
            let read = |id: &str| id.parse().map(|it| board = it).map_err(FieldFault::Board);
            Fields { texts: &[first], names: NAMES }.read(0, read).map(|()| board)
        }
    }
}

/// There is at least one.
fn words(text: &str) -> Result<Vec<&str>, PositionError> {
    if text.len() > MAX_BYTES {
        return Err(PositionError::Form(format!("a position is at most {MAX_BYTES} bytes long")));
    }
    let texts: Vec<&str> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
    if texts.is_empty() {
        Err(PositionError::Form("the position is empty".into()))
    } else {
        Ok(texts)
    }
}

fn read_setup(text: &str, rooks: Rooks) -> Result<Setup, PositionError> {
    let texts = words(text)?;
    match texts[0] {
        first if fen4::is_fen4(first) => fen4::parse(&texts.concat()),
        first if first.contains('/') => fen::parse(&texts, rooks),
        _ => parse_fields(board_of(text)?, &texts),
    }
}

fn parse_fields(spec: BoardSpec, texts: &[&str]) -> Result<Setup, PositionError> {
    let fields = Fields { texts, names: NAMES };
    if texts.len() != NAMES.len() {
        let (found, wanted) = (texts.len(), NAMES.join(", "));
        return Err(PositionError::Form(format!(
            "a position text has 7 fields ({wanted}), not {found}"
        )));
    }
    let (board, mut setup) = (spec.board(), Setup::empty(spec.board()));
    let mut add_pieces = |text: &str, army| {
        setup.pieces.extend(parse_list(text, |item| parse_piece(board, item, army))?);
        Ok(())
    };
    fields.read(1, |text| {
        let found = text.split('/').count();
        if found != board.armies().len() {
            return Err(FieldFault::Armies { board: spec.into(), found });
        }
        board
            .armies()
            .zip(text.split('/'))
            .try_for_each(|(army, text)| add_pieces(text, Some(army)))
    })?;
    fields.read(2, |text| add_pieces(text, None))?;
    fields.read(3, |text| {
        let army = board.armies().find(|army| army.number().to_string() == text);
        let last = board.armies().len();
        setup.turn = army.ok_or_else(|| FieldFault::Mover { text: excerpt(text), last })?;
        Ok(())
    })?;
    fields.read(4, |text| parse_cells(board, text).map(|cells| setup.castling = cells))?;
    fields.read(5, |text| {
        if !spec.is_designed() {
            return parse_cells(board, text).map(|cells| setup.marks = cells);
        }
        setup.marked_pawns = parse_list(text, |item| parse_mark(board, item))?;
        setup.marks = setup.marked_pawns.iter().map(|&(mark, _)| mark).collect();
        Ok(())
    })?;
    fields.read(6, |text| count(text).map(|quiet| setup.quiet = quiet))?;
    Ok(setup)
}

fn parse_piece(board: &Board, text: &str, army: Option<Army>) -> Result<(Cell, Piece), FieldFault> {
    let role = text
        .chars()
        .next()
        .and_then(Role::from_letter)
        .ok_or_else(|| FieldFault::PieceLetter(excerpt(text)))?;
    Ok((parse_cell(board, &text[1..])?, Piece { role, army }))
}

fn parse_mark(board: &Board, text: &str) -> Result<(Cell, Cell), FieldFault> {
    let second = text.rfind(|symbol: char| symbol.is_ascii_lowercase()).filter(|&at| at > 0);
    let (mark, pawn) = text.split_at(second.ok_or_else(|| FieldFault::Mark(excerpt(text)))?);
    Ok((parse_cell(board, mark)?, parse_cell(board, pawn)?))
}

/// On a designed board each mark is followed by the cell of its pawn.
fn write_marks(setup: &Setup) -> String {
    let board = setup.board;
    let with_pawn = |&mark: &Cell| {
        let marker = board.spec().is_designed().then(|| setup.marker(mark)).flatten();
        let pawn = marker.and_then(|army| board.pawn_moves(army, mark).step);
        [board.name(mark), pawn.map_or("", |pawn| board.name(pawn))].concat()
    };
    let marks: Vec<_> = setup.marks.iter().map(with_pawn).collect();
    if marks.is_empty() { "-".into() } else { marks.join(",") }
}

fn write_list(board: &Board, items: impl Iterator<Item = (Option<Role>, Cell)>) -> String {
    let mut text = String::with_capacity(80);
    for (role, cell) in items {
        text.extend((!text.is_empty()).then_some(','));
        text.extend(role.map(Role::letter));
        text.push_str(board.name(cell));
    }
    if text.is_empty() { "-".into() } else { text }
}

/// Writes the seven fields of a position text.
pub fn write_position(position: &Position) -> String {
    write_setup(&position.to_setup())
}

/// Writes a position text as the set-up stands, without asking whether the rules allow it.
pub fn write_setup(setup: &Setup) -> String {
    let (board, turn) = (setup.board, setup.turn.number());
    let (pieces, castling) =
        (write_pieces(board, &setup.pieces), write_cells(board, &setup.castling));
    format!("{pieces} {turn} {castling} {} {}", write_marks(setup), setup.quiet)
}

fn write_cells(board: &Board, cells: &[Cell]) -> String {
    write_list(board, cells.iter().map(|&cell| (None, cell)))
}

/// The first three fields.
fn write_pieces(board: &Board, pieces: &[(Cell, Piece)]) -> String {
    let of = |army: Option<Army>| {
        let owned = pieces.iter().filter(|(_, piece)| piece.army == army);
        write_list(board, owned.map(|&(cell, piece)| (Some(piece.role), cell)))
    };
    let armies: Vec<_> = board.armies().map(|army| of(Some(army))).collect();
    format!("{} {} {}", board.spec(), armies.join("/"), of(None))
}

/// Writes the position text of a start on any board, which need have no lasting tables.
#[doc(hidden)]
pub fn write_start(board: &Board, pieces: &[(Cell, Piece)], castling: &[Cell]) -> String {
    format!("{} 1 {} - 0", write_pieces(board, pieces), write_cells(board, castling))
}
