//! Internal. A room: a list of open tables that guests join from a browser. The app and
//! `sixfold serve` both host it with [`Room`], and [`Link`] is a client.

mod commons;
mod config;
mod directory;
mod error;
mod guest;
mod hall;
mod limits;
mod link;
mod net;
mod networks;
mod origin;
mod peer;
pub mod protocol;
mod room;
mod running;
mod seating;
mod session;
mod storage;
mod summons;
mod table;

pub use config::{Config, DEFAULT_PORT, Page};
pub use error::{RoomError, RoomErrorCode};
pub use limits::Limits;
pub use link::{Link, LinkError};
pub use networks::{Network, networks};
pub use origin::{Origin, OriginError};
pub use room::{Room, StartError};
pub use storage::OpenError;
