use std::fmt::Write;

use sixfold_notation::parse_move;
use sixfold_notes::{Line, Node, Play, steps};
use sixfold_rules::Position;
use sixfold_table::{Entry, Event, Happening, History, Record, Replay};

use crate::{
    Document, Problem,
    command::{self, CLOCK, ESTIMATES, ONWARD},
    limits,
    movetext::Movetext,
    result,
    syntax::{Found, Score, Splitter},
    tag_names::{NOTES_DIGEST, TITLE},
};

pub const CHECKED: &str = "a replay holds only what has been checked";

/// Writes one game, and the blank line after it.
pub fn write(document: &Document) -> String {
    let mut out = String::new();
    let title = (!document.title.is_empty()).then(|| (TITLE, document.title.clone()));
    let digest = document.id().and_then(|_| document.notes.digest());
    let digest = digest.map(|digest| (NOTES_DIGEST, format!("{digest:016x}")));
    for (name, value) in document.header().into_iter().chain(digest).chain(title) {
        let value = value.replace(char::is_control, " ").replace('\\', r"\\").replace('"', "\\\"");
        _ = writeln!(out, "[{name} \"{value}\"]");
    }
    out.push('\n');
    let result = document.result();
    let mut text = movetext(document, &result);
    text.note(Score::parse(&result).unwrap_or(Score::Open).as_str());
    text.wrap_into(&mut out);
    out.push('\n');
    out
}

/// No move is written as more tokens than this, with its clock and any brackets round it.
const TOKENS_OF_MOVE: usize = 4;

impl Document {
    /// Whether import would take its export back. Export spells out more than import asks for, so
    /// a game near a limit could come to pass it.
    pub fn check_size(&self) -> Result<(), Problem> {
        if self.replay.plies() as usize > limits::PLIES {
            return Err(limits::TOO_MANY_PLIES.into());
        }
        if self.notes.nesting() > limits::NESTING {
            return Err(limits::TOO_DEEP.into());
        }
        let events = self.replay.record().events.len();
        if TOKENS_OF_MOVE * events + self.notes.bytes() < limits::TOKENS {
            return Ok(());
        }
        let text = write(self);
        let fault = match Splitter::of_text(&text).next() {
            Ok(Found::Game(raw)) => raw.fault.map(|fault| fault.problem),
            Ok(Found::End { .. }) => None,
            Err(error) => Some(error.into()),
        };
        fault.map_or(Ok(()), |cause| Err(Problem::OnceWritten { cause: Box::new(cause) }))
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

/// The line in its brackets, after what `text` holds. A change of the rules at the table can make
/// a move illegal, and the line then ends before it.
fn variation(mut text: Movetext, from: &Position, line: &[Node]) -> Option<String> {
    let mut position = Box::new(from.clone());
    let mut alternatives: Option<&[Line]> = None;
    for Node { play, notes, branches } in line {
        let before = position.clone();
        let (&Play::Move(played), Ok(())) = (play, play.make(&mut position)) else { break };
        notes.lead.iter().for_each(|comment| text.comment(comment));
        text.play(&before, played);
        text.notes(notes, None);
        add_variations(&mut text, &before, alternatives.unwrap_or_default());
        alternatives = Some(branches);
    }
    alternatives.map(|_| format!("({})", text.into_line()))
}

fn add_variations(text: &mut Movetext, from: &Position, lines: &[Line]) {
    let written = lines.iter().filter_map(|line| variation(Movetext::default(), from, line));
    written.for_each(|variation| text.note(&variation));
}

/// PGN knows a variation only as an alternative to a move. One that goes on where no move follows
/// repeats the last move, as other programs do. Where that is not enough, a command says so.
fn onward(play: Play, before: &Position, after: &Position, line: &Line) -> Option<String> {
    let mut text = Movetext::default();
    if matches!(play, Play::Move(_)) && !after.board().is_multiplayer() {
        return variation(text, before, &[&[play.into()], &line[..]].concat());
    }
    text.comment(ONWARD);
    variation(text, after, line)
}

/// The main line as far as it is written.
struct Writer<'a> {
    text: Movetext,
    replay: Replay,
    told: Vec<String>,
    result: &'a str,
}

impl Writer<'_> {
    /// The Result tag may say all that there is to say of an event that `is_last`. Gives the
    /// comment for a move's clock and estimates.
    fn event(&mut self, event: &Event, is_last: bool) -> Option<String> {
        let Self { text, replay, told, result } = self;
        let (position, board) = (replay.position(), replay.position().board());
        let mut comment = None;
        match event {
            Event::Move { text: played, clock, estimates } => {
                match told.get(replay.plies() as usize) {
                    Some(san) => text.play_as(position, san),
                    None => text.play(position, Some(parse_move(board, played).expect(CHECKED))),
                }
                comment = readings(*clock, estimates);
            }
            Event::Pass => text.play(position, None),
            Event::End(outcome)
                if is_last
                    && result::winners(board, result)
                        .and_then(|winners| result::ending(replay.game(), winners))
                        .is_some_and(|implied| implied == *outcome) => {}
            _ => text.comment(&command::write_event(event, board.is_multiplayer()).expect(CHECKED)),
        }
        replay.apply(event.clone()).expect(CHECKED);
        comment
    }
}

fn movetext(document: &Document, result: &str) -> Movetext {
    let (record, nodes) = (document.replay.record(), document.notes.main_line());
    let replay = Replay::new(record.start.clone()).expect(CHECKED);
    let mut writer = Writer { text: Movetext::default(), replay, told: told_moves(record), result };
    let (bare, steps) = (Node::from(Play::Other), Vec::from_iter(steps(&record.events)));
    let is_move = |step: &[Event]| step.first().is_some_and(Event::is_ply);
    for (index, &step) in steps.iter().enumerate() {
        let (node, next) = (nodes.get(index).unwrap_or(&bare), steps.get(index + 1));
        let earlier = index.checked_sub(1).and_then(|at| nodes.get(at)).filter(|_| is_move(step));
        let alternatives = &earlier.unwrap_or(&bare).branches;
        let goes_onward = !node.branches.is_empty() && !next.is_some_and(|next| is_move(next));
        let before = (goes_onward || !alternatives.is_empty())
            .then(|| Box::new(writer.replay.position().clone()));
        let (action, sequel) = step.split_at(usize::from(index > 0));
        let ends = matches!(sequel.last(), Some(Event::End(_)));
        let (sequel, end) = sequel.split_at(sequel.len() - usize::from(ends));

        let is_last = next.is_none() && step.len() == 1 && node.is_bare();
        let readings = action.first().and_then(|event| writer.event(event, is_last));
        writer.text.notes(&node.notes, readings);
        if let Some(before) = &before {
            add_variations(&mut writer.text, before, alternatives);
        }
        sequel.iter().for_each(|event| _ = writer.event(event, false));
        if let Some(before) = before.filter(|_| goes_onward) {
            let after = writer.replay.position();
            let lines = node.branches.iter().filter_map(|it| onward(node.play, &before, after, it));
            lines.for_each(|line| writer.text.note(&line));
        }
        end.iter().for_each(|event| _ = writer.event(event, next.is_none()));
    }
    writer.text
}

/// The comment that gives a move's clock and estimates.
fn readings(clock: Option<u32>, estimates: &[u8]) -> Option<String> {
    let clock = clock.map(|millis| format!("{CLOCK}{}]", command::write_clock(millis)));
    let estimates =
        (!estimates.is_empty()).then(|| format!("{ESTIMATES}{}]", command::joined(estimates, ",")));
    [clock, estimates].into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}
