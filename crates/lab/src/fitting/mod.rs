//! Fits the weights and the win estimates to recorded matches, and prepares those for a network.

mod evaluation;
mod lessons;
mod odds;

use sixfold_board::Army;
use sixfold_rules::{Game, Move, Position};

pub use self::{
    evaluation::tune,
    lessons::{Label, teach},
    odds::{Tenth, calibrate, fit_odds},
};

/// A finished match.
pub struct Record {
    pub start: Position,
    /// Up to the first resignation or flag, which in the arena end a match or tell nothing.
    pub moves: Vec<Move>,
    /// Empty for a draw.
    pub winners: Vec<Army>,
    /// In the order of their plies.
    pub labels: Vec<Label>,
}

impl Record {
    /// Shows `visit` each position with the move that was played in it.
    fn replay(&self, mut visit: impl FnMut(&Position, Move)) {
        let mut game = Game::record(self.start.clone());
        for &played in &self.moves {
            visit(game.position(), played);
            if game.play(played).is_err() {
                break;
            }
        }
    }
}

/// Descends by Adam (Kingma and Ba 2015). `gradient` adds the slope at the values to a zeroed
/// list, and the steps shrink from `rate` to nothing.
fn descend(
    values: &mut [f64],
    steps: i32,
    rate: f64,
    mut gradient: impl FnMut(&[f64], &mut [f64]),
) {
    let mut moments = vec![(0.0, 0.0); values.len()];
    for step in 1..=steps {
        let mut slopes = vec![0.0; values.len()];
        gradient(values, &mut slopes);
        let rate = rate * f64::from(steps + 1 - step) / f64::from(steps);
        for ((value, (mean, square)), slope) in values.iter_mut().zip(&mut moments).zip(slopes) {
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.99 * *square + 0.01 * slope * slope;
            let spread = (*square / (1.0 - 0.99_f64.powi(step))).sqrt() + 1e-12;
            *value -= rate * *mean / (1.0 - 0.9_f64.powi(step)) / spread;
        }
    }
}
