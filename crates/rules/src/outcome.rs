use sixfold_board::Army;

use crate::words::words;

words! {
    /// Why an army fell or a match ended.
    Reason {
        /// No legal move, with the king attacked.
        Checkmate = "checkmate",
        /// The king was captured, which only a multiplayer match allows.
        KingCaptured = "king-captured",
        /// No legal move, with the king not attacked.
        Stalemate = "stalemate",
        /// The army resigned.
        Resignation = "resignation",
        /// The army's clock ran out.
        Time = "time",
        /// A clock ran out, but the opponent could never have mated.
        TimeUnwinnable = "time-unwinnable",
        /// Nobody can mate.
        DeadPosition = "dead-position",
        /// A position occurred too often.
        Repetition = "repetition",
        /// Too many moves passed without a capture, a pawn move or a fall.
        QuietMoves = "quiet-moves",
        /// Every active army agreed to a draw.
        Agreement = "agreement",
        /// The result is that of an imported record, and the board does not explain it.
        Recorded = "recorded",
        /// The leader reached the target of a race, or led when it would have been drawn.
        Points = "points",
        /// The match was called: the leader won, if there was one.
        Called = "called",
    }
}

/// An army's leaving the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
#[non_exhaustive]
pub struct Fall {
    /// The army that fell.
    pub army: Army,
    /// Why.
    pub reason: Reason,
    /// The army credited with it.
    pub by: Option<Army>,
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
#[non_exhaustive]
pub struct Outcome {
    /// The winning team, its fallen members included. Empty for a draw.
    pub winners: Vec<Army>,
    /// For a win, the reason of the fall that ended the match, unless points decided it.
    pub reason: Reason,
}

impl Outcome {
    /// A win, or a draw if there are no winners.
    pub fn new(winners: Vec<Army>, reason: Reason) -> Self {
        Self { winners, reason }
    }

    /// Whether nobody won.
    pub fn is_draw(&self) -> bool {
        self.winners.is_empty()
    }
}

/// What became of a fallen army's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "internal-wire",
    derive(serde::Serialize, serde::Deserialize, specta::Type),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the options `conquest` and `fallen` define them")]
pub enum Fate {
    Conquered,
    Frozen,
    Removed,
    /// The fall ended the match.
    Left,
}
