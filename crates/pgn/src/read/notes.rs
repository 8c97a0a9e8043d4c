//! What is written between the moves, and how that which cannot be played is kept as text.

use sixfold_rules::Position;

use crate::{
    movetext::comment_text,
    syntax::{Kind, RawGame, Token},
};

/// What is written after a move.
pub enum Note<'a> {
    Sign(u8),
    Comment { text: String, line: u64 },
    Variation(&'a [Token]),
}

/// Takes the notes from the front of `tokens`, up to the next move. Signs come first, as the
/// standard has them.
pub fn take_notes<'a>(raw: &RawGame, tokens: &mut &'a [Token]) -> Vec<Note<'a>> {
    let mut notes = Vec::new();
    while let Some((token, rest)) = tokens.split_first().filter(|(next, _)| next.kind != Kind::Move)
    {
        *tokens = rest;
        notes.push(match token.kind {
            Kind::Nag(number) => Note::Sign(number),
            Kind::Open => Note::Variation(take_variation(tokens)),
            _ => Note::Comment { text: comment_text(raw.text(token)), line: token.line },
        });
    }
    notes.sort_by_key(|note| !matches!(note, Note::Sign(_)));
    notes
}

/// Takes the rest of a variation and its closing bracket.
fn take_variation<'a>(tokens: &mut &'a [Token]) -> &'a [Token] {
    let mut depth = 1;
    let closes = |token: &Token| {
        depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        depth == 0
    };
    let (inside, rest) = tokens.split_at(tokens.iter().position(closes).unwrap_or(tokens.len()));
    *tokens = rest.get(1..).unwrap_or_default();
    inside
}

fn prose_word<'a>(raw: &'a RawGame, token: &Token) -> &'a str {
    match token.kind {
        Kind::Open => "(",
        Kind::Close => ")",
        Kind::Move | Kind::Comment | Kind::Nag(_) => raw.text(token),
    }
}

/// A command such as a clock would be taken for that of the move before the comment.
fn prose(words: &[&str]) -> String {
    comment_text(&words.join(" ")).replace("[%", "[ %")
}

pub fn as_prose(raw: &RawGame, tokens: &[Token]) -> String {
    prose(&tokens.iter().map(|token| prose_word(raw, token)).collect::<Vec<_>>())
}

/// The rest of a main line, with the move numbers that it would have had.
pub fn as_numbered_prose(raw: &RawGame, tokens: &[Token], from: &Position) -> String {
    let armies = from.active_armies().count().max(1);
    let first = from.active_armies().take_while(|&army| army != from.turn()).count();
    let (mut words, mut ply, mut depth) = (Vec::new(), first, 0);
    for token in tokens {
        depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        if depth == 0 && token.kind == Kind::Move {
            let round = from.round() as usize + ply / armies;
            match ply % armies {
                0 => words.push(format!("{round}.")),
                _ if ply == first => words.push(format!("{round}...")),
                _ => {}
            }
            ply += 1;
        }
        words.push(prose_word(raw, token).into());
    }
    prose(&words.iter().map(String::as_str).collect::<Vec<_>>())
}
