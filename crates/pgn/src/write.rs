use std::fmt::Write;

use sixfold_notation::parse_move;
use sixfold_table::{Entry, Event, Happening, History, Record, Replay};

use crate::{
    Document,
    command::{self, CLOCK, ESTIMATES},
    header::TITLE,
    limits,
    movetext::Movetext,
    result,
    source::Decoder,
    syntax::{Found, Score, Splitter},
};

pub const CHECKED: &str = "a replay holds only what has been checked";

/// Writes one game, and the blank line after it.
pub fn write(document: &Document) -> String {
    let mut out = String::new();
    let title = (!document.title.is_empty()).then(|| (TITLE, document.title.clone()));
    for (name, value) in document.header().into_iter().chain(title) {
        let value = value.replace(char::is_control, " ").replace('\\', r"\\").replace('"', "\\\"");
        _ = writeln!(out, "[{name} \"{value}\"]");
    }
    out.push('\n');
    let result = document.result();
    let mut text = movetext(&document.replay, &result);
    text.note(Score::parse(&result).unwrap_or(Score::Open).as_str());
    text.wrap_into(&mut out);
    out.push('\n');
    out
}

impl Document {
    /// Export spells out more than import asks for, so a game near a limit could come to pass it.
    pub fn check_size(&self) -> Result<(), String> {
        /// No event but a note is written as more tokens than this.
        const TOKENS_OF_EVENT: usize = 4;
        let most_tokens = |event: &Event| match event {
            Event::Comment(text) | Event::Annotation(text) => text.len(),
            _ => TOKENS_OF_EVENT,
        };
        if self.replay.record().events.iter().map(most_tokens).sum::<usize>() < limits::TOKENS {
            return Ok(());
        }
        let text = write(self);
        let fault = match Splitter::new(Decoder::new(Box::new(text.as_bytes()), None), 0).next() {
            Ok(Found::Game(raw)) => raw.fault.map(|fault| fault.message),
            Ok(Found::End { .. }) => None,
            Err(error) => Some(error.to_string()),
        };
        fault.map_or(Ok(()), |cause| Err(format!("once it is written in standard form, {cause}")))
    }
}

/// Among more than two armies, only the story knows which move made a mate that took effect later.
fn told_moves(record: &Record) -> Vec<String> {
    if !record.start.board.board().is_multiplayer() {
        return Vec::new();
    }
    let (_, history) = History::of(record.clone()).expect(CHECKED);
    let san = |entry: &Entry| match &entry.happening {
        Happening::Move(played) => Some(played.san.clone()),
        _ => None,
    };
    history.entries().iter().filter_map(san).collect()
}

fn movetext(whole: &Replay, result: &str) -> Movetext {
    let record = whole.record();
    let board = record.start.board.board();
    let mut replay = Replay::new(record.start.clone()).expect(CHECKED);
    let mut text = Movetext::default();
    let told = told_moves(record);
    let is_sign =
        |event: &&Event| matches!(event, Event::Annotation(sign) if sign.starts_with('$'));
    let mut events = record.events.iter().peekable();
    while let Some(event) = events.next() {
        match event {
            Event::Move { text: played, clock, estimates } => {
                let position = replay.position();
                match told.get(replay.plies() as usize) {
                    Some(san) => text.play_as(position, san),
                    None => text.play(position, Some(parse_move(board, played).expect(CHECKED))),
                }
                while let Some(Event::Annotation(sign)) = events.next_if(is_sign) {
                    text.note(sign);
                }
                if let Some(readings) = readings(*clock, estimates) {
                    text.comment(&readings);
                }
            }
            Event::Pass => text.play(replay.position(), None),
            Event::Comment(comment) => text.comment(comment),
            Event::Annotation(annotation) => text.note(annotation),
            // The Result tag may say all that there is to say.
            Event::End(outcome)
                if events.peek().is_none()
                    && result::winners(board, result)
                        .and_then(|winners| result::ending(replay.game(), winners))
                        .is_some_and(|implied| implied == *outcome) => {}
            _ => text.comment(&command::write_event(event, board.is_multiplayer()).expect(CHECKED)),
        }
        replay.apply(event.clone()).expect(CHECKED);
    }
    text
}

/// The comment that gives a move's clock and estimates.
fn readings(clock: Option<u32>, estimates: &[u8]) -> Option<String> {
    let clock = clock.map(|millis| format!("{CLOCK}{}]", command::write_clock(millis)));
    let estimates =
        (!estimates.is_empty()).then(|| format!("{ESTIMATES}{}]", command::joined(estimates, ",")));
    [clock, estimates].into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}
