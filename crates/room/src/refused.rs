//! A fault as the protocol sends it: with a broad code and an English message for programs.

use sixfold_service::{Fault, room::RoomProblem, show::SandboxError};
use sixfold_table::Refusal;

use crate::protocol::{ErrorCode, Refused};

pub type Result<T = ()> = std::result::Result<T, Refused>;

fn code_of(fault: &Fault) -> ErrorCode {
    match fault {
        Fault::Room { problem } => code_in_room(problem),
        Fault::NotAllowed => ErrorCode::NotAllowed,
        Fault::NotYourTurn => ErrorCode::NotYourTurn,
        Fault::Stale => ErrorCode::Stale,
        Fault::Paused => ErrorCode::Paused,
        Fault::Ended => ErrorCode::Ended,
        Fault::InvalidPosition { .. } | Fault::WrongBoard { .. } => ErrorCode::InvalidPosition,
        Fault::NotAMove { .. }
        | Fault::NoSuchCell { .. }
        | Fault::IllegalMove { .. }
        | Fault::AmbiguousMove { .. }
        | Fault::MissingPromotion { .. } => ErrorCode::IllegalMove,
        Fault::RoomCannotSave => ErrorCode::Storage,
        _ => ErrorCode::Invalid,
    }
}

fn code_in_room(problem: &RoomProblem) -> ErrorCode {
    use RoomProblem::*;
    match problem {
        Malformed { .. } => ErrorCode::Malformed,
        TooFast => ErrorCode::TooFast,
        NoSuchTable | NotWatching => ErrorCode::NoTable,
        RoomFull | AiBusy | HintOnItsWay | Crowded { .. } | MatchTooLong { .. } => ErrorCode::Limit,
        TooManyTables { .. } | AtTooManyTables { .. } | TooManyShapes { .. } => ErrorCode::Limit,
        SeatTaken { .. } => ErrorCode::SeatTaken,
        NoSuchSeat { .. } | InvalidGrace { .. } | BlankName => ErrorCode::Invalid,
        NoSuchCharacter | NotPlayed => ErrorCode::Invalid,
        AlreadyOver => ErrorCode::InvalidPosition,
        NotSavedYet => ErrorCode::Storage,
        _ => ErrorCode::NotAllowed,
    }
}

impl Refused {
    pub(crate) fn new(message: impl ToString, fault: Fault) -> Self {
        Self { code: code_of(&fault), message: message.to_string(), fault: fault.into() }
    }

    pub(crate) fn cannot_save() -> Self {
        Self::new("the room cannot save at the moment", Fault::RoomCannotSave)
    }

    /// For a question about something that does not exist, which is no attempt at a move.
    pub(crate) fn invalid(message: &str, fault: Fault) -> Self {
        Self { code: ErrorCode::Invalid, ..Self::new(message, fault) }
    }
}

macro_rules! worded {
    ($($error:ty),*) => {$(
        impl From<$error> for Refused {
            fn from(error: $error) -> Self {
                Self::new(error.to_string(), error.into())
            }
        }
    )*};
}

worded!(RoomProblem, Refusal, SandboxError);

/// The cause goes to the log only, since it may name the host's files.
impl From<rusqlite::Error> for Refused {
    fn from(error: rusqlite::Error) -> Self {
        tracing::warn!("the room's database failed: {error}");
        Self::cannot_save()
    }
}

pub fn refuse<T>(problem: RoomProblem) -> Result<T> {
    Err(problem.into())
}

/// Goes on only if the condition holds.
pub fn require(condition: bool, otherwise: RoomProblem) -> Result {
    if condition { Ok(()) } else { refuse(otherwise) }
}
