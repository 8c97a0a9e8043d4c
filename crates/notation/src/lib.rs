//! The text forms of Sixfold Chess: moves, positions, FEN, FEN4 and algebraic notation.
//!
//! ```
//! use sixfold_notation::{parse_move, parse_position, write_position, write_san};
//! use sixfold_rules::Options;
//!
//! let mut position = parse_position("donut Ke1,Ra1/Ke8 - 1 - - 0", Options::default())?;
//! let over_the_join = parse_move(position.board(), "a1h1")?;
//! assert_eq!(write_san(&position, over_the_join), "Rh1");
//! position.play(over_the_join)?;
//! assert_eq!(write_position(&position), "donut Ke1,Rh1/Ke8 - 2 - - 1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod error;
mod fen;
mod fen4;
mod fields;
mod position;
mod san;
mod token;

pub use error::{FieldFault, MoveError, PositionError};
pub use fen::{castles_as_in_chess960, write_fen};
pub use fen4::write_fen4;
pub use position::{
    board_of, parse_chess960_setup, parse_position, parse_setup, write_position, write_setup,
    write_start,
};
pub use san::{parse_san, write_san};
pub use token::{Token, parse_move, write_move};
