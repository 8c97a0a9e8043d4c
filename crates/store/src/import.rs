//! Brings PGN into the library, a batch of games to a transaction.

use std::{hash::Hasher, io::Read, mem, ops::ControlFlow};

use rusqlite::{Connection, OptionalExtension, params};
use siphasher::sip128::{Hasher128, SipHasher13};
use sixfold_pgn::{Document, Failure, Reader};
use sixfold_table::Event;

use crate::{MatchId, Store, StoreError, error::Result, library, pages, row::Row};

/// A batch is small enough that a match being played beside the import hardly waits.
const BATCH_GAMES: usize = 1000;
const BATCH_BYTES: usize = 4 << 20;

/// Equal for games with the same tags, start and moves. Comments and the title do not count.
/// Fingerprints are stored, so a change here needs a migration that clears them.
fn fingerprint(document: &Document) -> Result<[u8; 16]> {
    let mut hasher = SipHasher13::new();
    let mut add = |text: &str| {
        hasher.write(text.as_bytes());
        hasher.write(&[0xFF]);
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
            other => add(&serde_json::to_string(other)?),
        }
    }
    Ok(hasher.finish128().as_bytes())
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

    fn bytes(&self) -> usize {
        let tags = self.row.tags.iter().map(|(name, value)| name.len() + value.len());
        self.pages.iter().map(String::len).chain(tags).sum()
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
    fn admit(&mut self, connection: &Connection, arrival: &Arrival) -> Result<()> {
        let mut select = connection
            .prepare_cached("SELECT id FROM listing WHERE fingerprint = ?1 AND id <= ?2")?;
        let twin =
            select.query_row(params![arrival.fingerprint, self.newest_before], |row| row.get(0));
        if let Some(twin) = twin.optional()? {
            self.skipped += 1;
            self.first_twin.get_or_insert(MatchId(twin));
            return Ok(());
        }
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

    /// Reads one file of PGN. `observe` is called after each game, with its failure if it had
    /// one, and may stop the import. However it ends, the good games before that point are kept.
    pub fn import(
        &mut self,
        import: &mut Import,
        source: impl Read + Send,
        mut observe: impl FnMut(&Import, Option<Failure>) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut reader = Reader::new(source).map_err(StoreError::Input)?;
        let (mut batch, mut bytes) = (Vec::new(), 0);
        let ending = loop {
            let failure = match reader.next_game() {
                Ok(Some(Ok(document))) => {
                    let arrival = Arrival::of(document)?;
                    bytes += arrival.bytes();
                    batch.push(arrival);
                    None
                }
                Ok(Some(Err(failure))) => Some(failure),
                Ok(None) => break Ok(()),
                Err(error) => break Err(StoreError::Input(error)),
            };
            if batch.len() == BATCH_GAMES || bytes >= BATCH_BYTES {
                self.admit_all(import, &mem::take(&mut batch))?;
                bytes = 0;
            }
            if observe(import, failure).is_break() {
                break Ok(());
            }
        };
        self.admit_all(import, &batch).and(ending)
    }

    /// The counts change only once the games are safe.
    fn admit_all(&mut self, import: &mut Import, batch: &[Arrival]) -> Result<()> {
        let mut after = *import;
        self.writing(|connection| batch.iter().try_for_each(|game| after.admit(connection, game)))?;
        *import = after;
        Ok(())
    }
}
