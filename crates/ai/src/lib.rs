//! The AI of Sixfold Chess: search, evaluation, levels and win estimates, for every board.

mod analysis;
mod cast;
pub mod danger;
mod draws;
mod engine;
mod estimate;
mod eval;
mod finish;
mod foresight;
mod level;
mod limits;
mod line;
mod mates;
mod reasons;
mod request;
mod resignation;
pub mod review;
mod score;
mod search;
mod standing;
mod style;
mod wide_product;

pub use analysis::{Analysis, Inquiry};
pub use cast::{CAST, Character};
pub use draws::accepts_draw;
pub use engine::{Engine, MAX_THREADS, spare_threads};
pub use estimate::{Estimate, estimate, estimate_without_foresight};
pub use eval::{
    knowledge::network_file,
    weights::{Family, Weights},
};
pub use level::Level;
pub use limits::Stop;
pub use line::{Line, Step};
pub use mates::moves_to_mate;
pub use reasons::{Flaw, Merit, Praise, Sequel, Tip, Trade, Turn};
pub use request::{Report, Request};
pub use style::{Likings, Style};

/// What tuning, training and the yardsticks build on.
pub mod internals {
    pub use crate::{
        estimate::{Prospect, dot, prospects, softmax, teams},
        eval::{
            Census, Evaluator, Knowledge, OPENING, Outlook, VALUES, WHOLLY_WINNABLE, chase,
            features, materials, weights, winnability,
        },
        limits::{Limits, Meter},
        score::WIN,
        search::{Method, grudge, tactics},
    };
}
