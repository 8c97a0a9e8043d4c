//! What a save holds: a start and a list of events. The serde forms here are the stored format,
//! so a change to them needs a migration.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardId};
use sixfold_rules::{Options, Outcome};
use specta::Type;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Seat {
    /// May be empty: the army's colour then serves.
    pub name: String,
    /// The AI's level from 1 to 8, or none for a person.
    pub level: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TimeControl {
    pub minutes: u32,
    /// Seconds added after each move.
    pub increment: u32,
}

/// What is chosen before a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Start {
    pub board: BoardId,
    /// A position text or a FEN, in place of the board's first position.
    pub position: Option<String>,
    pub options: Options,
    /// One for each army of the board.
    pub seats: Vec<Seat>,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Move {
        /// Spelled out, as in `e2e4`.
        text: String,
        /// The mover's milliseconds after the move, increment included.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock: Option<u32>,
        /// Each army's win estimate after the move; empty where none was made.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        estimates: Vec<u8>,
    },
    /// A null move, which only imported records hold.
    Pass,
    Resign(Army),
    /// The army falls because its clock ran out.
    Time(Army),
    /// The options from here on.
    Options(Options),
    Seat(Army, Seat),
    /// A result that the falls do not give: a draw other than stalemate, or an imported result.
    /// It is stored so that opening a match never judges it again.
    End(Outcome),
    /// An imported comment on the move before it.
    Comment(String),
    /// Imported glyphs or a variation on the move before it, as PGN movetext.
    Annotation(String),
}

impl Event {
    /// Whether it advances the match, and so is something that Undo takes back.
    pub fn is_action(&self) -> bool {
        matches!(
            self,
            Self::Move { .. } | Self::Pass | Self::Resign(_) | Self::Time(_) | Self::End(_)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Start,
    pub events: Vec<Event>,
}
