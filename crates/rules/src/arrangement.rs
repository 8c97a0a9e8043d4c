//! Chess960's orders of a home rank.

use std::{fmt, str::FromStr};

use sixfold_board::Army;

use crate::{Role, Setup};

/// The order of the officers on a home rank of eight, by its number in Chess960.
///
/// ```
/// # use sixfold_rules::Arrangement;
/// let letters = |it: Arrangement| String::from_iter(it.roles().map(|role| role.letter()));
/// assert_eq!(letters(Arrangement::USUAL), "RNBQKBNR");
/// assert_eq!(letters("0".parse()?), "BBQNNRKR");
/// # Ok::<(), sixfold_rules::ArrangementError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement(u16);

/// The number or the board does not allow an [`Arrangement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArrangementError {
    /// It is not a number from 0 to 959.
    #[error("an arrangement is a number from 0 to {}", Arrangement::COUNT - 1)]
    Number,
    /// The board does not castle as Chess960 does.
    #[error("the start of Four-player and of a designed board cannot be shuffled")]
    Board,
}

/// Which of the five cells left over by the bishops and the queen the knights take.
const KNIGHTS: [(usize, usize); 10] =
    [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];

impl Arrangement {
    /// How many there are.
    pub const COUNT: u16 = 960;
    /// R N B Q K B N R.
    pub const USUAL: Self = Self(518);

    /// The arrangement of that number, from 0 to 959.
    pub fn new(number: u16) -> Result<Self, ArrangementError> {
        if number < Self::COUNT { Ok(Self(number)) } else { Err(ArrangementError::Number) }
    }

    /// The arrangement of which a set-up is the start, if it is one.
    pub fn of(setup: &Setup) -> Option<Self> {
        let mut pieces = setup.pieces.clone();
        pieces.sort_by_key(|&(cell, _)| cell);
        let home = setup.board.home_cells(Army::GOLD);
        let officers = pieces.iter().filter(|(cell, _)| home.contains(cell));
        let roles: [Role; 8] = officers.map(|it| it.1.role).collect::<Vec<_>>().try_into().ok()?;
        let found = (0..Self::COUNT).map(Self).find(|order| order.roles() == roles)?;
        let start = Setup::shuffled(setup.board, found).ok()?;
        let is_whole = start.pieces == pieces && start.castling.len() == setup.castling.len();
        (is_whole && setup.turn == Army::GOLD).then_some(found)
    }

    /// Another, and never the usual one. Taken again and again, it gives every such one in turn.
    pub fn next(self) -> Self {
        /// It shares no factor with 960, and moves the bishops, the queen and the knights.
        const STRIDE: u16 = 373;
        let next = Self((self.0 + STRIDE) % Self::COUNT);
        if next == Self::USUAL { next.next() } else { next }
    }

    /// Its number.
    pub fn number(self) -> u16 {
        self.0
    }

    /// The officers, from the first cell of the home rank to the eighth.
    pub fn roles(self) -> [Role; 8] {
        let number = usize::from(self.0);
        let mut rest = vec![Role::Rook, Role::King, Role::Rook];
        let (first_knight, second_knight) = KNIGHTS[number / 96];
        rest.insert(first_knight, Role::Knight);
        rest.insert(second_knight, Role::Knight);
        rest.insert(number / 16 % 6, Role::Queen);
        let mut bishops = [2 * (number % 4) + 1, 2 * (number / 4 % 4)];
        bishops.sort_unstable();
        bishops.into_iter().for_each(|place| rest.insert(place, Role::Bishop));
        std::array::from_fn(|place| rest[place])
    }
}

impl FromStr for Arrangement {
    type Err = ArrangementError;

    fn from_str(text: &str) -> Result<Self, ArrangementError> {
        Self::new(text.parse().map_err(|_| ArrangementError::Number)?)
    }
}

impl fmt::Display for Arrangement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
