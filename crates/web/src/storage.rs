//! The library, in the browser's private file system.

use rusqlite::{Connection, OpenFlags};
use sixfold_store::{Store, StoreError};

use crate::pool;

/// Stored matches are found by this name, so it never changes.
const DATABASE: &str = "matches.db";

pub fn open() -> Result<Store, StoreError> {
    pool::mounted()?;
    let connection =
        Connection::open_with_flags_and_vfs(DATABASE, OpenFlags::default(), pool::VFS)?;
    // Each commit is flushed. This file system has no write-ahead log, and no second connection.
    connection.execute_batch(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL",
    )?;
    Store::on(connection)
}
