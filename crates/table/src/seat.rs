//! Who plays an army. The serde forms here are part of the stored format.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use specta::Type;

/// Stands for a person or a character for good, on every device. A name is only a label.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct PlayerId(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id is 1 to {} small letters and digits", PlayerId::MOST_CHARS)]
pub struct NotAnId;

impl PlayerId {
    const MOST_CHARS: usize = 32;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For an id that came as JSON.
    pub fn check(&self) -> Result<(), NotAnId> {
        let is_plain = self.0.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
        if is_plain && (1..=Self::MOST_CHARS).contains(&self.0.len()) {
            Ok(())
        } else {
            Err(NotAnId)
        }
    }
}

impl FromStr for PlayerId {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        let id = Self(text.into());
        id.check().map(|()| id)
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Seat {
    /// May be empty: the army's colour then serves.
    pub name: String,
    /// The AI's level from 1 to 8, or none for a person.
    pub level: Option<u8>,
    /// The AI plays at this rating in place of its level, which is then the nearest.
    #[serde(default)]
    pub rating: Option<u16>,
    /// The person or, with a level, the character. None for a plain AI, and for someone who is
    /// known by name alone, as in another program's games.
    #[serde(default)]
    pub id: Option<PlayerId>,
}

/// The ratings at which an AI can play.
pub const RATINGS: RangeInclusive<u16> = 200..=2800;
/// Where each level lies among them.
pub const LEVEL_RATINGS: [u16; 8] = [750, 1350, 1750, 1900, 2200, 2300, 2600, 2800];

/// Libraries of format 2 and their exports know a character by its name and level, and a ladder by
/// its count of rungs in this order.
const CAST_BEFORE_IDS: [(&str, u8); 12] = [
    ("Pebble", 1),
    ("Hopscotch", 2),
    ("Magpie", 2),
    ("Lantern", 3),
    ("Tortoise", 3),
    ("Wasp", 4),
    ("Tide", 6),
    ("Comet", 4),
    ("Acorn", 5),
    ("Scissors", 5),
    ("Anvil", 6),
    ("Ember", 7),
];

/// The characters of a ladder of format 2, the weakest first.
pub fn ladder_before_ids() -> impl Iterator<Item = PlayerId> {
    CAST_BEFORE_IDS.iter().map(|(name, _)| PlayerId(name.to_lowercase()))
}

impl Seat {
    /// Someone who is known by name alone.
    pub fn person(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// An AI without a name or a character.
    pub fn ai(level: u8) -> Self {
        Self { level: Some(level), ..Self::default() }
    }

    /// An AI of that rating, without a name or a character.
    pub fn rated(rating: u16) -> Self {
        let nearest = (1..).zip(LEVEL_RATINGS).min_by_key(|(_, other)| other.abs_diff(rating));
        Self { level: nearest.map(|(level, _)| level), rating: Some(rating), ..Self::default() }
    }

    /// How strong its AI is, whether that was set by a rating or by a level. None for a person.
    pub fn ai_rating(&self) -> Option<u16> {
        let &of_level = LEVEL_RATINGS.get(usize::from(self.level?).checked_sub(1)?)?;
        Some(self.rating.unwrap_or(of_level))
    }

    /// A seat of which only this much was written down.
    pub fn from_label(name: impl Into<String>, level: Option<u8>) -> Self {
        let mut seat = Self { name: name.into(), level, ..Self::default() };
        seat.recognise_character();
        seat
    }

    /// Gives its id to a character that was saved without one.
    pub fn recognise_character(&mut self) {
        let is_character = |level| CAST_BEFORE_IDS.contains(&(&self.name, level));
        if self.id.is_none() && self.level.is_some_and(is_character) {
            self.id = Some(PlayerId(self.name.to_lowercase()));
        }
    }

    pub fn is_person(&self) -> bool {
        self.level.is_none()
    }

    pub fn person_id(&self) -> Option<&PlayerId> {
        self.id.as_ref().filter(|_| self.is_person())
    }

    pub fn character_id(&self) -> Option<&PlayerId> {
        self.id.as_ref().filter(|_| !self.is_person())
    }
}
