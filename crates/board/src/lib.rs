//! The eleven boards of Sixfold Chess. A board is data: tables of cells, lines and leaps that
//! are built once, and the shapes that draw it.
//!
//! ```
//! use sixfold_board::BoardId;
//!
//! let board = "radial-3".parse::<BoardId>()?.board();
//! let centre = board.cell("d14").unwrap();
//! assert!(board.king_steps(centre).contains(&board.cell("d34").unwrap()));
//! # Ok::<(), sixfold_board::UnknownBoard>(())
//! ```
#![warn(missing_docs)]

mod army;
mod board;
mod cell;
mod geometry;
mod id;
mod line;
mod shape;
#[cfg(feature = "internal-wire")]
mod wire;

pub use army::Army;
pub use board::{Board, PawnMoves};
pub use cell::Cell;
pub use geometry::{Border, BorderKind, Geometry, Point, Tile};
pub use id::{BoardId, UnknownBoard};
pub use line::Line;
