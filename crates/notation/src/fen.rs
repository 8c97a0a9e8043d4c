use sixfold_board::{Army, BoardId, Cell};
use sixfold_rules::{Piece, Position, Role, Setup};

use crate::{
    error::{FieldFault, PositionError, excerpt},
    fields::{Fields, count, parse_cells},
};

const NAMES: &[&str] =
    &["piece placement", "side to move", "castling", "en passant", "halfmove clock", "move number"];
const CASTLING_ROOKS: [(char, Cell); 4] =
    [('K', cell(7, 0)), ('Q', cell(0, 0)), ('k', cell(7, 7)), ('q', cell(0, 7))];

const KING_FILE: usize = 4;

/// Which rooks `KQkq` mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rooks {
    InCorners,
    Outermost,
}

const fn cell(file: usize, rank: usize) -> Cell {
    Cell::from_index(rank * 8 + file)
}

/// Fields may be left off the end, as EPD does with the counters, but castling is never guessed.
pub(crate) fn parse(texts: &[&str], rooks: Rooks) -> Result<Setup, PositionError> {
    if !(2..=NAMES.len()).contains(&texts.len()) {
        let (found, wanted) = (texts.len(), NAMES.join(", "));
        return Err(PositionError::Form(format!("a FEN has 6 fields ({wanted}), not {found}")));
    }
    let fields = Fields { texts, names: NAMES };
    let mut setup = Setup::empty(BoardId::Classic.board());
    fields.read(0, |text| parse_placement(text).map(|pieces| setup.pieces = pieces))?;
    fields.read(1, |text| {
        setup.turn = match text {
            "w" => Army::GOLD,
            "b" => Army::CRIMSON,
            _ => return Err(FieldFault::FenSide(excerpt(text))),
        };
        Ok(())
    })?;
    if texts.len() == 2 && could_castle(&setup) {
        return Err(PositionError::Form("the FEN lacks field 3 (castling): add KQkq or -".into()));
    }
    fields.read(2, |text| {
        for letter in text.chars().filter(|_| text != "-") {
            setup.castling.push(castling_rook(&setup, letter, rooks)?);
        }
        Ok(())
    })?;
    fields.read(3, |text| parse_cells(setup.board, text).map(|cells| setup.marks = cells))?;
    fields.read(4, |text| count(text).map(|quiet| setup.quiet = quiet))?;
    fields.read(5, |text| count(text).map(|round| setup.round = round))?;
    Ok(setup)
}

fn castling_rook(setup: &Setup, letter: char, rooks: Rooks) -> Result<Cell, FieldFault> {
    let army = if letter.is_ascii_uppercase() { Army::GOLD } else { Army::CRIMSON };
    let mut home = setup.board.home_rank(army);
    let king = home.iter().position(|&cell| {
        setup.pieces.contains(&(cell, Piece { role: Role::King, army: Some(army) }))
    });
    match letter.to_ascii_lowercase() {
        file @ 'a'..='h' => return Ok(home[file as usize - 'a' as usize]),
        'k' => home.reverse(),
        'q' => {}
        _ => return Err(FieldFault::FenCastling(letter)),
    }
    if rooks == Rooks::InCorners && king.is_some_and(|file| file != KING_FILE) {
        return Err(FieldFault::FenCastlingKing(letter));
    }
    let is_on_its_side = |&rook: &Cell| {
        let is_long = letter.eq_ignore_ascii_case(&'q');
        setup.castling_with(rook).is_some_and(|(owner, it)| (owner, it.is_long) == (army, is_long))
    };
    let outermost = home.into_iter().find(is_on_its_side).filter(|_| rooks == Rooks::Outermost);
    Ok(outermost.unwrap_or(home[0]))
}

/// Whether a Classic position has a castling that only Chess960 allows.
pub fn castles_as_in_chess960(setup: &Setup) -> bool {
    let is_usual = |&rook: &Cell| {
        CASTLING_ROOKS.iter().any(|&(_, corner)| corner == rook)
            && setup.castling_with(rook).is_none_or(|(_, it)| it.king.index() % 8 == KING_FILE)
    };
    setup.board.is_orthodox() && !setup.castling.iter().all(is_usual)
}

fn write_castling(setup: &Setup) -> String {
    if !castles_as_in_chess960(setup) {
        let rights = CASTLING_ROOKS.iter().filter(|(_, rook)| setup.castling.contains(rook));
        return rights.map(|(letter, _)| letter).collect();
    }
    let files = |army: Army| {
        let rooks = setup.board.home_rank(army).into_iter().rev();
        let rooks = rooks.filter(|rook| setup.castling.contains(rook));
        rooks.map(|rook| setup.board.file(rook)).collect::<String>()
    };
    files(Army::GOLD).to_ascii_uppercase() + &files(Army::CRIMSON)
}

fn could_castle(setup: &Setup) -> bool {
    setup.board.armies().any(|army| {
        let home = setup.board.home_rank(army);
        let holds = |place: usize, role| {
            setup.pieces.contains(&(home[place], Piece { role, army: Some(army) }))
        };
        holds(4, Role::King) && (holds(0, Role::Rook) || holds(7, Role::Rook))
    })
}

fn parse_placement(text: &str) -> Result<Vec<(Cell, Piece)>, FieldFault> {
    let ranks = text.split('/').count();
    if ranks != 8 {
        return Err(FieldFault::Ranks(ranks));
    }
    let mut pieces = Vec::new();
    for (rank, row) in text.rsplit('/').enumerate() {
        let mut file = 0;
        for symbol in row.chars() {
            if let Some(gap @ 1..=8) = symbol.to_digit(10) {
                file += gap as usize;
                continue;
            }
            let role = Role::from_letter(symbol.to_ascii_uppercase())
                .ok_or(FieldFault::FenSymbol(symbol))?;
            let army = if symbol.is_ascii_uppercase() { Army::GOLD } else { Army::CRIMSON };
            pieces.push((cell(file, rank), Piece { role, army: Some(army) }));
            file += 1;
        }
        if file != 8 {
            return Err(FieldFault::RankLength { rank: rank + 1, cells: file });
        }
    }
    Ok(pieces)
}

/// Writes a FEN, on the classic board only. It names an en passant cell only when the capture
/// is legal, and the castling rooks by their files where `KQkq` would not do.
pub fn write_fen(position: &Position) -> Option<String> {
    let board = position.board();
    if !board.is_orthodox() {
        return None;
    }
    let row = |rank: usize| {
        let squares = [0, 1, 2, 3, 4, 5, 6, 7].map(|file| position.piece_at(cell(file, rank)));
        let symbol = |run: &[Option<Piece>]| match run[0] {
            None => char::from(b'0' + run.len() as u8),
            Some(Piece { role, army: Some(Army::GOLD) }) => role.letter(),
            Some(Piece { role, .. }) => role.letter().to_ascii_lowercase(),
        };
        squares.chunk_by(|a, b| a.is_none() && b.is_none()).map(symbol).collect::<String>()
    };
    let setup = position.to_setup();
    let castling = write_castling(&setup);
    Some(format!(
        "{} {} {} {} {} {}",
        (0..8).rev().map(row).collect::<Vec<_>>().join("/"),
        if setup.turn == Army::GOLD { 'w' } else { 'b' },
        if castling.is_empty() { "-" } else { &castling },
        position.capturable_marks().first().map_or("-", |&mark| board.name(mark)),
        setup.quiet,
        setup.round,
    ))
}
