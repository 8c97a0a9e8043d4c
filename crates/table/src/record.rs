//! What a save holds: a start and a list of events. The serde forms here are the stored format,
//! so a change to them needs a migration.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardSpec};
use sixfold_rules::{Options, Outcome, Role};
use specta::Type;

use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TimeControl {
    pub minutes: u32,
    /// Seconds added after each move.
    pub increment: u32,
}

/// What evens out a match between unequal players, besides a head start in points.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Handicap {
    /// The officers that the army starts without. Of a pair, the queen's goes first.
    pub odds: Vec<Role>,
    /// The seat's own clock, in place of the table's.
    pub clock: Option<TimeControl>,
}

/// What is chosen before a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Start {
    pub board: BoardSpec,
    /// A position text, a FEN or a FEN4, in place of the board's first position. A designed board
    /// needs one.
    pub position: Option<String>,
    pub options: Options,
    /// One for each army of the board.
    pub seats: Vec<Seat>,
    pub clock: Option<TimeControl>,
    /// None at all, or one for each army.
    #[serde(default)]
    pub handicaps: Vec<Handicap>,
    /// After this long, pauses excluded, a multiplayer match has its last round.
    #[serde(rename = "playingMinutes")]
    pub playing_minutes: Option<u32>,
}

impl Start {
    /// From the board's first position, with the usual options and no limit of time.
    pub fn new(board: impl Into<BoardSpec>, seats: Vec<Seat>) -> Self {
        Self {
            board: board.into(),
            position: None,
            options: Options::default(),
            seats,
            clock: None,
            handicaps: Vec::new(),
            playing_minutes: None,
        }
    }

    /// The seat's own clock, or else the table's.
    pub fn clock_of(&self, army: Army) -> Option<TimeControl> {
        self.handicaps.get(army.index()).and_then(|handicap| handicap.clock).or(self.clock)
    }

    /// The same start with no clock at any seat, and no playing time.
    pub fn untimed(mut self) -> Self {
        self.handicaps.iter_mut().for_each(|handicap| handicap.clock = None);
        Self { clock: None, playing_minutes: None, ..self }
    }

    pub fn gives_odds(&self) -> bool {
        self.handicaps.iter().any(|handicap| !handicap.odds.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Move {
        /// Spelled out, as in `e2e4`.
        text: String,
        /// The mover's milliseconds after the move, increment included.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock: Option<u32>,
        /// Each army's win estimate after the move; empty where none was made.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        estimates: Vec<u8>,
    },
    /// A null move, which only imported records hold.
    Pass,
    Resign(Army),
    /// The army falls because its clock ran out.
    Time(Army),
    /// The options from here on.
    Options(Options),
    Seat(Army, Seat),
    /// The person whose army has fallen takes an AI's seat.
    TakeOver {
        from: Army,
        army: Army,
    },
    /// The seconds of the playing time that are gone.
    Elapsed(u32),
    /// The milliseconds that the army to move has used on its turn. A table keeps it only as its
    /// last event, so it leaves no trace once the turn is over.
    Spent(u32),
    /// The army's milliseconds, where its moves do not tell: it has used time on moves that were
    /// taken back, or on a turn that ended without a move.
    Clock(Army, u32),
    /// The playing time is over: each army has one more turn.
    LastRound,
    /// A result that the falls do not give: a draw other than stalemate, a win on points, a call,
    /// or an imported result. It is stored so that opening a match never judges it again.
    End(Outcome),
}

impl Event {
    /// Who takes a seat by it.
    pub fn seat_mut(&mut self) -> Option<&mut Seat> {
        if let Self::Seat(_, seat) = self { Some(seat) } else { None }
    }

    /// Whether it is a turn that was taken: a move or a pass.
    pub fn is_ply(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Pass)
    }

    /// Whether it advances the match, and so is something that Undo takes back.
    pub fn is_action(&self) -> bool {
        self.is_ply() || matches!(self, Self::Resign(_) | Self::Time(_) | Self::End(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Start,
    pub events: Vec<Event>,
}

impl Record {
    /// Every seat that it names: those of the start, and those that were taken later.
    pub fn seats_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.start.seats.iter_mut().chain(self.events.iter_mut().filter_map(Event::seat_mut))
    }
}
