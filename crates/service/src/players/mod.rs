//! The people who use this device: their ratings, their opponents, and their way up the ladders.

pub(crate) mod ladder;
pub mod opponents;
pub mod rating;
pub(crate) mod rating_effect;
pub mod view;
