//! Fits the win estimates, and checks them on other matches. Drawn matches are left out: an
//! estimate says who wins if anybody does.

use super::{Record, descend};
use crate::{
    Weights,
    estimate::{dot, inputs, softmax, teams, terms_after_exchanges},
    eval::weights::ODDS_INPUTS,
};

/// About this many positions are taken from each match, so long matches count for no more.
const SAMPLES_PER_MATCH: usize = 32;
const MATERIAL_ONLY: [f64; ODDS_INPUTS] = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0];
const ALL_INPUTS: [f64; ODDS_INPUTS] = [1.0; ODDS_INPUTS];

type Odds = [[f64; ODDS_INPUTS]; 2];

struct Sample {
    record: usize,
    teams: Vec<[f64; ODDS_INPUTS]>,
    winner: usize,
}

impl Sample {
    fn kind(&self) -> usize {
        usize::from(self.teams.len() > 2)
    }

    fn chances(&self, odds: &[f64]) -> Vec<f64> {
        softmax(self.teams.iter().map(|inputs| dot(odds, inputs)))
    }
}

fn samples(records: &[Record], weights: &Weights) -> Vec<Sample> {
    let (mut samples, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
    for (index, record) in
        records.iter().enumerate().filter(|(_, record)| !record.winners.is_empty())
    {
        record.replay(|position, _| {
            if random.usize(..record.moves.len()) >= SAMPLES_PER_MATCH {
                return;
            }
            let (teams, terms) = (teams(position), terms_after_exchanges(position, weights));
            if let Some(winner) = teams.iter().position(|team| record.winners.contains(&team[0])) {
                let teams = teams.iter().map(|team| inputs(team, &terms)).collect();
                samples.push(Sample { record: index, teams, winner });
            }
        });
    }
    samples
}

/// The most likely odds that use only the inputs in `mask`.
fn fit(samples: &[Sample], mask: [f64; ODDS_INPUTS]) -> Odds {
    [0, 1].map(|kind| {
        let mut odds = [0.0; ODDS_INPUTS];
        descend(&mut odds, 300, 0.05, |odds, slopes| {
            for sample in samples.iter().filter(|sample| sample.kind() == kind) {
                for (team, chance) in sample.chances(odds).into_iter().enumerate() {
                    let error = chance - f64::from(team == sample.winner);
                    for input in 0..ODDS_INPUTS {
                        slopes[input] += mask[input] * error * sample.teams[team][input];
                    }
                }
            }
            // All six terms are in centipawns, so each is drawn towards the weight of material.
            for term in 1..6 {
                slopes[term] += mask[term] * 400.0 * (odds[term] - odds[0] - odds[6] / 30.0);
            }
            slopes[6] += 4.0 * odds[6];
        });
        odds
    })
}

/// The weights, with their odds fitted to the matches of one family.
pub fn fit_odds(records: &[Record], weights: &Weights) -> Weights {
    let odds = fit(&samples(records, weights), ALL_INPUTS);
    Weights {
        odds: odds.map(|odds| odds.map(|weight| (1000.0 * weight).round() as i32)),
        ..weights.clone()
    }
}

/// The estimates that fell in one tenth of the range.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tenth {
    pub matches: usize,
    pub estimates: usize,
    /// The sum of their chances.
    pub foretold: f64,
    pub won: usize,
}

#[derive(Debug, Default)]
pub struct Calibration {
    pub log_loss: f64,
    /// That of the best estimate from material alone, fitted to these very matches.
    pub material_log_loss: f64,
    pub tenths: [Tenth; 10],
}

/// Checks the weights' estimates on matches of one family.
pub fn calibrate(records: &[Record], weights: &Weights) -> Calibration {
    let samples = samples(records, weights);
    let ours = weights.odds.map(|odds| odds.map(|weight| f64::from(weight) / 1000.0));
    let log_loss = |odds: &Odds| {
        let surprise = |sample: &Sample| -sample.chances(&odds[sample.kind()])[sample.winner].ln();
        samples.iter().map(surprise).sum::<f64>() / samples.len().max(1) as f64
    };
    let mut tenths = [Tenth::default(); 10];
    let mut last_record = [None; 10];
    for sample in &samples {
        for (team, chance) in sample.chances(&ours[sample.kind()]).into_iter().enumerate() {
            let index = ((chance * 10.0) as usize).min(9);
            let tenth = &mut tenths[index];
            tenth.matches +=
                usize::from(last_record[index].replace(sample.record) != Some(sample.record));
            tenth.estimates += 1;
            tenth.foretold += chance;
            tenth.won += usize::from(team == sample.winner);
        }
    }
    Calibration {
        log_loss: log_loss(&ours),
        material_log_loss: log_loss(&fit(&samples, MATERIAL_ONLY)),
        tenths,
    }
}
