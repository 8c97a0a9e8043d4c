//! What the library's screens are shown.

use serde::{Deserialize, Serialize};
use sixfold_board::BoardSpec;
use sixfold_openings::Opening;
use sixfold_rules::Outcome;
use sixfold_table::Seat;
use specta::Type;

use crate::{
    Fault, FileId,
    view::{PieceView, wire},
};

wire! {
    pub struct MatchCard {
        /// The name that the user gave it, or empty.
        pub title: String,
        /// An imported game's event.
        pub event: Option<String>,
        pub board: BoardSpec,
        pub seats: Vec<Seat>,
        pub plies: u32,
        /// None while unfinished.
        pub result: Option<Outcome>,
        /// An imported result that names no winner and no draw, such as `0-0`.
        pub odd_result: Option<String>,
        /// The day of play as far as it is known: `2024-01-31`, `2024-01` or `2024`.
        pub date: Option<String>,
        /// When it was last played or imported, in seconds since 1970.
        pub touched: u32,
        pub imported: bool,
        /// Whether it began with "Play from here".
        pub tryout: bool,
        /// Whether it began on the analysis board.
        pub analysis: bool,
        /// If it is a design and no match, its position text.
        pub design: Option<String>,
        /// Whether it is another version of a match by link.
        pub kept_apart: bool,
        pub opening: Option<Opening>,
        /// The last position, for a thumbnail.
        pub pieces: Vec<PieceView>,
    }

    /// It has a card or else a problem. An unreadable match can still be deleted.
    pub struct LibraryRow {
        pub id: u32,
        pub card: Option<MatchCard>,
        pub problem: Option<Fault>,
    }

    pub struct LibraryPage {
        /// How many matches fit the query.
        pub total: u32,
        pub rows: Vec<LibraryRow>,
        /// Said once, if the library was found damaged.
        pub notice: Option<Fault>,
    }

    #[derive(Copy, Default)]
    pub struct ImportProgress {
        /// Of the bytes, from 0 to 100.
        pub percent: u8,
        pub imported: u32,
        pub skipped: u32,
        pub failed: u32,
    }

    /// A failure or a doubt. `game` and `line` count from 1, and are 0 for a file as a whole.
    pub struct ImportRemark {
        pub file: String,
        pub game: u32,
        pub line: u32,
        /// Empty if the game names none.
        pub players: Vec<String>,
        /// The plies that were stored of a game with an illegal move.
        pub kept: Option<u32>,
        pub fault: Fault,
    }

    #[derive(Default)]
    pub struct ImportReport {
        pub imported: u32,
        pub skipped: u32,
        /// Those of the skipped games whose notes were added to the stored ones.
        pub annotated: u32,
        /// The players' profiles that were new, or had something to add.
        pub profiles: u32,
        pub failed: u32,
        /// The first 200.
        pub failures: Vec<ImportRemark>,
        pub warned: u32,
        /// The first 200.
        pub warnings: Vec<ImportRemark>,
        /// The files that may need reading in another encoding.
        pub doubtful_files: Vec<FileId>,
        /// The first match added or, if none was, the first that was there already.
        pub first: Option<u32>,
        pub cancelled: bool,
        /// Why the library could take no more, such as a full disk.
        pub stopped: Option<Fault>,
    }

    pub struct ExportReport {
        pub exported: u32,
        /// Why each of the others was left out.
        pub problems: Vec<Fault>,
    }
}
