//! What a search's score says of the chances to win.

use sixfold_board::Army;
use sixfold_rules::Position;

use crate::{
    Line,
    estimate::{Shares, teams},
};

/// The centipawns that multiply the odds by e, between two sides and among more.
const DUEL_SCALE: f64 = 270.0;
const CROWD_SCALE: f64 = 400.0;

/// The army that a search was for, and whether it had more than one team against it.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub mover: Army,
    pub crowded: bool,
}

pub fn chance(odds: f64) -> f64 {
    1.0 / (1.0 + odds.recip())
}

impl Viewpoint {
    pub fn of(position: &Position) -> Self {
        Self { mover: position.turn(), crowded: teams(position).len() > 2 }
    }

    /// The factor by which so many centipawns multiply the odds.
    pub fn odds(self, score: i32) -> f64 {
        (f64::from(score) / if self.crowded { CROWD_SCALE } else { DUEL_SCALE }).exp()
    }

    /// A score in centipawns as a standing out of 100.
    pub fn standing(self, score: i32) -> u8 {
        (100.0 * chance(self.odds(score))).round() as u8
    }

    /// The chances in a position on the line. A score among several sides tells only how one of
    /// them fares, so there the estimates stand unless the end is forced.
    pub fn shares<'a>(self, position: &'a Position, line: &Line) -> Shares<'a> {
        match Shares::of(position) {
            shares if self.crowded && line.mate.is_none() => shares,
            shares => shares.with_team(self.mover, chance(self.odds(line.score))),
        }
    }
}
