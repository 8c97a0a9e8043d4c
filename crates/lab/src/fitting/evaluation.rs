//! Tunes the evaluation by TD(λ): a quiet position's softmax of scores should foretell those that
//! follow it, and in the end the result. That needs far fewer matches than results alone.

use sixfold_ai::{
    Weights,
    internals::{
        Census, OPENING, WHOLLY_WINNABLE,
        features::{COUNT, HUNT, KING_EXPOSED, MATERIAL},
        softmax,
        tactics::gain,
        teams,
        weights::Pair,
        winnability,
    },
};
use sixfold_board::Army;
use sixfold_rules::{Position, with_state};

use super::{Record, descend};

/// The centipawns for one unit of log-odds, with two teams and with more.
const SCALES: [f64; 2] = [195.0, 700.0];
/// How much of a target comes from beyond the next round.
const LAMBDA: f64 = 0.7;
/// The most positions that are fitted to.
const MOST_SAMPLES: usize = 600_000;
const ROUNDS: usize = 4;

struct Team {
    /// Its lowest seat, fallen or not.
    name: usize,
    counts: Vec<(u16, i16)>,
    target: f64,
}

struct Sample {
    teams: Vec<Team>,
    /// From 0 in the endgame to 1.
    opening: f64,
    /// The log-odds for a centipawn.
    slope: f64,
    /// Rounds since the match began.
    time: f64,
}

fn team_name(position: &Position, army: Army) -> usize {
    position.board().armies().position(|other| position.options().allied(army, other)).unwrap_or(0)
}

impl Sample {
    fn new(position: &Position, time: f64, values: &[f64]) -> Self {
        let census = with_state!(position.engine(), state => Census::of(state));
        let team = |armies: Vec<Army>| {
            let count = |feature: usize| {
                armies.iter().map(|a| census.counts[a.index()][feature]).sum::<i32>()
            };
            let counts = (0..COUNT).map(|feature| (feature as u16, count(feature) as i16));
            Team {
                name: team_name(position, armies[0]),
                counts: counts.filter(|c| c.1 != 0).collect(),
                target: 0.0,
            }
        };
        let opening = f64::from(census.phase) / f64::from(OPENING);
        let teams: Vec<_> = teams(position).into_iter().map(team).collect();
        let slope = 1.0 / SCALES[usize::from(teams.len() > 2)];
        let mut sample = Self { teams, opening, slope, time };
        if !position.board().is_multiplayer() {
            let lead = if sample.chances(values)[0] > 0.5 { 1 } else { -1 };
            let sixteenths = with_state!(position.engine(), state => winnability(state, lead));
            sample.slope *= f64::from(sixteenths) / f64::from(WHOLLY_WINNABLE);
        }
        sample
    }

    fn chances(&self, values: &[f64]) -> Vec<f64> {
        let worth = |&(feature, count): &(u16, i16)| {
            let pair = &values[2 * usize::from(feature)..];
            f64::from(count) * (pair[0] * self.opening + pair[1] * (1.0 - self.opening))
        };
        softmax(
            self.teams.iter().map(|team| team.counts.iter().map(worth).sum::<f64>() * self.slope),
        )
    }

    fn add_slopes(&self, values: &[f64], weight: f64, slopes: &mut [f64]) {
        for (team, chance) in self.teams.iter().zip(self.chances(values)) {
            let error = weight * (chance - team.target) * self.slope;
            for &(feature, count) in &team.counts {
                let (pair, slope) =
                    (&mut slopes[2 * usize::from(feature)..], error * f64::from(count));
                pair[0] += slope * self.opening;
                pair[1] += slope * (1.0 - self.opening);
            }
        }
    }
}

/// A match's quiet positions, and the name of the team that won.
fn samples(
    record: &Record,
    share: f64,
    values: &[f64],
    random: &mut fastrand::Rng,
) -> (Vec<Sample>, Option<usize>) {
    let (mut samples, mut time) = (Vec::new(), 0.0);
    record.replay(|position, played| {
        time += 1.0 / position.active_armies().count() as f64;
        let noisy = with_state!(position.engine(), state => gain(state, played) > 0);
        if !noisy && !position.is_in_check(position.turn()) && random.f64() < share {
            samples.push(Sample::new(position, time, values));
        }
    });
    (samples, record.winners.first().map(|&winner| team_name(&record.start, winner)))
}

fn set_targets(samples: &mut [Sample], winner: Option<usize>, values: &[f64]) {
    let Some(last) = samples.last() else { return };
    let (mut ahead, mut time) = ([0.0; Army::MAX], last.time);
    match winner {
        Some(name) => ahead[name] = 1.0,
        None => last.teams.iter().for_each(|team| ahead[team.name] = 1.0 / last.teams.len() as f64),
    }
    for sample in samples.iter_mut().rev() {
        let (kept, chances) = (LAMBDA.powf(time - sample.time), sample.chances(values));
        for (team, chance) in sample.teams.iter_mut().zip(chances) {
            team.target = ahead[team.name];
            ahead[team.name] = kept * team.target + (1.0 - kept) * chance;
        }
        time = sample.time;
    }
}

/// Tunes `start` to the matches of one family. Each weight is drawn towards the prior, by as much
/// as a few matches could pull it, so a rare feature stays sensible.
pub fn tune(records: &[Record], start: &Weights) -> Weights {
    let flat = |weights: &Weights| -> Vec<f64> {
        weights
            .features
            .iter()
            .flat_map(|pair| [pair.middle(), pair.end()].map(f64::from))
            .collect()
    };
    let (prior, mut values) = (flat(Weights::prior()), flat(start));
    let plies: usize = records.iter().map(|record| record.moves.len()).sum();
    let share = (MOST_SAMPLES as f64 / plies as f64).min(1.0 / start_armies(records));
    let mut random = fastrand::Rng::with_seed(1);
    let mut matches: Vec<_> =
        records.iter().map(|record| samples(record, share, &values, &mut random)).collect();
    let count: usize = matches.iter().map(|(samples, _)| samples.len()).sum();
    // Near targets are far steadier than results, so a match counts as this many results.
    let weight = 150.0 * records.len() as f64 / count.max(1) as f64;
    let leeways = leeways(matches.iter().flat_map(|(samples, _)| samples), &prior);
    for _ in 0..ROUNDS {
        matches.iter_mut().for_each(|(samples, winner)| set_targets(samples, *winner, &values));
        let mut batch = 0;
        descend(&mut values, 320, 0.8, |values, slopes| {
            const BATCHES: usize = 16;
            batch = (batch + 1) % BATCHES;
            for sample in
                matches.iter().flat_map(|(all, _)| all.iter().skip(batch).step_by(BATCHES))
            {
                sample.add_slopes(values, weight * BATCHES as f64, slopes);
            }
            for (index, slope) in slopes.iter_mut().enumerate() {
                let leeway = leeways[index];
                *slope = if leeway == 0.0 {
                    0.0
                } else {
                    *slope + (values[index] - prior[index]) / (leeway * leeway)
                };
            }
        });
    }
    let pair = |feature: usize| {
        Pair::new(values[2 * feature].round() as i32, values[2 * feature + 1].round() as i32)
    };
    Weights { features: std::array::from_fn(pair), ..start.clone() }
}

/// Half the armies: neighbouring plies of a crowded match are too alike to be worth keeping all.
fn start_armies(records: &[Record]) -> f64 {
    records.first().map_or(1.0, |record| record.start.board().armies().len() as f64 / 2.0)
}

/// How far each weight may be expected to lie from the prior. A feature whose count varies much
/// gets little leeway, or noise in its weight would swamp the rest.
fn leeways<'a>(samples: impl Iterator<Item = &'a Sample>, prior: &[f64]) -> Vec<f64> {
    let (mut squares, mut seen) = ([0.0; COUNT], 1.0);
    for sample in samples {
        let mut differences = [0.0; COUNT];
        for (team, sign) in sample.teams.iter().zip([1.0, -1.0]) {
            for &(feature, count) in &team.counts {
                differences[usize::from(feature)] += sign * f64::from(count);
            }
        }
        squares.iter_mut().zip(differences).for_each(|(sum, gap)| *sum += gap * gap);
        seen += 1.0;
    }
    let leeway = |(index, prior): (usize, &f64)| match index / 2 {
        feature if feature < MATERIAL + 5 => prior / 14.0,
        // These steer the search in positions whose result is no longer in doubt.
        KING_EXPOSED | HUNT.. => 0.0,
        feature => (8.0 / (squares[feature] / seen).sqrt()).min(10.0) + prior.abs() / 4.0,
    };
    prior.iter().enumerate().map(leeway).collect()
}
