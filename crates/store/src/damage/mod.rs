//! Sets a damaged file aside and fills a new one with what can be read. SQLite itself gives up at a
//! damaged header, schema or tree, so the file is read page by page.

mod btree;
mod losses;
mod mending;
mod paged_file;
mod shapes;
mod wreck;

use std::{
    fs,
    path::{Path, PathBuf},
};

pub use paged_file::{Bytes, PagedFile};
use rusqlite::Connection;

use self::{losses::Losses, wreck::Wreck};
use crate::{
    Format, Recovery, StoreError,
    connect::connect,
    error::Result,
    files::{beside, set_aside},
    schema::{self, LIBRARY},
    soundness::clear_suspicion,
};

/// Replaces a damaged database, and says what happened. The caller has the file to itself.
pub fn recover(path: &Path) -> Result<Option<Recovery>> {
    // Another process may have got here first.
    if !matches!(connect(path, true), Err(StoreError::Damaged(_))) {
        return Ok(None);
    }
    let fresh = beside(path, "-salvage");
    for ending in ["", "-wal", "-shm", "-journal"] {
        _ = fs::remove_file(beside(&fresh, ending));
    }
    let damaged = PagedFile::open(path).map_err(StoreError::file(path))?;
    let connection = Connection::open(&fresh)?;
    connection.execute_batch("PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")?;
    let recovery = salvage(damaged, connection, PathBuf::new())?;
    let aside = set_aside(path).map_err(StoreError::file(path))?;
    fs::rename(&fresh, path).map_err(StoreError::file(path))?;
    clear_suspicion(path);
    Ok(Some(Recovery { aside, ..recovery }))
}

/// Rebuilds the library in an empty database, in the format that it had, and then migrates it.
pub fn salvage(damaged: PagedFile, mut empty: Connection, aside: PathBuf) -> Result<Recovery> {
    let mut wreck = Wreck::new(damaged)?;
    let format = wreck.format()?;
    Format { migrations: &LIBRARY.migrations[..format], ..LIBRARY }.migrate(&mut empty, None)?;

    let transaction = empty.transaction()?;
    wreck.copy_rows(format, &transaction)?;
    let mut losses = Losses::of_rows(&mut wreck, &transaction)?;
    mending::drop_loose_rows(format, &transaction)?;
    transaction.commit()?;
    schema::migrate(&mut empty, None)?;

    let transaction = empty.transaction()?;
    let whole = mending::mend_all(&transaction, &mut losses)?;
    let losses = losses.named(&transaction)?;
    transaction.commit()?;
    Ok(Recovery { aside, whole, losses })
}
