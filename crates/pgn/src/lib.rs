//! Internal. Saved matches as PGN: standard on the classic board, and with the extension that
//! `docs/file-formats.md` describes on the others.

mod command;
mod date;
mod error;
mod handicap;
mod header;
pub mod limits;
mod movetext;
mod profile;
mod read;
mod result;
mod source;
mod syntax;
pub mod tree;
mod write;

pub use date::Date;
pub use error::{Remark, Topic};
pub use header::ANALYSIS;
pub use profile::{ProfileLine, profile_line};
pub use read::{Reader, Reading, Unchecked, fen::repair as repair_fen, read};
use sixfold_table::Replay;
pub use source::{Encoding, Source};
pub use syntax::sign::glyph;
pub use write::write;

/// A match, and what PGN says about it besides.
#[derive(Clone, Debug)]
pub struct Document {
    pub replay: Replay,
    /// The tags that the record does not imply, in their order.
    pub tags: Vec<(String, String)>,
    /// The name that the user gave the match, or empty.
    pub title: String,
}
