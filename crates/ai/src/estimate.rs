//! Each army's chance to win: a softmax over the teams, fitted to matches between AIs.

use sixfold_board::Army;
use sixfold_rules::{Move, Position, Victory, with_state};

use crate::{
    eval::{
        Census,
        features::GROUPS,
        weights::{Family, ODDS_INPUTS, Pair, RACE_INPUTS, Weights},
    },
    foresight::after_coming_fall,
    search::tactics::{gain, mover, wins_at_least},
};

const EXCHANGE_PLIES: usize = 6;
/// A capture that comes out this many centipawns ahead wins material.
pub(crate) const WORTH_TAKING: i32 = 50;
/// The chance that a mate which is there to be played is overlooked.
const OVERSIGHT: f64 = 0.02;
/// Added to a count of pawns or points before its logarithm is taken, so that none is not endless.
const LOG_FLOOR: f64 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    /// Allies share their team's chance evenly.
    pub percent: u8,
    /// Material, mobility, centre, pawn progress, threats and king safety, in centipawns.
    pub terms: [i16; 6],
}

/// The estimates in seat order; `None` when the match is drawn. The percentages total 100.
pub fn estimate(position: &Position) -> Option<Vec<Estimate>> {
    estimate_by(Shares::of(position))
}

/// As [`estimate`], but blind to a mate that has yet to be played, and so fit to show to players.
pub fn estimate_without_foresight(position: &Position) -> Option<Vec<Estimate>> {
    estimate_by(Shares { position, by_seat: shares_as_it_stands(position) })
}

fn estimate_by(shares: Shares) -> Option<Vec<Estimate>> {
    let position = shares.position;
    if position.outcome().is_some_and(|outcome| outcome.is_draw()) {
        return None;
    }
    let terms = terms(position, weights_for(position));
    let narrow = |term: i32| term.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    let estimate =
        |(percent, terms): (u8, [i32; 6])| Estimate { percent, terms: terms.map(narrow) };
    Some(shares.percentages().into_iter().zip(terms).map(estimate).collect())
}

fn weights_for(position: &Position) -> &'static Weights {
    Family::of(position.board().id()).weights()
}

/// Each army's chance to win.
#[derive(Clone, Copy)]
pub(crate) struct Shares<'a> {
    position: &'a Position,
    by_seat: [f64; Army::MAX],
}

impl<'a> Shares<'a> {
    pub fn of(position: &'a Position) -> Self {
        let mut by_seat = shares_as_it_stands(position);
        if let Some(coming) = after_coming_fall(position) {
            for (share, then) in by_seat.iter_mut().zip(shares_as_it_stands(&coming)) {
                *share = OVERSIGHT * *share + (1.0 - OVERSIGHT) * then;
            }
        }
        Self { position, by_seat }
    }

    pub fn of_team(&self, army: Army) -> f64 {
        self.position.team(army).map(|ally| self.by_seat[ally.index()]).sum()
    }

    /// With that chance for the army's team, unless its fate is settled. The others keep their
    /// proportions.
    pub fn with_team(mut self, army: Army, chance: f64) -> Self {
        let is_ours = |other: &Army| self.position.options().allied(army, *other);
        let rivals = self.position.board().armies().filter(|other| !is_ours(other));
        let (ours, theirs) = (self.of_team(army), rivals.map(|it| self.by_seat[it.index()]).sum());
        if self.position.outcome().is_none() && ours > 0.0 && theirs > 0.0 {
            for other in self.position.board().armies() {
                let (had, has) =
                    if is_ours(&other) { (ours, chance) } else { (theirs, 1.0 - chance) };
                self.by_seat[other.index()] *= has / had;
            }
        }
        self
    }

    pub fn percentages(&self) -> Vec<u8> {
        percentages(&self.by_seat[..self.position.board().armies().len()])
    }
}

/// In a drawn match the teams share alike.
fn shares_as_it_stands(position: &Position) -> [f64; Army::MAX] {
    let (weights, teams) = (weights_for(position), teams(position));
    let chances = match position.outcome() {
        Some(outcome) if outcome.is_draw() => vec![1.0 / teams.len() as f64; teams.len()],
        Some(outcome) => {
            teams.iter().map(|team| outcome.winners.contains(&team[0]).into()).collect()
        }
        None => softmax(prospects(position, weights).iter().map(|team| team.log_odds(weights))),
    };
    let mut shares = [0.0; Army::MAX];
    for (team, chance) in teams.iter().zip(chances) {
        team.iter().for_each(|army| shares[army.index()] = chance / team.len() as f64);
    }
    // A record may name a winner that has fallen on the board.
    if let Some(outcome) = position.outcome().filter(|_| shares == [0.0; Army::MAX]) {
        outcome.winners.iter().for_each(|army| shares[army.index()] = 1.0);
    }
    shares
}

/// The active armies of each team that has any.
pub fn teams(position: &Position) -> Vec<Vec<Army>> {
    let mut teams: Vec<Vec<Army>> = Vec::new();
    for army in position.active_armies() {
        match teams.iter_mut().find(|team| position.options().allied(team[0], army)) {
            Some(team) => team.push(army),
            None => teams.push(vec![army]),
        }
    }
    teams
}

/// What one team's estimate is made from.
pub struct Prospect {
    pub army: Army,
    /// Whether more than two teams are left.
    pub among_many: bool,
    /// Its terms in pawns, then the logarithm of its material: a pawn counts for more among few.
    pub inputs: [f64; ODDS_INPUTS],
    /// In a race: its points, and the target.
    pub race: Option<(u32, u32)>,
}

pub(crate) fn in_log_odds<const N: usize>(thousandths: [i32; N]) -> [f64; N] {
    thousandths.map(|weight| f64::from(weight) / 1000.0)
}

impl Prospect {
    fn on_the_board(&self, weights: &Weights) -> f64 {
        dot(&in_log_odds(weights.odds[usize::from(self.among_many)]), &self.inputs)
    }

    pub fn race_inputs(&self, weights: &Weights) -> Option<[f64; RACE_INPUTS]> {
        let (points, target) = self.race?;
        let lacking = f64::from(target.saturating_sub(points));
        let progress = f64::from(points) / f64::from(target);
        Some([self.on_the_board(weights), progress, (lacking + LOG_FLOOR).ln()])
    }

    pub fn log_odds(&self, weights: &Weights) -> f64 {
        let in_race = |inputs: [_; RACE_INPUTS]| dot(&in_log_odds(weights.race_odds), &inputs);
        self.race_inputs(weights).map_or_else(|| self.on_the_board(weights), in_race)
    }
}

/// One for each of the [`teams`].
pub fn prospects(position: &Position, weights: &Weights) -> Vec<Prospect> {
    let (settled, teams, options) =
        (after_exchanges(position), teams(position), position.options());
    let terms = terms(&settled, weights);
    let prospect = |team: &Vec<Army>| {
        let total = |term: usize| {
            team.iter().map(|army| f64::from(terms[army.index()][term]) / 100.0).sum::<f64>()
        };
        let input =
            |term| if term < 6 { total(term) } else { (total(0).max(0.0) + LOG_FLOOR).ln() };
        let is_race = options.victory == Victory::Points;
        Prospect {
            army: team[0],
            among_many: teams.len() > 2,
            inputs: std::array::from_fn(input),
            race: is_race.then(|| (settled.team_points(team[0]), options.target)),
        }
    };
    teams.iter().map(prospect).collect()
}

/// Plays out the captures that win material first, or an even trade would look won halfway.
fn after_exchanges(position: &Position) -> Position {
    let mut settled = position.clone();
    for _ in 0..EXCHANGE_PLIES {
        let mut next = settled.clone();
        let legal = next.legal_moves().into_iter();
        let capture = with_state!(next.engine(), state => {
            let wins = |&noisy: &Move| wins_at_least(state, noisy, WORTH_TAKING);
            legal.filter(wins).max_by_key(|&noisy| 8 * gain(state, noisy) - mover(state, noisy) as i32)
        });
        let played = capture.is_some_and(|capture| next.play(capture).is_ok());
        if !played || next.falls().len() > position.falls().len() {
            break;
        }
        settled = next;
    }
    settled
}

fn terms(position: &Position, weights: &Weights) -> [[i32; 6]; Army::MAX] {
    let census = with_state!(position.engine(), state => Census::of(state));
    let mut terms = [[Pair::default(); 6]; Army::MAX];
    for seat in position.active_armies().map(Army::index) {
        for group in GROUPS {
            for feature in group.features.clone() {
                terms[seat][group.term as usize]
                    .add(weights.features[feature], census.counts[seat][feature]);
            }
        }
    }
    terms.map(|terms| terms.map(|term| term.blend(census.phase)))
}

pub fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

pub fn softmax(logits: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut chances: Vec<f64> = logits.collect();
    let top = chances.iter().copied().fold(f64::MIN, f64::max);
    chances.iter_mut().for_each(|chance| *chance = (*chance - top).exp());
    let total: f64 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
    chances
}

/// Rounds by largest remainders, so that the total is exactly 100 and no share of 0 gains.
fn percentages(shares: &[f64]) -> Vec<u8> {
    let total: f64 = shares.iter().sum();
    let exact: Vec<f64> = shares.iter().map(|share| 100.0 * share / total).collect();
    let mut whole: Vec<u8> = exact.iter().map(|&exact| exact as u8).collect();
    let mut seats: Vec<usize> = (0..shares.len()).filter(|&seat| shares[seat] > 0.0).collect();
    seats.sort_by(|&a, &b| exact[b].fract().total_cmp(&exact[a].fract()));
    let missing = 100 - whole.iter().sum::<u8>();
    seats.iter().cycle().take(missing.into()).for_each(|&seat| whole[seat] += 1);
    whole
}
