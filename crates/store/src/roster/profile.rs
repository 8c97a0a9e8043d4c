//! What the library keeps of a person. The serde forms here are part of its format, and of exports.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize};
use sixfold_board::BoardId;
use sixfold_notation::{parse_move, parse_position};
use sixfold_rules::{HeadStart, Options};
use sixfold_table::{Handicap, PlayerId, Refusal, Seat, Start, Table, ladder_before_ids};
use specta::Type;

/// The latest are kept.
const MOST_MISTAKES: usize = 30;
/// What one exercise of the course can earn.
const STARS: RangeInclusive<u8> = 1..=3;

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
    /// That of someone of whom nothing is known.
    fn default() -> Self {
        Self { mean: 400, spread: Self::MOST_SPREAD, results: 0 }
    }
}

impl Rating {
    pub const MEANS: RangeInclusive<i16> = 100..=3500;
    const MOST_SPREAD: u16 = 250;
    const MOST_RESULTS: u32 = 1_000_000;

    fn is_in_range(&self) -> bool {
        Self::MEANS.contains(&self.mean)
            && (1..=Self::MOST_SPREAD).contains(&self.spread)
            && self.results <= Self::MOST_RESULTS
    }

    fn merge(&mut self, other: Self) {
        if other.results > self.results {
            *self = other;
        }
    }
}

/// In one family of boards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenStanding")]
pub struct Standing {
    pub rating: Rating,
    /// The characters that the person has finished ahead of.
    pub beaten: BTreeSet<PlayerId>,
    /// The rating as it would be if the aided matches since the last rated one had counted. It is
    /// never shown, but lets the opponents of someone who always plays with help fit them too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aided: Option<Rating>,
}

/// Format 2 and its exports count the rungs, in place of naming the characters.
#[derive(Deserialize)]
struct WrittenStanding {
    rating: Rating,
    #[serde(default)]
    beaten: BTreeSet<PlayerId>,
    #[serde(default)]
    climbed: usize,
    aided: Option<Rating>,
}

impl TryFrom<WrittenStanding> for Standing {
    type Error = &'static str;

    fn try_from(written: WrittenStanding) -> Result<Self, Self::Error> {
        let WrittenStanding { rating, mut beaten, climbed, aided } = written;
        beaten.extend(ladder_before_ids().take(climbed));
        let fits = climbed <= ladder_before_ids().count();
        fits.then_some(Self { rating, beaten, aided }).ok_or("the ladder has fewer rungs")
    }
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyPuzzle {
    /// It counts from 1970.
    pub day: u32,
    pub board: BoardId,
    pub id: String,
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

impl PlayerSettings {
    pub fn named(name: &str) -> Self {
        Self { name: name.trim().into(), ..Self::default() }
    }

    /// Refuses what no seat could take on.
    pub fn check(&self) -> Result<(), Refusal> {
        let mut start = Start::new(BoardId::Classic, vec![Seat::person(&self.name); 2]);
        start.handicaps = vec![self.handicap.clone(); 2];
        Table::new(start, |_| Vec::new())?;
        if self.head_start <= HeadStart::MOST { Ok(()) } else { Err(Refusal::NotAllowed) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Profile {
    pub settings: PlayerSettings,
    /// What the person's own account of their play comes to. Ratings without a result start there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_rating: Option<i16>,
    /// By the family's name.
    pub standings: BTreeMap<String, Standing>,
    pub latest_family: Option<String>,
    pub puzzle_rating: Rating,
    /// The puzzles that were tried, by id, and whether each was solved.
    pub puzzles: BTreeMap<String, bool>,
    /// The latest puzzle of a day that was tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyPuzzle>,
    /// Those on which the person has begun a match.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub boards: BTreeSet<BoardId>,
    /// The oldest first.
    pub mistakes: Vec<Mistake>,
    /// The best stars in the course, by exercise.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub stars: BTreeMap<String, u8>,
}

/// A family is named by the first word of its boards' ids.
fn is_family(name: &str) -> bool {
    BoardId::ALL.iter().any(|board| board.as_str().split('-').next() == Some(name))
}

impl Profile {
    /// The rating in a family. Without a result there, it starts at the best-founded other one.
    pub fn rating_in(&self, family: &str) -> Rating {
        self.found_in(family, |standing| standing.rating)
    }

    /// As [`Self::rating_in`], with the aided matches.
    pub fn strength_in(&self, family: &str) -> Rating {
        self.found_in(family, |standing| standing.aided.unwrap_or(standing.rating))
    }

    fn found_in(&self, family: &str, of: fn(&Standing) -> Rating) -> Rating {
        let has_results = |rating: &Rating| rating.results > 0;
        self.standings.get(family).map(of).filter(has_results).unwrap_or_else(|| {
            let others = self.standings.values().map(of).filter(has_results);
            let mean = others.max_by_key(|it| it.results).map(|it| it.mean).or(self.first_rating);
            mean.map_or_else(Rating::default, |mean| Rating { mean, ..Rating::default() })
        })
    }

    /// One that is here already, or was put right before, is not added.
    pub fn add_mistake(&mut self, mistake: Mistake) {
        if !self.is_due(&mistake.id) && !self.is_put_right(&mistake.id) && mistake.is_sound() {
            self.mistakes.push(mistake);
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
        }
    }

    /// The better of two results for one exercise stays.
    pub fn earn_stars(&mut self, exercise: String, stars: u8) {
        let best = self.stars.entry(exercise).or_default();
        *best = stars.max(*best);
    }

    fn is_due(&self, mistake: &str) -> bool {
        self.mistakes.iter().any(|it| it.id == mistake)
    }

    fn is_put_right(&self, mistake: &str) -> bool {
        self.puzzles.contains_key(mistake) && !self.is_due(mistake)
    }

    /// Takes in another profile of the same person. The settings stay, and of two ratings the one
    /// with more results. Doing it twice changes nothing.
    pub(crate) fn merge(&mut self, other: Self) {
        self.mistakes.retain(|it| !other.is_put_right(&it.id));
        other.mistakes.into_iter().for_each(|mistake| self.add_mistake(mistake));
        for (id, solved) in other.puzzles {
            *self.puzzles.entry(id).or_default() |= solved;
        }
        other.stars.into_iter().for_each(|(exercise, stars)| self.earn_stars(exercise, stars));
        self.puzzle_rating.merge(other.puzzle_rating);
        self.daily = [other.daily, self.daily.take()].into_iter().flatten().max_by_key(|it| it.day);
        self.boards.extend(other.boards);
        for (family, theirs) in other.standings {
            let ours = self.standings.entry(family).or_default();
            ours.rating.merge(theirs.rating);
            ours.beaten.extend(theirs.beaten);
            ours.aided = ours.aided.or(theirs.aided);
        }
        self.first_rating = self.first_rating.or(other.first_rating);
        self.latest_family = self.latest_family.take().or(other.latest_family);
    }

    /// Whether play could have led to every value in it.
    pub(super) fn is_in_range(&self) -> bool {
        let is_sound = |it: &Standing| {
            it.aided.iter().chain([&it.rating]).all(Rating::is_in_range)
                && it.beaten.iter().all(|id| id.check().is_ok())
        };
        self.settings.check().is_ok()
            && self.first_rating.is_none_or(|mean| Rating::MEANS.contains(&mean))
            && self.standings.keys().chain(&self.latest_family).all(|name| is_family(name))
            && self.standings.values().all(is_sound)
            && self.puzzle_rating.is_in_range()
            && self.stars.values().all(|stars| STARS.contains(stars))
            && self.mistakes.len() <= MOST_MISTAKES
            && self.mistakes.iter().all(Mistake::is_sound)
    }
}
