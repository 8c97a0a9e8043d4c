//! The AI of Sixfold Chess: search, evaluation, levels and win estimates, for every board.

mod draws;
mod engine;
mod estimate;
mod eval;
pub mod fitting;
mod level;
mod limits;
mod resignation;
pub mod review;
mod search;
mod style;
pub mod yardsticks;

pub use draws::accepts_draw;
pub use engine::{Engine, MAX_THREADS, Report, Request, spare_threads};
pub use estimate::{Estimate, estimate};
pub use eval::weights::{Family, Weights};
pub use level::Level;
pub use limits::Stop;
pub use style::Style;
