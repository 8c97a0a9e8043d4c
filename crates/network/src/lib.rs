//! A small network that corrects each army's score. Every army looks at the board through the same
//! weights, as if it sat in Gold's place, so one piece of code serves every board.

mod accumulators;
mod examples;
mod kernel;
mod network;
mod sight;
mod symmetry;
#[cfg(test)]
mod tests;
mod training;

pub use accumulators::Accumulators;
pub use examples::{Examples, Lesson};
pub use network::{Base, Network};
pub use training::Trainer;
