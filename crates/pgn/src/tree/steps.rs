//! A record's events in steps: the start, then each action with what follows it.

use sixfold_rules::Reason;
use sixfold_table::{Event, Record};

/// A draw that a move brings about belongs to that move's step.
pub fn begins_step(event: &Event) -> bool {
    match event {
        Event::End(outcome) => matches!(
            outcome.reason,
            Reason::Agreement | Reason::Called | Reason::Recorded | Reason::TimeUnwinnable
        ),
        other => other.is_action(),
    }
}

pub fn steps(events: &[Event]) -> impl Iterator<Item = &[Event]> {
    let first_action = events.iter().position(begins_step).unwrap_or(events.len());
    let (start, rest) = events.split_at(first_action);
    [start].into_iter().chain(rest.chunk_by(|_, next| !begins_step(next)))
}

pub fn is_note(event: &Event) -> bool {
    matches!(event, Event::Comment(_) | Event::Annotation(_))
}

/// The match as it was played.
pub fn without_notes(record: &Record) -> Record {
    let events = record.events.iter().filter(|event| !is_note(event)).cloned().collect();
    Record { start: record.start.clone(), events }
}
