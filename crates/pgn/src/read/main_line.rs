//! Plays the main line, with its clocks, comments, variations and events.

use sixfold_notation::write_move;
use sixfold_rules::{Move, Position};
use sixfold_table::{Event, Replay};

use super::{
    language::Language,
    notes::{Note, as_prose, take_notes},
    variation,
};
use crate::{
    command::{self, CLOCK, ESTIMATES},
    error::Fault,
    syntax::{RawGame, Token},
};

/// A move of the main line that cannot be played.
pub struct Stop<'a> {
    pub fault: Fault,
    /// That move and all after it.
    pub rest: &'a [Token],
}

/// Plays as far as the moves are legal.
pub fn play<'a>(
    raw: &'a RawGame,
    language: Language,
    replay: &mut Replay,
) -> Result<Option<Stop<'a>>, Fault> {
    let mut tokens = &raw.tokens[..];
    add_notes(raw, language, take_notes(raw, &mut tokens), None, replay)?;
    while let rest @ [token, after @ ..] = tokens {
        tokens = after;
        let position = replay.position();
        let round = position.round();
        let fault = |cause: String| Fault::new(token.line, format!("move {round}: {cause}"));
        let played = match language.find_move(position, raw.text(token)) {
            Ok(played) => played,
            Err(cause) => return Ok(Some(Stop { fault: fault(cause), rest })),
        };
        let mut notes = take_notes(raw, &mut tokens);
        let varies = notes.iter().any(|note| matches!(note, Note::Variation(_)));
        let before = varies.then(|| Box::new(position.clone()));
        let event = played.map_or(Event::Pass, |legal| move_event(position, legal, &mut notes));
        replay.apply(event).map_err(|error| fault(error.to_string()))?;
        add_notes(raw, language, notes, before.as_deref(), replay)?;
    }
    Ok(None)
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
    language: Language,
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
                let from = if raw.goes_onward(tokens) { Some(replay.position()) } else { before };
                match from.and_then(|from| variation::write(raw, language, tokens, from)) {
                    Some(text) => (Event::Annotation(text), 0),
                    None => (Event::Comment(format!("({})", as_prose(raw, tokens))), 0),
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
