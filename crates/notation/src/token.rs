use sixfold_board::{Army, Board, Cell};
use sixfold_rules::{Game, Move, PlayError, Role};

use crate::error::{MoveError, excerpt};

/// Writes a move as its two cells and any promotion: `e2e4`, `a22a21q`.
pub fn write_move(board: &Board, written: Move) -> String {
    let mut text = String::with_capacity(8) + board.name(written.from()) + board.name(written.to());
    text.extend(written.promotion().map(|role| role.letter().to_ascii_lowercase()));
    text
}

/// Takes a cell's name from the front of `rest`.
fn take_cell(board: &Board, rest: &mut &str, whole: &str) -> Result<Cell, MoveError> {
    let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    if digits == 0 || !rest.as_bytes()[0].is_ascii_lowercase() {
        return Err(MoveError::Malformed(excerpt(whole)));
    }
    let (name, after) = rest.split_at(1 + digits);
    *rest = after;
    board.cell(name).ok_or_else(|| MoveError::NoSuchCell(excerpt(name)))
}

/// Reads what [`write_move`] writes. The move need not be legal.
pub fn parse_move(board: &Board, text: &str) -> Result<Move, MoveError> {
    let mut rest = text;
    let plain = Move::new(take_cell(board, &mut rest, text)?, take_cell(board, &mut rest, text)?);
    match rest {
        "" => Ok(plain),
        "q" => Ok(plain.promoting_to(Role::Queen)),
        "r" => Ok(plain.promoting_to(Role::Rook)),
        "b" => Ok(plain.promoting_to(Role::Bishop)),
        "n" => Ok(plain.promoting_to(Role::Knight)),
        _ => Err(MoveError::Malformed(excerpt(text))),
    }
}

/// One item in a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Token {
    /// `e2e4`
    Move(Move),
    /// `resign:3`
    Resign(Army),
    /// `time:3`: the army's clock runs out.
    Time(Army),
    /// `call`: the match is called.
    Call,
}

impl Token {
    /// Reads one token.
    pub fn parse(board: &Board, text: &str) -> Result<Self, MoveError> {
        let army = |number: &str| {
            let army = number.parse().ok().and_then(Army::from_number);
            army.ok_or_else(|| MoveError::Malformed(excerpt(text)))
        };
        match text.split_once(':') {
            Some(("resign", number)) => army(number).map(Self::Resign),
            Some(("time", number)) => army(number).map(Self::Time),
            None if text == "call" => Ok(Self::Call),
            _ => parse_move(board, text).map(Self::Move),
        }
    }

    /// Carries it out.
    pub fn apply(self, game: &mut Game) -> Result<(), PlayError> {
        match self {
            Self::Move(candidate) => game.play(candidate),
            Self::Resign(army) => game.resign(army),
            Self::Time(army) => game.run_out_of_time(army),
            Self::Call => game.call(),
        }
    }

    /// What [`Token::parse`] reads.
    pub fn write(self, board: &Board) -> String {
        match self {
            Self::Move(written) => write_move(board, written),
            Self::Resign(army) => format!("resign:{}", army.number()),
            Self::Time(army) => format!("time:{}", army.number()),
            Self::Call => "call".into(),
        }
    }
}
