//! What is wrong with a position or with options, as codes. The front end words them, in
//! `ui/src/kit/problems/positions.ts`.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardId, BoardSpec, SpecFault};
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
    FirstFall,
    NoStart,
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
            OptionsError::FirstFall(_) => Self::FirstFall,
            OptionsError::NoStart => Self::NoStart,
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
    /// A designed board's description has an unknown word, or a value in the wrong form.
    BoardWord {
        text: String,
    },
    BoardFiles {
        least: u32,
        most: u32,
    },
    BoardRanks {
        least: u32,
        most: u32,
    },
    BoardArmies {
        least: u32,
        most: u32,
    },
    BoardCells {
        most: u32,
    },
    PromotionRow,
    CutOff,
    /// A FEN4 of Free-for-all or of a custom variant.
    OtherGame,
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

impl From<&SpecFault> for PositionProblem {
    fn from(fault: &SpecFault) -> Self {
        match fault {
            SpecFault::Shape(text)
            | SpecFault::Size { found: text, .. }
            | SpecFault::UnknownKey(text)
            | SpecFault::Value { found: text, .. } => Self::BoardWord { text: text.clone() },
            &SpecFault::RepeatedKey(key) | &SpecFault::NotForSectors(key) => {
                Self::BoardWord { text: key.into() }
            }
            SpecFault::Sideways => Self::BoardWord { text: "armies".into() },
            SpecFault::Files { shape, .. } => {
                Self::BoardFiles { least: *shape.files().start(), most: *shape.files().end() }
            }
            SpecFault::Ranks { shape, .. } => {
                Self::BoardRanks { least: *shape.ranks().start(), most: *shape.ranks().end() }
            }
            SpecFault::Armies { shape, .. } => {
                let (least, most) = shape.armies().into_inner();
                Self::BoardArmies { least: least as u32, most: most as u32 }
            }
            SpecFault::Cells(_) => Self::BoardCells { most: BoardSpec::MOST_CELLS as u32 },
            SpecFault::EarlyPromotion { .. } | SpecFault::LatePromotion { .. } => {
                Self::PromotionRow
            }
            SpecFault::NoSuchHole(cell) => Self::NoSuchCell { cell: cell.clone() },
            SpecFault::NoCells | SpecFault::CutOff(_) => Self::CutOff,
            _ => Self::NoSuchBoard,
        }
    }
}

impl From<FieldFault> for PositionProblem {
    fn from(fault: FieldFault) -> Self {
        match fault {
            FieldFault::Armies { board, found } => {
                Self::Armies { board: board.id(), found: found as u32 }
            }
            FieldFault::PieceLetter(text) => Self::NotAPiece { text },
            FieldFault::FenSymbol(symbol) => Self::NotAPiece { text: symbol.into() },
            FieldFault::NoSuchCell { cell, .. } => Self::NoSuchCell { cell },
            FieldFault::Mover { text, .. } | FieldFault::FenSide(text) => Self::NotAMover { text },
            FieldFault::Number(text) => Self::NotANumber { text },
            FieldFault::Ranks(found) => Self::Ranks { found: found as u32 },
            FieldFault::RankLength { rank, cells } => {
                Self::RankLength { rank: rank as u32, found: cells as u32 }
            }
            FieldFault::Mark(cell) => Self::Mark { cell },
            FieldFault::FenCastling(letter) | FieldFault::FenCastlingKing(letter) => {
                Self::NotACastling { text: letter.into() }
            }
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
            SetupFault::Castling(cell) | SetupFault::SecondCastling(cell) => {
                Self::Castling { cell: cell.into() }
            }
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
            PositionError::Field { fault: FieldFault::Board(error), .. } => {
                error.faults().iter().map(Self::from).collect()
            }
            PositionError::OtherGame(_) => vec![Self::OtherGame],
            PositionError::Field { fault, .. } => vec![fault.into()],
            PositionError::Invalid(error) => error.faults().iter().map(Self::from).collect(),
            _ => vec![Self::Form],
        }
    }
}
