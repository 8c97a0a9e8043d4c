use serde::Deserialize;
use serde_json::{Map, Value, json};
use sixfold_notation::parse_setup;
use sixfold_rules::{Options, Role};

use crate::Field;

const MOST_STARS: u8 = 3;
/// A route that is this many moves too long costs one star. A longer one costs two.
const DETOUR: usize = 2;

/// What the learner must do. Up to `Castle`, no piece may be left where it can be won.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Stop on each of these cells.
    Stars(Vec<String>),
    CaptureAll,
    /// Only that.
    Safe,
    Check,
    /// Bring a piece of that role to one of the cells.
    Bring {
        role: Role,
        to: Vec<String>,
    },
    Castle,
    /// Come out this many points ahead, after whatever can be taken in return.
    Gain(i32),
    /// Be credited with an army's fall, without losing a piece.
    Mate,
    /// Promote a pawn before the opponent does.
    Promote,
    WinRace,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// Players' stars are stored under it, so it never changes.
    pub id: String,
    /// A position text or a FEN. It may lack kings.
    position: String,
    /// Those that differ from the defaults.
    #[serde(default)]
    options: Map<String, Value>,
    /// An opponent's move with which the exercise begins.
    pub first: Option<String>,
    pub goal: Goal,
    /// The moves that are allowed, if they are limited.
    pub within: Option<usize>,
    /// The learner's moves in a shortest solution.
    pub solution: Vec<String>,
}

impl Exercise {
    pub(crate) fn field(&self) -> Field {
        let mut options = json!(Options::default());
        self.options.iter().for_each(|(name, value)| options[name] = value.clone());
        let options = serde_json::from_value(options).expect("an exercise's options are sound");
        Field::new(&parse_setup(&self.position).expect("an exercise's position is sound"), options)
    }

    /// Whether the other armies take their turns. If not, they move only to punish a mistake.
    pub(crate) fn has_live_opponent(&self) -> bool {
        match self.goal {
            Goal::Mate | Goal::Promote | Goal::WinRace => true,
            Goal::Gain(_) => self.within != Some(1),
            _ => false,
        }
    }

    /// Whether it is played out against the opponent, for as long as that takes.
    pub fn is_game(&self) -> bool {
        self.has_live_opponent() && self.within.is_none()
    }

    /// The most moves that still earn every star. Nobody is asked to play a game perfectly.
    pub fn par(&self) -> usize {
        self.solution.len() * if self.is_game() { 2 } else { 1 }
    }

    /// The stars for solving it in that many moves, after that many failed attempts.
    pub fn stars(&self, moves: usize, failures: u8, was_shown: bool) -> u8 {
        let detour = if self.is_game() { self.par() } else { DETOUR };
        let wasted = u8::from(moves > self.par()) + u8::from(moves > self.par() + detour);
        let lost = if was_shown { MOST_STARS } else { wasted.max(failures) };
        MOST_STARS.saturating_sub(lost).max(1)
    }
}
