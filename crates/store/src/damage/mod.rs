//! Sets a damaged file aside and fills a new one with what can be read.

mod carve;

use std::{fs, path::Path};

use rusqlite::{Connection, params_from_iter, types::Value};
use sixfold_table::Replay;

use crate::{
    MatchId, Recovery, StoreError,
    connect::connect,
    error::Result,
    files::{beside, set_aside},
    index, pages,
    row::{Row, Summary},
    soundness::clear_suspicion,
    upgrade,
};

const MATCH_COLUMNS: usize = 12;

#[derive(Default)]
struct Tally {
    whole: usize,
    partial: usize,
}

/// Replaces a damaged database, and says what happened. The caller has the file to itself.
pub fn recover(path: &Path) -> Result<Option<Recovery>> {
    // Another process may have got here first.
    if !matches!(connect(path, true), Err(StoreError::Damaged(_))) {
        return Ok(None);
    }
    let fresh = beside(path, "-salvage");
    for ending in ["", "-wal", "-shm"] {
        _ = fs::remove_file(beside(&fresh, ending));
    }
    let Tally { whole, partial } = salvage(path, connect(&fresh, false)?)?;
    let aside = set_aside(path).map_err(StoreError::file(path))?;
    fs::rename(&fresh, path).map_err(StoreError::file(path))?;
    clear_suspicion(path);
    Ok(Some(Recovery { aside, whole, partial }))
}

fn salvage(damaged: &Path, mut connection: Connection) -> Result<Tally> {
    let transaction = connection.transaction()?;
    let mut rows = carve::Carver::open(damaged).map_err(StoreError::file(damaged))?;
    rows.for_each_row(|rowid, values| adopt(&transaction, rowid, values))?;
    upgrade::all(&transaction)?;
    let mut tally = Tally::default();
    for id in index::ids(&transaction, "SELECT id FROM matches")? {
        match mend(&transaction, id) {
            Ok(true) => tally.whole += 1,
            Ok(false) => tally.partial += 1,
            Err(error) if error.concerns_one_match() => {}
            Err(error) => return Err(error),
        }
    }
    crate::players::upgrade::give_ids(&transaction)?;
    index::fill(&transaction)?;
    transaction.execute_batch(
        "DELETE FROM pages WHERE match_id NOT IN (SELECT id FROM matches);
         DELETE FROM studies WHERE match_id NOT IN (SELECT id FROM matches);
         DELETE FROM stakes WHERE match_id NOT IN (SELECT id FROM matches)",
    )?;
    transaction.commit()?;
    // The file is about to be renamed, so none of it may stay in the log.
    connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
    Ok(tally)
}

/// Copies a row that has the shape of one of our tables'. The strict tables refuse misfits.
fn adopt(connection: &Connection, rowid: i64, mut values: Vec<Value>) -> Result<()> {
    let insert = match values.len() {
        // Half of the ids are left free, in case this one is garbled.
        MATCH_COLUMNS if (1..i64::from(i32::MAX)).contains(&rowid) => {
            values[0] = Value::Integer(rowid);
            "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        }
        // A row's own id is stored as null.
        3 if values[0] == Value::Null => {
            values[0] = Value::Integer(rowid);
            "INSERT INTO studies VALUES (?, ?, ?)"
        }
        3 => "INSERT INTO pages VALUES (?, ?, ?)",
        2 if values[0] == Value::Null => {
            values[0] = Value::Integer(rowid);
            "INSERT INTO stakes VALUES (?, ?)"
        }
        2 => "INSERT INTO profiles (person, profile) SELECT ?1, ?2 WHERE ?2 LIKE '{%'",
        5 => "INSERT INTO profiles SELECT ?1, ?2, ?3, ?4, ?5 WHERE ?2 LIKE '{%'",
        _ => return Ok(()),
    };
    match connection.prepare_cached(insert)?.execute(params_from_iter(values)) {
        Err(error)
            if error.sqlite_error_code() != Some(rusqlite::ErrorCode::ConstraintViolation) =>
        {
            Err(error.into())
        }
        _ => Ok(()),
    }
}

/// Cuts a match back to the events that still replay, and tells whether that is all.
fn mend(connection: &Connection, id: MatchId) -> Result<bool> {
    let old = Row::read(connection, id)?;
    let mut replay =
        Replay::new(old.start.clone()).map_err(|cause| StoreError::unreadable(id, cause))?;
    let mut events = pages::read(connection, id)?.into_iter().take(old.events);
    _ = events.try_for_each(|event| replay.apply(event));
    let events = &replay.record().events;
    pages::replace(connection, id, events)?;
    let whole = events.len() == old.events;
    Row { events: events.len(), summary: Summary::of(&replay), ..old }
        .write(connection, Some(id))?;
    Ok(whole)
}
