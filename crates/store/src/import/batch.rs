//! Reads and checks a file's games, a batch at a time and ahead of their storing.

use std::{
    iter, mem,
    panic::resume_unwind,
    sync::{Mutex, PoisonError},
    thread,
};

use sixfold_notes::{Memory, Tree};
use sixfold_pgn::{Document, ProfileLine, Reader, Reading, Remark, Unchecked};
use sixfold_table::{Event, Record, Replay};
use uuid::Uuid;

use crate::{StoreError, error::Result, keys::Keys, notes, pages, row::Row};

/// A batch is small enough that a match being played beside the import hardly waits.
const BATCH_GAMES: usize = 1000;
const BATCH_BYTES: usize = 4 << 20;
/// With more than this checking moves, SQLite cannot keep up.
const MOST_THREADS: usize = 5;

/// A checked game, ready to be stored.
pub struct Arrival {
    pub row: Row,
    pub pages: Vec<String>,
    /// As they are stored.
    pub notes: String,
    pub keys: Keys,
    /// The id that it came with, or else the one that follows from its tags, moves and notes.
    pub uuid: Uuid,
    /// Whether its id follows from all that it holds.
    pub is_known_by_id: bool,
    /// Only for a link: the warning to give if it is kept apart.
    pub if_kept_apart: Option<Remark>,
    exported_notes: Option<u64>,
}

impl Arrival {
    fn of(document: Document, if_kept_apart: Option<Remark>) -> Result<Self> {
        let keys = Keys::of(&document)?;
        let Document { replay, notes, tags, title, exported_notes } = document;
        let mut row = Row { imported: true, title, ..Row::new(&replay, tags) };
        let notes = notes::encode(row.start.board, &notes, &Memory::default())?;
        let events = &replay.record().events;
        let has_readings = |event: &Event| matches!(event, Event::Move { clock, estimates, .. } if clock.is_some() || !estimates.is_empty());
        let is_known_by_id = row.uuid().is_none() && !events.iter().any(has_readings);
        let uuid = row.uuid().unwrap_or_else(|| keys.derived_id(&notes));
        row.set_uuid(uuid);
        Ok(Self {
            row,
            pages: pages::encode_all(events)?,
            notes,
            keys,
            uuid,
            is_known_by_id,
            if_kept_apart,
            exported_notes,
        })
    }

    pub fn notes(&self) -> Tree {
        notes::decode(self.row.start.board, &self.notes).0
    }

    /// Plays the game again, which only the few that have a twin need.
    pub fn document(&self) -> Result<Document> {
        let record =
            Record { start: self.row.start.clone(), events: pages::decode_all(&self.pages) };
        let replay = Replay::of(record).map_err(|cause| StoreError::Database(cause.to_string()))?;
        let (notes, exported_notes) = (self.notes(), self.exported_notes);
        Ok(Document { notes, exported_notes, ..Document::new(replay, self.row.tags.clone()) })
    }
}

/// What there is to say about some games, in their order.
#[derive(Debug, Default)]
pub struct Remarks {
    pub failures: Vec<Remark>,
    pub warnings: Vec<Remark>,
}

#[derive(Default)]
pub struct Batch {
    pub games: Vec<Arrival>,
    pub remarks: Remarks,
}

struct Checked {
    arrival: Option<Result<Arrival>>,
    failure: Option<Remark>,
    warnings: Vec<Remark>,
}

impl Checked {
    fn of(game: Unchecked) -> Self {
        let Reading { document, failure, warnings, if_kept_apart } = game.check();
        Self { arrival: document.map(|it| Arrival::of(it, if_kept_apart)), failure, warnings }
    }
}

impl Batch {
    fn of(games: impl Iterator<Item = Checked>) -> Result<Self> {
        let mut batch = Self::default();
        for Checked { arrival, failure, warnings } in games {
            batch.games.extend(arrival.transpose()?);
            batch.remarks.failures.extend(failure);
            batch.remarks.warnings.extend(warnings);
        }
        Ok(batch)
    }
}

/// Checks games on the other cores while this thread does something else, and then helps them, so
/// that all end together. A browser has no other.
fn check_while<T>(games: Vec<Unchecked>, meanwhile: impl FnOnce() -> T) -> (Result<Batch>, T) {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let waiting = Mutex::new(games.into_iter().enumerate());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || Vec::from_iter(iter::from_fn(next).map(|(at, game)| (at, Checked::of(game))));
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
        let (value, mut checked) = (meanwhile(), work());
        for helper in helpers {
            checked.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        checked.sort_by_cached_key(|&(at, _)| at);
        (Batch::of(checked.into_iter().map(|(_, game)| game)), value)
    })
}

fn read(reader: &mut Reader) -> Vec<Unchecked> {
    let (mut games, mut bytes) = (Vec::new(), 0);
    while games.len() < BATCH_GAMES
        && bytes < BATCH_BYTES
        && let Some(game) = reader.next()
    {
        bytes += game.bytes();
        games.push(game);
    }
    games
}

pub struct Batches<'a> {
    reader: Reader<'a>,
    unchecked: Vec<Unchecked>,
    checked: Option<Batch>,
}

impl<'a> Batches<'a> {
    pub fn new(mut reader: Reader<'a>) -> Self {
        Self { unchecked: read(&mut reader), reader, checked: None }
    }

    pub fn take_profiles(&mut self) -> Vec<ProfileLine> {
        self.reader.take_profiles()
    }

    /// Hands the next batch to `store` and reads the one after next, while the one between is
    /// checked. Gives none at the end of the file.
    pub fn step<T>(&mut self, store: impl FnOnce(Batch) -> Result<T>) -> Result<Option<T>> {
        let (games, checked) = (mem::take(&mut self.unchecked), self.checked.take());
        if games.is_empty() {
            return checked.map(store).transpose();
        }
        let (latest, stored) = check_while(games, || {
            store(checked.unwrap_or_default()).map(|value| (value, read(&mut self.reader)))
        });
        let (value, next) = stored?;
        (self.unchecked, self.checked) = (next, Some(latest?));
        Ok(Some(value))
    }
}
