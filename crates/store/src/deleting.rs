//! Deleting matches, and bringing them back.

use rusqlite::Connection;

use crate::{MatchId, Store, StoreError, error::Result, index, row::now};

/// A deleted match can be restored for at least this many days.
const KEPT_DAYS: i64 = 30;
const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// The latest deletion comes first.
pub(crate) fn deleted_ids(connection: &Connection) -> Result<Vec<MatchId>> {
    let query = "SELECT id FROM matches WHERE deleted IS NOT NULL ORDER BY deleted DESC, id DESC";
    index::ids(connection, query)
}

/// Erases for good the matches that meet a condition on their row.
pub(crate) fn erase(connection: &Connection, condition: &str, values: &[i64]) -> Result<()> {
    let beside = ["pages", "studies", "stakes"].map(|table| (table, "match_id"));
    for (table, id) in beside.into_iter().chain([("listing", "id"), ("matches", "id")]) {
        let delete =
            format!("DELETE FROM {table} WHERE {id} IN (SELECT id FROM matches WHERE {condition})");
        connection.execute(&delete, rusqlite::params_from_iter(values))?;
    }
    Ok(())
}

impl Store {
    /// Takes a match off the list, even an unreadable one, and erases those deleted long ago.
    pub fn delete(&mut self, id: MatchId) -> Result<()> {
        self.writing(|connection| {
            if connection.execute("DELETE FROM listing WHERE id = ?1", [id.0])? == 0 {
                return Err(StoreError::NotFound(id));
            }
            connection.execute("UPDATE matches SET deleted = ?2 WHERE id = ?1", (id.0, now()))?;
            erase(connection, "deleted < ?1", &[now() - KEPT_DAYS * DAY_MILLIS])
        })
    }

    /// Undoes [`Store::delete`].
    pub fn restore(&mut self, id: MatchId) -> Result<()> {
        self.writing(|connection| {
            match connection.execute("UPDATE matches SET deleted = NULL WHERE id = ?1", [id.0])? {
                0 => Err(StoreError::NotFound(id)),
                _ => index::add(connection, id),
            }
        })
    }
}
