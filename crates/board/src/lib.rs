//! The boards of Sixfold Chess: twelve that are built in, and any that a [`BoardSpec`] describes.
//! A board is data: tables of cells, lines and leaps that are built once, and the shapes that draw it.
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
mod derived;
mod geometry;
mod id;
mod line;
mod loaded;
mod spec;
mod spot;
mod symmetry;
#[cfg(feature = "internal-wire")]
mod wire;

pub use army::Army;
pub use board::{Board, Customs, PawnMoves};
pub use cell::Cell;
pub use geometry::{Border, BorderKind, Geometry, Point, Tile};
pub use id::{BoardId, UnknownBoard};
pub use line::Line;
pub use loaded::TooManyBoards;
pub use spec::{Blueprint, BoardSpec, Facing, Shape, SpecError, SpecFault};
