use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use sixfold_rules::Options;
use specta::Type;

use crate::{ReplayError, Seat};

/// Who gives a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Plays every person's seat, and may undo, pause and change settings: the app's own window,
    /// or a guest who has the table alone.
    Owner,
    /// Plays just these seats. With none, a spectator.
    Guest(Vec<Army>),
    Ai(Army),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    /// `text` is `e2e4`, or algebraic notation as a player types it. `turn` is the view's `turnId`:
    /// a move made for another position, or sent twice, is refused as stale.
    Move {
        text: String,
        turn: u32,
    },
    /// Claims a draw for the present position, or with a move that is played with the claim.
    Claim {
        with: Option<String>,
        turn: u32,
    },
    Resign {
        army: Army,
    },
    /// Offers a draw, or accepts the one on offer.
    AgreeDraw {
        army: Army,
    },
    DeclineDraw {
        army: Army,
    },
    /// Asks to take back the army's latest move, or consents to the request that stands.
    AgreeTakeback {
        army: Army,
    },
    DeclineTakeback {
        army: Army,
    },
    /// Asks to call the match, or consents to the request that stands.
    AgreeCall {
        army: Army,
    },
    DeclineCall {
        army: Army,
    },
    /// Calls the match for all the people at one device, who have agreed among themselves.
    Call,
    /// An AI offers its team's resignation, or withdraws the offer.
    OfferResignation {
        army: Army,
        offered: bool,
    },
    /// A person accepts the resignation on offer, or chooses to play the match out.
    AnswerResignation {
        army: Army,
        accepted: bool,
    },
    /// The person whose army `from` has fallen takes the seat of the AI that plays `army`.
    TakeOver {
        from: Army,
        army: Army,
    },
    /// The person whose army has fallen takes over no other, and lets the AIs play on.
    Watch {
        army: Army,
    },
    Undo,
    /// Undoes in one step all back to the latest decision that was made with at most `ply` played.
    UndoTo {
        ply: u32,
    },
    Redo,
    PauseAi {
        paused: bool,
    },
    /// Lets a paused AI make one move.
    Step,
    /// Pauses a timed match as a whole. Resuming it resumes the AI too.
    Pause {
        paused: bool,
    },
    /// Settings or the guide opens or closes. It holds the AI, and all of a timed match, without
    /// touching either pause.
    Suspend {
        suspended: bool,
    },
    /// The player goes to Home or Setup: the AI is left paused, and so is a timed match.
    Leave,
    SetSeat {
        army: Army,
        seat: Seat,
    },
    SetOptions {
        options: Options,
    },
}

/// What was asked of a table where there was nothing to do it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum TableAction {
    #[error("undo")]
    Undo,
    #[error("undo without giving back time")]
    UndoOnTheClock,
    #[error("redo")]
    Redo,
    #[error("decline")]
    Decline,
    #[error("accept")]
    Accept,
    #[error("take back")]
    TakeBack,
    #[error("take back without giving back time")]
    TakeBackOnTheClock,
    #[error("offer")]
    Offer,
    #[error("answer")]
    Answer,
    #[error("step: a person is to move")]
    Step,
    #[error("take over")]
    TakeOver,
}

/// Why a table was not set up, or refused a command. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that is not yours to do at this table")]
    NotAllowed,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the position has changed since that move was made")]
    Stale,
    #[error("the match is paused")]
    Paused,
    #[error("that needs everyone's consent, and {0}'s player is away")]
    PlayerAway(Army),
    #[error("there is nothing to {0}")]
    NothingTo(TableAction),
    #[error("a name is at most {} characters long", crate::limits::NAME_CHARS)]
    NameTooLong,
    #[error("a name cannot hold control characters")]
    NameNotText,
    #[error("the AI's levels are 1 to 8, not {0}")]
    Level(u8),
    #[error("the AI's ratings are {least} to {best}, not {0}", least = crate::RATINGS.start(), best = crate::RATINGS.end())]
    Rating(u16),
    #[error("a clock has 1 to 60 minutes and 0 to 30 seconds of increment")]
    Clock,
    #[error("a playing time is 5 to 180 minutes, on a board of three or more armies")]
    PlayingTime,
    #[error(transparent)]
    Rules(#[from] ReplayError),
}
