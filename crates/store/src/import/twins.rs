//! Finds the match that an arriving game is a copy of.

use std::{cmp::Reverse, collections::HashMap};

use rusqlite::Connection;
use sixfold_notes::{Likeness, Memory};
use sixfold_pgn::{Document, WrittenMoves};
use sixfold_table::Seat;

use super::batch::Arrival;
use crate::{
    MatchId,
    error::Result,
    keys::{self, Keys, MOST_HOLDERS},
    notes,
    row::{Row, Summary},
};

/// A stored match, deleted or not, that may be the same game.
pub struct Twin {
    pub id: MatchId,
    pub row: Row,
    pub game: Document,
    pub memory: Memory,
    /// Whether it has been seen with just the tags and moves of the arriving copy.
    pub knows_copy: bool,
}

impl Twin {
    /// An unreadable match is nobody's twin, so that a sound copy of it can be imported.
    fn read(connection: &Connection, id: MatchId, knows_copy: bool) -> Result<Option<Self>> {
        let read = Row::read(connection, id).and_then(|row| {
            let (game, memory) = notes::document(connection, id, &row)?;
            Ok(Self { id, row, game, memory, knows_copy })
        });
        match read {
            Err(error) if error.concerns_one_match() => Ok(None),
            read => read.map(Some),
        }
    }

    fn likeness(&self, theirs: &Document) -> Likeness {
        self.memory.likeness(&self.game.notes, &theirs.notes)
    }

    /// Whether a game that bears its id is this one at another time, and not another game that was
    /// typed over an export of it.
    fn is_version(&self, theirs: &Document) -> Result<bool> {
        let (our_moves, their_moves) = (WrittenMoves::of(&self.game), WrittenMoves::of(theirs));
        let is_over = |game: &Document| game.replay.position().outcome().is_some();
        let (same, shorter) =
            (our_moves.shared(&their_moves), our_moves.plies().min(their_moves.plies()));
        let has_same_moves = same > 0 && same == our_moves.plies().max(their_moves.plies());
        let may_differ = !is_over(&self.game) || !is_over(theirs) || 2 * same >= shorter;
        // A player with an id may have been renamed.
        let [ours, theirs] = [&self.game, theirs].map(|game| {
            let mut game = Document::new(game.replay.clone(), game.tags.clone());
            game.replay.relabel(|seat| seat.name.clear());
            game
        });
        let start = |game: &Document| {
            let start = &game.replay.record().start;
            (start.board, start.position.clone())
        };
        let has_same_tags = Keys::of(&ours)?.heading == Keys::of(&theirs)?.heading;
        Ok((has_same_moves && start(&ours) == start(&theirs)) || (has_same_tags && may_differ))
    }
}

fn has_names(game: &Document) -> bool {
    game.replay.seats().iter().any(|seat| !seat.name.is_empty())
}

fn have_other_winners(one: &Document, other: &Document) -> bool {
    let outcomes = one.replay.position().outcome().zip(other.replay.position().outcome());
    outcomes.is_some_and(|(one, other)| one.winners != other.winners)
}

pub enum Found {
    /// A listed match that the game can add nothing to.
    Repeat(MatchId),
    Twins {
        likeliest_first: Vec<Twin>,
        /// Whether a match has the game's id, which the game then cannot keep as a match of its own.
        is_id_taken: bool,
    },
}

/// The search for the twins of one batch of games.
pub struct Search<'a> {
    connection: &'a Connection,
    batch: &'a [Arrival],
    /// The newest match that was there before the batch's file.
    before_file: MatchId,
    /// Of the matches that may grow, which many games with the same tags would each read.
    written: HashMap<MatchId, WrittenMoves>,
}

impl<'a> Search<'a> {
    pub fn new(connection: &'a Connection, batch: &'a [Arrival], before_file: MatchId) -> Self {
        Self { connection, batch, before_file, written: HashMap::new() }
    }

    pub fn find(&mut self, game: &Arrival) -> Result<Found> {
        let holders = |key| keys::holders(self.connection, key);
        let mut namesakes = holders(game.uuid)?;
        // A set of exercises may repeat a position. Nobody played it, so it counts for nobody.
        let start = &game.row.start;
        let is_exercise =
            start.position.is_some() && start.seats.iter().all(|seat| *seat == Seat::default());
        let before_file = self.before_file;
        let may_be_twin = |id: MatchId| !is_exercise || id <= before_file;
        if let Some(&id) = namesakes.first().filter(|&&id| game.is_known_by_id && may_be_twin(id))
            && self.holds_all_of(id, game)?
        {
            return Ok(Found::Repeat(id));
        }
        let is_bare = game.uuid == game.keys.fingerprint;
        let copies = if is_bare { namesakes.clone() } else { holders(game.keys.fingerprint)? };
        namesakes.retain(|id| !copies.contains(id));
        let kin = self.kin(game)?;
        if copies.is_empty() && namesakes.is_empty() && kin.is_empty() {
            return Ok(Found::Twins { likeliest_first: Vec::new(), is_id_taken: false });
        }
        let theirs = game.document()?;
        let (mut twins, mut is_id_taken) = (Vec::new(), false);
        for &id in copies.iter().chain(&namesakes) {
            let Some(twin) = Twin::read(self.connection, id, copies.contains(&id))? else {
                continue;
            };
            let has_id = twin.game.id() == theirs.id();
            is_id_taken |= has_id;
            if may_be_twin(id)
                && (twin.knows_copy || twin.is_version(&theirs)?)
                && !keys::began_apart(twin.game.id(), theirs.id())
                && (has_id || self.may_share_notes(&twin, game, &theirs)?)
            {
                twins.push(twin);
            }
        }
        twins.sort_by_cached_key(|twin| {
            let Likeness { ours, shared, .. } = twin.likeness(&theirs);
            (twin.game.id() != theirs.id(), Reverse(shared), ours, twin.row.deleted.is_some())
        });
        if twins.is_empty() && copies.is_empty() {
            twins.extend(self.other_form(&kin, &theirs)?);
        }
        Ok(Found::Twins { likeliest_first: twins, is_id_taken })
    }

    /// A match that came by link, or through a salvage, has a game's id without all that is in it.
    fn holds_all_of(&self, id: MatchId, game: &Arrival) -> Result<bool> {
        let query =
            "SELECT 1 FROM listing WHERE id = ?1 AND plies >= ?2 AND (winners NOTNULL OR ?3)";
        let Summary { plies, result, .. } = &game.row.summary;
        Ok(self.connection.prepare_cached(query)?.exists((id.0, plies, result.is_none()))?
            && (game.notes.is_empty() || notes::read_encoded(self.connection, id)? == game.notes))
    }

    /// The matches with the game's heading, where it or they may lack moves that the other has.
    /// Within one file, those are different games.
    fn kin(&self, game: &Arrival) -> Result<Vec<MatchId>> {
        let find = if game.keys.is_cut_short { keys::with_heading } else { keys::holders };
        let mut kin = find(self.connection, game.keys.heading)?;
        // Tags that so many games share tell nothing.
        let is_telling = kin.len() < MOST_HOLDERS;
        kin.retain(|&id| is_telling && id <= self.before_file);
        Ok(kin)
    }

    /// The chapters of a study can have the same tags and moves. They are told apart by their notes.
    fn may_share_notes(&self, twin: &Twin, game: &Arrival, theirs: &Document) -> Result<bool> {
        let likeness = twin.likeness(theirs);
        let was_played = has_names(theirs) && theirs.replay.position().outcome().is_some();
        if was_played || likeness.one_holds_the_other() {
            return Ok(true);
        }
        if twin.id > self.before_file {
            return Ok(false);
        }
        let is_rival = |other: &&Arrival| other.keys.fingerprint == game.keys.fingerprint;
        let rivals = self.batch.iter().filter(is_rival).take(MOST_HOLDERS);
        let mut shares =
            rivals.map(|it| twin.memory.likeness(&twin.game.notes, &it.notes()).shared);
        Ok(shares.all(|shared| shared <= likeness.shared)
            && (likeness.shared > 0 || likeness.is_reworded || has_names(theirs)))
    }

    /// The match that differs from the game by a mended slip, or the line of study that the game
    /// lengthens.
    fn other_form(&mut self, kin: &[MatchId], theirs: &Document) -> Result<Option<Twin>> {
        let (connection, their_moves) = (self.connection, WrittenMoves::of(theirs));
        for &id in kin {
            let read = || Twin::read(connection, id, false);
            if !self.written.contains_key(&id) {
                self.written.extend(read()?.map(|twin| (id, WrittenMoves::of(&twin.game))));
            }
            let Some(our_moves) = self.written.get(&id) else { continue };
            let is_mended = our_moves.are_mended_in(&their_moves, has_names(theirs))
                || their_moves.are_mended_in(our_moves, has_names(theirs));
            let goes_on = our_moves.shared(&their_moves) == our_moves.plies();
            if !is_mended && !goes_on {
                continue;
            }
            let is_extended = |twin: &Twin| {
                let Likeness { ours, shared, .. } = twin.likeness(theirs);
                twin.game.replay.position().outcome().is_none() && ours > 0 && shared >= ours
            };
            let is_one = |twin: &Twin| {
                !keys::began_apart(twin.game.id(), theirs.id())
                    && !have_other_winners(&twin.game, theirs)
                    && (is_mended || is_extended(twin))
            };
            if let Some(twin) = read()?.filter(is_one) {
                self.written.remove(&id);
                return Ok(Some(twin));
            }
        }
        Ok(None)
    }
}
