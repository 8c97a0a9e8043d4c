use std::{io, path::PathBuf};

use rusqlite::ErrorCode;

use crate::MatchId;

/// The file is untouched.
#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("it belongs to another program")]
    Foreign,
    #[error("it was written by a newer release")]
    Newer { found: u32, known: u32 },
    #[error("cannot write its backup {}: {cause}", .path.display())]
    Backup { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot use {}: {cause}", .path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error(
        "the library was saved by a newer release of Sixfold Chess (format {found}; this release \
         reads up to {known}). It is untouched: update Sixfold Chess to open it"
    )]
    Newer { found: u32, known: u32 },
    #[error("the database belongs to another program, and is untouched")]
    Foreign,
    #[error(
        "the library is damaged ({0}). Close every copy of Sixfold Chess and open it again to \
         recover what can be read"
    )]
    Damaged(String),
    #[error("the disk is full")]
    Full,
    #[error("the library is read-only")]
    ReadOnly,
    #[error("the library's file cannot be reached: its disk may be full, read-only or gone ({0})")]
    Disk(String),
    #[error("another program is holding the library")]
    Busy,
    #[error("the library holds no match {0}")]
    NotFound(MatchId),
    #[error("match {0} was saved by a newer release of Sixfold Chess: update to open it")]
    NewerMatch(MatchId),
    #[error("match {id} cannot be read: {cause}")]
    Unreadable { id: MatchId, cause: String },
    #[error("there is a player called `{0}` already")]
    PlayerExists(String),
    #[error("the library holds {0} players already")]
    TooManyPlayers(u32),
    #[error("that player has been removed")]
    NoSuchPlayer,
    #[error("the library's database failed: {0}")]
    Database(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(
                ErrorCode::CannotOpen | ErrorCode::SystemIoFailure | ErrorCode::PermissionDenied,
            ) => Self::Disk(error.to_string()),
            _ => Self::Database(error.to_string()),
        }
    }
}

impl From<FormatError> for StoreError {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::Foreign => Self::Foreign,
            FormatError::Newer { found, known } => Self::Newer { found, known },
            FormatError::Backup { path, cause } => Self::File { path, cause },
            FormatError::Sqlite(error) => error.into(),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Database(error.to_string())
    }
}

impl StoreError {
    pub(crate) fn file(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::File { path: path.into(), cause }
    }

    /// For a query that works on any sound database: if the system is not at fault, the file is.
    pub(crate) fn of_a_sure_query(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            None | Some(ErrorCode::Unknown) => Self::Damaged(error.to_string()),
            Some(_) => error.into(),
        }
    }

    pub(crate) fn unreadable(id: MatchId, cause: impl ToString) -> Self {
        Self::Unreadable { id, cause: cause.to_string() }
    }

    /// Whether the fault lies with one match, and leaves the others in reach.
    pub fn concerns_one_match(&self) -> bool {
        matches!(self, Self::NotFound(_) | Self::NewerMatch(_) | Self::Unreadable { .. })
    }
}

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;
