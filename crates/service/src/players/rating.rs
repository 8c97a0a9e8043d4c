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
const LEAST_MEAN: f64 = 100.0;

/// The rating of an AI or a puzzle.
pub fn fixed(mean: i32) -> Rating {
    Rating { mean: mean as i16, spread: LEAST_SPREAD, results: 0 }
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
        mean: new.rating.max(LEAST_MEAN).round() as i16,
        spread: (new.uncertainty.round() as u16).max(LEAST_SPREAD),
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
    let mut rating = Rating::default();
    for _ in 0..100 {
        let chance = 1.0 / (1.0 + 10_f64.powf(f64::from(rating.mean - 1700) / 400.0));
        rating = after_duel(rating, rating.mean.into(), random.f64() < chance);
    }
    assert!((1600..1800).contains(&rating.mean) && rating.results == 100, "{rating:?}");
}
