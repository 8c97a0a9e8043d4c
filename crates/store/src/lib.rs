//! Internal. Saved matches in SQLite. `docs/file-formats.md` describes the database.

mod connect;
mod damage;
mod deleting;
mod error;
mod files;
mod format;
mod id;
mod import;
mod index;
mod keys;
mod library;
mod listing;
mod open;
mod pages;
mod players;
mod recovery;
mod row;
mod saving;
mod schema;
mod soundness;
mod store;
mod study;
mod upgrade;
mod words;

pub use error::StoreError;
pub use files::{default_path, set_aside};
pub use format::{Format, FormatError};
pub use id::MatchId;
pub use import::{Added, Import, Incoming, Remarks};
pub use library::Entry;
pub use listing::{Page, Query, ResultFilter, Sort};
pub use players::{
    Mistake, Player, PlayerRecord, PlayerSettings, Profile, Rating, RatingChange, Stake, Standing,
    Unrated,
};
pub use recovery::Recovery;
pub use row::Summary;
pub use saving::Slot;
pub use store::Store;
