//! Ratings by Weng and Lin's method, which takes any number of teams in any order.

use sixfold_store::Rating;
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

/// With this, a lead of 400 between two sure ratings gives odds of about 10 to 1, as on Elo's scale.
const LUCK: f64 = 110.0;
/// People change, so no rating becomes surer than this. An AI's or a puzzle's is that sure.
const LEAST_SPREAD: u16 = 55;
/// As a result moves a rating only so far, it takes at most this fraction off its spread.
const MOST_SURER_PART: u16 = 8;
/// No one result moves a rating further, however little was known before.
const MOST_STEP: f64 = 100.0;

/// The rating of an AI or a puzzle.
pub fn fixed(mean: i32) -> Rating {
    Rating { mean: mean as i16, spread: LEAST_SPREAD, results: 0 }
}

pub fn within_range(mean: i16) -> i16 {
    mean.clamp(*Rating::MEANS.start(), *Rating::MEANS.end())
}

/// Small steps are taken as they are, and large ones keep their order.
fn moved(mean: i16, step: f64) -> i16 {
    within_range(mean.saturating_add((MOST_STEP * (step / MOST_STEP).tanh()).round() as i16))
}

/// Each team's ratings after it has finished in that place.
pub fn after(teams: &[(Vec<Rating>, u8)]) -> Vec<Vec<Rating>> {
    let read =
        |it: &Rating| WengLinRating { rating: it.mean.into(), uncertainty: it.spread.into() };
    let members: Vec<Vec<_>> =
        teams.iter().map(|(team, _)| team.iter().map(read).collect()).collect();
    let places = teams.iter().map(|&(_, place)| MultiTeamOutcome::new(place.into()));
    let placed: Vec<_> = members.iter().map(Vec::as_slice).zip(places).collect();
    let found = weng_lin_multi_team(&placed, &WengLinConfig { beta: LUCK, ..WengLinConfig::new() });
    let write = |(new, old): (WengLinRating, &Rating)| Rating {
        mean: moved(old.mean, new.rating - f64::from(old.mean)),
        spread: (new.uncertainty.round() as u16)
            .max(old.spread - old.spread / MOST_SURER_PART)
            .max(LEAST_SPREAD),
        results: old.results.saturating_add(1),
    };
    let team =
        |(new, (old, _)): (Vec<_>, &(Vec<_>, _))| new.into_iter().zip(old).map(write).collect();
    found.into_iter().zip(teams).map(team).collect()
}

/// A rating after a win or a loss against one that is fixed.
pub fn after_duel(own: Rating, other: i32, won: bool) -> Rating {
    after(&[(vec![own], u8::from(!won)), (vec![fixed(other)], u8::from(won))])[0][0]
}

#[test]
fn a_rating_finds_the_strength_that_its_results_show() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut rating = Rating { mean: 1000, ..Rating::default() };
    for _ in 0..100 {
        let chance = 1.0 / (1.0 + 10_f64.powf(f64::from(rating.mean - 1700) / 400.0));
        rating = after_duel(rating, rating.mean.into(), random.f64() < chance);
    }
    assert!((1600..1800).contains(&rating.mean) && rating.results == 100, "{rating:?}");
}

#[test]
fn no_result_moves_a_rating_by_more_than_a_hundred() {
    for (others, place) in [(2800, 0), (2800, 9), (200, 0), (200, 9)] {
        let mut teams: Vec<_> = (1..6).map(|place| (vec![fixed(others)], place)).collect();
        teams.push((vec![Rating { mean: 1500, ..Rating::default() }], place));
        assert!(after(&teams)[5][0].mean.abs_diff(1500) <= 100);
    }
}
