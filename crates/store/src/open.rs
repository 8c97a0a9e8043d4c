//! Opening a database: new, old, newer, read-only, damaged or in use.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use rusqlite::{
    Connection, MAIN_DB, OpenFlags, Transaction, TransactionBehavior, config::DbConfig,
};

use crate::{
    Store, StoreError, damage,
    error::Result,
    schema::{self, MIGRATIONS},
};

/// How long a writer waits for another.
const PATIENCE: Duration = Duration::from_secs(5);

/// Where the app keeps its matches.
pub fn default_path() -> Result<PathBuf> {
    let folder = dirs::data_dir().ok_or(StoreError::NoDataFolder)?;
    Ok(folder.join("app.sixfold.chess").join("matches.db"))
}

/// `matches.db` becomes `matches.db-wal`.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// `matches.db` becomes `matches.LABEL.db`, or `matches.LABEL-2.db` if that is taken.
pub fn unused_name(path: &Path, label: &str) -> PathBuf {
    let mut name = path.with_extension(format!("{label}.db"));
    for number in 2.. {
        if !name.exists() {
            break;
        }
        name = path.with_extension(format!("{label}-{number}.db"));
    }
    name
}

/// A shared lock that every open store holds, so that no file is set aside under another's feet.
/// Where the system offers no lock there is none.
pub struct Presence(Option<File>);

impl Presence {
    fn of(path: &Path) -> Self {
        let mut options = File::options();
        Self(options.read(true).append(true).create(true).open(beside(path, "-lock")).ok())
    }

    fn share(&self) {
        if let Some(file) = &self.0 {
            _ = file.unlock();
            _ = file.lock_shared();
        }
    }

    fn try_alone(&self) -> bool {
        self.0.as_ref().is_none_or(|file| {
            _ = file.unlock();
            !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        })
    }
}

fn has_log(path: &Path) -> bool {
    fs::metadata(beside(path, "-wal")).is_ok_and(|log| log.len() > 0)
}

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
    let format = schema::format(&connection, MIGRATIONS)?;
    if !schema::is_intact(&connection, format)? {
        return Err(StoreError::Damaged("a table is missing or altered".into()));
    }
    if check && format > 0 {
        damage::check(&connection)?;
    }
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    if !connection.is_readonly(MAIN_DB)? {
        start_log(&connection)?;
    }
    // A commit then survives the death of the process without waiting for the disk. Freed pages
    // are wiped so that a salvage meets no stale rows.
    connection.execute_batch(
        "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON; PRAGMA cache_size = -16000;
         PRAGMA journal_size_limit = 16000000",
    )?;
    schema::migrate(&mut connection, Some(path), MIGRATIONS)?;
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
fn connect_to_read(path: &Path) -> Result<Option<Connection>> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let mode = if has_log(path) { "readonly_shm=1" } else { "immutable=1" };
    let opened = Connection::open_with_flags(format!("file:{escaped}?{mode}"), flags);
    let Ok(connection) = opened else { return Ok(None) };
    match schema::format(&connection, MIGRATIONS) {
        Err(error @ (StoreError::Newer { .. } | StoreError::Foreign)) => Err(error),
        format => Ok(format.is_ok_and(|format| format == MIGRATIONS.len()).then_some(connection)),
    }
}

impl Store {
    /// Opens or creates a database. A damaged one is set aside and replaced by what can be read
    /// from it, which [`Store::take_notice`] then tells. One from a newer release is refused.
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
        let mut notice = None;
        let connection = match connect(&path, damage::wants_check(&path)) {
            Err(StoreError::Damaged(_)) => {
                if presence.try_alone() {
                    notice = damage::recover(&path)?;
                }
                presence.share();
                connect(&path, false)?
            }
            Err(error @ (StoreError::ReadOnly | StoreError::Full | StoreError::Disk(_))) => {
                connect_to_read(&path)?.ok_or(error)?
            }
            connected => connected.inspect(|_| damage::clear_suspicion(&path))?,
        };
        let revisions = HashMap::new();
        Ok(Self { connection, path: Some(path), revisions, notice, _presence: presence })
    }

    /// A database that lasts only as long as this value.
    pub fn in_memory() -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        schema::migrate(&mut connection, None, MIGRATIONS)?;
        let revisions = HashMap::new();
        Ok(Self { connection, path: None, revisions, notice: None, _presence: Presence(None) })
    }

    /// The database's file, unless it is in memory.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// What the user should know about the opening of the database, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// Runs queries on one snapshot.
    pub(crate) fn reading<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let snapshot = self.connection.unchecked_transaction().map_err(StoreError::from);
        self.watch(snapshot.and_then(|snapshot| work(&snapshot)))
    }

    /// Makes all of the changes or none.
    pub(crate) fn writing<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if let Some(path) = &self.path
            && self.connection.is_readonly(MAIN_DB)?
        {
            // The old connection closes first: SQLite would share its read-only log index.
            self.connection =
                Connection::open_in_memory_with_flags(OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            self.connection =
                connect(path, false).or_else(|error| connect_to_read(path)?.ok_or(error))?;
        }
        let attempt = || {
            let transaction =
                Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        self.watch(attempt())
    }

    fn watch<T>(&self, result: Result<T>) -> Result<T> {
        if let (Err(StoreError::Damaged(_)), Some(path)) = (&result, &self.path) {
            damage::suspect(path);
        }
        result
    }
}
