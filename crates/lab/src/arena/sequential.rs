//! A sequential probability ratio test (SPRT) of the first player's score, with the scores' own
//! variance in place of a model of draws.

use std::fmt;

use sixfold_board::Army;

use crate::contest::Match;

/// The logarithm of 19, at which each kind of wrong verdict has a chance of one in twenty.
const DECISIVE_RATIO: f64 = 2.944;
/// Fewer matches tell too little of the variance.
const LEAST_MATCHES: usize = 20;

pub struct SequentialTest {
    /// What the better player would score beyond a fair share, as a part of that share.
    gain: f64,
    /// Each match's score, in fair shares.
    shares: Vec<f64>,
}

impl SequentialTest {
    pub fn new(percent: u8) -> Self {
        Self { gain: f64::from(percent) / 100.0, shares: Vec::new() }
    }

    pub fn add(&mut self, played: &Match, army: Army) {
        let teams = played.first_of_each_team().len() as f64;
        self.shares.extend(played.game.outcome().map(|outcome| match outcome.is_draw() {
            true => 1.0,
            false => teams * f64::from(outcome.winners.contains(&army)),
        }));
    }

    fn log_ratio(&self) -> f64 {
        let count = self.shares.len() as f64;
        let mean = self.shares.iter().sum::<f64>() / count;
        // As if one more match had lain a whole share from the mean, so that it is never 0.
        let squares = 1.0 + self.shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>();
        count * self.gain * (mean - 1.0 - self.gain / 2.0) / (squares / count)
    }

    pub fn is_decided(&self) -> bool {
        self.shares.len() >= LEAST_MATCHES && self.log_ratio().abs() >= DECISIVE_RATIO
    }
}

impl fmt::Display for SequentialTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.log_ratio() {
            _ if !self.is_decided() => "undecided",
            ratio if ratio > 0.0 => "better",
            _ => "no better",
        };
        write!(f, "sprt: {verdict}, log ratio {:.2} of ±{DECISIVE_RATIO}", self.log_ratio())
    }
}

#[test]
fn it_decides_by_the_share_of_wins() {
    let after = |wins: usize, losses: usize| {
        let shares = [vec![2.0; wins], vec![0.0; losses]].concat();
        SequentialTest { gain: 0.1, shares }.to_string()
    };
    assert!(after(130, 70).starts_with("sprt: better"));
    assert!(after(105, 95).starts_with("sprt: undecided"));
    assert!(after(300, 300).starts_with("sprt: no better"));
    assert!(after(10, 0).starts_with("sprt: undecided"));
}
