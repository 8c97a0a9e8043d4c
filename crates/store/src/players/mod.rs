//! What is done with the people who use this device: changes, records, stakes and backups.

mod changes;
mod claims;
mod records;
mod stakes;
mod travelling;
pub(crate) mod upgrade;

pub use records::PlayerRecord;
pub use stakes::{RatingChange, Stake, Unrated};
