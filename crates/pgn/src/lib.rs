//! Internal. Saved matches as PGN: standard on the classic board, and with the extension that
//! `docs/file-formats.md` describes on the others. A match can also be a [link].

mod command;
mod date;
mod document;
mod error;
mod handicap;
mod header;
pub mod limits;
pub mod link;
mod movetext;
mod pgn4;
mod problem;
mod profile;
mod read;
mod result;
mod source;
mod syntax;
mod tag_names;
mod unplayed;
mod write;

pub use date::Date;
pub use document::Document;
pub use error::{Remark, Topic};
pub use pgn4::write as write_pgn4;
pub use problem::{FileProblem, Languages, Problem};
pub use profile::{MOST_LINES as MOST_PROFILE_LINES, ProfileLine, profile_line};
pub use read::{Reader, Reading, Unchecked, fen::repair as repair_fen, main_line::MainLine, read};
pub use source::{Encoding, Source};
pub use syntax::sign::glyph;
pub use tag_names::{ANALYSIS, BY_LINK, DESIGN, MATCH_ID, PLAYER_IDS};
pub use unplayed::WrittenMoves;
pub use write::write;
