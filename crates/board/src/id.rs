use std::{fmt, str::FromStr, sync::OnceLock};

use crate::{Board, shape::Shape};

/// Names one of the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum BoardId {
    /// Ordinary chess.
    Classic,
    /// Classic, with files a and h joined.
    Donut,
    /// 8 × 14, its ends joined with a half twist.
    Mobius,
    /// Three sectors of 8 × 4.
    Radial3,
    /// Four sectors of 8 × 4.
    Radial4,
    /// Five sectors of 8 × 4.
    Radial5,
    /// Six sectors of 8 × 4.
    Radial6,
    /// Three sectors of 8 × 6.
    Arm3,
    /// Five sectors of 8 × 6.
    Arm5,
    /// Six sectors of 8 × 6.
    Arm6,
    /// An 8 × 8 centre with four arms of 8 × 4.
    Cross,
}

impl BoardId {
    /// Every board.
    pub const ALL: &'static [Self] = &[
        Self::Classic,
        Self::Donut,
        Self::Mobius,
        Self::Radial3,
        Self::Radial4,
        Self::Radial5,
        Self::Radial6,
        Self::Arm3,
        Self::Arm5,
        Self::Arm6,
        Self::Cross,
    ];

    const fn facts(self) -> (&'static str, &'static str, Shape) {
        match self {
            Self::Classic => ("classic", "Classic", Shape::Square),
            Self::Donut => ("donut", "Donut", Shape::Donut),
            Self::Mobius => ("mobius", "Möbius", Shape::Mobius),
            Self::Radial3 => ("radial-3", "Radial 3", Shape::radial(3)),
            Self::Radial4 => ("radial-4", "Radial 4", Shape::radial(4)),
            Self::Radial5 => ("radial-5", "Radial 5", Shape::radial(5)),
            Self::Radial6 => ("radial-6", "Radial 6", Shape::radial(6)),
            Self::Arm3 => ("arm-3", "Three-arm", Shape::arms(3)),
            Self::Arm5 => ("arm-5", "Five-arm", Shape::arms(5)),
            Self::Arm6 => ("arm-6", "Six-arm", Shape::arms(6)),
            Self::Cross => ("cross", "Cross", Shape::Cross),
        }
    }

    /// The id in text forms, such as `radial-3`.
    pub const fn as_str(self) -> &'static str {
        self.facts().0
    }

    /// The name shown to players, such as "Three-arm".
    pub const fn title(self) -> &'static str {
        self.facts().1
    }

    /// The board's tables, built on first use.
    pub fn board(self) -> &'static Board {
        static BOARDS: [OnceLock<Board>; BoardId::ALL.len()] =
            [const { OnceLock::new() }; BoardId::ALL.len()];
        BOARDS[self as usize].get_or_init(|| Board::build(self, self.facts().2))
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The text is not the id of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown board `{0}`; the boards are {all}", all = all_ids())]
pub struct UnknownBoard(String);

fn all_ids() -> String {
    BoardId::ALL.iter().map(|id| id.as_str()).collect::<Vec<_>>().join(", ")
}

impl FromStr for BoardId {
    type Err = UnknownBoard;

    fn from_str(text: &str) -> Result<Self, UnknownBoard> {
        let found = Self::ALL.iter().find(|id| id.as_str() == text);
        found.copied().ok_or_else(|| UnknownBoard(text.chars().take(40).collect()))
    }
}
