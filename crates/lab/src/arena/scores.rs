//! The first player's results, with 95% intervals.

use std::{collections::HashSet, fmt};

use sixfold_board::Army;

use super::liveliness::Liveliness;
use crate::contest::Match;

pub const Z: f64 = 1.96;
pub const HEADING: &str = "board         matches   won drawn  lost  score (95%)       wins / fair share (95%)  with winner  forfeits  plies";

#[derive(Default)]
pub struct Scores {
    won: u32,
    drawn: u32,
    lost: u32,
    /// A draw is worth one share among the teams.
    points: f64,
    fair_wins: f64,
    forfeits: u32,
    plies: usize,
    liveliness: Liveliness,
}

impl Scores {
    pub fn add(&mut self, played: &Match, army: Army) {
        let Some(outcome) = played.game.outcome() else { return };
        let (board, options) = (played.start.board(), played.start.options());
        let teams: HashSet<_> = board.armies().map(|army| options.team_of(army)).collect();
        let share = 1.0 / teams.len() as f64;
        let (count, points) = match outcome.winners.contains(&army) {
            true => (&mut self.won, 1.0),
            false if outcome.is_draw() => (&mut self.drawn, share),
            false => (&mut self.lost, 0.0),
        };
        *count += 1;
        self.points += points;
        self.fair_wins += share;
        self.forfeits += u32::from(played.forfeited);
        self.plies += played.plies as usize;
        self.liveliness.add(played);
    }
}

/// A proportion and its Wilson interval, which stays honest near 0 and 1. With draws it errs wide.
fn wilson(successes: f64, trials: f64) -> [f64; 3] {
    let (rate, spread) = (successes / trials, Z * Z / trials);
    let margin = (spread * rate * (1.0 - rate) + spread * spread / 4.0).sqrt();
    let bound = |margin: f64| ((rate + spread / 2.0 + margin) / (1.0 + spread)).clamp(0.0, 1.0);
    [rate, bound(-margin), bound(margin)]
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { won, drawn, lost, forfeits, .. } = *self;
        let matches = f64::from(won + drawn + lost);
        let [score, low, high] = wilson(self.points, matches).map(|rate| 100.0 * rate);
        let score = format!("{score:.1}% ({low:.0}-{high:.0})");
        let [ratio, low, high] =
            wilson(won.into(), matches).map(|rate| rate * matches / self.fair_wins);
        let ratio = format!("{ratio:.2} ({low:.2}-{high:.2})");
        let (decided, plies) =
            (100.0 * f64::from(won + lost) / matches, self.plies as f64 / matches);
        write!(
            f,
            "{matches:7} {won:5} {drawn:5} {lost:5}  {score:17} {ratio:24} {decided:10.0}% {forfeits:9} {plies:6.0}{}",
            self.liveliness
        )
    }
}

#[test]
fn intervals_match_the_textbook() {
    let rounded = |successes, trials| wilson(successes, trials).map(|rate| (1000.0 * rate).round());
    assert_eq!(rounded(50.0, 100.0), [500.0, 404.0, 596.0]);
    assert_eq!(rounded(10.0, 10.0), [1000.0, 722.0, 1000.0]);
}
