//! Deleting matches, and bringing them back.

use rusqlite::{Connection, params_from_iter};

use crate::{MatchId, Store, StoreError, error::Result, index, row::now};

/// A deleted match can be restored for this many days.
const KEPT_DAYS: i64 = 30;
const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// What was deleted before this time is gone.
fn expiry() -> i64 {
    now() - KEPT_DAYS * DAY_MILLIS
}

/// The latest deletion comes first.
pub(crate) fn deleted_ids(connection: &Connection) -> Result<Vec<MatchId>> {
    let kept = format!("SELECT id FROM matches WHERE deleted >= {}", expiry());
    index::ids(connection, &(kept + " ORDER BY deleted DESC, id DESC"))
}

fn any_match(connection: &Connection, condition: &str, values: &[i64]) -> Result<bool> {
    let query = format!("SELECT 1 FROM matches WHERE {condition}");
    Ok(connection.prepare_cached(&query)?.exists(params_from_iter(values))?)
}

/// Erases for good the matches that meet a condition on their row.
pub(crate) fn erase(connection: &Connection, condition: &str, values: &[i64]) -> Result<()> {
    // Finding a match's keys takes a scan of them all.
    if !any_match(connection, condition, values)? {
        return Ok(());
    }
    let beside = ["pages", "studies", "stakes", "match_keys"].map(|table| (table, "match_id"));
    for (table, id) in beside.into_iter().chain([("listing", "id"), ("matches", "id")]) {
        let delete =
            format!("DELETE FROM {table} WHERE {id} IN (SELECT id FROM matches WHERE {condition})");
        connection.execute(&delete, params_from_iter(values))?;
    }
    Ok(())
}

pub(crate) fn delete(connection: &Connection, id: MatchId) -> Result<()> {
    if connection.execute("DELETE FROM listing WHERE id = ?1", [id.0])? == 0 {
        return Err(StoreError::NotFound(id));
    }
    connection.execute("UPDATE matches SET deleted = ?2 WHERE id = ?1", (id.0, now()))?;
    Ok(())
}

pub(crate) fn restore(connection: &Connection, id: MatchId) -> Result<()> {
    match connection.execute("UPDATE matches SET deleted = NULL WHERE id = ?1", [id.0])? {
        0 => Err(StoreError::NotFound(id)),
        _ => index::add(connection, id),
    }
}

impl Store {
    /// Erases the matches whose days are up, at every opening and before every change but a move. A library
    /// that cannot be written just now is still of use, so a failure only leaves them for later.
    pub(crate) fn erase_expired(&mut self) {
        const EXPIRED: &str = "deleted < ?1";
        if any_match(&self.connection, EXPIRED, &[expiry()]).unwrap_or(false) {
            _ = self.commit(true, |connection| erase(connection, EXPIRED, &[expiry()]));
        }
    }

    /// Takes a match off the list, even an unreadable one.
    pub fn delete(&mut self, id: MatchId) -> Result<()> {
        self.writing(|connection| delete(connection, id))
    }

    /// Undoes [`Store::delete`].
    pub fn restore(&mut self, id: MatchId) -> Result<()> {
        self.writing(|connection| restore(connection, id))
    }
}
