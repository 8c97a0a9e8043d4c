//! When a database is checked for damage, and how.

use std::{fs, path::Path};

use rusqlite::Connection;

use crate::{
    error::{Result, StoreError},
    files::beside,
};

/// A larger file takes long enough to check that it is checked only after a fault.
pub const ALWAYS_CHECKED_BYTES: u64 = 32 << 20;
const SUSPECT: &str = "-suspect";

pub fn wants_check(path: &Path) -> bool {
    beside(path, SUSPECT).exists()
        || fs::metadata(path).is_ok_and(|file| file.len() <= ALWAYS_CHECKED_BYTES)
}

/// Asks for a check at the next opening.
pub fn suspect(path: &Path) {
    _ = fs::write(beside(path, SUSPECT), "");
}

pub fn clear_suspicion(path: &Path) {
    _ = fs::remove_file(beside(path, SUSPECT));
}

pub fn check(connection: &Connection) -> Result<()> {
    let verdict =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0));
    match verdict.map_err(StoreError::of_a_sure_query) {
        Ok(verdict) if verdict == "ok" => Ok(()),
        Ok(fault) => Err(StoreError::Damaged(fault)),
        Err(error) => Err(error),
    }
}
