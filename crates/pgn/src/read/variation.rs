//! Checks a variation and writes it in standard form. What cannot be played is kept as a comment,
//! so a slip in the analysis costs neither the game nor the text.

use sixfold_rules::Position;

use super::main_line::{Note, find_move, take_notes};
use crate::{
    movetext::{Movetext, comment_text},
    syntax::{Kind, RawGame, Token},
};

/// The variation in its brackets, unless even its first move cannot be played.
pub fn write(raw: &RawGame, mut tokens: &[Token], from: &Position) -> Option<String> {
    let mut text = Movetext::default();
    let mut position = Box::new(from.clone());
    let mut before = None;
    loop {
        for note in take_notes(raw, &mut tokens) {
            add_note(raw, note, before.as_deref(), &mut text);
        }
        let Some(token) = tokens.first() else { break };
        let Ok(played) = find_move(&position, raw.text(token)) else {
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

fn add_note(raw: &RawGame, note: Note, before: Option<&Position>, text: &mut Movetext) {
    match note {
        Note::Sign(number) if before.is_none() => text.comment(&format!("${number}")),
        Note::Sign(number) => text.note(&format!("${number}")),
        Note::Comment { text: comment, .. } if comment.is_empty() => {}
        Note::Comment { text: comment, .. } => text.comment(&comment),
        Note::Variation([]) => {}
        Note::Variation(tokens) => match before.and_then(|from| write(raw, tokens, from)) {
            Some(variation) => text.note(&variation),
            None => text.comment(&format!("({})", as_prose(raw, tokens))),
        },
    }
}

pub fn as_prose(raw: &RawGame, tokens: &[Token]) -> String {
    let word = |token: &Token| match token.kind {
        Kind::Nag(number) => format!("${number}"),
        Kind::Open => "(".into(),
        Kind::Close => ")".into(),
        Kind::Move | Kind::Comment => raw.text(token).into(),
    };
    comment_text(&tokens.iter().map(word).collect::<Vec<_>>().join(" "))
}
