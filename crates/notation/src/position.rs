use sixfold_board::{Army, Board, BoardId, Cell};
use sixfold_rules::{Options, Piece, Position, Role, Setup};

use crate::{
    error::{FieldFault, PositionError, excerpt},
    fen,
    fields::{Fields, count, parse_cell, parse_cells, parse_list},
};

/// Several times the text of the fullest board.
const MAX_BYTES: usize = 4096;
const NAMES: &[&str] =
    &["board", "armies", "frozen pieces", "army to move", "castling", "en passant", "quiet count"];

/// Reads a position text, or a FEN for the classic board, then validates and settles it.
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

/// Reads a position text or a FEN as it stands, without asking whether the rules allow it. The
/// last position of an ended match, which may lack a king, can be read only so.
pub fn parse_setup(text: &str) -> Result<Setup, PositionError> {
    if text.len() > MAX_BYTES {
        return Err(PositionError::Form(format!("a position is at most {MAX_BYTES} bytes long")));
    }
    let texts: Vec<&str> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
    match texts.first() {
        None => Err(PositionError::Form("the position is empty".into())),
        Some(first) if first.contains('/') => fen::parse(&texts),
        Some(_) => parse_fields(&texts),
    }
}

fn parse_fields(texts: &[&str]) -> Result<Setup, PositionError> {
    let fields = Fields { texts, names: NAMES };
    let mut setup = Setup::empty(BoardId::Classic.board());
    fields.read(0, |id| {
        setup.board = id.parse::<BoardId>().map_err(FieldFault::Board)?.board();
        Ok(())
    })?;
    if texts.len() != NAMES.len() {
        let (found, wanted) = (texts.len(), NAMES.join(", "));
        return Err(PositionError::Form(format!(
            "a position text has 7 fields ({wanted}), not {found}"
        )));
    }
    let board = setup.board;
    let mut add_pieces = |text: &str, army| {
        setup.pieces.extend(parse_list(text, |item| parse_piece(board, item, army))?);
        Ok(())
    };
    fields.read(1, |text| {
        let found = text.split('/').count();
        if found != board.armies().len() {
            return Err(FieldFault::Armies { board: board.id(), found });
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
    fields.read(5, |text| parse_cells(board, text).map(|cells| setup.marks = cells))?;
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
    let board = setup.board;
    let pieces = |army: Option<Army>| {
        let owned = setup.pieces.iter().filter(|(_, piece)| piece.army == army);
        write_list(board, owned.map(|&(cell, piece)| (Some(piece.role), cell)))
    };
    let cells = |cells: &[Cell]| write_list(board, cells.iter().map(|&cell| (None, cell)));
    format!(
        "{} {} {} {} {} {} {}",
        board.id(),
        board.armies().map(|army| pieces(Some(army))).collect::<Vec<_>>().join("/"),
        pieces(None),
        setup.turn.number(),
        cells(&setup.castling),
        cells(&setup.marks),
        setup.quiet,
    )
}
