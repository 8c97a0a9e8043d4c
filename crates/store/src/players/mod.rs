//! The people who use this device. Each has an id that never changes; a name is only a label.

mod changes;
mod claims;
mod profile;
mod records;
pub(crate) mod roster;
pub(crate) mod seats;
mod stakes;
mod travelling;
pub(crate) mod upgrade;
mod written;

pub use profile::{Mistake, PlayerSettings, Profile, Rating, Standing};
pub use records::PlayerRecord;
pub use roster::Player;
pub use stakes::{RatingChange, Stake, Unrated};
