//! Opening a database: new, old, newer, read-only, damaged or in use.

use std::{fs, path::Path, sync::Arc};

use rusqlite::{Connection, MAIN_DB, OpenFlags};

use crate::{
    Store,
    connect::{connect, connect_to_read},
    damage,
    error::{Result, StoreError},
    files::Presence,
    schema, soundness,
    volume::{self, Volume},
};

impl Store {
    /// Opens or creates a database. A damaged one is set aside and replaced by what can be read
    /// from it, which [`Store::take_recovery`] then tells. One from a newer release is refused.
    pub fn open(path: &Path) -> Result<Self> {
        // An absolute path is never one of SQLite's special names, such as `:memory:`.
        let absolute = || std::path::absolute(path).map_err(StoreError::file(path));
        let path = fs::canonicalize(path).or_else(|_| absolute())?;
        if path.exists() && !path.is_file() {
            return Err(StoreError::file(path)(std::io::Error::other(
                "it is not an ordinary file",
            )));
        }
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(StoreError::file(folder))?;
        }
        let presence = Presence::of(&path);
        presence.share();
        let mut recovery = None;
        let connection = match connect(&path, soundness::wants_check(&path)) {
            Err(StoreError::Damaged(_)) => {
                if presence.try_alone() {
                    recovery = damage::recover(&path)?;
                }
                presence.share();
                connect(&path, false)?
            }
            Err(error @ (StoreError::ReadOnly | StoreError::Full | StoreError::Disk(_))) => {
                connect_to_read(&path)?.ok_or(error)?
            }
            connected => connected.inspect(|_| soundness::clear_suspicion(&path))?,
        };
        Ok(Self { path: Some(path), recovery, _presence: presence, ..Self::of(connection) }
            .tidied())
    }

    /// As [`Store::open`], among files that are not the system's.
    pub fn on(volume: Arc<dyn Volume>) -> Result<Self> {
        let (connection, recovery) = volume::open(&*volume)?;
        Ok(Self { volume: Some(volume), recovery, ..Self::of(connection) }.tidied())
    }

    /// A library that could only be read may have become writable since.
    pub(crate) fn reopen_if_read_only(&mut self) -> Result<()> {
        if !self.connection.is_readonly(MAIN_DB)? {
            return Ok(());
        }
        // The old connection closes first: SQLite would share its read-only log index.
        self.connection = Connection::open_in_memory_with_flags(OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        if let Some(path) = &self.path {
            self.connection =
                connect(path, false).or_else(|error| connect_to_read(path)?.ok_or(error))?;
        } else if let Some(volume) = &self.volume {
            (self.connection, self.recovery) = volume::open(&**volume)?;
            if self.connection.is_readonly(MAIN_DB)? {
                return Err(StoreError::Full);
            }
        }
        Ok(())
    }

    /// A database that lasts only as long as this value.
    pub fn in_memory() -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        schema::migrate(&mut connection, None)?;
        Ok(Self::of(connection))
    }

    fn of(connection: Connection) -> Self {
        let _presence = Presence::default();
        Self { connection, path: None, volume: None, unflushed: false, recovery: None, _presence }
    }

    fn tidied(mut self) -> Self {
        self.erase_expired();
        self
    }
}
