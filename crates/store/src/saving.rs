//! Saving and loading the matches that are being played.

use rusqlite::{Connection, OptionalExtension};
use sixfold_pgn::{
    ANALYSIS, Document,
    link::{ByLink, Kinship, kinship},
};
use sixfold_table::{Record, Replay};
use uuid::Uuid;

use crate::{
    MatchId, Store,
    deleting::restore,
    error::Result,
    index::{self, TRYOUT_TAG},
    keys, notes, pages,
    roster::seats,
    row::{Row, now},
    schema::LIBRARY,
    stored::{Stored, find},
};

/// These describe an imported game or an analysis as it stood.
const TAGS_OF_THE_END: [&str; 4] = ["Result", "Termination", "PlyCount", ANALYSIS];

/// Where one match in play is saved. The default is for a new match.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    /// The match, and its revision as this slot last loaded or saved it.
    stored: Option<(MatchId, i64)>,
    /// What a new match in this slot begins with.
    tags: Vec<(String, String)>,
    title: String,
    /// As they are stored.
    notes: String,
    /// The id that the match has elsewhere already.
    given_id: Option<Uuid>,
}

impl Slot {
    /// For a match that branches off another. It counts in nobody's record.
    pub fn tryout() -> Self {
        Self { tags: vec![(TRYOUT_TAG.into(), "1".into())], ..Self::default() }
    }

    /// For a match that was played elsewhere, and has one id and date in every library.
    fn for_played(game: &Document) -> Self {
        let date = game.tag("Date").map(|date| ("Date".into(), date.into()));
        Self { tags: date.into_iter().collect(), given_id: game.id(), ..Self::default() }
    }

    pub fn for_links(by_link: &ByLink) -> Self {
        let mut slot = Self::default();
        by_link.write_to(&mut slot.tags);
        slot
    }

    /// How a match by link stood when it was loaded.
    pub fn by_link(&self) -> Option<ByLink> {
        ByLink::of(&self.tags)
    }

    /// None until the first save.
    pub fn id(&self) -> Option<MatchId> {
        self.stored.map(|(id, _)| id)
    }

    /// Gives the match, and its new revision.
    fn write(
        &self,
        connection: &Connection,
        replay: &Replay,
        unchanged: usize,
    ) -> Result<(MatchId, i64)> {
        self.update(connection, replay, unchanged)?
            .map_or_else(|| self.create(connection, replay), Ok)
    }

    fn create(&self, connection: &Connection, replay: &Replay) -> Result<(MatchId, i64)> {
        let is_dated = self.tags.iter().any(|(name, _)| name == "Date");
        let dates = if is_dated { Vec::new() } else { date_tags(connection)? };
        let mut row = Row {
            title: self.title.clone(),
            ..Row::new(replay, [dates, self.tags.clone()].concat())
        };
        row.set_uuid(self.given_id.map_or_else(|| keys::random_id(connection), Ok)?);
        let id = row.write(connection, None)?;
        notes::write_encoded(connection, id, &self.notes)?;
        pages::write(connection, id, &replay.record().events, 0)?;
        index::write(connection, id, &row, false).map(|()| (id, row.revision))
    }

    /// Gives none if the match is not as this slot left it.
    fn update(
        &self,
        connection: &Connection,
        replay: &Replay,
        unchanged: usize,
    ) -> Result<Option<(MatchId, i64)>> {
        let Some((id, known)) = self.stored else { return Ok(None) };
        let old = match Row::read_listed(connection, id) {
            Ok(old) if old.revision == known => old,
            Err(error) if !error.concerns_one_match() => return Err(error),
            _ => return Ok(None),
        };
        let events = &replay.record().events;
        pages::write(connection, id, events, unchanged.min(old.events).min(events.len()))?;
        if events.len() < old.events {
            pages::truncate(connection, id, events.len())?;
        }
        let row = Row { touched: now(), ..old.revised(replay) };
        row.write(connection, Some(id))?;
        index::write(connection, id, &row, false).map(|()| Some((id, row.revision)))
    }
}

/// The PGN tags that say when a match began. SQLite knows the calendar and the time zone.
pub(crate) fn date_tags(connection: &Connection) -> Result<Vec<(String, String)>> {
    let mut select = connection.prepare_cached(
        "VALUES ('Date', strftime('%Y.%m.%d', 'now', 'localtime')),
         ('UTCDate', strftime('%Y.%m.%d')), ('UTCTime', strftime('%H:%M:%S'))",
    )?;
    let tags = select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(tags.collect::<Result<_, _>>()?)
}

impl Store {
    /// Stores a match, whose first `unchanged` events the slot holds already. If anyone else has
    /// since changed or deleted it, the slot moves to a new match, so both versions are kept.
    ///
    /// The save survives the death of the process, and after [`Store::flush`] a power cut too.
    pub fn save(&mut self, slot: &mut Slot, replay: &Replay, unchanged: usize) -> Result<MatchId> {
        let (id, revision) =
            self.writing_unflushed(|connection| slot.write(connection, replay, unchanged))?;
        slot.stored = Some((id, revision));
        Ok(id)
    }

    /// Stores a match that was played in a room, in the place of any copy that is here. `earlier` is
    /// the id that it got when it ended before: only that copy gives way to another ending.
    pub fn keep_from_room(&mut self, game: &Document, earlier: Option<MatchId>) -> Result<MatchId> {
        self.writing(|connection| {
            let mut slot = Slot::for_played(game);
            let copy = game.id().map_or(Ok(None), |uuid| find(connection, uuid))?;
            if let Some(Stored { id, row, replay }) = copy {
                if row.deleted.is_some() {
                    restore(connection, id)?;
                }
                match kinship(&replay, &ByLink::default(), game.replay.record()) {
                    Kinship::Same | Kinship::Older => return Ok(id),
                    Kinship::Rewrites { .. } if earlier != Some(id) => {}
                    _ => slot.stored = Some((id, row.revision)),
                }
            }
            Ok(slot.write(connection, &game.replay, 0)?.0)
        })
    }

    /// Waits until all that was saved is on the disk.
    pub fn flush(&mut self) -> Result<()> {
        if !self.unflushed {
            return Ok(());
        }
        // SQLite flushes its log only for a commit that writes, so the header is written again.
        self.writing(|connection| {
            let format = LIBRARY.version(connection)?;
            Ok(connection.pragma_update(None, "user_version", format as u32)?)
        })?;
        self.unflushed = false;
        Ok(())
    }

    /// Loads a match in order to go on with it. An imported game is never changed by playing: its
    /// slot is that of a copy, which the first save makes. A match by link goes on, also from a backup.
    pub fn load(&self, id: MatchId) -> Result<(Record, Slot)> {
        self.reading(|connection| {
            let row = Row::read_listed(connection, id)?;
            let mut replay = row.replay(connection, id)?;
            seats::relabel_replay(connection, &mut replay)?;
            let record = replay.into_record();
            let Row { imported, revision, mut tags, title, .. } = row;
            tags.retain(|(name, _)| !TAGS_OF_THE_END.contains(&name.as_str()));
            let is_own = !imported || ByLink::of(&tags).is_some();
            let (stored, notes) =
                (is_own.then_some((id, revision)), notes::read_encoded(connection, id)?);
            Ok((record, Slot { stored, tags, title, notes, given_id: None }))
        })
    }

    /// The unfinished match that was last played here. A tryout comes after any other, and matches
    /// by link have a list of their own.
    pub fn latest_unfinished(&self) -> Result<Option<MatchId>> {
        let query =
            "SELECT id FROM listing WHERE winners IS NULL AND NOT imported AND by_link IS NULL
                     ORDER BY tryout, touched DESC, id DESC LIMIT 1";
        self.reading(|connection| {
            Ok(connection.query_row(query, [], |row| row.get(0)).optional()?.map(MatchId))
        })
    }
}

#[cfg(test)]
mod tests {
    use sixfold_table::Event;

    use super::*;
    use crate::StoreError;

    #[test]
    fn a_save_that_meets_a_full_disk_changes_nothing_and_can_be_repeated() {
        let (mut store, mut slot) = (Store::in_memory().unwrap(), Slot::default());
        let mut replay = sixfold_pgn::read(b"1. e4").next().unwrap().document.unwrap().replay;
        let (id, before) = (store.save(&mut slot, &replay, 0).unwrap(), replay.record().clone());
        (0..5_000).for_each(|seconds| replay.apply(Event::Elapsed(seconds)).unwrap());

        store.connection.pragma_update(None, "max_page_count", 1).unwrap();
        assert!(matches!(store.save(&mut slot, &replay, 1), Err(StoreError::Full)));
        assert_eq!(store.document(id).unwrap().replay.record(), &before);
        store.connection.pragma_update(None, "max_page_count", 1000).unwrap();
        assert_eq!(store.save(&mut slot, &replay, 1).unwrap(), id);
        assert_eq!(&store.load(id).unwrap().0, replay.record());
    }
}
