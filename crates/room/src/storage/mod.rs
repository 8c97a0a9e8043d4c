//! The room's own SQLite file: its secret, its tables and their moves. It is apart from the
//! library, so nothing that a guest asks for can touch that.

mod ended;
mod open;

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use rusqlite::{Connection, Error::FromSqlConversionFailure, params, types::Type};
use serde::{Serialize, de::DeserializeOwned};
use sixfold_service::{Fault, Saver};
use sixfold_store::Format;
use sixfold_table::{Event, Record, Replay};

pub use self::open::{OpenError, RoomFile};
use crate::{protocol::Refused, seating::Seating};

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
/// A seating now also holds an AI's whole seat.
const FORMAT_2: &str = "
     ALTER TABLE room ADD COLUMN invitation INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE room ADD COLUMN relay TEXT;
     CREATE TABLE ended (
         number INTEGER PRIMARY KEY AUTOINCREMENT,
         guest TEXT NOT NULL,
         table_id TEXT NOT NULL,
         round INTEGER NOT NULL,
         pgn TEXT NOT NULL,
         at INTEGER NOT NULL DEFAULT (unixepoch()),
         UNIQUE (guest, table_id, round)
     ) STRICT;";

pub struct StoredTable {
    pub key: u32,
    pub id: String,
    pub seating: Seating,
    pub record: Option<Record>,
}

pub struct Contents {
    pub secret: Vec<u8>,
    pub invitation: StoredInvitation,
    pub tables: Vec<StoredTable>,
    /// Where the damaged file now is that this one replaces.
    pub set_aside: Option<PathBuf>,
}

/// The invitation that is in force, and the relay that it was last given with.
#[derive(Clone)]
pub struct StoredInvitation {
    pub number: u32,
    pub relay: Option<String>,
}

/// Each table's saver shares it.
pub struct Storage {
    file: RoomFile,
    /// Once closed, it is opened again by the next use.
    db: Mutex<Option<Connection>>,
    unflushed: Arc<AtomicBool>,
}

/// Gets SQLite's write-ahead log onto the disk without holding up the room. That bounds what a
/// power cut can lose, and leaves a checkpoint little to wait for.
#[derive(Clone)]
pub struct Flusher {
    log: PathBuf,
    unflushed: Arc<AtomicBool>,
}

impl Flusher {
    pub fn flush(&self) -> std::io::Result<()> {
        if !self.unflushed.swap(false, Relaxed) {
            return Ok(());
        }
        std::fs::File::options().write(true).open(&self.log)?.sync_data()
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only text keys")
}

fn from_json<T: DeserializeOwned>(text: &str) -> rusqlite::Result<T> {
    serde_json::from_str(text)
        .map_err(|error| FromSqlConversionFailure(0, Type::Text, error.into()))
}

fn read_contents(db: &Connection, new_secret: [u8; 32]) -> rusqlite::Result<Contents> {
    let first_secret = "INSERT INTO room (secret) SELECT ? WHERE NOT EXISTS (SELECT * FROM room)";
    db.execute(first_secret, [new_secret])?;
    db.execute("DELETE FROM ended WHERE unixepoch() - ? * 86400 > at", [KEPT_DAYS])?;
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
    let (secret, number, relay) =
        db.query_row("SELECT secret, invitation, relay FROM room", [], |row| row.try_into())?;
    Ok(Contents { secret, invitation: StoredInvitation { number, relay }, tables, set_aside: None })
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
    fn new(file: RoomFile, db: Connection) -> Arc<Self> {
        Arc::new(Self { file, db: Mutex::new(Some(db)), unflushed: Arc::new(true.into()) })
    }

    fn db(&self) -> MutexGuard<'_, Option<Connection>> {
        self.db.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn close(&self) {
        self.db().take();
    }

    pub fn flusher(&self) -> Flusher {
        let log =
            format!("{}-wal", self.db().as_ref().and_then(|it| it.path()).unwrap_or_default());
        Flusher { log: log.into(), unflushed: self.unflushed.clone() }
    }

    fn with<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Refused> {
        let shut = |cause| {
            tracing::warn!("the room's database cannot be opened again: {cause}");
            Refused::cannot_save()
        };
        Ok(match &mut *self.db() {
            Some(db) => work(db),
            closed => work(closed.insert(self.file.connect().map_err(shut)?)),
        }?)
    }

    fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Refused> {
        self.with(|db| {
            let transaction = db.transaction()?;
            let result = work(&transaction)?;
            transaction.commit()?;
            self.unflushed.store(true, Relaxed);
            Ok(result)
        })
    }

    pub fn set_invitation(&self, invitation: &StoredInvitation) -> Result<(), Refused> {
        let values = params![invitation.number, invitation.relay];
        self.write(|db| db.execute("UPDATE room SET invitation = ?, relay = ?", values).map(drop))
    }

    pub fn insert(&self, id: &str, seating: &Seating) -> Result<u32, Refused> {
        let sql = "INSERT INTO tables (id, seating, start) VALUES (?, ?, ?) RETURNING key";
        let values = params![id, to_json(seating), start_json(seating)];
        self.write(|db| db.prepare_cached(sql)?.query_row(values, |row| row.get(0)))
    }

    /// With `afresh`, the table's earlier match is forgotten.
    pub fn update(&self, key: u32, seating: &Seating, afresh: bool) -> Result<(), Refused> {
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

    pub fn delete(&self, key: u32) -> Result<(), Refused> {
        self.write(|db| db.execute("DELETE FROM tables WHERE key = ?", [key]).map(drop))
    }

    /// The local date of a match's first move, as PGN writes it.
    pub fn first_day(&self, key: u32) -> Option<String> {
        let sql = "SELECT strftime('%Y.%m.%d', at, 'unixepoch', 'localtime') FROM events
                   WHERE table_key = ? AND number = 0";
        self.db().as_ref()?.query_row(sql, [key], |row| row.get(0)).ok()
    }

    fn save_events(&self, key: u32, events: &[Event], unchanged: usize) -> Result<(), Refused> {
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
        saved.map(|()| self.key).map_err(|_| Fault::RoomCannotSave)
    }
}
