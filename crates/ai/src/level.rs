//! How strongly the AI plays: at a rating, or at one of eight numbered levels. Both are set in
//! nodes, so each plays alike on every device.

use std::ops::RangeInclusive;

/// How far the AI looks, and how often it errs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Skill {
    /// For each opponent.
    nodes: u32,
    /// How far a random liking can set two moves apart, in centipawns.
    whim: u32,
    /// The percentage of moves chosen without seeing captures from afar or across a border.
    short_sight: u32,
    /// The percentage of moves chosen by looking one ply ahead.
    haste: u32,
    /// The percentage of moves chosen without asking what the opponent can take. They are hasty too.
    carelessness: u32,
    /// The percentage of its own captures that it does not notice.
    oversight: u32,
}

const fn skill(row: [u32; 6]) -> Skill {
    let [nodes, whim, short_sight, haste, carelessness, oversight] = row;
    Skill { nodes, whim, short_sight, haste, carelessness, oversight }
}

const MOST_NODES: u32 = 2_000_000;

const LEVELS: [Skill; 8] = [
    skill([100, 90, 100, 100, 50, 0]),
    skill([250, 70, 60, 0, 0, 0]),
    skill([800, 60, 20, 0, 0, 0]),
    skill([2_500, 50, 0, 0, 0, 0]),
    skill([8_000, 24, 0, 0, 0, 0]),
    skill([30_000, 10, 0, 0, 0, 0]),
    skill([150_000, 0, 0, 0, 0, 0]),
    skill([MOST_NODES, 0, 0, 0, 0, 0]),
];
/// The least that mates with a rook.
const FINISHER: Skill = LEVELS[3];

/// A rating between two rows plays in between them. `docs/measurements.md` has the matches.
const SCALE: [(u16, Skill); 12] = [
    (200, skill([100, 235, 100, 100, 100, 52])),
    (400, skill([100, 170, 100, 100, 90, 30])),
    (650, skill([100, 110, 100, 100, 60, 8])),
    (825, skill([100, 90, 100, 100, 35, 0])),
    (1100, skill([200, 80, 80, 50, 12, 0])),
    (1350, LEVELS[1]),
    (1750, LEVELS[2]),
    (1900, LEVELS[3]),
    (2200, LEVELS[4]),
    (2300, LEVELS[5]),
    (2600, LEVELS[6]),
    (2800, LEVELS[7]),
];

/// How strongly the AI plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    skill: Skill,
    rating: Option<u16>,
}

impl Default for Level {
    fn default() -> Self {
        Self { skill: LEVELS[3], rating: None }
    }
}

impl Level {
    /// Level 8, which is also the highest rating.
    pub const FULL: Self = Self { skill: LEVELS[7], rating: None };
    pub const RATINGS: RangeInclusive<u16> = SCALE[0].0..=SCALE[SCALE.len() - 1].0;

    /// `None` unless the number is from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        let &skill = LEVELS.get(usize::from(number).checked_sub(1)?)?;
        Some(Self { skill, rating: None })
    }

    /// Plays at that rating on Classic. `None` unless it is one of [`Self::RATINGS`].
    pub fn rated(rating: u16) -> Option<Self> {
        if rating == *Self::RATINGS.end() {
            return Some(Self::FULL);
        }
        let around = |[(low, _), (high, _)]: &&[(u16, Skill); 2]| (*low..*high).contains(&rating);
        let &[(low, below), (high, above)] = SCALE.array_windows().find(around)?;
        let between = |part: fn(Skill) -> u32| {
            let sum =
                part(below) * u32::from(high - rating) + part(above) * u32::from(rating - low);
            sum / u32::from(high - low)
        };
        let skill = Skill {
            nodes: between(|it| it.nodes),
            whim: between(|it| it.whim),
            short_sight: between(|it| it.short_sight),
            haste: between(|it| it.haste),
            carelessness: between(|it| it.carelessness),
            oversight: between(|it| it.oversight),
        };
        Some(Self { skill, rating: Some(rating) })
    }

    /// None for a numbered level.
    pub const fn rating(self) -> Option<u16> {
        self.rating
    }

    /// The highest numbered level that looks no further.
    pub fn number(self) -> u8 {
        LEVELS.iter().filter(|level| level.nodes <= self.skill.nodes).count() as u8
    }

    /// The node budget with that many active armies.
    pub(crate) fn nodes(self, armies: usize) -> u64 {
        (u64::from(self.skill.nodes) * (armies as u64 - 1)).min(MOST_NODES.into())
    }

    /// The level at which a won match is brought to its end.
    pub(crate) fn for_finish(self) -> Self {
        if self.skill.nodes < FINISHER.nodes { Self { skill: FINISHER, ..self } } else { self }
    }

    /// The level at which a bare king is chased.
    pub(crate) fn for_chase(self) -> Self {
        if self.number() == 1 { self } else { self.for_finish() }
    }

    /// On the large boards it is halved from level 3 up, or it would drown any plan to advance.
    pub(crate) fn whim(self, multiplayer: bool) -> i32 {
        self.skill.whim as i32 / if multiplayer && self.number() >= 3 { 2 } else { 1 }
    }

    /// The percentage of a conqueror's style that it plays with. Pressing forward makes a match
    /// lively, but loses to opponents who wait, so the top levels do less of it.
    pub(crate) fn zeal(self) -> i32 {
        match self.number() {
            ..=5 => 100,
            6 => 80,
            7 => 50,
            _ => 15,
        }
    }

    /// What it fails to see on one move. Its `attention` is drawn by lot, from 0 to 99.
    pub(crate) fn lapses(self, attention: u8) -> Lapses {
        let strikes = |percent| u32::from(attention) < percent;
        Lapses {
            short_sighted: strikes(self.skill.short_sight),
            hasty: strikes(self.skill.haste),
            careless: strikes(self.skill.carelessness),
            distracted: strikes(100 - (100 - self.skill.oversight).pow(2) / 100),
        }
    }

    /// Whether it fails to notice one of its own captures.
    pub(crate) fn misses_capture(self, random: &mut fastrand::Rng) -> bool {
        self.skill.oversight > 0 && random.u32(..100) < self.skill.oversight
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Lapses {
    pub short_sighted: bool,
    hasty: bool,
    pub careless: bool,
    /// Among several opponents, it notices none of its captures.
    pub distracted: bool,
}

impl Lapses {
    /// The depth that is finished even over budget, and the greatest depth.
    pub fn depths(self) -> (u32, u32) {
        if self.hasty { (1, 1) } else { (2, 60) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_higher_rating_never_looks_less_far_or_errs_more() {
        let skills: Vec<_> = Level::RATINGS.map(|it| Level::rated(it).unwrap().skill).collect();
        let faults = |it: Skill| [it.whim, it.short_sight, it.haste, it.carelessness, it.oversight];
        for &[lower, higher] in skills.array_windows() {
            assert!(lower.nodes <= higher.nodes && lower.carelessness <= lower.haste);
            assert!(faults(lower).into_iter().zip(faults(higher)).all(|(was, is)| was >= is));
        }
        assert_eq!([199, 2800, 2801].map(Level::rated), [None, Some(Level::FULL), None]);
    }
}
