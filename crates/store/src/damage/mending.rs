//! Makes a library of rows that were salvaged one by one.

use rusqlite::Connection;
use sixfold_table::{PlayerId, Replay};

use super::{losses::Losses, shapes::Table};
use crate::{
    LossKind, MatchId, StoreError,
    error::Result,
    index, notes, pages,
    row::{Row, Summary},
    schema,
};

/// Drops what belonged to lost matches, and the listing, which is made again.
pub fn drop_loose_rows(format: usize, connection: &Connection) -> Result<()> {
    for Table { name, .. } in Table::all_of(format)?.iter().filter(|it| it.has_column("match_id")) {
        let delete = format!("DELETE FROM {name} WHERE match_id NOT IN (SELECT id FROM matches)");
        connection.execute(&delete, [])?;
    }
    // The id of a lost match is not used again.
    Ok(connection.execute_batch(
        "DELETE FROM sqlite_sequence;
         INSERT INTO sqlite_sequence SELECT 'matches', coalesce(max(id), 0)
         FROM (SELECT id FROM listing UNION ALL SELECT id FROM matches);
         DELETE FROM listing",
    )?)
}

/// Cuts a match back to the events that still replay, and tells whether that is all.
fn mend(connection: &Connection, id: MatchId, losses: &mut Losses) -> Result<bool> {
    let old = Row::read(connection, id)?;
    if !notes::are_whole(connection, id, old.start.board)? {
        losses.add(LossKind::Notes, id);
    }
    if old.replay(connection, id).is_ok() {
        return Ok(true);
    }
    let mut replay =
        Replay::new(old.start.clone()).map_err(|cause| StoreError::unreadable(id, cause))?;
    let mut events = pages::read(connection, id)?.into_iter().take(old.events);
    _ = events.try_for_each(|event| replay.apply(event));
    let events = &replay.record().events;
    pages::replace(connection, id, events)?;
    let is_whole = events.len() == old.events;
    Row { events: events.len(), summary: Summary::of(&replay), ..old }
        .write(connection, Some(id))?;
    connection.execute("DELETE FROM listing WHERE id = ?1", [id.0])?;
    Ok(is_whole)
}

/// A player who is left without an id gets a new one.
fn drop_garbled_ids(connection: &Connection, losses: &mut Losses) -> Result<()> {
    let mut select =
        connection.prepare("SELECT id FROM profiles UNION SELECT player FROM other_ids")?;
    let ids: Vec<Option<String>> =
        select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for id in ids.iter().flatten().filter(|id| id.parse::<PlayerId>().is_err()) {
        connection.execute("UPDATE profiles SET id = NULL WHERE id = ?1", [id])?;
        connection.execute("DELETE FROM other_ids WHERE player = ?1", [id])?;
        losses.doubt(LossKind::Credits, true);
    }
    Ok(())
}

/// Gives how many matches have all of their moves.
pub fn mend_all(connection: &Connection, losses: &mut Losses) -> Result<usize> {
    let mut whole = 0;
    for id in index::ids(connection, "SELECT id FROM matches")? {
        match mend(connection, id, losses) {
            Ok(true) => whole += 1,
            Ok(false) => losses.add(LossKind::LastMoves, id),
            Err(error) if error.concerns_one_match() => losses.add(LossKind::Matches, id),
            Err(error) => return Err(error),
        }
    }
    let garbled =
        "UPDATE studies SET review = NULL WHERE NOT json_valid(review) RETURNING match_id";
    for id in index::ids(connection, garbled)? {
        losses.add(LossKind::Reviews, id);
    }
    drop_garbled_ids(connection, losses)?;
    schema::complete_rows(connection)?;
    Ok(whole)
}
