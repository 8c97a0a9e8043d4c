//! Saving and loading the matches that are being played.

use rusqlite::{Connection, OptionalExtension};
use sixfold_table::{Record, Replay};

use crate::{
    MatchId, Store, StoreError,
    error::Result,
    pages,
    row::{Row, Summary, now},
};

/// The PGN tags that say when a match began. SQLite knows the calendar and the time zone.
fn date_tags(connection: &Connection) -> Result<Vec<(String, String)>> {
    let mut select = connection.prepare_cached(
        "VALUES ('Date', strftime('%Y.%m.%d', 'now', 'localtime')),
         ('UTCDate', strftime('%Y.%m.%d')), ('UTCTime', strftime('%H:%M:%S'))",
    )?;
    let tags = select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(tags.collect::<Result<_, _>>()?)
}

/// Gives the match's new revision. `known` is the one that this store last saw.
fn update(
    connection: &Connection,
    id: MatchId,
    replay: &Replay,
    unchanged: usize,
    known: Option<i64>,
) -> Result<i64> {
    let Record { start, events } = replay.record();
    let mut old = match Row::read_listed(connection, id) {
        Ok(old) if Some(old.revision) == known => old,
        Err(error) if !error.concerns_one_match() => return Err(error),
        _ => return Err(StoreError::Conflict),
    };
    pages::write(connection, id, events, unchanged.min(old.events).min(events.len()))?;
    if events.len() < old.events {
        pages::truncate(connection, id, events.len())?;
    }
    // These described an imported game as it stood.
    old.tags.retain(|(name, _)| !matches!(name.as_str(), "Result" | "Termination" | "PlyCount"));
    let row = Row {
        revision: old.revision.wrapping_add(1),
        events: events.len(),
        imported: false,
        touched: now(),
        start: start.clone(),
        summary: Summary::of(replay),
        ..old
    };
    row.write(connection, Some(id), None).map(|_| row.revision)
}

impl Store {
    /// Saves a new match.
    pub fn create(&mut self, replay: &Replay) -> Result<MatchId> {
        let (id, revision) = self.writing(|connection| {
            let row = Row::new(replay, date_tags(connection)?);
            let id = row.write(connection, None, None)?;
            pages::write(connection, id, &replay.record().events, 0).map(|()| (id, row.revision))
        })?;
        self.revisions.insert(id, revision);
        Ok(id)
    }

    /// Replaces all but the first `unchanged` events of a match that this store created or
    /// loaded. If anyone else has since changed or deleted it, that is a [`StoreError::Conflict`].
    pub fn save(&mut self, id: MatchId, replay: &Replay, unchanged: usize) -> Result<()> {
        let known = self.revisions.get(&id).copied();
        let revision =
            self.writing(|connection| update(connection, id, replay, unchanged, known))?;
        self.revisions.insert(id, revision);
        Ok(())
    }

    /// Loads a match in order to go on with it.
    pub fn load(&mut self, id: MatchId) -> Result<Record> {
        let (revision, replay) = self.reading(|connection| {
            let row = Row::read_listed(connection, id)?;
            Ok((row.revision, row.replay(connection, id)?))
        })?;
        self.revisions.insert(id, revision);
        Ok(replay.into_record())
    }

    /// The unfinished match that was last played here. Imports do not count until they are played.
    pub fn latest_unfinished(&self) -> Result<Option<MatchId>> {
        let query = "SELECT id FROM listing WHERE winners IS NULL AND NOT imported
                     ORDER BY touched DESC, id DESC LIMIT 1";
        self.reading(|connection| {
            Ok(connection.query_row(query, [], |row| row.get(0)).optional()?.map(MatchId))
        })
    }
}

#[cfg(test)]
mod tests {
    use sixfold_pgn::Reader;
    use sixfold_table::Event;

    use super::*;

    #[test]
    fn a_save_that_meets_a_full_disk_changes_nothing_and_can_be_repeated() {
        let mut store = Store::in_memory().unwrap();
        let game = Reader::new(&b"1. e4"[..]).unwrap().next_game().unwrap();
        let mut replay = game.unwrap().unwrap().replay;
        let (id, before) = (store.create(&replay).unwrap(), replay.record().clone());
        replay.apply(Event::Comment("x".repeat(50_000))).unwrap();

        store.connection.pragma_update(None, "max_page_count", 1).unwrap();
        assert!(matches!(store.save(id, &replay, 1), Err(StoreError::Full)));
        assert_eq!(store.document(id).unwrap().replay.record(), &before);
        store.connection.pragma_update(None, "max_page_count", 1000).unwrap();
        store.save(id, &replay, 1).unwrap();
        assert_eq!(&store.load(id).unwrap(), replay.record());
    }
}
