//! How the main line follows a record. It has a node for each step: the start, then each action
//! with the events after it.

use sixfold_notation::{parse_move, write_move};
use sixfold_rules::Reason;
use sixfold_table::{Event, Record};

use crate::{Play, Tree};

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

fn play_of(record: &Record, step: &[Event]) -> Play {
    match step.first().filter(|event| begins_step(event)) {
        None => Play::Start,
        Some(Event::Move { text, .. }) => parse_move(record.start.board.board(), text)
            .map_or(Play::Other, |played| Play::Move(Some(played))),
        Some(Event::Pass) => Play::Move(None),
        Some(_) => Play::Other,
    }
}

impl Tree {
    /// A node for each step of the match, and no note.
    pub fn bare(record: &Record) -> Self {
        let main = steps(&record.events).map(|step| play_of(record, step).into()).collect();
        Self { main, is_open: false }
    }

    /// The same notes on every step of the match as it now stands. Where the main line has moves
    /// that the match lacks, they become a variation.
    pub fn laid_on(self, record: &Record) -> Self {
        let mut tree = Self::bare(record);
        tree.graft(vec![0], self.main);
        tree
    }

    /// The record of an open main line. It keeps the events of `record` as far as the two agree.
    pub fn record(&self, record: &Record) -> Record {
        let kept = steps(&record.events).zip(&self.main);
        let kept: Vec<_> = kept
            .map_while(|(step, node)| (play_of(record, step) == node.play).then_some(step))
            .collect();
        let mut events = kept.concat();
        events.extend(self.main[kept.len()..].iter().map(|node| match node.play {
            Play::Move(Some(played)) => {
                let text = write_move(record.start.board.board(), played);
                Event::Move { text, clock: None, estimates: Vec::new() }
            }
            _ => Event::Pass,
        }));
        Record { start: record.start.clone(), events }
    }
}
