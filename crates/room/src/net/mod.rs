//! The room's network side, and the limits that guard it.

mod door;
mod origin;
mod rate;
mod routes;
mod socket;

pub use door::admit;
pub use origin::{Origin, OriginError};
pub use routes::{Site, router};
