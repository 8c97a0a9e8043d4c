//! Brings PGN into the library, a batch of games to a transaction.

mod batch;
mod fingerprint;
mod notes;
mod profiles;
mod twins;

use std::ops::RangeInclusive;

pub use batch::Remarks;
use batch::{Arrival, Batch, Batches};
use rusqlite::Connection;
use sixfold_pgn::{Encoding, Reader, Source};
use twins::Twin;

use crate::{
    MatchId, Store, deleting::erase, error::Result, index, pages, row::now, store::set_cache,
};

/// Enough for the index of fingerprints, which every game touches at a new place.
const CACHE_MEGABYTES: i32 = 16;

/// One file on its way into the library.
pub struct Incoming<'a> {
    batches: Batches<'a>,
    added: Added,
}

/// The matches that one file has added. Each batch's ids are in a row.
#[derive(Clone, Debug, Default)]
pub struct Added(Vec<RangeInclusive<MatchId>>);

impl<'a> Incoming<'a> {
    pub fn new(source: Source<'a>, encoding: Option<Encoding>) -> Self {
        Self { batches: Batches::new(Reader::new(source, encoding)), added: Added::default() }
    }

    pub fn added(&self) -> &Added {
        &self.added
    }
}

/// One import, of any number of files. It skips only what the library held when it began.
#[derive(Clone, Copy, Debug, Default)]
pub struct Import {
    pub imported: u64,
    /// Games that were there already.
    pub skipped: u64,
    /// Those of the skipped games whose notes were added to the stored ones.
    pub annotated: u64,
    /// The profiles that were new, or had something to add.
    pub profiles: u32,
    /// The first match that it added.
    pub first: Option<MatchId>,
    /// The match that its first skipped game repeats.
    pub first_twin: Option<MatchId>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, Default)]
enum Stage {
    #[default]
    Unbegun,
    /// The matches after this one have yet to be looked at.
    Fingerprinting(MatchId),
    /// With the newest match that was there before.
    Storing(MatchId),
}

impl Import {
    /// Gives the game's id if it was added.
    fn admit(
        &mut self,
        connection: &Connection,
        game: &mut Arrival,
        newest: MatchId,
    ) -> Result<Option<MatchId>> {
        if let Some(twin) = twins::settle(connection, game, newest)? {
            let (Twin::Same(id) | Twin::Annotated(id)) = twin;
            self.skipped += 1;
            self.annotated += u64::from(matches!(twin, Twin::Annotated(_)));
            self.first_twin.get_or_insert(id);
            return Ok(None);
        }
        // Games are checked out of order, and must be listed in it.
        game.row.touched = now();
        let id = game.row.write(connection, None)?;
        pages::write_encoded(connection, id, 0, &game.pages)?;
        index::write(connection, id, &game.row, Some(game.fingerprint))?;
        self.imported += 1;
        self.first.get_or_insert(id);
        Ok(Some(id))
    }
}

impl Store {
    /// Takes a file one short step further, and gives what there is to say of the games that are
    /// now safe, or none at its end. However an import ends, what was stored by then is kept.
    pub fn import_step(
        &mut self,
        import: &mut Import,
        file: &mut Incoming,
    ) -> Result<Option<Remarks>> {
        let profiles = file.batches.take_profiles();
        if !profiles.is_empty() {
            return self.admit_profiles(import, profiles).map(Some);
        }
        let after = match import.stage {
            Stage::Unbegun => MatchId(0),
            Stage::Fingerprinting(after) => after,
            Stage::Storing(newest) => {
                let added = &mut file.added;
                return file.batches.step(|batch| self.admit_all(import, batch, newest, added));
            }
        };
        import.stage = self.prepare_import(after)?;
        Ok(Some(Remarks::default()))
    }

    fn prepare_import(&mut self, after: MatchId) -> Result<Stage> {
        set_cache(&self.connection, CACHE_MEGABYTES)?;
        let missing = self.reading(|connection| fingerprint::missing(connection, after))?;
        if let Some(&last) = missing.last() {
            self.writing_unflushed(|connection| {
                missing.iter().try_for_each(|&id| fingerprint::fill(connection, id))
            })?;
            return Ok(Stage::Fingerprinting(last));
        }
        self.reading(|connection| {
            let query = "SELECT ifnull(max(id), 0) FROM matches";
            Ok(Stage::Storing(connection.query_row(query, [], |row| row.get(0).map(MatchId))?))
        })
    }

    /// The counts change only once the games are safe.
    fn admit_all(
        &mut self,
        import: &mut Import,
        mut batch: Batch,
        newest: MatchId,
        added: &mut Added,
    ) -> Result<Remarks> {
        if !batch.games.is_empty() {
            let mut after = *import;
            let ids: Vec<_> = self.writing(|connection| {
                let admit = |game| after.admit(connection, game, newest).transpose();
                batch.games.iter_mut().filter_map(admit).collect()
            })?;
            added.0.extend(ids.first().zip(ids.last()).map(|(&first, &last)| first..=last));
            *import = after;
        }
        Ok(batch.remarks)
    }

    /// Erases the games that a file added, before it is read again in another encoding.
    pub fn withdraw(&mut self, added: &Added) -> Result<()> {
        self.writing(|connection| {
            added.0.iter().try_for_each(|ids| {
                let bounds = [ids.start().0.into(), ids.end().0.into()];
                erase(connection, "id BETWEEN ?1 AND ?2 AND revision = 0", &bounds)
            })
        })
    }
}
