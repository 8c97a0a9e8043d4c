//! The evaluation: a weighted count of features for each army, blended between middle game and
//! endgame. The same counting serves the search, the win estimates and the tuner. Where a board has
//! a network, the search uses that too, or in their place.

mod ambition;
mod census;
pub mod chase;
mod contact;
mod duel;
mod evaluator;
pub mod features;
pub mod knowledge;
mod nerve;
mod outlook;
mod partners;
mod pawns;
mod pieces;
mod scale;
mod scoreboard;
mod terrain;
mod view;
mod weigher;
pub mod weights;

pub use self::{
    ambition::Ambition,
    census::Census,
    evaluator::{Evaluator, materials},
    knowledge::Knowledge,
    outlook::{Outlook, WHOLLY_WINNABLE, holds_the_corner, winnability},
    scale::{OPENING, VALUES},
    scoreboard::Scoreboard,
};
