use serde::{Deserialize, Serialize};
use sixfold_rules::PlayError;
use sixfold_service::show::SandboxError;
use sixfold_table::{Refusal, ReplayError};
use specta::Type;

const CANNOT_SAVE: &str = "the room cannot save at the moment";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum RoomErrorCode {
    /// Not a message of this protocol.
    Malformed,
    /// Too many requests in a short time.
    TooFast,
    /// One of the room's other limits is reached.
    Limit,
    NoTable,
    SeatTaken,
    NotAllowed,
    NotYourTurn,
    Stale,
    Paused,
    Ended,
    IllegalMove,
    InvalidPosition,
    Invalid,
    Storage,
}

/// Why a request was refused: a code for programs, and a message for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type, thiserror::Error)]
#[error("{message}")]
pub struct RoomError {
    pub code: RoomErrorCode,
    pub message: String,
}

impl RoomErrorCode {
    pub(crate) fn because(self, message: impl ToString) -> RoomError {
        RoomError { code: self, message: message.to_string() }
    }
}

impl From<Refusal> for RoomError {
    fn from(refusal: Refusal) -> Self {
        let code = match &refusal {
            Refusal::NotAllowed | Refusal::PlayerAway(_) => RoomErrorCode::NotAllowed,
            Refusal::NotYourTurn => RoomErrorCode::NotYourTurn,
            Refusal::Stale => RoomErrorCode::Stale,
            Refusal::Paused => RoomErrorCode::Paused,
            Refusal::Rules(ReplayError::Position(_) | ReplayError::WrongBoard { .. }) => {
                RoomErrorCode::InvalidPosition
            }
            Refusal::Rules(ReplayError::Move(_) | ReplayError::Play(PlayError::IllegalMove)) => {
                RoomErrorCode::IllegalMove
            }
            Refusal::Rules(ReplayError::Play(PlayError::Ended)) => RoomErrorCode::Ended,
            _ => RoomErrorCode::Invalid,
        };
        code.because(refusal)
    }
}

impl From<SandboxError> for RoomError {
    fn from(error: SandboxError) -> Self {
        match error {
            SandboxError::TooLong => RoomErrorCode::Invalid.because(error),
            SandboxError::Rules(error) => Refusal::from(error).into(),
        }
    }
}

/// The cause goes to the log only, since it may name the host's files.
impl From<rusqlite::Error> for RoomError {
    fn from(error: rusqlite::Error) -> Self {
        tracing::warn!("the room's database failed: {error}");
        RoomErrorCode::Storage.because(CANNOT_SAVE)
    }
}
