//! The rules of Sixfold Chess on every board.
//!
//! A [`Setup`] becomes a [`Position`] by validation. A position knows legal moves, falls and
//! points; a [`Game`] adds the draws, which depend on history, and the wins on points.
//!
//! ```
//! use sixfold_board::BoardId;
//! use sixfold_rules::{Game, Move, Options, Position};
//!
//! let board = BoardId::Radial3.board();
//! let mut game = Game::new(Position::start(board, Options::default())?);
//! game.play(Move::new(board.cell("e12").unwrap(), board.cell("e14").unwrap()))?;
//! assert_eq!(game.position().turn().name(), "Crimson");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod arrangement;
mod castling;
#[cfg(feature = "internal-engine")]
#[doc(hidden)]
pub mod engine;
#[cfg(not(feature = "internal-engine"))]
#[allow(dead_code, unused_imports, reason = "parts of it serve only the AI")]
mod engine;
mod game;
mod head_start;
mod moves;
mod options;
mod outcome;
mod piece;
mod places;
mod points;
mod position;
#[cfg(test)]
mod properties;
mod route;
mod setup;
mod sides;
mod sketch;
mod unwinnable;
#[cfg(feature = "internal-wire")]
mod wire;
mod words;

pub use arrangement::{Arrangement, ArrangementError};
pub use castling::Castling;
pub use game::Game;
pub use head_start::{HeadStart, HeadStartError};
pub use moves::Move;
pub use options::{Draws, Fallen, Options, OptionsError, Spoils, Victory};
pub use outcome::{Fall, Fate, Outcome, Reason};
pub use piece::{Piece, Role};
pub use points::FALL_POINTS;
#[cfg(feature = "internal-engine")]
#[doc(hidden)]
pub use position::Drill;
pub use position::{Capture, FallReport, PlayError, Position, Report};
pub use setup::{Setup, SetupError, SetupFault};
pub use sides::{Sides, SidesError};
#[doc(hidden)]
pub use sketch::{Doubt, Sketch};
pub use words::UnknownWord;

/// Rises when a change to the rules would alter how a saved match replays.
pub const RULES_VERSION: u32 = 1;
