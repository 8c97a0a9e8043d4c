//! Writes movetext: numbers, moves and comments in one text, which is wrapped afterwards.

use std::fmt::Write;

use sixfold_board::Army;
use sixfold_notation::write_san;
use sixfold_notes::Notes;
use sixfold_rules::{Move, Position};

const LINE_BYTES: usize = 79;

#[derive(Default)]
pub struct Movetext {
    text: String,
    /// The move number of the move before.
    round: Option<u32>,
    /// Whether the next move follows on from the last with nothing between them.
    flowing: bool,
}

impl Movetext {
    fn space(&mut self) -> &mut String {
        self.text.extend((!self.text.is_empty()).then_some(' '));
        &mut self.text
    }

    /// Adds a legal move, or a null move.
    pub fn play(&mut self, position: &Position, played: Option<Move>) {
        self.play_as(position, &played.map_or("--".into(), |legal| write_san(position, legal)));
    }

    pub fn play_as(&mut self, position: &Position, san: &str) {
        let round = position.round();
        if position.turn() == Army::GOLD || self.round.is_some_and(|last| last != round) {
            _ = write!(self.space(), "{round}.");
        } else if !self.flowing {
            _ = write!(self.space(), "{round}...");
        }
        self.space().push_str(san);
        (self.round, self.flowing) = (Some(round), true);
    }

    pub fn comment(&mut self, text: &str) {
        self.note(&format!("{{{text}}}"));
    }

    /// Adds a move's signs, the comment that gives its clock and estimates, and its comments.
    pub fn notes(&mut self, notes: &Notes, readings: Option<String>) {
        notes.signs.iter().for_each(|number| self.note(&format!("${number}")));
        readings.iter().chain(&notes.comments).for_each(|comment| self.comment(comment));
    }

    /// Adds what is movetext already.
    pub fn note(&mut self, text: &str) {
        self.space().push_str(text);
        self.flowing &= text.starts_with('$');
    }

    pub fn into_line(self) -> String {
        self.text
    }

    pub fn wrap_into(&self, out: &mut String) {
        self.text.split('\n').for_each(|paragraph| wrap(paragraph, out));
    }
}

/// No line begins with `%` or `[`, which readers take for an escape or a tag, and no command is
/// broken.
fn wrap(text: &str, out: &mut String) {
    const NO_LINE_START: [char; 2] = ['%', '['];
    let mut pieces: Vec<usize> = vec![0];
    let (mut at, mut in_command) = (0, false);
    for word in text.split(' ') {
        if at > 0 && !in_command && !word.starts_with(NO_LINE_START) {
            pieces.push(at);
        }
        in_command = (in_command || word.contains("[%")) && !word.contains([']', '}']);
        at += word.len() + 1;
    }
    pieces.push(at);
    out.extend(text.starts_with(NO_LINE_START).then_some(' '));
    let mut line_start = 0;
    for piece in pieces.windows(2) {
        if piece[0] > line_start && piece[1] - 1 - line_start > LINE_BYTES {
            out.push_str(&text[line_start..piece[0] - 1]);
            out.push('\n');
            line_start = piece[0];
        }
    }
    out.push_str(&text[line_start..]);
    out.push('\n');
}
