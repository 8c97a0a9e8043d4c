//! Version 1 of the messages between a room and its guests, as JSON text over a WebSocket.
//! Fields and variants may be added; none may change its meaning.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardId};
use sixfold_rules::Options;
use sixfold_service::show::{ExerciseTry, ExerciseView};
use sixfold_service::view::{
    BoardInfo, GeometryView, Help, Hint, Pace, Reach, Sandbox, SandboxView, Scene, TableView,
};
use sixfold_table::{Command, Handicap, TimeControl};
use specta::Type;

use crate::RoomError;

pub const SOCKET_PATH: &str = "/v1/socket";

macro_rules! messages {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
        $item
    )*};
}

messages! {
    /// Each is answered once, by a `reply` or a `refused` with the same id.
    pub struct GuestMessage {
        pub id: u32,
        pub request: RoomRequest,
    }

    /// All that a guest can ask. Those after `watch` concern the table being watched.
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum RoomRequest {
        /// Comes first. Without a token of this room's, the visitor is a new guest.
        Hello { token: Option<String>, name: Option<String> },
        Ping,
        /// The name for seats taken from now on.
        Rename { name: String },
        Boards,
        Geometry { board: BoardId },
        Sandbox { sandbox: Sandbox },
        Exercise { exercise: ExerciseTry },
        /// Leaves the table being watched, and follows the list.
        List,
        /// From now on, `summons` messages tell this connection where its guest is missed.
        Summons,
        /// The match at one of this guest's tables, without going there.
        Record { table: String },
        Create { plan: TablePlan },
        /// Leaves the list or another table, and follows this one.
        Watch { table: String },
        Sit { army: Army },
        Stand { army: Army },
        /// The creator gives an AI a free seat, or one that is `vacatable`.
        Fill { army: Army, level: u8, #[serde(default)] rating: Option<u16> },
        /// Opens a seat that is `vacatable`.
        Free { army: Army },
        /// The creator removes a table that has not begun.
        Close,
        Act { command: Command },
        Pace { pace: Pace },
        Rematch { wanted: bool },
        DeclineRematch,
        Reach { cell: String },
        Hint,
        Help { army: Army },
        Past { ply: u32 },
        Pgn,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum RoomMessage {
        Reply { id: u32, answer: RoomAnswer },
        /// The id is missing where the message had none that could be read.
        Refused { id: Option<u32>, error: RoomError },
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
        /// The host has stopped the room. The connection closes next.
        Stopped,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum RoomAnswer {
        Done,
        Welcome { token: String, name: String },
        Created { table: String },
        Boards { boards: Vec<BoardInfo> },
        Geometry { geometry: GeometryView },
        Sandbox { sandbox: Box<SandboxView> },
        Exercise { exercise: Box<ExerciseView> },
        Reach { reach: Vec<Reach> },
        Hint { hint: Hint },
        Help { help: Help },
        Past { scene: Box<Scene> },
        Pgn { pgn: String },
        Record { round: u32, pgn: String },
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum SeatPlan {
        Open,
        /// The creator's. People who share the device may each give a name, or an empty one to go
        /// by their colours.
        Mine { name: Option<String> },
        /// With a rating, the AI plays at that in place of the level.
        Ai { level: u8, #[serde(default)] rating: Option<u16> },
    }

    /// What becomes of a seat whose guest stays away.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Forfeit { Ai, Resign }

    #[serde(rename_all = "camelCase")]
    pub struct TableTerms {
        pub board: BoardId,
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
        Ai { level: u8, #[serde(default)] rating: Option<u16> },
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
        pub board: BoardId,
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
