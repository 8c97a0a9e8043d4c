//! What is wrong with a position or with options, as codes. The front end words them, in
//! `ui/src/kit/problems/positions.ts`.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardId};
use sixfold_notation::{FieldFault, PositionError};
use sixfold_rules::{OptionsError, SetupFault};
use specta::Type;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum OptionsProblem {
    TwoArmiesOnly,
    MultiplayerOnly,
    Teams { teams: u8, armies: u32 },
    Fixed,
    TeamsAndSides,
    Entries { found: u32, armies: u32 },
    Target { found: u32 },
    TargetReached { army: Army },
    Other,
}

impl From<&OptionsError> for OptionsProblem {
    fn from(error: &OptionsError) -> Self {
        match *error {
            OptionsError::TournamentDraws => Self::TwoArmiesOnly,
            OptionsError::MultiplayerOnly(_) => Self::MultiplayerOnly,
            OptionsError::Teams { teams, armies } => Self::Teams { teams, armies: armies as u32 },
            OptionsError::Fixed => Self::Fixed,
            OptionsError::TeamsAndSides => Self::TeamsAndSides,
            OptionsError::Entries { found, armies, .. } => {
                Self::Entries { found: found as u32, armies: armies as u32 }
            }
            OptionsError::Target(found) => Self::Target { found },
            OptionsError::TargetReached(army) => Self::TargetReached { army },
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PositionProblem {
    /// The text is neither a position text nor a FEN.
    Form,
    NoSuchBoard,
    Armies {
        board: BoardId,
        found: u32,
    },
    NotAPiece {
        text: String,
    },
    NoSuchCell {
        cell: String,
    },
    NotAMover {
        text: String,
    },
    NotANumber {
        text: String,
    },
    Ranks {
        found: u32,
    },
    RankLength {
        rank: u32,
        found: u32,
    },
    NotACastling {
        text: String,
    },

    Options {
        problem: OptionsProblem,
    },
    NotOnBoard,
    Kings {
        army: Army,
        count: u32,
    },
    TooFewTeams,
    MoverFallen {
        army: Army,
    },
    CellUsedTwice {
        cell: String,
    },
    TooManyPieces {
        count: u32,
        most: u32,
    },
    FrozenPieces,
    PawnOnHomeRank {
        cell: String,
    },
    Castling {
        cell: String,
    },
    Mark {
        cell: String,
    },
    TwoMarks {
        army: Army,
    },
    MoversMark {
        cell: String,
    },
    OppositeCheck {
        army: Army,
    },
}

impl From<FieldFault> for PositionProblem {
    fn from(fault: FieldFault) -> Self {
        match fault {
            FieldFault::Board(_) => Self::NoSuchBoard,
            FieldFault::Armies { board, found } => Self::Armies { board, found: found as u32 },
            FieldFault::PieceLetter(text) => Self::NotAPiece { text },
            FieldFault::FenSymbol(symbol) => Self::NotAPiece { text: symbol.into() },
            FieldFault::NoSuchCell { cell, .. } => Self::NoSuchCell { cell },
            FieldFault::Mover { text, .. } | FieldFault::FenSide(text) => Self::NotAMover { text },
            FieldFault::Number(text) => Self::NotANumber { text },
            FieldFault::Ranks(found) => Self::Ranks { found: found as u32 },
            FieldFault::RankLength { rank, cells } => {
                Self::RankLength { rank: rank as u32, found: cells as u32 }
            }
            FieldFault::FenCastling(letter) => Self::NotACastling { text: letter.into() },
            _ => Self::Form,
        }
    }
}

impl From<&SetupFault> for PositionProblem {
    fn from(fault: &SetupFault) -> Self {
        match *fault {
            SetupFault::Options(ref error) => Self::Options { problem: error.into() },
            SetupFault::Kings { army, count } => Self::Kings { army, count: count as u32 },
            SetupFault::TooFewTeams => Self::TooFewTeams,
            SetupFault::MoverFallen(army) => Self::MoverFallen { army },
            SetupFault::CellUsedTwice(cell) => Self::CellUsedTwice { cell: cell.into() },
            SetupFault::TooManyPieces { count, most } => {
                Self::TooManyPieces { count: count as u32, most: most as u32 }
            }
            SetupFault::FrozenPieces => Self::FrozenPieces,
            SetupFault::PawnOnHomeRank(cell) => Self::PawnOnHomeRank { cell: cell.into() },
            SetupFault::Castling(cell) => Self::Castling { cell: cell.into() },
            SetupFault::Mark(cell) => Self::Mark { cell: cell.into() },
            SetupFault::TwoMarks(army) => Self::TwoMarks { army },
            SetupFault::MoversMark(cell) => Self::MoversMark { cell: cell.into() },
            SetupFault::OppositeCheck(army) => Self::OppositeCheck { army },
            _ => Self::NotOnBoard,
        }
    }
}

impl PositionProblem {
    pub fn all_of(error: PositionError) -> Vec<Self> {
        match error {
            PositionError::Field { fault, .. } => vec![fault.into()],
            PositionError::Invalid(error) => error.faults().iter().map(Self::from).collect(),
            _ => vec![Self::Form],
        }
    }
}
