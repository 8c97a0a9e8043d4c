use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardId, TooManyBoards};
use sixfold_data_file::{DataFile, lacking};
use sixfold_notation::{MoveError, PositionError};
use sixfold_pgn::{FileProblem, Languages, Problem, link::LinkProblem};
use sixfold_rules::PlayError;
use sixfold_store::{Loss, Recovery, StoreError};
use sixfold_table::{NAME_CHARS, Refusal, ReplayError, TableAction};
use specta::Type;

use crate::problems::{OptionsProblem, PositionProblem};

/// All that can go wrong for a screen. The front end words it, in `ui/src/kit/faults.ts`.
///
/// A `detail` is English for the log and for programs, and is never shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Fault {
    NoTable,
    NotAllowed,
    NotYourTurn,
    Stale,
    Paused,
    Ended,
    NothingTo {
        action: TableAction,
    },
    NameTooLong {
        most: u32,
    },
    NameNotText,
    NoSuchLevel {
        level: u8,
    },
    NoSuchRating {
        rating: u16,
    },
    InvalidClock,
    InvalidPlayingTime,
    NotInMatch {
        army: Army,
    },
    NoClaim,
    NoCall,
    NoSuchExercise,

    NotAMove {
        text: String,
    },
    NoSuchCell {
        cell: String,
    },
    IllegalMove {
        text: Option<String>,
    },
    AmbiguousMove {
        text: String,
    },
    MissingPromotion {
        text: String,
    },
    TooManyMoves {
        most: u32,
    },
    InvalidPosition {
        problems: Vec<PositionProblem>,
        detail: String,
    },
    InvalidOptions {
        problem: OptionsProblem,
        detail: String,
    },
    WrongBoard {
        found: BoardId,
        wanted: BoardId,
    },
    TooManyBoards {
        most: u32,
    },
    InvalidOdds {
        army: Army,
    },
    OddsWithPosition,
    WrongHandicaps {
        found: u32,
        wanted: u32,
    },
    WrongSeats {
        found: u32,
        wanted: u32,
    },

    SearchFailed,

    NoSuchMatch,
    NoSuchStep,
    MatchOverHere,
    PlayedMovesStay,
    CommentTooLong {
        most: u32,
    },
    TooManyNotes {
        cause: Box<Fault>,
    },
    TooManyShapes {
        most: u32,
    },
    TitleTooLong {
        most: u32,
    },
    NewerMatch {
        id: u32,
    },
    UnreadableMatch {
        id: u32,
        detail: String,
    },

    PlayerExists {
        name: String,
    },
    TooManyPlayers {
        most: u32,
    },
    NoSuchPlayer,

    NewerLibrary,
    ForeignLibrary,
    DamagedLibrary {
        detail: String,
    },
    LibraryRecovered {
        aside: String,
        whole: u32,
        losses: Vec<Loss>,
    },
    LibraryFolder {
        path: String,
        cause: FileCause,
    },
    LibraryUnreachable {
        detail: String,
    },
    LibraryReadOnly,
    LibraryBusy,
    StorageFull,

    CannotRead {
        cause: FileCause,
    },
    CannotWrite {
        cause: FileCause,
    },
    /// A file to import, or a game in it.
    NotImportable {
        problem: FileProblem,
    },
    InTag {
        tag: String,
        cause: Box<Fault>,
    },
    InMove {
        round: u32,
        cause: Box<Fault>,
    },
    /// The rest of the variation is kept as text.
    InVariation {
        cause: Box<Fault>,
    },
    /// The piece letters of these languages each give another game.
    InSeveralLanguages {
        languages: Languages,
        cause: Box<Fault>,
    },
    BadLink {
        problem: LinkProblem,
    },
    PreferencesNotKept,
    /// Nothing was done. The web app fetches these data files and asks again.
    NotDownloaded {
        files: Vec<String>,
    },

    NotARoomAddress {
        address: String,
    },
    RoomSilent,
    NotARoom {
        status: u16,
    },
    RoomUnreachable {
        detail: String,
    },
    RoomNotSecure {
        detail: String,
    },
    PortTaken {
        port: u16,
    },
    CannotListen {
        address: String,
        detail: String,
    },
    RoomFileInUse,
    /// All that guests are told of a fault with the room's own file.
    RoomCannotSave,
    RoomFileUnusable {
        path: String,
        detail: String,
    },

    Room {
        problem: crate::room::RoomProblem,
    },

    Internal {
        detail: String,
    },
}

/// Why the system refused a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum FileCause {
    Missing,
    Denied,
    Full,
    IsFolder,
    InTheWay,
    Other,
}

impl From<io::Error> for FileCause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::IsADirectory => Self::IsFolder,
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => Self::InTheWay,
            _ => Self::Other,
        }
    }
}

impl Fault {
    pub fn internal(detail: impl ToString) -> Self {
        let detail = detail.to_string();
        tracing::error!("{detail}");
        Self::Internal { detail }
    }

    /// Comes first in a request that reads data files.
    pub(crate) fn unless_downloaded<'a>(
        needed: impl IntoIterator<Item = &'a DataFile>,
    ) -> Result<(), Self> {
        let files = lacking(needed);
        if files.is_empty() { Ok(()) } else { Err(Self::NotDownloaded { files }) }
    }

    pub fn cannot_write(error: io::Error) -> Self {
        Self::CannotWrite { cause: error.into() }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotAllowed | Refusal::PlayerAway(_) => Self::NotAllowed,
            Refusal::NotYourTurn => Self::NotYourTurn,
            Refusal::Stale => Self::Stale,
            Refusal::Paused => Self::Paused,
            Refusal::NothingTo(action) => Self::NothingTo { action },
            Refusal::NameTooLong => Self::NameTooLong { most: NAME_CHARS as u32 },
            Refusal::NameNotText => Self::NameNotText,
            Refusal::Rating(rating) => Self::NoSuchRating { rating },
            Refusal::Level(level) => Self::NoSuchLevel { level },
            Refusal::Clock => Self::InvalidClock,
            Refusal::PlayingTime => Self::InvalidPlayingTime,
            Refusal::Rules(error) => error.into(),
        }
    }
}

impl From<ReplayError> for Fault {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Position(error) => error.into(),
            ReplayError::WrongBoard { found, wanted } => {
                Self::WrongBoard { found: found.id(), wanted: wanted.id() }
            }
            ReplayError::TooManyBoards(_) => {
                Self::TooManyBoards { most: TooManyBoards::MOST as u32 }
            }
            ReplayError::Seats { found, wanted } => {
                Self::WrongSeats { found: found as u32, wanted: wanted as u32 }
            }
            ReplayError::Handicaps { found, wanted } => {
                Self::WrongHandicaps { found: found as u32, wanted: wanted as u32 }
            }
            ReplayError::Odds(army) => Self::InvalidOdds { army },
            ReplayError::OddsWithPosition => Self::OddsWithPosition,
            ReplayError::Options(error) => {
                Self::InvalidOptions { problem: (&error).into(), detail: error.to_string() }
            }
            ReplayError::Move(error) => error.into(),
            ReplayError::Play(error) => error.into(),
            ReplayError::Event { cause, .. } => (*cause).into(),
        }
    }
}

impl From<PositionError> for Fault {
    fn from(error: PositionError) -> Self {
        Self::InvalidPosition {
            detail: error.to_string(),
            problems: PositionProblem::all_of(error),
        }
    }
}

impl From<LinkProblem> for Fault {
    fn from(problem: LinkProblem) -> Self {
        Self::BadLink { problem }
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        let boxed = |cause: Box<Problem>| Box::new(Self::from(*cause));
        match problem {
            Problem::File(problem) => Self::NotImportable { problem },
            Problem::Link(problem) => problem.into(),
            Problem::Rules(error) => error.into(),
            Problem::System { kind, .. } => {
                Self::CannotRead { cause: io::Error::from(kind).into() }
            }
            Problem::InTag { tag, cause } => Self::InTag { tag, cause: boxed(cause) },
            Problem::InMove { round, cause } => Self::InMove { round, cause: boxed(cause) },
            Problem::InVariation { cause } => Self::InVariation { cause: boxed(cause) },
            Problem::InSeveralLanguages { languages, cause } => {
                Self::InSeveralLanguages { languages, cause: boxed(cause) }
            }
            Problem::OnceWritten { cause } => (*cause).into(),
        }
    }
}

impl From<MoveError> for Fault {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Malformed(text) => Self::NotAMove { text },
            MoveError::NoSuchCell(cell) => Self::NoSuchCell { cell },
            MoveError::Illegal(text) => Self::IllegalMove { text: Some(text) },
            MoveError::Ambiguous(text) => Self::AmbiguousMove { text },
            MoveError::MissingPromotion(text) => Self::MissingPromotion { text },
            _ => Self::IllegalMove { text: None },
        }
    }
}

impl From<PlayError> for Fault {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Ended => Self::Ended,
            PlayError::IllegalMove => Self::IllegalMove { text: None },
            PlayError::Inactive(army) => Self::NotInMatch { army },
            PlayError::NoClaim => Self::NoClaim,
            PlayError::NoCall => Self::NoCall,
            _ => Self::NotAllowed,
        }
    }
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::File { path, cause } => {
                Self::LibraryFolder { path: path.display().to_string(), cause: cause.into() }
            }
            StoreError::Newer { .. } => Self::NewerLibrary,
            StoreError::Foreign => Self::ForeignLibrary,
            StoreError::Damaged(detail) => Self::DamagedLibrary { detail },
            StoreError::Full => Self::StorageFull,
            StoreError::ReadOnly => Self::LibraryReadOnly,
            StoreError::Disk(detail) => Self::LibraryUnreachable { detail },
            StoreError::Busy => Self::LibraryBusy,
            StoreError::NotFound(_) => Self::NoSuchMatch,
            StoreError::NewerMatch(id) => Self::NewerMatch { id: id.0 },
            StoreError::Unreadable { id, cause } => {
                Self::UnreadableMatch { id: id.0, detail: cause }
            }
            StoreError::PlayerExists(name) => Self::PlayerExists { name },
            StoreError::TooManyPlayers(most) => Self::TooManyPlayers { most },
            StoreError::NoSuchPlayer => Self::NoSuchPlayer,
            StoreError::Database(detail) => Self::internal(detail),
        }
    }
}

impl From<Recovery> for Fault {
    fn from(Recovery { aside, whole, losses }: Recovery) -> Self {
        let aside = aside.display().to_string();
        Self::LibraryRecovered { aside, whole: whole as u32, losses }
    }
}
