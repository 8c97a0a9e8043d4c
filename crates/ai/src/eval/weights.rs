//! The fitted numbers of each family of boards, and their text form.

use std::{fmt, sync::LazyLock};

use sixfold_board::BoardId;

use super::{
    features::{COUNT, GROUPS},
    scale::OPENING,
};

/// Boards that share their weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Classic,
    Donut,
    Mobius,
    Radial,
    Arm,
    Cross,
    FourPlayer,
    /// Every designed board.
    Designed,
}

const FILES: [(&str, &str); 8] = [
    ("classic", include_str!("../../weights/classic.txt")),
    ("donut", include_str!("../../weights/donut.txt")),
    ("mobius", include_str!("../../weights/mobius.txt")),
    ("radial", include_str!("../../weights/radial.txt")),
    ("arm", include_str!("../../weights/arm.txt")),
    ("cross", include_str!("../../weights/cross.txt")),
    ("four-player", include_str!("../../weights/four-player.txt")),
    ("designed", include_str!("../../weights/designed.txt")),
];

impl Family {
    pub const ALL: [Self; 8] = [
        Self::Classic,
        Self::Donut,
        Self::Mobius,
        Self::Radial,
        Self::Arm,
        Self::Cross,
        Self::FourPlayer,
        Self::Designed,
    ];

    pub fn of(board: BoardId) -> Self {
        match board {
            BoardId::Classic => Self::Classic,
            BoardId::Donut => Self::Donut,
            BoardId::Mobius => Self::Mobius,
            BoardId::Arm3 | BoardId::Arm5 | BoardId::Arm6 => Self::Arm,
            BoardId::Cross => Self::Cross,
            BoardId::Radial3 | BoardId::Radial4 | BoardId::Radial5 | BoardId::Radial6 => {
                Self::Radial
            }
            BoardId::FourPlayer => Self::FourPlayer,
            _ => Self::Designed,
        }
    }

    pub fn name(self) -> &'static str {
        FILES[self as usize].0
    }

    pub fn weights(self) -> &'static Weights {
        static BUILT_IN: LazyLock<[Weights; 8]> = LazyLock::new(|| {
            FILES.map(|(_, text)| Weights::parse(text).expect("the built-in weights are sound"))
        });
        &BUILT_IN[self as usize]
    }
}

/// A middle-game and an endgame value in one word, so that one addition serves both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair(i64);

impl Pair {
    pub fn new(middle: i32, end: i32) -> Self {
        Self((i64::from(end) << 32) + i64::from(middle))
    }

    pub fn middle(self) -> i32 {
        self.0 as i32
    }

    pub fn end(self) -> i32 {
        ((self.0 + (1 << 31)) >> 32) as i32
    }

    #[inline(always)]
    pub fn add(&mut self, weight: Self, count: i32) {
        self.0 += weight.0 * i64::from(count);
    }

    #[inline(always)]
    pub fn blend(self, phase: i32) -> i32 {
        (self.middle() * phase + self.end() * (OPENING - phase)) / OPENING
    }
}

/// The inputs of a win estimate: the six terms, and the logarithm of the material.
pub const ODDS_INPUTS: usize = 7;
const ODDS_NAMES: [&str; 2] = ["odds-of-two", "odds-of-many"];
/// The inputs in a race: the log-odds without points, the share of the target that the team has,
/// and the logarithm of what it lacks.
pub const RACE_INPUTS: usize = 3;
const RACE_NAME: &str = "odds-of-race";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub features: [Pair; COUNT],
    /// Thousandths of log-odds for each input, with two teams left and with more.
    pub odds: [[i32; ODDS_INPUTS]; 2],
    pub race_odds: [i32; RACE_INPUTS],
}

impl Weights {
    /// The untuned values that every family's tuning is anchored to.
    pub fn prior() -> &'static Self {
        static PRIOR: LazyLock<Weights> = LazyLock::new(|| {
            let (odds, race_odds) = Default::default();
            let zeros = Weights { features: [Pair::default(); COUNT], odds, race_odds };
            zeros.with_lines(include_str!("../../weights/prior.txt")).expect("the prior is sound")
        });
        &PRIOR
    }

    /// With each feature's weight moved that percentage of the way to the prior's.
    pub(crate) fn untuned_by(&self, percent: i32) -> Self {
        let moved = |tuned: i32, prior: i32| tuned + (prior - tuned) * percent / 100;
        let features = std::array::from_fn(|feature| {
            let (tuned, prior) = (self.features[feature], Self::prior().features[feature]);
            Pair::new(moved(tuned.middle(), prior.middle()), moved(tuned.end(), prior.end()))
        });
        Self { features, ..*self }
    }

    /// Reads lines of a name and its numbers. What is not named keeps the prior's values.
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::prior().clone().with_lines(text)
    }

    fn with_lines(mut self, text: &str) -> Result<Self, String> {
        for mut words in text.lines().map(str::split_whitespace) {
            let Some(name) = words.next() else { continue };
            let numbers = |count: usize| {
                let read = words.map(|word| word.parse::<i16>().ok().map(i32::from));
                (read.collect::<Option<Vec<_>>>().filter(|read| read.len() == count))
                    .ok_or_else(|| format!("the line `{name}` needs {count} numbers"))
            };
            if let Some(group) = GROUPS.iter().find(|group| group.name == name) {
                let read = numbers(2 * group.features.len())?;
                for (feature, pair) in group.features.clone().zip(read.chunks(2)) {
                    self.features[feature] = Pair::new(pair[0], pair[1]);
                }
            } else if name == RACE_NAME {
                self.race_odds.copy_from_slice(&numbers(RACE_INPUTS)?);
            } else {
                let kind = ODDS_NAMES.iter().position(|&odds| odds == name);
                let kind = kind.ok_or_else(|| format!("no weights are named `{name}`"))?;
                self.odds[kind].copy_from_slice(&numbers(ODDS_INPUTS)?);
            }
        }
        Ok(self)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prior = Self::prior();
        for group in GROUPS {
            let pairs = &self.features[group.features.clone()];
            if pairs != &prior.features[group.features.clone()] {
                let pairs: Vec<_> =
                    pairs.iter().map(|pair| format!("{} {}", pair.middle(), pair.end())).collect();
                writeln!(f, "{} {}", group.name, pairs.join("  "))?;
            }
        }
        for (odds, name) in self.odds.iter().zip(ODDS_NAMES) {
            writeln!(f, "{name} {}", odds.map(|weight| weight.to_string()).join(" "))?;
        }
        if self.race_odds != prior.race_odds {
            writeln!(f, "{RACE_NAME} {}", self.race_odds.map(|it| it.to_string()).join(" "))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_come_back_from_their_text() {
        for weights in Family::ALL.map(Family::weights) {
            assert_eq!(Weights::parse(&weights.to_string()).as_ref(), Ok(weights));
        }
    }

    #[test]
    fn weights_are_untuned_by_degrees() {
        let tuned = Weights::parse("tempo 116 -88").unwrap();
        let tempo = |percent| tuned.untuned_by(percent).features[crate::eval::features::TEMPO];
        assert_eq!(
            [0, 25, 100].map(tempo),
            [(116, -88), (91, -63), (16, 12)].map(|(middle, end)| Pair::new(middle, end))
        );
    }

    #[test]
    fn a_bad_line_is_named() {
        assert_eq!(Weights::parse("tempo 1").unwrap_err(), "the line `tempo` needs 2 numbers");
        assert_eq!(Weights::parse("temp 1 2").unwrap_err(), "no weights are named `temp`");
    }
}
