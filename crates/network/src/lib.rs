//! A small network that corrects each army's score. Every army looks at the board through the same
//! weights, as if it sat in Gold's place, so one piece of code serves every board.

mod accumulators;
mod kernel;
pub mod network;
pub mod sight;
mod symmetry;
#[cfg(test)]
mod tests;

pub use accumulators::Accumulators;
pub use network::Network;
