//! What the library keeps of a person. The serde forms here are part of its format, and of exports.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sixfold_notation::{parse_move, parse_position};
use sixfold_rules::Options;
use sixfold_table::{Handicap, Seat};
use specta::Type;

use crate::words::person;

/// The latest are kept.
const MOST_MISTAKES: usize = 30;

/// On Elo's scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub mean: i16,
    /// How far off the mean may be.
    pub spread: u16,
    /// The results that it rests on.
    pub results: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { mean: 1000, spread: 250, results: 0 }
    }
}

impl Rating {
    fn merge(&mut self, other: Self) {
        if other.results > self.results {
            *self = other;
        }
    }
}

/// In one family of boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub rating: Rating,
    /// The rungs of the ladder that are behind.
    pub climbed: u8,
}

/// A position in which a review found that the person went wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub id: String,
    pub position: String,
    pub options: Options,
    pub played: String,
    pub best: String,
}

impl Mistake {
    fn is_sound(&self) -> bool {
        parse_position(&self.position, self.options).is_ok_and(|position| {
            let is_legal =
                |text| parse_move(position.board(), text).is_ok_and(|it| position.is_legal(it));
            is_legal(&self.played) && is_legal(&self.best)
        })
    }
}

/// What a person chooses, and a seat takes on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PlayerSettings {
    /// Empty for whoever plays alone without giving one.
    pub name: String,
    pub help: bool,
    pub handicap: Handicap,
    pub head_start: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Profile {
    pub settings: PlayerSettings,
    /// By the family's name.
    pub standings: BTreeMap<String, Standing>,
    pub latest_family: Option<String>,
    pub puzzle_rating: Rating,
    /// The puzzles that were tried, by id, and whether each was solved.
    pub puzzles: BTreeMap<String, bool>,
    /// The oldest first.
    pub mistakes: Vec<Mistake>,
}

impl Profile {
    /// A library holds no more.
    pub const MOST: usize = 32;

    pub fn named(name: &str) -> Self {
        let settings = PlayerSettings { name: name.trim().into(), ..PlayerSettings::default() };
        Self { settings, ..Self::default() }
    }

    /// Letter case and spacing do not matter, as in the players' records.
    pub fn is_called(&self, name: &str) -> bool {
        person(&self.settings.name) == person(name)
    }

    /// The profile of that name, which is added if there is room.
    pub fn among<'a>(profiles: &'a mut Vec<Self>, name: &str) -> Option<&'a mut Self> {
        if profiles.len() < Self::MOST && !profiles.iter().any(|it| it.is_called(name)) {
            profiles.push(Self::named(name));
        }
        profiles.iter_mut().find(|it| it.is_called(name))
    }

    /// One that is here already, or was put right before, is not added.
    pub fn add_mistake(&mut self, mistake: Mistake) {
        let is_known = self.mistakes.iter().any(|known| known.id == mistake.id)
            || self.puzzles.contains_key(&mistake.id);
        if !is_known && mistake.is_sound() {
            self.mistakes.push(mistake);
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
        }
    }

    /// Takes in the same person's profile from another device. Of two ratings, the one with more
    /// results stays. Doing it twice changes nothing.
    pub(crate) fn merge(&mut self, other: Self) {
        if *self == Self::named(&self.settings.name) {
            self.settings = other.settings;
            self.latest_family = other.latest_family;
        }
        for (family, theirs) in other.standings {
            let ours = self.standings.entry(family).or_default();
            ours.rating.merge(theirs.rating);
            ours.climbed = ours.climbed.max(theirs.climbed);
        }
        self.puzzle_rating.merge(other.puzzle_rating);
        other.mistakes.into_iter().for_each(|mistake| self.add_mistake(mistake));
        for (id, solved) in other.puzzles {
            *self.puzzles.entry(id).or_default() |= solved;
        }
    }

    pub(crate) fn parse(json: &str) -> Result<Self, String> {
        let profile: Self = serde_json::from_str(json).map_err(|error| error.to_string())?;
        let seat = Seat::person(profile.settings.name.clone());
        seat.check().map(|()| profile).map_err(|refusal| refusal.to_string())
    }
}
