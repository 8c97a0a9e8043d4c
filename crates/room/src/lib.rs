//! Internal. A room: a list of tables that guests join, as a pure machine. It has no runtime, network
//! or clock. A driver gives the [`Room`] its guests' messages, the time and the AIs' findings, and
//! carries out its [`Output`]. `net` is one driver, and `web` another.

mod chance;
mod commons;
mod directory;
mod guest;
mod limits;
mod peer;
pub mod protocol;
mod rate;
mod refused;
mod room;
mod seating;
mod storage;
mod summons;
mod table;

pub use limits::Limits;
pub use peer::{Closing, Entrance, Frame, Incoming, Output, PeerId};
pub use room::{Errand, Room};
pub use storage::{Flusher, OpenError, RoomFile};
