use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use specta::Type;

use crate::Fault;

/// What can go wrong in a room, or on the way to one. The English is for the room's protocol, which
/// gives programs a message with each refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type, thiserror::Error)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RoomProblem {
    #[error("{detail}")]
    Malformed { detail: String },
    #[error("too many requests")]
    TooFast,
    #[error("say hello first, and once")]
    HelloFirst,
    #[error("there is no such table; it may have closed or expired")]
    NoSuchTable,
    #[error("watch a table first")]
    NotWatching,

    #[error("the room is full")]
    RoomFull,
    #[error("one network address can open at most {most} tables")]
    TooManyTables { most: u32 },
    #[error("a guest can be at {most} unfinished tables at most")]
    AtTooManyTables { most: u32 },
    #[error("the room's AI is too busy")]
    AiBusy,
    #[error("a hint is on its way")]
    HintOnItsWay,
    #[error("at most {most} guests can watch one table")]
    Crowded { most: u32 },
    #[error("a match in a room holds at most {most} events")]
    MatchTooLong { most: u32 },
    #[error("at most {most} arrows and circles can be shown")]
    TooManyShapes { most: u32 },

    #[error("{army}'s seat is taken")]
    SeatTaken { army: Army },
    #[error("this board has no seat for {army}")]
    NoSuchSeat { army: Army },
    #[error("that seat is not yours")]
    NotYourSeat,
    #[error("that seat is kept for its player")]
    SeatKept,
    #[error("the match has not begun")]
    NotBegun,
    #[error("the match has begun")]
    Begun,
    #[error("the match has not ended")]
    NotEnded,
    #[error("only the table's players can do that")]
    PlayersOnly,
    #[error("only the table's creator can do that")]
    CreatorOnly,
    #[error("only the room's host can do that")]
    HostOnly,
    #[error("this table allows no help")]
    NoHelp,
    #[error("the pace is fixed between separate guests")]
    PaceFixed,

    #[error("a grace period is {least} to {most} seconds")]
    InvalidGrace { least: u32, most: u32 },
    #[error("a name cannot be empty or invisible")]
    BlankName,
    #[error("there is no such character")]
    NoSuchCharacter,
    #[error("that move has not been played")]
    NotPlayed,
    #[error("in that position the match is already over")]
    AlreadyOver,
    #[error("that was played, but the room could not save it yet")]
    NotSavedYet,

    #[error("the invitation is not whole")]
    InvitationCut,
    #[error("the host has replaced this invitation")]
    InvitationReplaced,
    #[error("the invitation or its host is of another version")]
    OtherVersion,
    #[error("a relay's address begins with https:// or http://")]
    NotARelay,
    #[error("the relay cannot be reached")]
    RelayUnreachable,
    #[error("the host does not answer")]
    HostAbsent,
}

impl From<RoomProblem> for Fault {
    fn from(problem: RoomProblem) -> Self {
        Self::Room { problem }
    }
}
