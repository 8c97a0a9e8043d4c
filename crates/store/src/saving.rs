//! Saving and loading the matches that are being played.

use rusqlite::{Connection, OptionalExtension};
use sixfold_table::{Record, Replay};

use crate::{
    MatchId, Store, StoreError,
    error::Result,
    pages,
    row::{Row, Summary, now},
};

/// One match's part in [`Store::save_all`].
#[derive(Clone, Copy)]
pub struct Save<'a> {
    /// None for a match that has not been saved yet.
    pub id: Option<MatchId>,
    pub replay: &'a Replay,
    /// How many of its first events are stored already.
    pub unchanged: usize,
}

/// The PGN tags that say when a match began. SQLite knows the calendar and the time zone.
fn date_tags(connection: &Connection) -> Result<Vec<(String, String)>> {
    let mut select = connection.prepare_cached(
        "VALUES ('Date', strftime('%Y.%m.%d', 'now', 'localtime')),
         ('UTCDate', strftime('%Y.%m.%d')), ('UTCTime', strftime('%H:%M:%S'))",
    )?;
    let tags = select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(tags.collect::<Result<_, _>>()?)
}

/// Gives the match's id and its new revision.
fn write(connection: &Connection, save: Save, known: Option<i64>) -> Result<(MatchId, i64)> {
    let Record { start, events } = save.replay.record();
    let Some(id) = save.id else {
        let row = Row::new(save.replay, date_tags(connection)?);
        let id = row.write(connection, None, None)?;
        return pages::write(connection, id, events, 0).map(|()| (id, row.revision));
    };
    let mut old = match Row::read_listed(connection, id) {
        Ok(old) if Some(old.revision) == known => old,
        Err(error) if !error.concerns_one_match() => return Err(error),
        _ => return Err(StoreError::Conflict),
    };
    pages::write(connection, id, events, save.unchanged.min(old.events).min(events.len()))?;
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
        summary: Summary::of(save.replay),
        ..old
    };
    row.write(connection, Some(id), None).map(|id| (id, row.revision))
}

impl Store {
    /// Saves a new match.
    pub fn create(&mut self, replay: &Replay) -> Result<MatchId> {
        self.save_one(Save { id: None, replay, unchanged: 0 })
    }

    /// Replaces all but the first `unchanged` events of a match that this store created or
    /// loaded. If anyone else has since changed or deleted it, that is a [`StoreError::Conflict`].
    pub fn save(&mut self, id: MatchId, replay: &Replay, unchanged: usize) -> Result<()> {
        self.save_one(Save { id: Some(id), replay, unchanged }).map(drop)
    }

    fn save_one(&mut self, save: Save) -> Result<MatchId> {
        self.save_all(&[save])?.pop().flatten().ok_or(StoreError::Conflict)
    }

    /// Saves several different matches in one transaction. It gives each one's id, or none where
    /// there was a conflict, which holds up no other.
    pub fn save_all(&mut self, saves: &[Save]) -> Result<Vec<Option<MatchId>>> {
        let known = |save: &Save| self.revisions.get(&save.id?).copied();
        let revisions: Vec<_> = saves.iter().map(known).collect();
        let saved: Vec<_> = self.writing(|connection| {
            let each = |(&save, known)| match write(connection, save, known) {
                Err(StoreError::Conflict) => Ok(None),
                written => written.map(Some),
            };
            saves.iter().zip(revisions).map(each).collect()
        })?;
        self.revisions.extend(saved.iter().flatten().copied());
        Ok(saved.into_iter().map(|saved| saved.map(|(id, _)| id)).collect())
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

    /// Frees what is remembered of a match that this store will not save again.
    pub fn release(&mut self, id: MatchId) {
        self.revisions.remove(&id);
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
