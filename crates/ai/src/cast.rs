//! The opponents with a character: a level, and a manner of play that can be seen and measured.

use sixfold_rules::{Position, Role};

use crate::{Level, Request, Style, style::Bent};

#[derive(Debug, PartialEq, Eq)]
pub struct Character {
    pub name: &'static str,
    level: u8,
    /// On Classic, on the scale of Stockfish's `UCI_Elo`. `docs/measurements.md` has the matches.
    pub rating: i32,
    /// Added to the usual style.
    style: Style,
    bent: Bent,
}

const fn fond_of(role: Role, fondness: i32) -> Bent {
    Bent { favourite: Some((role, fondness)), ..Bent::NONE }
}

const fn character(name: &'static str, level: u8, rating: i32) -> Character {
    Character { name, level, rating, style: Style::PLAIN, bent: Bent::NONE }
}

/// The weakest first, which is the order of the ladder.
pub static CAST: [Character; 12] = [
    Character { bent: fond_of(Role::Pawn, 110), ..character("Pebble", 1, 900) },
    Character { bent: fond_of(Role::Knight, 80), ..character("Hopscotch", 2, 1300) },
    Character { bent: Bent { captures: 80, ..Bent::NONE }, ..character("Magpie", 2, 1400) },
    Character { bent: fond_of(Role::King, 80), ..character("Lantern", 3, 1600) },
    Character { style: Style { shelter: 35, ..Style::PLAIN }, ..character("Tortoise", 3, 1700) },
    Character { bent: Bent { revenge: 200, ..Bent::NONE }, ..character("Wasp", 4, 1800) },
    Character { bent: Bent { forward: 70, ..Bent::NONE }, ..character("Tide", 6, 1900) },
    Character { bent: fond_of(Role::Queen, 45), ..character("Comet", 4, 1900) },
    Character { bent: Bent { captures: -60, ..Bent::NONE }, ..character("Acorn", 5, 1900) },
    Character { bent: fond_of(Role::Bishop, 35), ..character("Scissors", 5, 2000) },
    Character { bent: fond_of(Role::Rook, 35), ..character("Anvil", 6, 2100) },
    Character {
        style: Style { assault: 6, ..Style::PLAIN },
        bent: Bent { checks: 90, ..Bent::NONE },
        ..character("Ember", 7, 2200)
    },
];

impl Character {
    /// An AI seat is a character's if it has both the name and the level.
    pub fn seated(name: &str, level: u8) -> Option<&'static Self> {
        CAST.iter().find(|it| it.name == name && it.level == level)
    }

    pub fn level(&self) -> Level {
        Level::new(self.level).expect("the cast's levels exist")
    }

    /// The request, in this character's manner. Its level stays as it is.
    pub fn colour(&self, request: Request, position: &Position) -> Request {
        Request { style: Some(request.style_in(position) + self.style), bent: self.bent, ..request }
    }
}

impl Level {
    /// As [`Character::rating`]: that of the level's strongest character, or a step beyond the last.
    pub fn rating(self) -> i32 {
        const LAST_STEP: i32 = 200;
        let strongest = CAST.iter().rfind(|it| it.level <= self.number()).unwrap_or(&CAST[0]);
        strongest.rating + LAST_STEP * i32::from(self.number() - strongest.level)
    }
}
