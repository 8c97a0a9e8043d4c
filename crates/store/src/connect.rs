//! Connections to a library's file.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use rusqlite::{Connection, MAIN_DB, OpenFlags, config::DbConfig};

use crate::{
    error::{Result, StoreError},
    files::has_log,
    schema::{self, LIBRARY},
    soundness,
};

/// How long a writer waits for another.
const PATIENCE: Duration = Duration::from_secs(5);

/// Nothing is written until the file is known to be ours, of a known format and, if asked, sound.
pub fn connect(path: &Path, check: bool) -> Result<Connection> {
    // SQLite would take the shortest of stumps for a new database, and discard its log.
    let logged = has_log(path);
    if fs::metadata(path).is_ok_and(|file| file.len() < 512 && (logged || file.len() > 0)) {
        return Err(StoreError::Damaged("the file is cut short".into()));
    }
    let mut connection =
        Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    // Reading would leave a read-only log, which would outlast the file's being made writable.
    if connection.is_readonly(MAIN_DB)? && !logged {
        return Err(StoreError::ReadOnly);
    }
    connection.busy_timeout(PATIENCE)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, logged)?;
    let format = schema::check(&connection)?;
    if check && format > 0 {
        soundness::check(&connection)?;
    }
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    if !connection.is_readonly(MAIN_DB)? {
        start_log(&connection)?;
    } else if format < LIBRARY.newest() {
        return Err(StoreError::ReadOnly);
    }
    // Apple's systems empty the drive's own cache only for a full flush. Freed pages are wiped so
    // that a salvage meets no stale rows.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;
         PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16000000",
    )?;
    schema::migrate(&mut connection, Some(path))?;
    Ok(connection)
}

/// SQLite does not wait by itself when two processes turn the log on together.
fn start_log(connection: &Connection) -> Result<()> {
    let began = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL").map_err(StoreError::from) {
            Err(StoreError::Busy) if began.elapsed() < PATIENCE => {
                thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
}

/// For a disk that cannot take even the log's index: the matches can still be read.
pub fn connect_to_read(path: &Path) -> Result<Option<Connection>> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let mode = if has_log(path) { "readonly_shm=1" } else { "immutable=1" };
    let opened = Connection::open_with_flags(format!("file:{escaped}?{mode}"), flags);
    let Ok(connection) = opened else { return Ok(None) };
    match schema::version(&connection) {
        Err(error @ (StoreError::Newer { .. } | StoreError::Foreign)) => Err(error),
        Ok(format) if format == LIBRARY.newest() => Ok(Some(connection)),
        Ok(1..) => schema::migrate_in_memory(&connection).map(|()| Some(connection)),
        _ => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_of_format_1_that_cannot_be_written_is_listed_and_left_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let (path, old) =
            (folder.path().join("old.db"), include_bytes!("../../../tests/saves/format-1.db"));
        fs::write(&path, old).unwrap();
        let connection = connect_to_read(&path).unwrap().unwrap();
        let query = "SELECT (SELECT count(*) FROM listing WHERE NOT tryout AND words <> ''),
                     (SELECT count(*) FROM matches WHERE deleted IS NULL)";
        let (listed, kept): (u32, u32) =
            connection.query_row(query, [], |row| row.try_into()).unwrap();
        assert!(listed == kept && kept > 0, "{listed} of {kept}");
        drop(connection);
        assert!(fs::read(&path).unwrap() == old);
    }

    #[test]
    fn a_library_of_format_2_that_cannot_be_written_shows_its_players() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.db");
        fs::write(&path, include_bytes!("../../../tests/saves/format-2-players.db")).unwrap();
        let players = crate::roster::all(&connect_to_read(&path).unwrap().unwrap()).unwrap();
        assert!(players.iter().map(|player| player.name()).eq(["", "Ana", "Ben"]));
    }
}
