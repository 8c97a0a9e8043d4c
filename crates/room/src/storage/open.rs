//! Opening the room's file, on a disk or in a browser.

use std::{
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags};
use sixfold_service::Fault;
use sixfold_store::{FormatError, StoreError, Volume, set_aside};

use super::{Contents, ROOM_FILE, Storage, read_contents};

const NAME_ON_VOLUME: &str = "room.db";
const DAMAGED_ON_VOLUME: &str = "room.damaged.db";

#[derive(Clone)]
pub enum RoomFile {
    At(PathBuf),
    On(Arc<dyn Volume>),
    InMemory,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot use {} as the room's database: {cause}", .path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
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
    Volume(#[from] StoreError),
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

fn check(db: &Connection) -> Result<(), Cause> {
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    ROOM_FILE.version(db)?;
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Cause::Damaged(verdict)) }
}

/// A browser's file system has no write-ahead log, so each commit is flushed.
fn prepare_without_log(mut db: Connection) -> Result<Connection, Cause> {
    check(&db)?;
    db.execute_batch("PRAGMA journal_mode = TRUNCATE; PRAGMA foreign_keys = ON")?;
    ROOM_FILE.migrate(&mut db, None)?;
    Ok(db)
}

fn connect_at(path: &Path) -> Result<Connection, Cause> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    // It holds the secret behind every token. If this fails, opening it will say why.
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt;
        let _ = std::fs::File::options().write(true).create_new(true).mode(0o600).open(path);
    }
    let mut db = Connection::open(path)?;
    db.busy_timeout(Duration::from_millis(500))?;
    check(&db)?;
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

impl RoomFile {
    pub(super) fn connect(&self) -> Result<Connection, Cause> {
        match self {
            Self::At(path) => connect_at(path),
            Self::On(volume) => {
                prepare_without_log(volume.connect(NAME_ON_VOLUME, OpenFlags::default())?)
            }
            Self::InMemory => prepare_without_log(Connection::open_in_memory()?),
        }
    }

    /// None if it is not to be touched.
    fn set_aside(&self) -> Result<Option<PathBuf>, Cause> {
        Ok(match self {
            Self::At(path) if is_a_rooms(path) => Some(set_aside(path)?),
            Self::On(volume) => {
                volume.copy(NAME_ON_VOLUME, DAMAGED_ON_VOLUME)?;
                volume.remove(NAME_ON_VOLUME)?;
                Some(DAMAGED_ON_VOLUME.into())
            }
            _ => None,
        })
    }

    /// A new file is given that secret. A damaged one is set aside.
    pub(crate) fn open(&self, secret: [u8; 32]) -> Result<(Arc<Storage>, Contents), OpenError> {
        let open = || {
            let db = self.connect()?;
            let contents = read_contents(&db, secret)?;
            Ok((Storage::new(self.clone(), db), contents))
        };
        let begin_afresh = |damage: String| {
            let Some(aside) = self.set_aside()? else { return Err(Cause::Damaged(damage)) };
            tracing::warn!("{} is damaged: {damage}", aside.display());
            let (storage, contents) = open()?;
            Ok((storage, Contents { set_aside: Some(aside), ..contents }))
        };
        let opened: Result<_, Cause> = match open() {
            Err(Cause::Damaged(damage)) => begin_afresh(damage),
            opened => opened,
        };
        let path = if let Self::At(path) = self { path.clone() } else { NAME_ON_VOLUME.into() };
        opened.map_err(|cause| OpenError { path, cause })
    }
}
