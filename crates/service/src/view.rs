//! What the front end is shown. Cells go by name, and armies by number. Rooms send these too, so
//! a field once released keeps its meaning.

use serde::{Deserialize, Serialize};
use sixfold_ai::Merit;
use sixfold_board::{Army, BoardId, BoardSpec, Shape};
use sixfold_rules::{Fall, Fate, Options, Outcome, Reason, Role, Victory};
use sixfold_table::{Handicap, Pauses, Poll, Seat, Start, TimeControl};
use specta::Type;

use crate::{Fault, by_link::LinkView};

/// Derives what every message needs, with fields in camel case.
macro_rules! wire {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

pub(crate) use wire;

wire! {
    /// x to the right and y down from the board's centre, in piece widths.
    // specta would export a float as `number | null`, and these are always finite.
    #[derive(Copy)]
    pub struct Xy(#[specta(type = i32)] pub f32, #[specta(type = i32)] pub f32);

    pub struct BoardInfo {
        pub id: BoardSpec,
        pub title: String,
        /// The built-in board that it is, or `designed`.
        pub kind: BoardId,
        /// The boards of one family differ only in their number of armies.
        pub family: String,
        /// Whether its start can be shuffled.
        pub shuffles: bool,
        pub armies: u8,
        /// The values that the `teams` option may take.
        pub teams: Vec<u8>,
        /// The options that may differ from their defaults, by name.
        pub options: Vec<String>,
        /// Whether a match can be called, and so can have a playing time.
        pub callable: bool,
        /// None on a two-army board.
        pub lengths: Option<Lengths>,
    }

    /// The median of measured matches between AIs.
    pub struct Length {
        pub rounds: u32,
        pub plies: u32,
    }

    pub struct Lengths {
        /// To the usual target.
        pub race: Length,
        pub last_standing: Length,
        pub first_mate: Length,
        /// Of two teams, on the board where that is the first choice.
        pub first_fall: Option<Length>,
    }

    pub struct TileView {
        pub cell: String,
        pub outline: Vec<Xy>,
        pub centre: Xy,
        pub dark: bool,
        /// The cells that a rook steps to, for moving a cursor.
        pub neighbours: Vec<String>,
        /// The army whose home rank it is on.
        pub home: Option<Army>,
    }

    #[derive(Copy)]
    pub enum BorderStyle { Seam, Join, Twist }

    pub struct BorderView {
        pub kind: BorderStyle,
        pub from: Xy,
        pub to: Xy,
    }

    /// A board with army 1 at the bottom. A piece one unit wide fits every cell.
    pub struct GeometryView {
        pub board: BoardSpec,
        pub shape: Shape,
        /// Those of the board, or of each sector.
        pub files: u32,
        pub ranks: u32,
        pub tiles: Vec<TileView>,
        /// Mirrored copies of the cells beyond a twist.
        pub echoes: Vec<TileView>,
        pub borders: Vec<BorderView>,
        /// Where each army sits, in degrees clockwise from the bottom.
        pub seat_angles: Vec<i32>,
    }

    pub struct PieceView {
        pub cell: String,
        pub role: Role,
        /// None for a frozen piece.
        pub army: Option<Army>,
        /// For an active pawn, the way that it walks: degrees clockwise from straight up.
        pub heading: Option<i32>,
    }

    /// A legal move. Its text is `from + to`, then `q`, `r`, `b` or `n` if it promotes.
    pub struct MoveView {
        pub from: String,
        pub to: String,
        pub captures: bool,
        pub promotes: bool,
        /// When it castles, where the king ends. After a shuffled start `to` can be its rook's cell.
        pub castles_to: Option<String>,
    }

    pub struct RouteView {
        /// The path to draw or travel. A new stroke begins beyond each twist.
        pub strokes: Vec<Vec<Xy>>,
        /// It crosses a seam, the centre, the join or the twist, so it is worth showing.
        pub crosses: bool,
    }

    /// Where a piece could go if its army were to move.
    pub struct Reach {
        pub to: String,
        pub captures: bool,
        pub route: RouteView,
        /// The enemy pieces that would attack it there.
        pub attackers: Vec<String>,
    }

    pub struct Attack {
        pub cell: String,
        pub by: Vec<String>,
    }

    /// The marks that help one army.
    pub struct Help {
        pub turn_id: u32,
        pub army: Army,
        /// The cells of its pieces that can be won, the most valuable first.
        pub loose: Vec<String>,
        /// On its turn, the moves after which the piece can be won, as in `e2e4`.
        pub losing: Vec<String>,
        /// Each cell that its enemies attack.
        pub attacks: Vec<Attack>,
    }

    #[derive(Copy)]
    pub struct Taken {
        pub role: Role,
        /// None for a frozen piece.
        pub army: Option<Army>,
        /// What its capture scored.
        pub points: u32,
    }

    pub struct LastMove {
        pub army: Army,
        pub ply: u32,
        pub from: String,
        pub to: String,
        pub route: RouteView,
        /// The cell of the piece taken.
        pub captured: Option<String>,
        /// The rook's two cells, when castling.
        pub rook: Option<(String, String)>,
    }

    pub struct CheckView {
        pub army: Army,
        pub king: String,
        pub attackers: Vec<String>,
        /// Another army is to move, and may take this king now.
        pub capturable: bool,
        /// As things stand it has no answer, so it is mated when its turn comes.
        pub mated: bool,
        /// Once it has fallen to the mate, the cells beside the king that its enemies bar.
        pub barred: Vec<String>,
    }

    /// A mate as it stood, before the fallen army's pieces changed.
    pub struct MateView {
        pub pieces: Vec<PieceView>,
        pub checks: Vec<CheckView>,
    }

    /// In centipawns.
    pub struct Terms {
        pub material: i16,
        pub mobility: i16,
        pub centre: i16,
        pub pawns: i16,
        pub threats: i16,
        pub king: i16,
    }

    pub struct EstimateView {
        pub percent: u8,
        pub terms: Terms,
    }

    pub struct Score {
        pub points: u32,
        /// With its allies' points, which is what counts towards a target.
        pub team_points: u32,
        /// Its team's letter, in a match that has teams.
        pub team: Option<String>,
        /// What it has captured, the most valuable first.
        pub taken: Vec<Taken>,
    }

    /// What capturing a piece scores.
    pub struct Worth {
        pub role: Role,
        pub points: u32,
    }

    /// How a race to a target stands.
    pub struct RaceView {
        /// Each army's place by points, from 1 and in seat order. Ties share one.
        pub places: Vec<u8>,
        /// From the pawn to the queen.
        pub captures: Vec<Worth>,
        /// What being credited with a fall scores.
        pub mate: u32,
        /// The armies that have a capture which wins the race, in the order of their next turns.
        pub about_to_win: Vec<Army>,
        /// A mate would win it for the army to move. This does not say whether there is one.
        pub mate_would_win: bool,
    }

    /// All that is seen of one position.
    pub struct Scene {
        pub board: BoardSpec,
        pub options: Options,
        /// The position text.
        pub text: String,
        pub fen: Option<String>,
        pub fen4: Option<String>,
        pub pieces: Vec<PieceView>,
        pub turn: Army,
        pub active: Vec<Army>,
        pub legal: Vec<MoveView>,
        pub checks: Vec<CheckView>,
        /// Each army's latest move within the last round, oldest first.
        pub last_moves: Vec<LastMove>,
        pub falls: Vec<Fall>,
        pub result: Option<Outcome>,
        /// Once the match has ended, each army's place from 1, in seat order. Ties share one.
        pub places: Vec<u8>,
        /// In seat order, totalling 100. None when drawn.
        pub estimates: Option<Vec<EstimateView>>,
        /// In seat order.
        pub scores: Vec<Score>,
        /// The team that would win if the match were called now. Empty with a tie for the lead.
        pub leaders: Vec<Army>,
        /// The rule by which the winners won.
        pub won_by: Option<Victory>,
        /// While a race is being played.
        pub race: Option<RaceView>,
    }

    #[serde(tag = "type")]
    pub enum Told {
        /// `fen` is the position after it, early in a Classic match, for naming the opening.
        Move { army: Army, round: u32, san: String, taken: Option<Taken>, fen: Option<String> },
        Fall { fall: Fall, fate: Fate, mate: Option<MateView> },
        Options { options: Options },
        TakeOver { from: Army, army: Army },
        LastRound,
        End { result: Outcome },
    }

    pub struct HistoryEntry {
        /// The plies played once it has happened.
        pub ply: u32,
        pub told: Told,
    }

    /// The history is its first `keep` entries as the viewer has them, then `entries`.
    pub struct HistoryDelta {
        pub keep: u32,
        pub entries: Vec<HistoryEntry>,
    }

    pub struct ClockView {
        /// The table's control, or else that of the first seat with a clock of its own.
        pub control: TimeControl,
        /// Each army's control; none for one that plays without a clock.
        pub controls: Vec<Option<TimeControl>>,
        /// Each army's milliseconds as this view was made.
        pub left: Vec<u32>,
        pub running: Option<Army>,
    }

    pub struct PlayingTimeView {
        /// As this view was made.
        pub left_ms: u32,
        pub running: bool,
        /// Once the time is over, the armies that have yet to take their last turn.
        pub last_round: Option<Vec<Army>>,
    }

    pub struct ClaimView {
        pub reason: Reason,
        /// The move to play with the claim, or none for the present position.
        pub with: Option<String>,
        pub san: Option<String>,
    }

    pub struct TableView {
        /// Tells this table's views from those of one that was open before it.
        pub table: u32,
        /// Of two views of one table, the one with the higher revision is newer.
        pub revision: u32,
        /// To be named in a move or a claim.
        pub turn_id: u32,
        pub scene: Scene,
        pub plies: u32,
        pub history: HistoryDelta,
        pub seats: Vec<Seat>,
        /// The position that the match began from.
        pub start_position: Option<String>,
        /// Whether that is a shuffled start.
        pub shuffled: bool,
        /// The same match again, with the options and seats now in force.
        pub rematch: Start,
        /// The armies that this viewer plays.
        pub yours: Vec<Army>,
        /// Whether this viewer may undo, pause and change settings.
        pub owner: bool,
        /// Whether this viewer may move now.
        pub can_move: bool,
        pub can_undo: bool,
        pub can_redo: bool,
        pub pauses: Pauses,
        /// The AI that is thinking.
        pub thinking: Option<Army>,
        pub clock: Option<ClockView>,
        pub playing_time: Option<PlayingTimeView>,
        /// What the army to move may claim.
        pub claims: Vec<ClaimView>,
        pub draw: Poll,
        pub takeback: Poll,
        pub call: Poll,
        /// The AI that offers its team's resignation.
        pub resigning: Option<Army>,
        /// This viewer's fallen armies whose people may take over an AI's, and have yet to choose.
        pub unseated: Vec<Army>,
        /// The armies that can be taken over.
        pub free_armies: Vec<Army>,
        /// The last person has fallen, and the AIs wait until they take over an army or watch.
        pub awaits_choice: bool,
        /// Once the match is won, the ply that did most to win it for good.
        pub turning_point: Option<u32>,
        /// The saved match, once it has been written.
        pub match_id: Option<u32>,
        /// Why the latest moves are not saved yet. Play goes on, and saving is tried again.
        pub save_fault: Option<Fault>,
        /// Only for a match by link.
        #[serde(default)]
        pub link: Option<LinkView>,
    }

    pub struct Hint {
        pub turn_id: u32,
        pub from: String,
        pub to: String,
        pub san: String,
        pub route: RouteView,
        /// Why the move is advised.
        pub merit: Option<Merit>,
    }

    /// A position to try things in, such as a preview in Setup.
    pub struct Sandbox {
        pub board: BoardSpec,
        /// A position text or a FEN. Its own board is used, whatever `board` says.
        pub position: Option<String>,
        pub options: Options,
        #[serde(default)]
        pub handicaps: Vec<Handicap>,
        /// Moves as in `e2e4`, and `resign:N`.
        pub moves: Vec<String>,
    }

    pub struct SandboxView {
        pub scene: Scene,
        /// The reach of every piece that has any, by its cell.
        pub reach: Vec<(String, Vec<Reach>)>,
        /// How a match from this position would end at once.
        pub over: Option<Outcome>,
    }

    /// The match that Home offers to continue.
    pub struct Resumable {
        pub match_id: u32,
        pub seats: Vec<Seat>,
        pub plies: u32,
        pub scene: Scene,
    }

    pub struct Home {
        pub resumable: Option<Resumable>,
        /// Something that the player should know about the saves, such as that they were damaged.
        pub notice: Option<Fault>,
    }

    /// How the AIs spend time. It is a preference, and is not saved with the match.
    #[derive(Copy)]
    pub struct Pace {
        /// The least time that an AI's turn takes, so that people can follow. Up to 10 seconds.
        pub delay_ms: u32,
        /// Think only briefly, to finish a match that no person is left in.
        pub hurry: bool,
    }
}

impl Pace {
    pub const USUAL: Self = Self { delay_ms: 600, hurry: false };
}
