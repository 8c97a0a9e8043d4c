//! Brings PGN into the library, a batch of games to a transaction.

use std::{io::Read, mem, ops::ControlFlow, panic::resume_unwind, thread};

use rusqlite::{Connection, OptionalExtension, params};
use siphasher::sip128::SipHasher13;
use sixfold_pgn::{Document, Failure, Reader, Unchecked};
use sixfold_table::Event;

use crate::{
    MatchId, Store, StoreError,
    error::Result,
    library, pages,
    row::{Row, now},
};

/// A batch is small enough that a match being played beside the import hardly waits.
const BATCH_GAMES: usize = 1000;
const BATCH_BYTES: usize = 4 << 20;
/// With more than this checking moves, SQLite cannot keep up.
const MOST_THREADS: usize = 4;

/// Stored fingerprints were taken without these, so a match that does not use them leaves them out.
const UNUSED_OPTIONS: &str = r#","spoils":"all","target":30,"sides":null,"points":null"#;

/// Equal for games with the same tags, start and moves. Comments and the title do not count.
/// Fingerprints are stored, so a change here needs a migration that clears them.
fn fingerprint(document: &Document) -> Result<[u8; 16]> {
    let mut bytes = Vec::with_capacity(1000);
    let mut add = |text: &str| {
        bytes.extend_from_slice(text.as_bytes());
        bytes.push(0xFF);
    };
    let mut tags = document.header();
    tags.sort_unstable();
    for (name, value) in &tags {
        add(name);
        add(value);
    }
    for event in &document.replay.record().events {
        match event {
            Event::Move { text, .. } => add(text),
            Event::Comment(_) | Event::Annotation(_) | Event::End(_) => {}
            other => add(&serde_json::to_string(other)?.replace(UNUSED_OPTIONS, "")),
        }
    }
    Ok(SipHasher13::new().hash(&bytes).as_bytes())
}

/// A checked game, ready to be stored.
struct Arrival {
    row: Row,
    pages: Vec<String>,
    fingerprint: [u8; 16],
}

impl Arrival {
    fn of(document: Document) -> Result<Self> {
        let fingerprint = fingerprint(&document)?;
        let Document { replay, tags, title } = document;
        let row = Row { imported: true, title, ..Row::new(&replay, tags) };
        Ok(Self { row, pages: pages::encode_all(&replay.record().events)?, fingerprint })
    }
}

/// What became of each game of a batch, in order.
type Checked = Vec<Result<Arrival, Failure>>;

fn check(games: Vec<Unchecked>) -> Result<Checked> {
    let each = |game: Unchecked| match game.check() {
        Ok(document) => Arrival::of(document).map(Ok),
        Err(failure) => Ok(Err(failure)),
    };
    games.into_iter().map(each).collect()
}

/// Checks a batch on other threads while this one does something else. A browser has no others.
fn check_while<T>(
    mut games: Vec<Unchecked>,
    meanwhile: impl FnOnce() -> T,
) -> (Result<Checked>, T) {
    if cfg!(target_family = "wasm") {
        return (check(games), meanwhile());
    }
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let share = games.len().div_ceil(threads);
    thread::scope(|scope| {
        let mut workers = Vec::new();
        while !games.is_empty() {
            let part = games.drain(..share.min(games.len())).collect();
            workers.push(scope.spawn(|| check(part)));
        }
        let value = meanwhile();
        let parts = workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic)));
        (
            parts.collect::<Result<Vec<_>>>().map(|parts| parts.into_iter().flatten().collect()),
            value,
        )
    })
}

/// Gives no more batches once the file has ended or failed.
struct Batches<'a> {
    reader: Reader<'a>,
    ending: Option<Result<()>>,
}

impl Batches<'_> {
    fn next(&mut self) -> Vec<Unchecked> {
        let (mut games, mut bytes) = (Vec::new(), 0);
        while self.ending.is_none() && games.len() < BATCH_GAMES && bytes < BATCH_BYTES {
            match self.reader.next_unchecked() {
                Ok(Some(game)) => {
                    bytes += game.bytes();
                    games.push(game);
                }
                ended => self.ending = Some(ended.map(drop).map_err(StoreError::Input)),
            }
        }
        games
    }
}

/// One file on its way into the library.
pub struct Reading<'a> {
    batches: Batches<'a>,
    unchecked: Vec<Unchecked>,
    checked: Checked,
}

impl<'a> Reading<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Result<Self> {
        let reader = Reader::new(source).map_err(StoreError::Input)?;
        let mut batches = Batches { reader, ending: None };
        Ok(Self { unchecked: batches.next(), batches, checked: Vec::new() })
    }
}

/// One import, of any number of files. It skips only what the library held when it began.
#[derive(Clone, Copy, Debug)]
pub struct Import {
    pub imported: u64,
    pub skipped: u64,
    /// The first match that it added.
    pub first: Option<MatchId>,
    /// The match that its first skipped game repeats.
    pub first_twin: Option<MatchId>,
    newest_before: u32,
}

impl Import {
    fn admit(&mut self, connection: &Connection, arrival: &mut Arrival) -> Result<()> {
        let mut select = connection
            .prepare_cached("SELECT id FROM listing WHERE fingerprint = ?1 AND id <= ?2")?;
        let twin =
            select.query_row(params![arrival.fingerprint, self.newest_before], |row| row.get(0));
        if let Some(twin) = twin.optional()? {
            self.skipped += 1;
            self.first_twin.get_or_insert(MatchId(twin));
            return Ok(());
        }
        // Games are checked out of order, and must be listed in it.
        arrival.row.touched = now();
        let id = arrival.row.write(connection, None, Some(arrival.fingerprint))?;
        pages::write_encoded(connection, id, 0, &arrival.pages)?;
        self.imported += 1;
        self.first.get_or_insert(id);
        Ok(())
    }
}

impl Store {
    pub fn begin_import(&mut self) -> Result<Import> {
        let newest_before = self.reading(|connection| {
            let query = "SELECT ifnull(max(id), 0) FROM matches";
            Ok(connection.query_row(query, [], |row| row.get(0))?)
        })?;
        self.fingerprint_played_matches()?;
        Ok(Import { imported: 0, skipped: 0, first: None, first_twin: None, newest_before })
    }

    /// A save leaves the fingerprint out, since its cost grows with the match.
    fn fingerprint_played_matches(&mut self) -> Result<()> {
        let ids = self.reading(|connection| {
            library::ids(connection, "SELECT id FROM listing WHERE fingerprint IS NULL")
        })?;
        for some in ids.chunks(50) {
            self.writing(|connection| {
                for &id in some {
                    let print = match library::document(connection, id) {
                        Err(error) if error.concerns_one_match() => continue,
                        read => fingerprint(&read?)?,
                    };
                    let update = "UPDATE listing SET fingerprint = ?2 WHERE id = ?1";
                    connection.prepare_cached(update)?.execute(params![id.0, print])?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Reads one file of PGN. `observe` is told of each batch once it is safe, with the games of
    /// it that failed, and may stop the import. However it ends, what was stored by then is kept.
    pub fn import(
        &mut self,
        import: &mut Import,
        source: impl Read + Send,
        mut observe: impl FnMut(&Import, Vec<Failure>) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut reading = Reading::new(source)?;
        while let Some(failures) = self.import_batch(import, &mut reading)? {
            if observe(import, failures).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// One short step of [`Store::import`]. It gives the games that failed, or none at the end.
    pub fn import_batch(
        &mut self,
        import: &mut Import,
        Reading { batches, unchecked, checked }: &mut Reading,
    ) -> Result<Option<Vec<Failure>>> {
        if unchecked.is_empty() && checked.is_empty() {
            return batches.ending.replace(Ok(())).unwrap_or(Ok(())).map(|()| None);
        }
        // Storing the batch before, and reading the batch after, overlap the checking.
        let (latest, stored) = check_while(mem::take(unchecked), || -> Result<_> {
            Ok((self.admit_all(import, mem::take(checked))?, batches.next()))
        });
        let (failures, next) = stored?;
        (*unchecked, *checked) = (next, latest?);
        Ok(Some(failures))
    }

    /// The counts change only once the games are safe.
    fn admit_all(&mut self, import: &mut Import, mut batch: Checked) -> Result<Vec<Failure>> {
        let mut after = *import;
        if batch.iter().any(Result::is_ok) {
            self.writing(|connection| {
                batch.iter_mut().flatten().try_for_each(|game| after.admit(connection, game))
            })?;
        }
        *import = after;
        Ok(batch.into_iter().filter_map(Result::err).collect())
    }
}
