//! Internal. Saved matches in SQLite. `docs/file-formats.md` describes the database.

mod damage;
mod error;
mod import;
mod library;
mod listing;
mod open;
mod pages;
mod row;
mod saving;
mod schema;

use std::{collections::HashMap, fmt, num::ParseIntError, path::PathBuf, str::FromStr};

pub use error::StoreError;
pub use import::Import;
pub use library::Entry;
pub use listing::{Page, PlayerRecord, Query, ResultFilter, Sort};
pub use open::default_path;
pub use row::Summary;
use rusqlite::Connection;
pub use saving::Save;
use serde::{Deserialize, Serialize};

/// Names a saved match. No id is ever used twice in one database.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, specta::Type,
)]
pub struct MatchId(pub u32);

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for MatchId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

/// One connection to a database. Any number may be open on a file, in any number of processes.
pub struct Store {
    connection: Connection,
    path: Option<PathBuf>,
    /// The revision of each match as this connection last created, loaded or saved it.
    revisions: HashMap<MatchId, i64>,
    notice: Option<String>,
    /// Declared last, so that it outlasts the connection.
    _presence: open::Presence,
}
