//! Opponents that pass let each further round look like a gain, so that no reduced search could
//! ever beat a full one. What lies beyond a move of ours therefore counts for less.

use super::{Ask, DECISIVE, margins::DISCOUNTED_SIXTEENTHS};

/// Shrinks scores towards the evaluation before the move.
#[derive(Clone, Copy)]
pub struct Discount {
    pub eval: i32,
}

impl Discount {
    pub fn apply(self, score: i32) -> i32 {
        if score.abs() >= DECISIVE {
            return score;
        }
        self.eval + ((score - self.eval) * DISCOUNTED_SIXTEENTHS).div_euclid(16)
    }

    /// The greatest score that comes to no more than `bound`.
    fn undo(self, bound: i32) -> i32 {
        if !(-DECISIVE..DECISIVE).contains(&bound) {
            return bound;
        }
        let gap = (16 * (bound - self.eval + 1) - 1).div_euclid(DISCOUNTED_SIXTEENTHS);
        (self.eval + gap).clamp(-DECISIVE, DECISIVE - 1)
    }

    /// The same question, about the score before the discount.
    pub fn ask(self, ask: Ask) -> Ask {
        Ask { alpha: self.undo(ask.alpha), beta: self.undo(ask.beta - 1) + 1, ..ask }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;

    #[test]
    fn a_score_beats_the_undone_bound_just_when_its_discount_beats_the_bound() {
        let scores = || {
            (-700..700).step_by(7).chain([
                -WIN,
                -DECISIVE,
                1 - DECISIVE,
                DECISIVE - 1,
                DECISIVE,
                WIN,
            ])
        };
        for discount in [-30_000, -333, 0, 250].map(|eval| Discount { eval }) {
            for (score, bound) in scores().flat_map(|score| scores().map(move |b| (score, b))) {
                assert_eq!(score > discount.undo(bound), discount.apply(score) > bound);
            }
        }
    }
}
