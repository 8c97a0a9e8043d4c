//! What the analysis board keeps: a match's notes and its review.
//!
//! A table may still save a match that was played here, or undo its moves. So the notes of such a
//! match are kept beside it, and are laid over it when it is read.

use rusqlite::{Connection, OptionalExtension};
use sixfold_pgn::{
    ANALYSIS, Document,
    tree::{Tree, without_notes},
};
use sixfold_table::{Event, Record, Replay, ReplayError};

use crate::{
    MatchId, Store, StoreError,
    deleting::erase,
    error::Result,
    index, pages,
    row::{Row, Summary, now},
};

fn column(connection: &Connection, id: MatchId, name: &str) -> Result<Option<Vec<u8>>> {
    let query = format!("SELECT CAST({name} AS BLOB) FROM studies WHERE match_id = ?1");
    let found = connection.prepare_cached(&query)?.query_row([id.0], |row| row.get(0));
    Ok(found.optional()?.flatten())
}

fn set_column(connection: &Connection, id: MatchId, name: &str, text: &str) -> Result<()> {
    let upsert = format!(
        "INSERT INTO studies (match_id, {name}) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET {name} = ?2"
    );
    Ok(connection.prepare_cached(&upsert)?.execute((id.0, text)).map(drop)?)
}

/// The events of a match that was played here, as they stood at its latest note.
pub(crate) fn noted_events(connection: &Connection, id: MatchId) -> Result<Option<Vec<Event>>> {
    Ok(column(connection, id, "notes")?.map(|text| pages::decode_page(&text).collect()))
}

/// Lays the notes that are kept beside a match over it. Damaged ones cost only themselves.
pub(crate) fn with_notes(
    connection: &Connection,
    id: MatchId,
    played: Document,
) -> Result<Document> {
    let Some(events) = noted_events(connection, id)? else { return Ok(played) };
    let record = played.replay.record();
    let lay_over = || -> Result<Replay, ReplayError> {
        let mut replay = Replay::new(record.start.clone())?;
        _ = events.into_iter().try_for_each(|event| replay.apply(event));
        if without_notes(replay.record()) == without_notes(record) {
            return Ok(replay);
        }
        let noted = Document { replay, tags: Vec::new(), title: String::new() };
        Tree::of(&noted).moved_to(record).written_into(record)
    };
    let replay = lay_over().map_err(|cause| StoreError::unreadable(id, cause))?;
    Ok(Document { replay, ..played })
}

impl Store {
    /// Stores an analysis that has no move yet. It is listed once it has been changed.
    pub fn begin_analysis(&mut self, replay: &Replay) -> Result<MatchId> {
        self.writing(|connection| {
            let abandoned = "id = (SELECT max(id) FROM matches) AND deleted IS NULL AND events = 0
                             AND NOT EXISTS (SELECT 1 FROM listing WHERE listing.id = matches.id)";
            erase(connection, abandoned, &[])?;
            let mut tags = crate::saving::date_tags(connection)?;
            tags.push((ANALYSIS.into(), "1".into()));
            Row { imported: true, ..Row::new(replay, tags) }.write(connection, None)
        })
    }

    /// Stores a match's notes. Only an analysis may come with other moves than it had.
    pub fn save_notes(&mut self, id: MatchId, noted: &Replay) -> Result<()> {
        let Record { events, .. } = noted.record();
        self.writing(|connection| {
            let old = Row::read_listed(connection, id)?;
            if !old.imported {
                return set_column(connection, id, "notes", &pages::encode(events)?);
            }
            pages::write(connection, id, events, 0)?;
            pages::truncate(connection, id, events.len())?;
            let row = Row {
                revision: old.revision.wrapping_add(1),
                events: events.len(),
                touched: if old.tag(ANALYSIS).is_some() { now() } else { old.touched },
                summary: Summary::of(noted),
                ..old
            };
            row.write(connection, Some(id))?;
            index::write(connection, id, &row, None)
        })
    }

    /// As it was saved. The moves may have changed since.
    pub fn review(&self, id: MatchId) -> Result<Option<Vec<u8>>> {
        self.reading(|connection| column(connection, id, "review"))
    }

    pub fn save_review(&mut self, id: MatchId, review: &str) -> Result<()> {
        self.writing(|connection| {
            Row::read(connection, id)?;
            set_column(connection, id, "review", review)
        })
    }
}
