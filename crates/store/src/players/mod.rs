//! What is done with the people who use this device: changes, records, ratings and backups.

mod changes;
mod claims;
mod rating_effect;
mod records;
mod travelling;
pub(crate) mod upgrade;

pub use rating_effect::{RatingChange, RatingEffect, Unrated};
pub use records::PlayerRecord;
