//! Internal. A design is a title and a position on a designed board. This crate holds the gallery
//! of those that are shipped, and the drawing from which a player makes another.

mod drawing;
mod gallery;
mod layout;
mod review;
mod surprise;
#[cfg(test)]
mod tests;

pub use drawing::{Drawing, Placed, Stroke};
pub use gallery::{Design, gallery};
pub use layout::{Sizes, player_counts};
pub use review::{Flaw, Review};
pub use surprise::surprise;
