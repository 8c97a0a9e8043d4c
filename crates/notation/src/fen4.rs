//! FEN4, the form in which other programs give a position on Four-player:
//! `turn-dead-short-long-points-quiet-[{extras}-]board`.

use sixfold_board::{Army, Board, BoardId, Cell};
use sixfold_rules::{Piece, Position, Role, Setup};

use crate::{
    error::{PositionError, excerpt},
    fields::count,
};

/// Red, Blue, Yellow and Green are armies 1 to 4.
const COLOURS: [char; 4] = ['r', 'b', 'y', 'g'];
const SIDE: usize = 14;
const EN_PASSANT: &str = "enPassant";

pub(crate) fn is_fen4(text: &str) -> bool {
    matches!(text.as_bytes(), [b'R' | b'B' | b'Y' | b'G', b'-', ..])
}

fn army_of(colour: char) -> Option<Army> {
    Army::from_index(COLOURS.iter().position(|known| known.eq_ignore_ascii_case(&colour))?)
}

fn cell_at(board: &Board, file: usize, rank: usize) -> Option<Cell> {
    board.cell(&format!("{}{rank}", char::from(b'a' + u8::try_from(file).ok()?.min(15))))
}

fn form(problem: String) -> PositionError {
    PositionError::Form(format!("the FEN4 {problem}"))
}

/// A list with 0 or 1 for each army.
fn flags(name: &str, text: &str) -> Result<Vec<bool>, PositionError> {
    let flag = |flag| matches!(flag, "0" | "1").then_some(flag == "1");
    (text.split(',').map(flag).collect::<Option<Vec<_>>>())
        .filter(|flags| flags.len() == COLOURS.len())
        .ok_or_else(|| form(format!("needs four of 0 or 1 for {name}, not `{}`", excerpt(text))))
}

/// The text has no spaces or line breaks. Rights and marks that the pieces rule out are dropped,
/// since other programs leave them standing.
pub(crate) fn parse(text: &str) -> Result<Setup, PositionError> {
    let [turn, dead, short, long, _points, quiet, rest] =
        text.splitn(7, '-').collect::<Vec<_>>()[..]
    else {
        return Err(form("has 7 parts: turn-dead-short-long-points-quiet-board".into()));
    };
    let (extras, rows) = rest.rsplit_once("}-").unwrap_or(("", rest));
    let mut setup = Setup::empty(BoardId::FourPlayer.board());
    setup.turn = turn.chars().find_map(army_of).unwrap_or(Army::GOLD);
    setup.quiet = count(quiet).map_err(|fault| form(format!("has no quiet count: {fault}")))?;
    setup.pieces = parse_rows(setup.board, rows)?;
    if flags("the dead players", dead)?.contains(&true) {
        return Err(PositionError::OtherGame("a dead player".into()));
    }
    for (is_long, rights) in [(false, flags("castling", short)?), (true, flags("castling", long)?)]
    {
        for army in setup.board.armies().filter(|army| rights[army.index()]) {
            let [first, .., last] = setup.board.home_rank(army);
            let ways = [first, last].into_iter().filter_map(|rook| setup.castling_with(rook));
            let mut ways = ways.filter(|(owner, way)| (*owner, way.is_long) == (army, is_long));
            let rook = ways.next().map(|(_, way)| way.rook);
            setup.castling.extend(rook);
        }
    }
    setup.marks = parse_marks(&setup, extras)?;
    setup.pieces.sort_by_key(|&(cell, _)| cell);
    setup.castling.sort_unstable();
    Ok(setup)
}

fn parse_marks(setup: &Setup, extras: &str) -> Result<Vec<Cell>, PositionError> {
    let quoted = || extras.split(['\'', '"']);
    let after = quoted().skip(2).step_by(2);
    let mut keys = quoted().skip(1).step_by(2).zip(after).filter(|(_, it)| it.starts_with(':'));
    if let Some((key, _)) = keys.find(|&(key, _)| key != EN_PASSANT) {
        return Err(PositionError::OtherGame(format!("the extra `{}`", excerpt(key))));
    }
    let skipped = quoted().filter_map(|pair| setup.board.cell(pair.split_once(':')?.0));
    Ok(skipped.filter(|&mark| setup.marker(mark).is_some_and(|army| army != setup.turn)).collect())
}

fn parse_rows(board: &Board, rows: &str) -> Result<Vec<(Cell, Piece)>, PositionError> {
    let found = rows.split('/').count();
    if found != SIDE {
        return Err(form(format!("has {found} ranks, not {SIDE}")));
    }
    let mut pieces = Vec::new();
    for (rank, row) in (1..).zip(rows.rsplit('/')) {
        let mut file: usize = 0;
        for item in row.split(',') {
            let cell = cell_at(board, file, rank);
            match (item.parse::<u8>(), cell) {
                (Ok(gap), _) => file += usize::from(gap),
                (_, None) if matches!(item, "x" | "X") => file += 1,
                _ => {
                    let piece = parse_piece(item)?;
                    let off = || form(format!("has `{item}` off the board on rank {rank}"));
                    pieces.push((cell.ok_or_else(off)?, piece));
                    file += 1;
                }
            }
        }
        if file != SIDE {
            return Err(form(format!("has {file} cells on rank {rank}, not {SIDE}")));
        }
    }
    Ok(pieces)
}

fn parse_piece(text: &str) -> Result<Piece, PositionError> {
    let other = |what: &str| Err(PositionError::OtherGame(format!("{what} `{}`", excerpt(text))));
    match text.chars().collect::<Vec<_>>()[..] {
        ['x' | 'X'] => other("the wall"),
        ['d', ..] => other("the dead piece"),
        [colour, letter] if COLOURS.contains(&colour) => match Role::from_letter(letter) {
            Some(role) => Ok(Piece { role, army: army_of(colour) }),
            None => other("the fairy piece"),
        },
        _ => Err(form(format!("has `{}`, which is neither a piece nor a number", excerpt(text)))),
    }
}

/// Writes a FEN4, for a position on Four-player in which no army has fallen.
///
/// ```
/// # use sixfold_board::BoardId;
/// # use sixfold_notation::*;
/// # use sixfold_rules::*;
/// let start = Position::start(BoardId::FourPlayer.board(), Options::default())?;
/// let fen4 = write_fen4(&start).unwrap();
/// assert!(fen4.starts_with("R-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-x,x,x,yR,yN,yB,yK"));
/// assert_eq!(parse_position(&fen4, Options::default())?.key(), start.key());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_fen4(position: &Position) -> Option<String> {
    let (board, setup) = (position.board(), position.to_setup());
    let is_whole = board.armies().all(|army| position.king(army).is_some())
        && setup.pieces.iter().all(|(_, piece)| piece.army.is_some());
    if board.id() != BoardId::FourPlayer || !is_whole {
        return None;
    }
    let each =
        |item: &dyn Fn(Army) -> String| board.armies().map(item).collect::<Vec<_>>().join(",");
    let rights = |is_long| {
        each(&|army| {
            let mut ways = setup.castling.iter().filter_map(|&rook| setup.castling_with(rook));
            u8::from(ways.any(|(owner, way)| (owner, way.is_long) == (army, is_long))).to_string()
        })
    };
    let marks = each(&|army| {
        let mark = setup.marks.iter().copied().find(|&mark| setup.marker(mark) == Some(army));
        let pair = mark.and_then(|mark| Some([mark, board.pawn_moves(army, mark).step?]));
        format!("'{}'", pair.map_or(String::new(), |it| it.map(|it| board.name(it)).join(":")))
    });
    let extras = if setup.marks.is_empty() {
        String::new()
    } else {
        format!("{{'{EN_PASSANT}':({marks})}}-")
    };
    Some(format!(
        "{}-0,0,0,0-{}-{}-0,0,0,0-{}-{extras}{}",
        COLOURS[setup.turn.index()].to_ascii_uppercase(),
        rights(false),
        rights(true),
        setup.quiet,
        (1..=SIDE).rev().map(|rank| write_row(position, rank)).collect::<Vec<_>>().join("/"),
    ))
}

fn write_row(position: &Position, rank: usize) -> String {
    let item = |file| match cell_at(position.board(), file, rank) {
        None => Some("x".to_owned()),
        Some(cell) => {
            let Piece { role, army } = position.piece_at(cell)?;
            Some(format!("{}{}", COLOURS[army?.index()], role.letter()))
        }
    };
    let items: Vec<_> = (0..SIDE).map(item).collect();
    let runs = items.chunk_by(|one, next| one.is_none() && next.is_none());
    runs.map(|run| run[0].clone().unwrap_or(run.len().to_string())).collect::<Vec<_>>().join(",")
}
