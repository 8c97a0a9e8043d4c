//! Algebraic notation. It is standard on the classic board, and the same with longer cell names
//! on the others. `+` is a check to any army, and `#` a move that makes a mate and so fells an army,
//! or captures a king.

use sixfold_board::{Army, Board, Cell};
use sixfold_rules::{Fall, Move, Position, Reason, Role};

use crate::error::{MoveError, excerpt};

/// Writes a legal move in algebraic notation: `Nf3`, `dxe24`, `O-O`, `a21=Q#`.
///
/// # Panics
/// If the move is not legal.
pub fn write_san(position: &Position, legal: Move) -> String {
    let mut after = position.clone();
    after.play(legal).expect("only a legal move has a name");
    let board = position.board();
    let mut text = String::new();
    if position.castling_rook(legal).is_some() {
        let long = position.castling_move(true) == Some(position.usual_form(legal));
        text.push_str(if long { "O-O-O" } else { "O-O" });
    } else {
        let role = position.piece_at(legal.from()).map_or(Role::Pawn, |piece| piece.role);
        let captures = position.captured_by(legal).is_some();
        text.extend((role != Role::Pawn).then(|| role.letter()));
        text.push_str(origin(position, legal, role, captures));
        text.extend(captures.then_some('x'));
        text.push_str(board.name(legal.to()));
        text.extend(legal.promotion().into_iter().flat_map(|role| ['=', role.letter()]));
    }
    text.extend(suffix(position, &after));
    text
}

/// As little of the starting cell's name as tells the move from its rivals.
fn origin(position: &Position, legal: Move, role: Role, captures: bool) -> &'static str {
    let board = position.board();
    let (from, name) = (legal.from(), board.name(legal.from()));
    let mut rivals = position.legal_moves_to(role, legal.to());
    rivals
        .retain(|rival| rival.from() != from && position.captured_by(*rival).is_some() == captures);
    let file_tells = rivals.iter().all(|rival| board.file(rival.from()) != board.file(from));
    let number_tells = rivals.iter().all(|rival| board.number(rival.from()) != board.number(from));
    match role {
        Role::Pawn if captures && file_tells => &name[..1],
        _ if rivals.is_empty() => "",
        Role::Pawn => name,
        _ if file_tells => &name[..1],
        _ if number_tells => &name[1..],
        _ => name,
    }
}

fn suffix(before: &Position, after: &Position) -> Option<char> {
    let mut falls = after.falls()[before.falls().len()..].iter();
    let newly_checked = |army: Army| {
        let old = before.checkers(army);
        after.checkers(army).iter().any(|checker| !old.contains(checker))
    };
    // A mate that stood before the move is another army's work.
    let stood = |army| before.is_in_check(army) && before.moves_of(army).is_empty();
    let made_here = |fall: &Fall| match fall.reason {
        Reason::Checkmate => !stood(fall.army),
        reason => reason == Reason::KingCaptured,
    };
    if falls.any(made_here) {
        Some('#')
    } else {
        after.active_armies().any(newly_checked).then_some('+')
    }
}

/// What a written move says, before the position is consulted.
struct Pattern {
    role: Option<Role>,
    file: Option<char>,
    number: Option<u8>,
    captures: bool,
    taken: Option<Role>,
    to: Cell,
    promotion: Option<Role>,
}

fn role_of(symbol: char) -> Option<Role> {
    const FIGURINES: [Role; 6] =
        [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
    match symbol {
        '♔'..='♟' => Some(FIGURINES[(symbol as usize - '♔' as usize) % 6]),
        _ => Role::from_letter(symbol),
    }
}

impl Pattern {
    fn parse(board: &Board, text: &str, whole: &str) -> Result<Self, MoveError> {
        let malformed = || MoveError::Malformed(excerpt(whole));
        let mut chars = text.trim_end_matches(')').chars();
        let role = chars.clone().next().and_then(role_of).inspect(|_| _ = chars.next());
        let promotion = (chars.clone().next_back())
            .and_then(|symbol| role_of(symbol.to_ascii_uppercase()))
            .inspect(|_| _ = chars.next_back());
        let body = chars.as_str().trim_end_matches(['=', '(', '/']);
        let before_digits = body.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        if before_digits.len() == body.len()
            || !before_digits.ends_with(|c: char| c.is_ascii_lowercase())
        {
            return Err(malformed());
        }
        let (origin, target) = body.split_at(before_digits.len() - 1);
        let to = board.cell(target).ok_or_else(|| MoveError::NoSuchCell(excerpt(target)))?;
        // PGN4 names the piece that is taken.
        let taken = origin.rsplit_once('x').and_then(|(_, piece)| role_of(piece.parse().ok()?));
        let origin = if taken.is_some() { origin.trim_end_matches(|it| it != 'x') } else { origin };
        let captures = origin.ends_with(['x', 'X', ':', '×']);
        let origin = origin.strip_suffix(['x', 'X', ':', '×', '-', '–']).unwrap_or(origin);
        let file = origin.chars().next().filter(char::is_ascii_lowercase);
        let number = match &origin[usize::from(file.is_some())..] {
            "" => None,
            digits => Some(digits.parse().map_err(|_| malformed())?),
        };
        Ok(Self { role, file, number, captures, taken, to, promotion })
    }

    fn fits(&self, position: &Position, role: Role, legal: Move) -> bool {
        let (board, from) = (position.board(), legal.from());
        let names_a_push = role == Role::Pawn && self.file.is_none() && !self.captures;
        self.file.is_none_or(|file| file == board.file(from))
            && self.number.is_none_or(|number| number == board.number(from))
            && self
                .taken
                .is_none_or(|role| position.piece_at(legal.to()).is_some_and(|it| it.role == role))
            && !(names_a_push && position.captured_by(legal).is_some())
    }
}

/// Whether a text that castles does so on the long side.
fn castles_long(text: &str) -> Option<bool> {
    let is_letter = |symbol| matches!(symbol, 'O' | 'o' | '0');
    if !text
        .chars()
        .all(|symbol| is_letter(symbol) || matches!(symbol, '-' | '–' | '—' | '‑' | '−'))
    {
        return None;
    }
    match text.chars().filter(|&symbol| is_letter(symbol)).count() {
        2 => Some(false),
        3 => Some(true),
        _ => None,
    }
}

/// Finds the legal move that a text names. Besides strict algebraic notation it reads `0-0`,
/// `e8Q`, `exd6e.p.`, `Ng1-f3`, `g1f3`, `Bi14xBa6`, figurines, and any checks or `!?` at the end.
///
/// ```
/// # use sixfold_notation::*;
/// # use sixfold_rules::Options;
/// let position = parse_position("classic Ra1,Ke1/Ke8 - 1 a1 - 0", Options::default())?;
/// assert_eq!(write_move(position.board(), parse_san(&position, "0-0-0")?), "e1c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse_san(position: &Position, text: &str) -> Result<Move, MoveError> {
    const MARKS: [char; 7] = ['+', '#', '!', '?', '†', '‡', ' '];
    let board = position.board();
    let bare = text.trim_start().trim_end_matches(MARKS);
    let bare = bare.strip_suffix("e.p.").or(bare.strip_suffix("ep")).unwrap_or(bare);
    let bare = bare.trim_end_matches(MARKS);
    let illegal = || MoveError::Illegal(excerpt(text));

    if let Some(is_long) = castles_long(bare) {
        return position.castling_move(is_long).ok_or_else(illegal);
    }
    let pattern = Pattern::parse(board, bare, text)?;
    let role_on_origin = || {
        let origin = board.cell(&format!("{}{}", pattern.file?, pattern.number?))?;
        Some(position.piece_at(origin)?.role)
    };
    let role = pattern.role.or_else(role_on_origin).unwrap_or(Role::Pawn);
    let king = position.king(position.turn()).filter(|_| role == Role::King);
    let to = king.map_or(pattern.to, |king| position.usual_form(Move::new(king, pattern.to)).to());
    let mut moves = position.legal_moves_to(role, to);
    moves.retain(|&legal| pattern.fits(position, role, legal));
    if pattern.promotion.is_none() && moves.iter().any(|legal| legal.promotion().is_some()) {
        return Err(MoveError::MissingPromotion(excerpt(text)));
    }
    moves.retain(|legal| legal.promotion() == pattern.promotion);
    if moves.len() > 1 {
        // Through the centre, a push and a capture en passant can leave one file for one cell.
        moves.retain(|&legal| position.captured_by(legal).is_some() == pattern.captures);
        return if let [only] = moves[..] {
            Ok(only)
        } else {
            Err(MoveError::Ambiguous(excerpt(text)))
        };
    }
    moves.first().copied().ok_or_else(illegal)
}
