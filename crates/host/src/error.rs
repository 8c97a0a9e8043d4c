use serde::{Deserialize, Serialize};
use sixfold_notation::{MoveError, PositionError};
use sixfold_rules::PlayError;
use sixfold_store::StoreError;
use sixfold_table::{Refusal, ReplayError};
use specta::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    NoTable,
    NotAllowed,
    NotYourTurn,
    Stale,
    Paused,
    Ended,
    IllegalMove,
    InvalidPosition,
    /// The request makes no sense here or now; the message says why.
    Invalid,
    Storage,
}

/// A code for programs, and a message for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type, thiserror::Error)]
#[error("{message}")]
pub struct HostError {
    pub code: ErrorCode,
    pub message: String,
}

impl HostError {
    pub fn new(code: ErrorCode, message: impl ToString) -> Self {
        Self { code, message: message.to_string() }
    }
}

impl From<ReplayError> for HostError {
    fn from(error: ReplayError) -> Self {
        let code = match error {
            ReplayError::Position(_) | ReplayError::WrongBoard { .. } => ErrorCode::InvalidPosition,
            ReplayError::Move(_) | ReplayError::Play(PlayError::IllegalMove) => {
                ErrorCode::IllegalMove
            }
            ReplayError::Play(PlayError::Ended) => ErrorCode::Ended,
            _ => ErrorCode::Invalid,
        };
        Self::new(code, error)
    }
}

impl From<Refusal> for HostError {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::Rules(error) => return error.into(),
            Refusal::NotAllowed => ErrorCode::NotAllowed,
            Refusal::NotYourTurn => ErrorCode::NotYourTurn,
            Refusal::Stale => ErrorCode::Stale,
            Refusal::Paused => ErrorCode::Paused,
            _ => ErrorCode::Invalid,
        };
        Self::new(code, refusal)
    }
}

impl From<PositionError> for HostError {
    fn from(error: PositionError) -> Self {
        ReplayError::from(error).into()
    }
}

impl From<MoveError> for HostError {
    fn from(error: MoveError) -> Self {
        ReplayError::from(error).into()
    }
}

impl From<StoreError> for HostError {
    fn from(error: StoreError) -> Self {
        Self::new(ErrorCode::Storage, error)
    }
}
