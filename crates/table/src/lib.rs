//! Internal. One match as a pure state machine: it does no I/O and reads no clock.

mod clock;
mod command;
mod history;
mod limits;
mod record;
mod replay;
mod seat;
mod table;

pub use clock::millis;
pub use command::{Actor, Command, Refusal, TableAction};
pub use history::{Entry, Happening, History, Played};
pub use limits::NAME_CHARS;
pub use record::{Event, Handicap, Record, Start, TimeControl};
pub use replay::{Replay, ReplayError};
pub use seat::{LEVEL_RATINGS, NotAnId, PlayerId, RATINGS, Seat, ladder_before_ids};
pub use table::{Estimator, Pauses, Poll, Table};
