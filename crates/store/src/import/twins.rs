//! What becomes of a game that the library holds already.

use rusqlite::{Connection, params};
use sixfold_pgn::Document;
use sixfold_table::{Event, Record, Replay};

use super::{batch::Arrival, notes};
use crate::{
    MatchId,
    error::Result,
    index, pages,
    row::{Row, now},
    study,
};

/// Copies of one game beyond this many are not looked at.
const MOST_TWINS: usize = 32;

pub enum Twin {
    /// It holds all that the new copy does.
    Same(MatchId),
    /// It has taken the new copy's notes.
    Annotated(MatchId),
}

/// Gives none if the game has to be stored as a match of its own.
pub fn settle(connection: &Connection, game: &Arrival, newest: MatchId) -> Result<Option<Twin>> {
    // With a LIMIT as a parameter, SQLite would compile this again for every game.
    let query = "SELECT id FROM listing WHERE fingerprint = ?1 AND id <= ?2";
    let mut select = connection.prepare_cached(query)?;
    let found = select.query_map(params![game.fingerprint, newest.0], |row| row.get(0));
    let twins: Vec<_> =
        found?.take(MOST_TWINS).map(|id| id.map(MatchId)).collect::<Result<_, _>>()?;
    if twins.is_empty() || !game.has_notes {
        return Ok(twins.first().copied().map(Twin::Same));
    }
    let theirs = pages::decode_all(&game.pages);
    let joined = |ours: &[Event]| notes::join(ours, &theirs);
    for &id in &twins {
        let ours =
            study::noted_events(connection, id)?.map_or_else(|| pages::read(connection, id), Ok)?;
        if ours == theirs || joined(&ours) == ours {
            return Ok(Some(Twin::Same(id)));
        }
    }
    for id in twins {
        match annotate(connection, id, game, joined) {
            Ok(true) => return Ok(Some(Twin::Annotated(id))),
            Err(error) if !error.concerns_one_match() => return Err(error),
            _ => {}
        }
    }
    Ok(None)
}

/// False for a match that was played here, where Undo could erase the notes, and where the notes
/// together would pass a limit.
fn annotate(
    connection: &Connection,
    id: MatchId,
    game: &Arrival,
    joined: impl Fn(&[Event]) -> Vec<Event>,
) -> Result<bool> {
    let old = Row::read_listed(connection, id)?;
    let events = joined(&old.replay(connection, id)?.record().events);
    let document = Replay::of(Record { start: old.start.clone(), events }).map(|replay| Document {
        replay,
        tags: old.tags.clone(),
        title: old.title.clone(),
    });
    let fits = |document: &Document| old.imported && document.check_size().is_ok();
    let Some(document) = document.ok().filter(fits) else { return Ok(false) };
    let events = &document.replay.record().events;
    let row =
        Row { revision: old.revision.wrapping_add(1), events: events.len(), touched: now(), ..old };
    pages::write(connection, id, events, 0)?;
    row.write(connection, Some(id))?;
    index::write(connection, id, &row, Some(game.fingerprint)).map(|()| true)
}
