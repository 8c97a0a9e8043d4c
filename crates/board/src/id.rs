use std::{fmt, str::FromStr, sync::OnceLock};

use crate::{Blueprint, Board, BoardSpec, Shape};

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
    /// An 8 × 8 centre with four arms of 8 × 3, on which most four-player chess is played.
    FourPlayer,
    /// Any board that is not built in. [`Board::spec`] tells which. Where one board must stand for
    /// them all, as in [`BoardId::board`], it is `grid:8x8`.
    Designed,
}

impl BoardId {
    /// Every built-in board.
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
        Self::FourPlayer,
    ];

    /// Its id, its title, the designed board that has its cells, and the side of any missing corners.
    const fn facts(self) -> (&'static str, &'static str, &'static str, u8) {
        match self {
            Self::Classic => ("classic", "Classic", "grid:8x8", 0),
            Self::Donut => ("donut", "Donut", "ring:8x8", 0),
            Self::Mobius => ("mobius", "Möbius", "grid:8x14", 0),
            Self::Radial3 => ("radial-3", "Radial 3", "sectors:3x8x4", 0),
            Self::Radial4 => ("radial-4", "Radial 4", "sectors:4x8x4", 0),
            Self::Radial5 => ("radial-5", "Radial 5", "sectors:5x8x4", 0),
            Self::Radial6 => ("radial-6", "Radial 6", "sectors:6x8x4", 0),
            Self::Arm3 => ("arm-3", "Three-arm", "sectors:3x8x6", 0),
            Self::Arm5 => ("arm-5", "Five-arm", "sectors:5x8x6", 0),
            Self::Arm6 => ("arm-6", "Six-arm", "sectors:6x8x6", 0),
            Self::Cross => ("cross", "Cross", "grid:16x16:armies=nesw", 4),
            Self::FourPlayer => {
                ("four-player", "Four-player", "grid:14x14:armies=nesw:promotion=11", 3)
            }
            Self::Designed => ("designed", "Designed board", "grid:8x8", 0),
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

    /// The description that the board is built from.
    pub fn spec(self) -> BoardSpec {
        static SPECS: [OnceLock<BoardSpec>; IDS] = [const { OnceLock::new() }; IDS];
        *SPECS[self as usize]
            .get_or_init(|| self.describe().expect("the built-in boards are valid"))
    }

    fn describe(self) -> Result<BoardSpec, crate::SpecError> {
        let (_, _, text, corner) = self.facts();
        let whole: BoardSpec = text.parse()?;
        let is_outer = |at: i8, side: i8| at.min(side - 1 - at) < corner as i8;
        let corners = whole
            .places()
            .filter(|it| is_outer(it.file, whole.files) && is_outer(it.rank, whole.ranks));
        let holes = corners.map(|spot| whole.name(spot).into()).collect();
        let mut spec = BoardSpec::new(&Blueprint { holes, ..whole.blueprint() })?;
        spec.id = self;
        if self == Self::Mobius {
            spec.shape = Shape::Mobius;
        }
        Ok(spec)
    }

    /// The board's tables, built on first use.
    pub fn board(self) -> &'static Board {
        static BOARDS: [OnceLock<Board>; IDS] = [const { OnceLock::new() }; IDS];
        BOARDS[self as usize].get_or_init(|| Board::new(self.spec()))
    }
}

const IDS: usize = BoardId::Designed as usize + 1;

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
        found.copied().ok_or_else(|| UnknownBoard(crate::spec::excerpt(text)))
    }
}
