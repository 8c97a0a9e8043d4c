//! The evaluation: a weighted count of features for each army, blended between middle game and
//! endgame. The same counting serves the search, the win estimates and the tuner.

mod ambition;
mod census;
pub mod chase;
mod contact;
mod duel;
mod evaluator;
pub mod features;
mod nerve;
mod outlook;
mod pawns;
mod pieces;
mod scale;
mod scoreboard;
mod terrain;
mod view;
pub mod weights;

pub use self::{
    ambition::Ambition,
    census::Census,
    evaluator::Evaluator,
    outlook::{Outlook, winnability},
    scale::{OPENING, VALUES},
    scoreboard::Scoreboard,
};
