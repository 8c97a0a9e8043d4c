//! Why a move is good or bad. A reason names only what its [`Sequel`] shows.

mod flaw;
mod lessons;
mod merit;
mod ply;
mod sequel;
mod threats;
mod trade;

pub use flaw::Flaw;
pub use lessons::{Praise, Tip, Turn};
pub use merit::Merit;
pub use sequel::Sequel;
pub use trade::Trade;
