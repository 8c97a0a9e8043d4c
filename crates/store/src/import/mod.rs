//! Brings PGN into the library, a batch of games to a transaction.

mod absorb;
mod batch;
mod keying;
mod profiles;
mod twins;

use std::ops::RangeInclusive;

use absorb::absorb;
pub use batch::Remarks;
use batch::{Arrival, Batch, Batches};
use rusqlite::Connection;
use sixfold_pgn::{Encoding, Reader, Remark, Source};
use twins::{Found, Search};

use crate::{
    MatchId, Reception, Store, by_link,
    deleting::{erase, restore},
    error::Result,
    index, notes, pages,
    row::{Row, now},
    store::set_cache,
};

/// Enough for the keys, which every game touches at a new place.
const CACHE_MEGABYTES: i32 = 16;

/// One file on its way into the library.
pub struct Incoming<'a> {
    batches: Batches<'a>,
    added: Added,
    /// The newest match that was there before its first game.
    before: Option<MatchId>,
}

/// The matches that one file has added. Each batch's ids are in a row.
#[derive(Clone, Debug, Default)]
pub struct Added(Vec<RangeInclusive<MatchId>>);

impl<'a> Incoming<'a> {
    pub fn new(source: Source<'a>, encoding: Option<Encoding>) -> Self {
        Self {
            batches: Batches::new(Reader::new(source, encoding)),
            added: Added::default(),
            before: None,
        }
    }

    pub fn added(&self) -> &Added {
        &self.added
    }
}

/// One import, of any number of files.
#[derive(Clone, Copy, Debug, Default)]
pub struct Import {
    /// Games that were new, or that had been deleted and are back.
    pub imported: u64,
    /// Games that were there already.
    pub skipped: u64,
    /// Those of the skipped games that had notes or moves to add.
    pub annotated: u64,
    /// The profiles that were new, or had something to add.
    pub profiles: u32,
    /// The first match that it added.
    pub first: Option<MatchId>,
    /// The match that its first skipped game repeats.
    pub first_twin: Option<MatchId>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// The matches after this one may lack their keys.
    Keying(MatchId),
    Storing,
}

impl Default for Stage {
    fn default() -> Self {
        Self::Keying(MatchId(0))
    }
}

/// Stores a game as a match of its own.
fn add(connection: &Connection, game: &Arrival, row: &Row) -> Result<MatchId> {
    let id = row.write(connection, None)?;
    pages::write_encoded(connection, id, 0, &game.pages)?;
    if !game.notes.is_empty() {
        notes::write_encoded(connection, id, &game.notes)?;
    }
    game.keys.write(connection, id, row.uuid())?;
    index::write(connection, id, row, true).map(|()| id)
}

impl Import {
    fn count_new(&mut self, id: MatchId) {
        self.imported += 1;
        self.first.get_or_insert(id);
    }

    fn count_known(&mut self, id: MatchId, has_gained: bool) {
        self.skipped += 1;
        self.annotated += u64::from(has_gained);
        self.first_twin.get_or_insert(id);
    }

    /// Tells whether it was kept apart.
    fn admit_link(&mut self, connection: &Connection, link: &Arrival) -> Result<bool> {
        match by_link::receive(connection, &link.document()?, false)? {
            (id, Reception::New) => self.count_new(id),
            (id, Reception::Continued) => self.count_known(id, true),
            (id, Reception::Same | Reception::Older) => self.count_known(id, false),
            (_, Reception::Rewrites { apart, .. } | Reception::Oversteps { apart }) => {
                self.count_new(MatchId(apart));
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Gives the game's id if it was added.
    fn admit(
        &mut self,
        connection: &Connection,
        search: &mut Search,
        game: &Arrival,
    ) -> Result<Option<MatchId>> {
        let (twins, is_id_taken) = match search.find(game)? {
            Found::Repeat(id) => {
                self.count_known(id, false);
                return Ok(None);
            }
            Found::Twins { likeliest_first, is_id_taken } => (likeliest_first, is_id_taken),
        };
        for twin in twins {
            let (id, was_deleted) = (twin.id, twin.row.deleted.is_some());
            let Some(has_gained) = absorb(connection, twin, game)? else { continue };
            if was_deleted {
                restore(connection, id)?;
                self.count_new(id);
            } else {
                self.count_known(id, has_gained);
            }
            return Ok(None);
        }
        let id = if is_id_taken {
            let mut row = game.row.clone();
            row.set_uuid(game.keys.derived_id(&format!("{} {}", game.uuid, self.imported)));
            add(connection, game, &row)?
        } else {
            add(connection, game, &game.row)?
        };
        self.count_new(id);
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
        let Stage::Keying(after) = import.stage else {
            let Incoming { batches, added, before } = file;
            return batches.step(|batch| self.admit_all(import, batch, before, added));
        };
        import.stage = self.prepare_import(after)?;
        Ok(Some(Remarks::default()))
    }

    fn prepare_import(&mut self, after: MatchId) -> Result<Stage> {
        set_cache(&self.connection, CACHE_MEGABYTES)?;
        let missing = self.reading(|connection| keying::missing(connection, after))?;
        let Some(&last) = missing.last() else { return Ok(Stage::Storing) };
        self.writing_unflushed(|connection| {
            missing.iter().try_for_each(|&id| keying::fill(connection, id))
        })?;
        Ok(Stage::Keying(last))
    }

    /// The counts change only once the games are safe.
    fn admit_all(
        &mut self,
        import: &mut Import,
        mut batch: Batch,
        before: &mut Option<MatchId>,
        added: &mut Added,
    ) -> Result<Remarks> {
        if !batch.games.is_empty() {
            // Games are checked out of order, and must be listed in it.
            batch.games.iter_mut().for_each(|game| game.row.touched = now());
            let (mut after, mut kept_apart) = (*import, Vec::<Remark>::new());
            let links: Vec<_> =
                batch.games.extract_if(.., |it| it.if_kept_apart.is_some()).collect();
            let ids: Vec<_> = self.writing(|connection| {
                for link in &links {
                    if after.admit_link(connection, link)? {
                        kept_apart.extend(link.if_kept_apart.clone());
                    }
                }
                let query = "SELECT ifnull(max(id), 0) FROM matches";
                let newest = MatchId(connection.query_row(query, [], |row| row.get(0))?);
                let mut search =
                    Search::new(connection, &batch.games, *before.get_or_insert(newest));
                let admit = |game| after.admit(connection, &mut search, game).transpose();
                batch.games.iter().filter_map(admit).collect()
            })?;
            added.0.extend(ids.first().zip(ids.last()).map(|(&first, &last)| first..=last));
            *import = after;
            batch.remarks.warnings.extend(kept_apart);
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
