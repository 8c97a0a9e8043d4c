//! Version 1 of the messages between a room and its guests, each one JSON text.
//! Fields and variants may be added; none may change its meaning.

use serde::{Deserialize, Serialize};
use sixfold_rules::Options;
use sixfold_service::{Fault, requests::types::*};
use sixfold_table::{Handicap, TimeControl};
use specta::Type;

pub const SOCKET_PATH: &str = "/v1/socket";

macro_rules! messages {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
        $item
    )*};
}

/// Adds the room's own requests to the questions that it shares with the service.
macro_rules! requests {
    ([] $(
        $(#[doc = $doc:tt])* $variant:ident { $field:ident }
        fn $name:ident($($($argument:ident: $kind:ty),+)?) -> $answer:ty;
    )*) => {
        messages! {
            /// All that a guest can ask. Those after `watch` concern the table being watched.
            #[serde(tag = "type", rename_all = "kebab-case")]
            pub enum RoomRequest {
                $($variant $({ $($argument: $kind),+ })?,)*
                /// Comes first. Without a token of this room's, the visitor is a new guest.
                Hello { token: Option<String>, name: Option<String> },
                Ping,
                /// The name for seats taken from now on.
                Rename { name: String },
                /// Leaves the table being watched, and follows the list.
                List,
                /// From now on, `summons` messages tell this connection where its guest is missed.
                Summons,
                /// From now on, `ended` messages bring this guest's ended matches, one at a time.
                Collect,
                /// That match is kept, and the next may come.
                Collected { number: u32 },
                /// The match at one of this guest's tables, without going there.
                Record { table: String },
                /// The host makes a new invitation. The old one lets in only guests with a table.
                ReplaceInvitation,
                Create { plan: TablePlan },
                /// Leaves the list or another table, and follows this one.
                Watch { table: String },
                Sit { army: Army },
                Stand { army: Army },
                /// The creator gives an AI a free seat, or one that is `vacatable`.
                Fill { army: Army, level: u8, #[serde(default)] rating: Option<u16> },
                /// Opens a seat that is `vacatable`.
                Free { army: Army },
                /// The host puts that seat's guest out of the room, and replaces the invitation.
                Remove { army: Army },
                /// The creator removes a table that has not begun.
                Close,
                Act { command: Command },
                Pace { pace: Pace },
                Rematch { wanted: bool },
                DeclineRematch,
                React { reaction: Reaction },
                /// Shows one's teammates these arrows, in place of those shown before.
                Draw { shapes: Vec<ShapeView> },
                Pgn,
            }

            #[serde(tag = "type", rename_all = "kebab-case")]
            pub enum RoomAnswer {
                $($variant { $field: Box<$answer> },)*
                Done,
                Welcome { token: String, name: String },
                Created { table: String },
                Pgn { pgn: String },
                Record { round: u32, pgn: String },
            }
        }
    };
}

sixfold_service::with_questions!(requests,);

messages! {
    /// Each is answered once, by a `reply` or a `refused` with the same id.
    pub struct GuestMessage {
        pub id: u32,
        pub request: RoomRequest,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum RoomMessage {
        Reply { id: u32, answer: RoomAnswer },
        /// The id is missing where the message had none that could be read.
        Refused { id: Option<u32>, error: Refused },
        /// The whole list, oldest first.
        List { tables: Vec<TableSummary> },
        /// A table is new to the list or has changed.
        Listed { table: TableSummary },
        /// A table has left the list, or the one being watched has closed.
        Gone { table: String },
        /// The table being watched. After `watch`, the numbers run on without a gap.
        Table { number: u32, table: Box<TableStatus>, view: Option<Box<TableView>> },
        /// All the matches that go on without this guest.
        Summons { tables: Vec<Summons> },
        /// The oldest of this guest's ended matches that is not collected.
        Ended { record: EndedMatch },
        Reaction { army: Army, reaction: Reaction },
        /// A teammate's arrows, which stand while the view's `turnId` is `turn`.
        Drawn { army: Army, turn: u32, shapes: Vec<ShapeView> },
        /// For the host alone. None while nobody is invited.
        Inviting { inviting: Option<Inviting> },
        /// The host has stopped the room. The connection closes next.
        Stopped,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum ErrorCode {
        Malformed, TooFast, Limit, NoTable, SeatTaken, NotAllowed, NotYourTurn, Stale, Paused, Ended,
        IllegalMove, InvalidPosition, Invalid, Storage,
    }

    /// Screens word the `fault`. The code and the message are for other programs.
    #[derive(thiserror::Error)]
    #[error("{message}")]
    pub struct Refused {
        pub code: ErrorCode,
        pub message: String,
        pub fault: Box<Fault>,
    }

    /// All that players can say to each other.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Reaction { Hello, GoodMove, Oops, OneMoment, Thanks, WellPlayed }

    /// A match that has ended, as it waits for one of its players to collect it.
    pub struct EndedMatch {
        pub number: u32,
        pub table: String,
        pub round: u32,
        pub pgn: String,
    }

    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum RelayState { Reaching, Reached, CutOff }

    pub struct Inviting {
        /// None until a relay has been reached.
        pub text: Option<String>,
        pub relay: RelayState,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum SeatPlan {
        Open,
        /// The creator's. People who share the device may each give a name, or an empty one to go
        /// by their colours.
        Mine { name: Option<String> },
        /// With a rating, the AI plays at that in place of the level.
        Ai { level: u8, #[serde(default)] rating: Option<u16> },
        /// One of the `cast`.
        Character { id: PlayerId },
    }

    /// What becomes of a seat whose guest stays away.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Forfeit { Ai, Resign }

    #[serde(rename_all = "camelCase")]
    pub struct TableTerms {
        pub board: BoardSpec,
        /// A position text or a FEN to start from.
        pub position: Option<String>,
        pub options: Options,
        pub clock: Option<TimeControl>,
        /// None at all, or one for each army.
        #[serde(default)]
        pub handicaps: Vec<Handicap>,
        pub playing_minutes: Option<u32>,
        /// Deal the seats at random when the match begins, unless they are on unequal terms.
        pub shuffle: bool,
        /// Only those with the link can find the table.
        pub unlisted: bool,
        /// Allow Hint and mate warnings between separate guests.
        pub assist: bool,
        pub grace_seconds: u32,
        pub forfeit: Forfeit,
    }

    pub struct TablePlan {
        pub terms: TableTerms,
        /// One for each army.
        pub seats: Vec<SeatPlan>,
    }

    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum TablePhase { Waiting, Playing, Ended }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Occupant {
        Open,
        Guest { name: String, yours: bool },
        /// With a rating, the AI plays at that in place of the level.
        Ai {
            level: u8,
            #[serde(default)]
            rating: Option<u16>,
            #[serde(default)]
            character: Option<PlayerId>,
        },
    }

    pub struct TableSummary {
        pub id: String,
        pub terms: TableTerms,
        pub phase: TablePhase,
        pub seats: Vec<Occupant>,
        /// This guest created it.
        pub creator: bool,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Absence {
        pub army: Army,
        /// Until the seat is forfeited. None while nobody is kept waiting.
        pub grace_ms: Option<u32>,
        /// An AI has the seat until the guest returns.
        pub replaced: bool,
    }

    /// A match with other guests, in which this guest has an army and which it is not watching.
    #[serde(rename_all = "camelCase")]
    pub struct Summons {
        pub table: String,
        pub board: BoardSpec,
        pub forfeit: Forfeit,
        pub absence: Absence,
        pub your_turn: bool,
    }

    /// Who takes the seat of a guest who has gone, in the rematch that is asked for.
    pub struct Substitute {
        pub army: Army,
        /// An AI's level, or none for a free seat.
        pub level: Option<u8>,
        #[serde(default)]
        pub rating: Option<u16>,
    }

    #[serde(rename_all = "camelCase")]
    pub struct TableStatus {
        pub summary: TableSummary,
        /// Counts the table's matches from 1, and is 0 before the first.
        pub round: u32,
        pub away: Vec<Absence>,
        /// The seats whose guests want a rematch.
        pub rematch: Vec<Army>,
        /// The seat whose guest turned down the latest request for one.
        pub rematch_declined_by: Option<Army>,
        #[serde(default)]
        pub substitutes: Vec<Substitute>,
        /// The seats of absent guests that this guest may free or give to an AI.
        #[serde(default)]
        pub vacatable: Vec<Army>,
        /// The match has as many events as a room allows, so no more moves can be made.
        #[serde(default)]
        pub full: bool,
        pub spectators: u32,
        /// Whether Hint and mate warnings are on.
        pub assist: bool,
    }
}
