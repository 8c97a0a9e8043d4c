//! The room's own SQLite file: its secret, its tables and their moves. It is apart from the
//! library, so nothing that a guest asks for can touch that.

use std::{
    io::Read,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use rusqlite::{Connection, Error::FromSqlConversionFailure, ErrorCode, params, types::Type};
use serde::{Serialize, de::DeserializeOwned};
use sixfold_host::lock;
use sixfold_service::{Fault, Saver};
use sixfold_store::{Format, FormatError, set_aside};
use sixfold_table::{Event, Record, Replay};

use crate::{RoomError, guest::random_bytes, seating::Seating};

/// A room that is seldom running never sees its tables expire, so they are also cleared by date.
const KEPT_DAYS: u32 = 30;

const ROOM_FILE: Format = Format { application_id: *b"SixR", migrations: &[FORMAT_1, FORMAT_2] };
const FORMAT_1: &str = "
     CREATE TABLE room (secret BLOB NOT NULL) STRICT;
     CREATE TABLE tables (
         key INTEGER PRIMARY KEY AUTOINCREMENT,
         id TEXT NOT NULL UNIQUE,
         seating TEXT NOT NULL,
         start TEXT,
         at INTEGER NOT NULL DEFAULT (unixepoch())
     ) STRICT;
     CREATE TABLE events (
         table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
         number INTEGER NOT NULL,
         event TEXT NOT NULL,
         at INTEGER NOT NULL DEFAULT (unixepoch()),
         PRIMARY KEY (table_key, number)
     ) STRICT, WITHOUT ROWID;";
const FORMAT_2: &str =
    "-- A seating holds an AI's whole seat, which format 1's readers cannot read.";

#[derive(Debug, thiserror::Error)]
#[error("cannot use {} as the room's database: {cause}", .path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("it holds something else, such as a library; a room needs a file of its own")]
    Foreign,
    #[error("another room is using it")]
    InUse,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Format(FormatError),
    #[error(transparent)]
    Folder(#[from] std::io::Error),
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            // The last two are a table that is missing, and a value of the wrong kind.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => Self::Damaged(error.to_string()),
            _ => Self::Sqlite(error),
        }
    }
}

impl From<FormatError> for Cause {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::Foreign => Self::Foreign,
            FormatError::Sqlite(error) => error.into(),
            error => Self::Format(error),
        }
    }
}

impl From<OpenError> for Fault {
    fn from(OpenError { path, cause }: OpenError) -> Self {
        match cause {
            Cause::InUse => Self::RoomFileInUse,
            _ => Self::RoomFileUnusable {
                path: path.display().to_string(),
                detail: cause.to_string(),
            },
        }
    }
}

pub struct StoredTable {
    pub key: u32,
    pub id: String,
    pub seating: Seating,
    pub record: Option<Record>,
}

pub struct Contents {
    pub secret: Vec<u8>,
    pub tables: Vec<StoredTable>,
    /// Where the damaged file now is that this one replaces.
    pub set_aside: Option<PathBuf>,
}

pub struct Storage {
    /// Empty once closed, so that a task which outlives the room neither writes nor holds the file.
    db: Mutex<Option<Connection>>,
    /// SQLite's write-ahead log.
    log: PathBuf,
    unflushed: AtomicBool,
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only text keys")
}

fn from_json<T: DeserializeOwned>(text: &str) -> rusqlite::Result<T> {
    serde_json::from_str(text)
        .map_err(|error| FromSqlConversionFailure(0, Type::Text, error.into()))
}

fn connect(path: &Path) -> Result<Connection, Cause> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    // It holds the secret behind every token. If this fails, opening it will say why.
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt;
        let _ = std::fs::File::options().write(true).create_new(true).mode(0o600).open(path);
    }
    let mut db = Connection::open(path)?;
    db.busy_timeout(Duration::from_millis(500))?;
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    ROOM_FILE.version(&db)?;
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(Cause::Damaged(verdict));
    }
    // A commit reaches the system before it is acknowledged, so it outlives a killed process.
    // Each move logs a whole page and a checkpoint stops every table: so small pages, and few stops.
    db.execute_batch(
        "PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
         PRAGMA wal_autocheckpoint = 32768; PRAGMA foreign_keys = ON",
    )?;
    ROOM_FILE.migrate(&mut db, Some(path))?;
    Ok(db)
}

/// Whether a file that SQLite cannot use is a room's: by its header or, with that gone, its name.
fn is_a_rooms(path: &Path) -> bool {
    const SIGNATURE: &[u8] = b"SQLite format 3\0";
    let mut up_to_owner = [0; 72];
    match std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut up_to_owner)) {
        Ok(()) if up_to_owner.starts_with(SIGNATURE) => {
            up_to_owner.ends_with(&ROOM_FILE.application_id)
        }
        _ => path.extension().is_some_and(|ending| ending == "db"),
    }
}

fn read_contents(db: &Connection) -> rusqlite::Result<Contents> {
    let first_secret = "INSERT INTO room SELECT ? WHERE NOT EXISTS (SELECT * FROM room)";
    db.execute(first_secret, [random_bytes::<32>()])?;
    db.execute(
        "DELETE FROM tables WHERE unixepoch() - ? * 86400 >
             coalesce((SELECT max(at) FROM events WHERE table_key = key), at)",
        [KEPT_DAYS],
    )?;
    let mut rows = db.prepare("SELECT key, id, seating, start FROM tables ORDER BY key")?;
    let mut rows = rows.query([])?;
    let mut tables = Vec::new();
    while let Some(row) = rows.next()? {
        match read_table(db, row) {
            Ok(table) => tables.push(table),
            Err(error) => tracing::warn!("a damaged table is left closed: {error}"),
        }
    }
    let secret = db.query_row("SELECT secret FROM room", [], |row| row.get(0))?;
    Ok(Contents { secret, tables, set_aside: None })
}

fn read_table(db: &Connection, row: &rusqlite::Row) -> rusqlite::Result<StoredTable> {
    let key = row.get(0)?;
    let events = db
        .prepare_cached("SELECT event FROM events WHERE table_key = ? ORDER BY number")?
        .query_map([key], |row| from_json(&row.get::<_, String>(0)?))?
        .collect::<Result<_, _>>()?;
    let start = row.get::<_, Option<String>>(3)?.map(|text| from_json(&text)).transpose()?;
    Ok(StoredTable {
        key,
        id: row.get(1)?,
        seating: from_json(&row.get::<_, String>(2)?)?,
        record: start.map(|start| Record { start, events }),
    })
}

fn cut_events(db: &Connection, key: u32, kept: usize) -> rusqlite::Result<usize> {
    let mut cut = db.prepare_cached("DELETE FROM events WHERE table_key = ? AND number >= ?")?;
    cut.execute([key, kept as u32])
}

/// A begun match's start follows from its seating, but is stored so that it never changes.
fn start_json(seating: &Seating) -> Option<String> {
    seating.is_full().then(|| to_json(&seating.start()))
}

impl Storage {
    pub fn open(path: &Path) -> Result<(Arc<Self>, Contents), OpenError> {
        let open = || {
            let db = connect(path)?;
            let contents = read_contents(&db)?;
            let log = format!("{}-wal", db.path().unwrap_or_default()).into();
            let storage = Self { db: Mutex::new(Some(db)), log, unflushed: AtomicBool::new(true) };
            Ok((Arc::new(storage), contents))
        };
        let begin_afresh = |damage: String| {
            let aside = set_aside(path)?;
            tracing::warn!("{} is damaged: {damage}", aside.display());
            let (storage, contents) = open()?;
            Ok((storage, Contents { set_aside: Some(aside), ..contents }))
        };
        let opened: Result<_, Cause> = match open() {
            Err(Cause::Damaged(damage)) if is_a_rooms(path) => begin_afresh(damage),
            opened => opened,
        };
        opened.map_err(|cause| OpenError { path: path.into(), cause })
    }

    pub fn close(&self) {
        lock(&self.db).take();
    }

    /// Waits for the log to reach the disk, and holds no lock meanwhile. That bounds what a power
    /// cut can lose, and leaves a checkpoint little to wait for.
    pub fn flush(&self) -> std::io::Result<()> {
        if !self.unflushed.swap(false, Relaxed) {
            return Ok(());
        }
        std::fs::File::options().write(true).open(&self.log)?.sync_data()
    }

    fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, RoomError> {
        let mut db = lock(&self.db);
        let closed = || crate::RoomErrorCode::Storage.because("the room has closed");
        let transaction = db.as_mut().ok_or_else(closed)?.transaction()?;
        let result = work(&transaction)?;
        transaction.commit()?;
        self.unflushed.store(true, Relaxed);
        Ok(result)
    }

    pub fn insert(&self, id: &str, seating: &Seating) -> Result<u32, RoomError> {
        let sql = "INSERT INTO tables (id, seating, start) VALUES (?, ?, ?) RETURNING key";
        let values = params![id, to_json(seating), start_json(seating)];
        self.write(|db| db.prepare_cached(sql)?.query_row(values, |row| row.get(0)))
    }

    /// With `afresh`, the table's earlier match is forgotten.
    pub fn update(&self, key: u32, seating: &Seating, afresh: bool) -> Result<(), RoomError> {
        self.write(|db| {
            if afresh {
                cut_events(db, key, 0)?;
                db.prepare_cached("UPDATE tables SET start = ? WHERE key = ?")?
                    .execute(params![start_json(seating), key])?;
            }
            db.prepare_cached("UPDATE tables SET seating = ?, at = unixepoch() WHERE key = ?")?
                .execute(params![to_json(seating), key])
                .map(drop)
        })
    }

    pub fn delete(&self, key: u32) -> Result<(), RoomError> {
        self.write(|db| db.execute("DELETE FROM tables WHERE key = ?", [key]).map(drop))
    }

    /// The local date of a match's first move, as PGN writes it.
    pub fn first_day(&self, key: u32) -> Option<String> {
        let sql = "SELECT strftime('%Y.%m.%d', at, 'unixepoch', 'localtime') FROM events
                   WHERE table_key = ? AND number = 0";
        lock(&self.db).as_ref()?.query_row(sql, [key], |row| row.get(0)).ok()
    }

    fn save_events(&self, key: u32, events: &[Event], unchanged: usize) -> Result<(), RoomError> {
        self.write(|db| {
            cut_events(db, key, unchanged)?;
            let mut insert = db
                .prepare_cached("INSERT INTO events (table_key, number, event) VALUES (?, ?, ?)")?;
            for (number, event) in events.iter().enumerate().skip(unchanged) {
                insert.execute(params![key, number as u32, to_json(event)])?;
            }
            Ok(())
        })
    }

    pub fn saver(self: &Arc<Self>, key: u32) -> Box<dyn Saver> {
        Box::new(TableSaver { storage: self.clone(), key })
    }
}

struct TableSaver {
    storage: Arc<Storage>,
    key: u32,
}

impl Saver for TableSaver {
    fn save(&mut self, replay: &Replay, unchanged: usize) -> Result<u32, Fault> {
        let saved = self.storage.save_events(self.key, &replay.record().events, unchanged);
        saved
            .map(|()| self.key)
            .map_err(|error| Fault::LibraryUnreachable { detail: error.message })
    }
}
