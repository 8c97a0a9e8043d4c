//! The opponents with a character: a rating, and a manner of play that can be seen and measured.

use sixfold_rules::{Position, Role};

use crate::{Level, Likings, Request, Style};

#[derive(Debug, PartialEq, Eq)]
pub struct Character {
    /// It never changes: saves and ladders hold it.
    pub id: &'static str,
    pub name: &'static str,
    /// On Classic, with its manner. `docs/measurements.md` has the matches.
    pub rating: u16,
    /// The rating that its manner costs, by which it searches above its own.
    allowance: u16,
    /// Added to the usual style.
    style: Style,
    likings: Likings,
}

const fn character(id: &'static str, name: &'static str, rating: u16) -> Character {
    Character { id, name, rating, allowance: 0, style: Style::PLAIN, likings: Likings::NONE }
}

const fn fond_of(role: Role, fondness: i32) -> Likings {
    Likings { favourite: Some((role, fondness)), ..Likings::NONE }
}

const NONE: Likings = Likings::NONE;

/// The weakest first, which is the order of the ladder.
pub static CAST: [Character; 18] = [
    character("dewdrop", "Dewdrop", 200),
    character("snail", "Snail", 325).liking(Likings { long_moves: -90, ..NONE }, 0),
    character("puddle", "Puddle", 450).liking(Likings { captures: 90, ..NONE }, 70),
    character("moth", "Moth", 575).liking(Likings { checks: 120, ..NONE }, 45),
    character("button", "Button", 700).liking(Likings { development: 90, ..NONE }, 85),
    character("kite", "Kite", 825).liking(Likings { long_moves: 70, ..NONE }, 85),
    character("pebble", "Pebble", 950).liking(fond_of(Role::Pawn, 110), 20),
    character("hopscotch", "Hopscotch", 1100).liking(fond_of(Role::Knight, 80), 50),
    character("magpie", "Magpie", 1250).liking(Likings { captures: 80, ..NONE }, 40),
    character("lantern", "Lantern", 1400).liking(fond_of(Role::King, 100), 70),
    Character {
        style: Style { shelter: 35, ..Style::PLAIN },
        ..character("tortoise", "Tortoise", 1500).liking(NONE, 85)
    },
    character("wasp", "Wasp", 1600).liking(Likings { revenge: 200, ..NONE }, 130),
    character("tide", "Tide", 1700).liking(Likings { forward: 70, ..NONE }, 210),
    character("comet", "Comet", 1800).liking(fond_of(Role::Queen, 45), 20),
    character("acorn", "Acorn", 1900).liking(Likings { captures: -60, ..NONE }, 35),
    character("scissors", "Scissors", 2000).liking(fond_of(Role::Bishop, 35), 0),
    character("anvil", "Anvil", 2100).liking(fond_of(Role::Rook, 35), 60),
    Character {
        style: Style { assault: 6, ..Style::PLAIN },
        ..character("ember", "Ember", 2200).liking(Likings { checks: 90, ..NONE }, 50)
    },
];

impl Character {
    const fn liking(self, likings: Likings, allowance: u16) -> Self {
        Self { likings, allowance, ..self }
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        CAST.iter().find(|it| it.id == id)
    }

    /// The level at which its manner comes to its rating.
    pub fn level(&self) -> Level {
        Level::rated(self.rating + self.allowance).expect("the cast is on the scale")
    }

    /// The request, in this character's manner. Its level stays as it is.
    pub fn colour(&self, request: Request, position: &Position) -> Request {
        let style = Some(request.style_in(position) + self.style);
        Request { style, likings: self.likings, ..request }
    }
}
