//! Checks a variation and writes it in standard form. What cannot be played is kept as a comment,
//! so a slip in the analysis costs neither the game nor the text.

use sixfold_rules::Position;

use super::{
    language::Language,
    notes::{Note, as_prose, take_notes},
};
use crate::{
    movetext::Movetext,
    syntax::{RawGame, Token},
};

/// The variation in its brackets, unless even its first move cannot be played.
pub fn write(
    raw: &RawGame,
    language: Language,
    mut tokens: &[Token],
    from: &Position,
) -> Option<String> {
    let mut text = Movetext::default();
    let mut position = Box::new(from.clone());
    let mut before = None;
    loop {
        for note in take_notes(raw, &mut tokens) {
            add_note(raw, language, note, before.as_deref(), &mut text);
        }
        let Some(token) = tokens.first() else { break };
        let Ok(played) = language.find_move(&position, raw.text(token)) else {
            text.comment(&as_prose(raw, tokens));
            break;
        };
        text.play(&position, played);
        before = Some(position.clone());
        match played {
            Some(legal) => position.play(legal).ok()?,
            None => position.pass().ok()?,
        }
        tokens = &tokens[1..];
    }
    before.map(|_| format!("({})", text.into_line()))
}

fn add_note(
    raw: &RawGame,
    language: Language,
    note: Note,
    before: Option<&Position>,
    text: &mut Movetext,
) {
    match note {
        Note::Sign(number) if before.is_none() => text.comment(&format!("${number}")),
        Note::Sign(number) => text.note(&format!("${number}")),
        Note::Comment { text: comment, .. } if comment.is_empty() => {}
        Note::Comment { text: comment, .. } => text.comment(&comment),
        Note::Variation([]) => {}
        Note::Variation(tokens) => match before.and_then(|from| write(raw, language, tokens, from))
        {
            Some(variation) => text.note(&variation),
            None => text.comment(&format!("({})", as_prose(raw, tokens))),
        },
    }
}
