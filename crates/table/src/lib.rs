//! Internal. One match as a pure state machine: it does no I/O and reads no clock.

mod clock;
mod command;
mod history;
mod limits;
mod record;
mod replay;
mod table;

pub use command::{Actor, Command, Refusal};
pub use history::{Entry, Fate, Happening, History, Played};
pub use limits::NAME_CHARS;
pub use record::{Event, Handicap, Record, Seat, Start, TimeControl};
pub use replay::{Replay, ReplayError};
pub use table::{Estimator, Pauses, Poll, Table};
