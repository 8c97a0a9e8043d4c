//! The room's network side, and the limits that guard it.

mod door;
mod rate;
mod routes;
mod socket;

pub use door::admit;
pub use routes::{Site, router};
pub use socket::FAREWELL_TIME;
