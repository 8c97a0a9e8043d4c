use std::fmt;

use super::{BoardSpec, Shape};
use crate::UnknownBoard;

/// How many of the cells that are cut off a message names.
const NAMED_CELLS: usize = 8;

/// One thing that is wrong with the description of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe them")]
pub enum SpecFault {
    #[error("{0}, and designed ones such as `grid:6x6`")]
    Unknown(UnknownBoard),
    #[error("a board's description is at most {0} bytes long")]
    TooLong(usize),
    #[error("`{0}` is not a shape; the shapes are grid, ring and sectors")]
    Shape(String),
    #[error("`{found}` is not a size; write it as in `{example}`")]
    Size { found: String, example: &'static str },
    #[error("`{0}` is not a key; the keys are armies, promotion, double and holes")]
    UnknownKey(String),
    #[error("the key `{0}` is given twice")]
    RepeatedKey(&'static str),
    #[error("the key `{0}` is for grids and rings, not for sectors")]
    NotForSectors(&'static str),
    #[error("the key `{key}` takes {wanted}, not `{found}`")]
    Value { key: &'static str, wanted: &'static str, found: String },
    #[error(
        "{} has from {} to {} files{}, not {found}",
        shape.one(), shape.files().start(), shape.files().end(),
        if *shape == Shape::Sectors { ", an even number" } else { "" }
    )]
    Files { shape: Shape, found: u32 },
    #[error("{} has from {} to {} ranks, not {found}", shape.one(), shape.ranks().start(), shape.ranks().end())]
    Ranks { shape: Shape, found: u32 },
    #[error(
        "a board has from {} to {} {}, not {found}", shape.armies().start(), shape.armies().end(),
        if *shape == Shape::Sectors { "sectors" } else { "armies" }
    )]
    Armies { shape: Shape, found: usize },
    #[error("a board has at most {most} cells, not {0}", most = BoardSpec::MOST_CELLS)]
    Cells(usize),
    #[error("the armies of a ring face only `n` and `s`")]
    Sideways,
    #[error(
        "the promotion row is at least {least}, not {row}{}",
        if *least > 3 { " (or at least 3 with `double=off`)" } else { "" }
    )]
    EarlyPromotion { row: u32, least: u32 },
    #[error("the promotion row is {row}, but an army has only {most} rows")]
    LatePromotion { row: u32, most: u32 },
    #[error("the hole `{0}` is not a cell of the board")]
    NoSuchHole(String),
    #[error("every cell is a hole")]
    NoCells,
    #[error(
        "a king cannot walk from the rest of the board to {}{}",
        .0[..NAMED_CELLS.min(.0.len())].join(", "), if .0.len() > NAMED_CELLS { " and more" } else { "" }
    )]
    CutOff(Vec<&'static str>),
}

impl Shape {
    fn one(self) -> &'static str {
        match self {
            Self::Sectors => "a sector",
            Self::Ring => "a ring",
            _ => "a grid",
        }
    }
}

/// Everything that is wrong with the description of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SpecError(pub(super) Vec<SpecFault>);

impl SpecError {
    /// The faults; there is at least one.
    pub fn faults(&self) -> &[SpecFault] {
        &self.0
    }
}

impl fmt::Display for SpecError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))
    }
}
