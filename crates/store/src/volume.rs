//! A library among files that are not the system's, as in a browser. It has one connection, no log,
//! and no way to rename a file.

use rusqlite::{Connection, OpenFlags};

use crate::{
    Recovery,
    damage::{self, Bytes, PagedFile},
    error::{Result, StoreError},
    schema::{self, LIBRARY},
    soundness::{self, ALWAYS_CHECKED_BYTES},
};

/// Stored matches are found by this name, so it never changes.
const DATABASE: &str = "matches.db";
const DAMAGED: &str = "matches.damaged.db";
/// An empty file that asks for a check at the next opening.
const SUSPECT: &str = "matches.db-suspect";
/// An empty file that stays until a salvage has ended, so that a killed one is made again.
const SALVAGING: &str = "matches.db-salvaging";

/// Only files that no connection has open are read, copied or removed.
pub trait Volume: Send + Sync {
    fn connect(&self, name: &str, flags: OpenFlags) -> Result<Connection>;
    fn has(&self, name: &str) -> Result<bool>;
    fn size(&self, name: &str) -> Result<u64>;
    /// Fills the buffer, as far as the file reaches.
    fn read(&self, name: &str, offset: u64, into: &mut [u8]) -> Result<()>;
    /// The copy appears whole or not at all, in place of any file of its name.
    fn copy(&self, from: &str, to: &str) -> Result<()>;
    /// Removes a file and its journal, if they are there.
    fn remove(&self, name: &str) -> Result<()>;
}

fn create(volume: &dyn Volume, name: &str) -> Result<()> {
    volume.connect(name, OpenFlags::default()).map(drop)
}

pub fn suspect(volume: &dyn Volume) {
    _ = create(volume, SUSPECT);
}

fn connect_as_it_is(volume: &dyn Volume) -> Result<Connection> {
    let connection = volume.connect(DATABASE, OpenFlags::default())?;
    // Each commit is flushed. Freed pages are wiped so that a salvage meets no stale rows.
    let settings = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = TRUNCATE;
                    PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
    connection.execute_batch(settings).map_err(StoreError::of_a_sure_query)?;
    Ok(connection)
}

/// Checks the library, and backs it up before a migration.
fn connect(volume: &dyn Volume) -> Result<Connection> {
    let mut connection = connect_as_it_is(volume)?;
    let format = schema::check(&connection)?;
    let query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let bytes: i64 = connection.query_row(query, [], |row| row.get(0))?;
    if bytes.cast_unsigned() <= ALWAYS_CHECKED_BYTES || volume.has(SUSPECT)? {
        soundness::check(&connection)?;
        volume.remove(SUSPECT)?;
    }
    if (1..LIBRARY.newest()).contains(&format) {
        drop(connection);
        volume.copy(DATABASE, &format!("matches.format-{format}.db"))?;
        connection = connect_as_it_is(volume)?;
    }
    schema::migrate(&mut connection, None)?;
    Ok(connection)
}

fn recover(volume: &dyn Volume) -> Result<Recovery> {
    if !volume.has(SALVAGING)? {
        volume.copy(DATABASE, DAMAGED)?;
        create(volume, SALVAGING)?;
    }
    volume.remove(DATABASE)?;
    let read_at = Box::new(|offset, into: &mut [u8]| _ = volume.read(DAMAGED, offset, into));
    let file = PagedFile::new(Bytes { size: volume.size(DAMAGED)?, read_at }, None);
    let recovery = damage::salvage(file, connect_as_it_is(volume)?, DAMAGED.into())?;
    volume.remove(SALVAGING)?;
    Ok(recovery)
}

/// For a storage that has no room for a backup or a salvage: the matches can still be exported.
fn connect_to_read(volume: &dyn Volume) -> Result<Connection> {
    let connection = volume.connect(DATABASE, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    match schema::version(&connection)? {
        0 => return Err(StoreError::Full),
        format if format < LIBRARY.newest() => schema::migrate_in_memory(&connection)?,
        _ => {}
    }
    Ok(connection)
}

pub fn open(volume: &dyn Volume) -> Result<(Connection, Option<Recovery>)> {
    let recovered = || recover(volume).and_then(|it| Ok((connect(volume)?, Some(it))));
    let opened = match (!volume.has(SALVAGING)?).then(|| connect(volume)) {
        None | Some(Err(StoreError::Damaged(_))) => recovered(),
        Some(connected) => connected.map(|connection| (connection, None)),
    };
    match opened {
        Err(StoreError::Full) if !volume.has(SALVAGING)? => {
            Ok((connect_to_read(volume).map_err(|_| StoreError::Full)?, None))
        }
        opened => opened,
    }
}
