//! Internal. Drives a room on tokio, and carries it: over WebSocket, through a relay, and to the
//! host's own screen. The app and `sixfold serve` both host with [`Server`], and [`Link`] is a client.

mod driver;
mod invited;
mod link;
mod networks;
mod server;
mod socket;

pub use link::{Link, LinkError, Place};
pub use networks::{Network, networks};
pub use server::{Config, Server, StartError};
pub use sixfold_relay::RelayUrl;
pub use socket::{DEFAULT_PORT, HOME_SUFFIXES, Origin, OriginError, Page, Site};
