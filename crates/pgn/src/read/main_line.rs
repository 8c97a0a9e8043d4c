//! Plays the main line, with its clocks, comments, variations and events.

use sixfold_notation::{parse_san, write_move};
use sixfold_rules::{Move, Position};
use sixfold_table::{Event, Replay};

use super::variation;
use crate::{
    command::{self, CLOCK, ESTIMATES},
    error::{Fault, excerpt},
    movetext::comment_text,
    syntax::{Kind, RawGame, Token, word},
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

/// The legal move that a word names, or none for a null move.
pub fn find_move(position: &Position, text: &str) -> Result<Option<Move>, String> {
    if position.outcome().is_some() {
        Err(format!("`{}` comes after the end of the game", excerpt(text)))
    } else if !word::is_null_move(text) {
        parse_san(position, text).map(Some).map_err(|error| error.to_string())
    } else if position.is_in_check(position.turn()) {
        Err("a null move cannot answer a check".into())
    } else {
        Ok(None)
    }
}

pub fn play(raw: &RawGame, replay: &mut Replay) -> Result<(), Fault> {
    let mut tokens = &raw.tokens[..];
    add_notes(raw, take_notes(raw, &mut tokens), None, replay)?;
    while let Some(token) = tokens.split_off_first() {
        let position = replay.position();
        let round = position.round();
        let fault = |cause: String| Fault::new(token.line, format!("move {round}: {cause}"));
        let played = find_move(position, raw.text(token)).map_err(fault)?;
        let mut notes = take_notes(raw, &mut tokens);
        let varies = notes.iter().any(|note| matches!(note, Note::Variation(_)));
        let before = varies.then(|| Box::new(position.clone()));
        let event = played.map_or(Event::Pass, |legal| move_event(position, legal, &mut notes));
        replay.apply(event).map_err(|error| fault(error.to_string()))?;
        add_notes(raw, notes, before.as_deref(), replay)?;
    }
    Ok(())
}

/// The clock and the estimates move from the comments into the event.
fn move_event(position: &Position, legal: Move, notes: &mut [Note]) -> Event {
    let board = position.board();
    let (mut clock, mut estimates) = (None, None);
    for note in notes {
        if let Note::Comment { text, .. } = note {
            let read = |list: &str| command::parse_estimates(list, board.armies().len());
            clock = clock.or_else(|| command::take(text, CLOCK, command::parse_clock));
            estimates = estimates.or_else(|| command::take(text, ESTIMATES, read));
        }
    }
    Event::Move { text: write_move(board, legal), clock, estimates: estimates.unwrap_or_default() }
}

/// `before` is the position that any variations begin from.
fn add_notes(
    raw: &RawGame,
    notes: Vec<Note>,
    before: Option<&Position>,
    replay: &mut Replay,
) -> Result<(), Fault> {
    for note in notes {
        let (event, line) = match note {
            Note::Sign(number) if replay.plies() == 0 => (Event::Comment(format!("${number}")), 0),
            Note::Sign(number) => (Event::Annotation(format!("${number}")), 0),
            Note::Variation([]) => continue,
            Note::Variation(tokens) => {
                match before.and_then(|from| variation::write(raw, tokens, from)) {
                    Some(text) => (Event::Annotation(text), 0),
                    None => (Event::Comment(format!("({})", variation::as_prose(raw, tokens))), 0),
                }
            }
            Note::Comment { text, .. } if text.is_empty() => continue,
            Note::Comment { text, line } => {
                let event = command::parse_event(&text).map_err(|cause| Fault::new(line, cause))?;
                (event.unwrap_or(Event::Comment(text)), line)
            }
        };
        replay.apply(event).map_err(|error| Fault::new(line, error.to_string()))?;
    }
    Ok(())
}
