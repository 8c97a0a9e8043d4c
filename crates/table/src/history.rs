//! The story of a match as players read it: moves by name, with falls and the ending among them.

use sixfold_board::{Army, Cell};
use sixfold_notation::{parse_move, write_san};
use sixfold_rules::{Fall, Fallen, Move, Options, Outcome, Position};

use crate::{Event, Record, Replay, ReplayError};

/// What became of a fallen army's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Conquered,
    Frozen,
    Removed,
    /// The fall ended the match.
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub army: Army,
    pub round: u32,
    pub san: String,
    /// Empty for a null move.
    pub route: Vec<Cell>,
    pub captured: Option<Cell>,
    pub castling_rook: Option<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Move(Played),
    Fall(Fall, Fate),
    Options(Options),
    TakeOver { from: Army, army: Army },
    LastRound,
    End(Outcome),
    Comment(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// How many of the record's events have happened when it has.
    pub events: usize,
    /// How many plies have been played when it has happened.
    pub ply: u32,
    /// The table's revision that added it, so that a viewer can be sent only what is new.
    pub revision: u32,
    pub happening: Happening,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    entries: Vec<Entry>,
}

fn describe(position: &Position, event: &Event) -> Option<Happening> {
    let pass = Played {
        army: position.turn(),
        round: position.round(),
        san: "--".into(),
        route: Vec::new(),
        captured: None,
        castling_rook: None,
    };
    Some(match event {
        Event::Move { text, .. } => {
            let legal =
                parse_move(position.board(), text).ok().filter(|&m| position.is_legal(m))?;
            Happening::Move(Played {
                san: write_san(position, legal),
                route: position.route(legal.from(), legal.to()),
                captured: position.captured_by(legal),
                castling_rook: position.castling_rook(legal),
                ..pass
            })
        }
        Event::Pass => Happening::Move(pass),
        Event::Options(options) => Happening::Options(*options),
        &Event::TakeOver { from, army } => Happening::TakeOver { from, army },
        Event::LastRound => Happening::LastRound,
        Event::Comment(text) => Happening::Comment(text.clone()),
        _ => return None,
    })
}

fn fate(position: &Position, fall: Fall) -> Fate {
    // Only the fall that ends a match leaves an army its pieces.
    if position.king(fall.army).is_some()
        || (position.falls().last() == Some(&fall)
            && position.outcome().is_some_and(|end| !end.is_draw() && end.reason == fall.reason))
    {
        Fate::Left
    } else if position.options().conquest && fall.by.is_some() {
        Fate::Conquered
    } else if position.options().fallen == Fallen::Freeze {
        Fate::Frozen
    } else {
        Fate::Removed
    }
}

impl History {
    /// Replays a record and tells its story.
    pub fn of(record: Record) -> Result<(Replay, Self), ReplayError> {
        let mut replay = Replay::new(record.start)?;
        let mut history = Self::default();
        history.note_consequences(&replay, 0, None, 0);
        for event in record.events {
            history
                .follow(&mut replay, event, 0)
                .map_err(|cause| replay.blame_next_event(cause))?;
        }
        Ok((replay, history))
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries of the first `events` events.
    pub fn up_to(&self, events: usize) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.events <= events)]
    }

    pub(crate) fn truncate(&mut self, events: usize) {
        self.entries.truncate(self.up_to(events).len());
    }

    /// Applies an event, and notes it and what it brings about.
    pub(crate) fn follow(
        &mut self,
        replay: &mut Replay,
        event: Event,
        revision: u32,
    ) -> Result<(), ReplayError> {
        let described = describe(replay.position(), &event);
        let (falls, outcome) = (replay.position().falls().len(), replay.game().outcome().cloned());
        replay.apply(event)?;
        if let Some(happening) = described {
            self.push(replay, happening, revision);
        }
        self.note_consequences(replay, falls, outcome, revision);
        Ok(())
    }

    fn note_consequences(
        &mut self,
        replay: &Replay,
        falls: usize,
        before: Option<Outcome>,
        revision: u32,
    ) {
        let position = replay.position();
        for &fall in &position.falls()[falls..] {
            self.push(replay, Happening::Fall(fall, fate(position, fall)), revision);
        }
        if let Some(outcome) = position.outcome().filter(|&now| Some(now) != before.as_ref()) {
            self.push(replay, Happening::End(outcome.clone()), revision);
        }
    }

    fn push(&mut self, replay: &Replay, happening: Happening, revision: u32) {
        let events = replay.record().events.len();
        self.entries.push(Entry { events, ply: replay.plies(), revision, happening });
    }
}
