//! Fits the win estimates, and checks them on other matches. Drawn matches are left out: an
//! estimate says who wins if anybody does.

use sixfold_ai::{
    Weights,
    internals::{
        Prospect, dot, prospects, softmax,
        weights::{ODDS_INPUTS, RACE_INPUTS},
    },
};

use super::{Record, descend};

/// About this many positions are taken from each match, so long matches count for no more.
const SAMPLES_PER_MATCH: usize = 32;
const MATERIAL_ONLY: [f64; ODDS_INPUTS] = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0];
const ALL_INPUTS: [f64; ODDS_INPUTS] = [1.0; ODDS_INPUTS];

/// How firmly the five other terms are drawn towards the weight of material.
const TERM_ANCHOR: f64 = 400.0;

struct Sample {
    record: usize,
    teams: Vec<Prospect>,
    winner: usize,
}

impl Sample {
    fn chances(&self, weights: &Weights) -> Vec<f64> {
        softmax(self.teams.iter().map(|team| team.log_odds(weights)))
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
            let teams = prospects(position, weights);
            if let Some(winner) = teams.iter().position(|team| record.winners.contains(&team.army))
            {
                samples.push(Sample { record: index, teams, winner });
            }
        });
    }
    samples
}

/// The most likely weights, in thousandths, for the samples that have such `inputs`; `None` if
/// there are none. `anchor` adds the slopes of what is believed beforehand.
fn regress<const N: usize>(
    samples: &[Sample],
    inputs: impl Fn(&Prospect) -> Option<[f64; N]>,
    anchor: impl Fn(&[f64], &mut [f64]),
) -> Option<[i32; N]> {
    let case =
        |it: &Sample| Some((it.teams.iter().map(&inputs).collect::<Option<_>>()?, it.winner));
    let cases: Vec<(Vec<[f64; N]>, usize)> = samples.iter().filter_map(case).collect();
    let mut odds = [0.0; N];
    descend(&mut odds, 300, 0.05, |odds, slopes| {
        for (teams, winner) in &cases {
            let chances = softmax(teams.iter().map(|inputs| dot(odds, inputs)));
            for (team, (inputs, chance)) in teams.iter().zip(chances).enumerate() {
                let error = chance - f64::from(team == *winner);
                slopes.iter_mut().zip(inputs).for_each(|(slope, input)| *slope += error * input);
            }
        }
        anchor(odds, slopes);
    });
    (!cases.is_empty()).then(|| odds.map(|weight| (1000.0 * weight).round() as i32))
}

/// Fits the odds that use only the inputs in `mask`. Those with no sample stay as they are.
fn fit(samples: &[Sample], mask: [f64; ODDS_INPUTS], weights: &Weights) -> Weights {
    let mut fitted = weights.clone();
    for (odds, among_many) in fitted.odds.iter_mut().zip([false, true]) {
        let inputs = |team: &Prospect| {
            let masked = std::array::from_fn(|input| mask[input] * team.inputs[input]);
            (team.race.is_none() && team.among_many == among_many).then_some(masked)
        };
        let anchor = |odds: &[f64], slopes: &mut [f64]| {
            // All six terms are in centipawns.
            for term in 1..6 {
                slopes[term] += mask[term] * TERM_ANCHOR * (odds[term] - odds[0] - odds[6] / 30.0);
            }
            slopes[6] += 4.0 * odds[6];
        };
        *odds = regress(samples, inputs, anchor).unwrap_or(*odds);
    }
    fitted
}

/// The weights, with their odds fitted to the matches of one family.
pub fn fit_odds(records: &[Record], weights: &Weights) -> Weights {
    let samples = samples(records, weights);
    let fitted = fit(&samples, ALL_INPUTS, weights);
    let race_odds = regress::<RACE_INPUTS>(&samples, |team| team.race_inputs(&fitted), |_, _| ());
    Weights { race_odds: race_odds.unwrap_or(fitted.race_odds), ..fitted }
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
    let mut samples = samples(records, weights);
    let log_loss = |samples: &[Sample], weights: &Weights| {
        let surprise = |sample: &Sample| -sample.chances(weights)[sample.winner].ln();
        samples.iter().map(surprise).sum::<f64>() / samples.len().max(1) as f64
    };
    let mut tenths = [Tenth::default(); 10];
    let mut last_record = [None; 10];
    for sample in &samples {
        for (team, chance) in sample.chances(weights).into_iter().enumerate() {
            let index = ((chance * 10.0) as usize).min(9);
            let tenth = &mut tenths[index];
            tenth.matches +=
                usize::from(last_record[index].replace(sample.record) != Some(sample.record));
            tenth.estimates += 1;
            tenth.foretold += chance;
            tenth.won += usize::from(team == sample.winner);
        }
    }
    let ours = log_loss(&samples, weights);
    samples.iter_mut().flat_map(|sample| &mut sample.teams).for_each(|team| team.race = None);
    let material_log_loss = log_loss(&samples, &fit(&samples, MATERIAL_ONLY, weights));
    Calibration { log_loss: ours, material_log_loss, tenths }
}
