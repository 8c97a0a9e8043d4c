//! The one move generator, specialised by the number of words `W` in a set of cells. It trusts
//! its callers: [`Position`](crate::Position) is the checked face of it.
#![allow(missing_docs, reason = "internal")]

mod attacks;
mod castles;
mod cell_set;
mod falls;
mod generate;
mod make;
mod perft;
mod rays;
mod state;
mod tables;

pub use cell_set::CellSet;
pub use falls::Ending;
pub use generate::Kinds;
pub use make::{Effect, Undo};
pub use state::State;
pub use tables::Tables;

/// A state of whichever width its board needs.
#[derive(Clone)]
pub enum AnyState {
    One(Box<State<1>>),
    Two(Box<State<2>>),
    Three(Box<State<3>>),
    Five(Box<State<5>>),
}

/// Runs an expression on the `State<W>` inside an [`AnyState`].
#[doc(hidden)]
#[macro_export]
macro_rules! with_state {
    ($any:expr, $state:ident => $body:expr) => {
        match $any {
            $crate::engine::AnyState::One($state) => $body,
            $crate::engine::AnyState::Two($state) => $body,
            $crate::engine::AnyState::Three($state) => $body,
            $crate::engine::AnyState::Five($state) => $body,
        }
    };
}

impl AnyState {
    pub(crate) fn new(setup: &crate::Setup, options: crate::Options) -> Self {
        match setup.board.cells().len().div_ceil(64) {
            1 => Self::One(Box::new(State::new(setup, options))),
            2 => Self::Two(Box::new(State::new(setup, options))),
            3 => Self::Three(Box::new(State::new(setup, options))),
            _ => Self::Five(Box::new(State::new(setup, options))),
        }
    }
}
