use serde::{Deserialize, Serialize};
use sixfold_host::{ErrorCode, HostError};
use sixfold_table::Refusal;
use specta::Type;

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

impl From<HostError> for RoomError {
    fn from(error: HostError) -> Self {
        let code = match error.code {
            ErrorCode::NoTable => RoomErrorCode::NoTable,
            ErrorCode::NotAllowed => RoomErrorCode::NotAllowed,
            ErrorCode::NotYourTurn => RoomErrorCode::NotYourTurn,
            ErrorCode::Stale => RoomErrorCode::Stale,
            ErrorCode::Paused => RoomErrorCode::Paused,
            ErrorCode::Ended => RoomErrorCode::Ended,
            ErrorCode::IllegalMove => RoomErrorCode::IllegalMove,
            ErrorCode::InvalidPosition => RoomErrorCode::InvalidPosition,
            ErrorCode::Storage => RoomErrorCode::Storage,
            _ => RoomErrorCode::Invalid,
        };
        code.because(error.message)
    }
}

impl From<Refusal> for RoomError {
    fn from(refusal: Refusal) -> Self {
        HostError::from(refusal).into()
    }
}

/// The cause goes to the log only, since it may name the host's files.
impl From<rusqlite::Error> for RoomError {
    fn from(error: rusqlite::Error) -> Self {
        tracing::warn!("the room's database failed: {error}");
        RoomErrorCode::Storage.because("the room cannot save at the moment")
    }
}
