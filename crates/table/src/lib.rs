//! Internal. One match as a pure state machine: it does no I/O and reads no clock.

mod command;
mod limits;
mod record;
mod replay;

pub use command::{Actor, Command, Refusal};
pub use limits::NAME_CHARS;
pub use record::{Event, Record, Seat, Start, TimeControl};
pub use replay::{Replay, ReplayError};
