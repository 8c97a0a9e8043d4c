use std::{fmt, path::PathBuf};

use serde::{Deserialize, Serialize};
use specta::Type;

/// What came of a damaged library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// Where the damaged file now is.
    pub aside: PathBuf,
    /// The matches that were read from it with all of their moves.
    pub whole: usize,
    /// Empty if it is certain that nothing was lost.
    pub losses: Vec<Loss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum LossKind {
    /// With their notes and reviews.
    Matches,
    /// The end of a match, whose beginning is kept.
    LastMoves,
    Notes,
    Reviews,
    Players,
    /// What ties a match to its players' ratings and records.
    Credits,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Loss {
    pub kind: LossKind,
    /// The players, or the matches as in `Ana – Ben, 2024-03-25 (#12)`.
    pub names: Vec<String>,
    /// Whether more may be lost, of which no trace is left.
    pub may_be_more: bool,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.kind {
            LossKind::Matches => "Matches",
            LossKind::LastMoves => "The last moves of matches",
            LossKind::Notes => "Notes on matches",
            LossKind::Reviews => "Reviews of matches",
            LossKind::Players => "Players",
            LossKind::Credits => "Ties between matches and their players' records",
        };
        match (self.names.len(), self.may_be_more) {
            (0, _) => write!(f, "{what} may have been lost without a trace.")?,
            (count, true) => write!(f, "{what} that were lost, at least {count}:")?,
            (count, false) => write!(f, "{what} that were lost, {count}:")?,
        }
        self.names
            .iter()
            .try_for_each(|name| write!(f, "\n  {}", name.replace(char::is_control, " ")))
    }
}

impl fmt::Display for Recovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The library was damaged, and is set aside as {}. ", self.aside.display())?;
        write!(f, "Matches recovered whole: {}.", self.whole)?;
        if self.losses.is_empty() {
            write!(f, " Nothing was lost.")?;
        }
        self.losses.iter().try_for_each(|loss| write!(f, "\n{loss}"))
    }
}
