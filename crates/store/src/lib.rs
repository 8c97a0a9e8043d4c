//! Internal. Saved matches in SQLite. `docs/file-formats.md` describes the database.

mod connect;
mod damage;
mod error;
mod files;
mod format;
mod id;
mod import;
mod library;
mod listing;
mod open;
mod pages;
mod recovery;
mod row;
mod saving;
mod schema;
mod soundness;
mod store;

pub use error::StoreError;
pub use files::default_path;
pub use format::{Format, FormatError};
pub use id::MatchId;
pub use import::{Import, Reading};
pub use library::Entry;
pub use listing::{Page, PlayerRecord, Query, ResultFilter, Sort};
pub use recovery::Recovery;
pub use row::Summary;
pub use store::Store;
