//! Turns boards, positions and tables into [views](crate::view).

mod board;
mod lengths;
mod sandbox;
mod scene;
mod table;

pub use board::{boards, geometry};
pub use sandbox::{SandboxError, sandbox};
pub use scene::{hint, reach, scene};
pub use table::history;
pub(crate) use table::table;
