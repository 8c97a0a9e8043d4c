//! What the analysis board is shown. A `path` addresses a node of the tree: a step of the main
//! line, then for each fork the number of a branch and a place in that branch.

use serde::{Deserialize, Serialize};
use sixfold_ai::{Flaw, Merit};
use sixfold_board::Army;
use sixfold_rules::Options;
use sixfold_table::{Seat, TimeControl};
use specta::Type;

use crate::{
    Fault,
    library::view::MatchCard,
    line::LineView,
    view::{Scene, Told, wire},
};

wire! {
    /// A place where a replay can stop: the start, or after a move, a resignation, a flag fall or
    /// a result that the board did not force.
    pub struct ReplayStep {
        /// The plies played by then.
        pub ply: u32,
        /// Each army's win estimate; empty when drawn.
        pub estimates: Vec<u8>,
    }

    pub struct PlayedView {
        pub army: Army,
        pub round: u32,
        pub san: String,
    }

    pub struct NodeView {
        pub played: Option<PlayedView>,
        /// In the main line, all else that happened at that step.
        pub told: Vec<Told>,
        /// Numbered annotations, and how they read: 5 is `!?`.
        pub signs: Vec<u8>,
        pub glyphs: String,
        /// What is said before a variation's first move.
        pub lead: String,
        pub comment: String,
        /// Whether it has arrows or circles.
        pub drawn: bool,
        /// The ways on from here, besides the rest of its own line.
        pub branches: Vec<Vec<NodeView>>,
    }

    pub struct ReplayView {
        pub id: u32,
        pub card: MatchCard,
        /// As they were at the start.
        pub options: Options,
        pub clock: Option<TimeControl>,
        /// The PGN tags that the rest does not tell.
        pub tags: Vec<(String, String)>,
        pub steps: Vec<ReplayStep>,
        /// A node for each step.
        pub main_line: Vec<NodeView>,
        /// Whether the main line may change, as that of an analysis may.
        pub open: bool,
        pub can_undo: bool,
        pub can_redo: bool,
    }

    #[derive(Copy)]
    pub enum ShapeColour { Green, Red, Blue, Yellow }

    /// An arrow or, from a cell to itself, a circle.
    pub struct ShapeView {
        pub from: String,
        pub to: String,
        pub colour: ShapeColour,
    }

    pub struct ReplayFrame {
        pub path: Vec<u32>,
        /// After a resignation or the like, its legal moves are those of the position before.
        pub scene: Scene,
        /// The move that led here, and what it brought about.
        pub told: Vec<Told>,
        pub ply: u32,
        pub seats: Vec<Seat>,
        /// Each army's milliseconds after its latest move, where the record tells.
        pub clocks: Vec<Option<u32>>,
        pub shapes: Vec<ShapeView>,
        /// On Classic, the FENs of the first moves on the way here, which name the opening.
        pub opening_path: Vec<String>,
    }

    /// A change to the tree, at a node.
    #[serde(tag = "type")]
    pub enum Edit {
        /// Goes on with these moves, such as `e2e4`, or `--` for a pass. Any that are new are added.
        Play { moves: Vec<String> },
        /// Deletes the move and all that follows it.
        Delete,
        Promote,
        Annotate { lead: String, comment: String, signs: Vec<u8> },
        Draw { shapes: Vec<ShapeView> },
        Undo,
        Redo,
    }

    pub struct Edited {
        /// None if nothing has changed.
        pub view: Option<ReplayView>,
        /// Where the edit leaves the reader.
        pub frame: ReplayFrame,
    }

    pub struct EngineView {
        /// As it was given when the engine was started.
        pub search: u32,
        pub depth: u32,
        /// Best first. Scores are the mover's.
        pub lines: Vec<LineView>,
        /// Each army's chances by the best line.
        pub percents: Vec<u8>,
        /// Whether more is to come.
        pub thinking: bool,
    }

    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Slip {
        Inaccuracy,
        Mistake,
        Blunder,
    }

    /// Why a move falls short.
    pub struct Reproach {
        pub slip: Slip,
        pub flaw: Flaw,
        /// What is good about the better move.
        pub better_merit: Option<Merit>,
        /// From the position before the move: the move with its sequel, and what was better.
        pub line: LineView,
        pub better: LineView,
    }

    /// The search's verdict on one move of the main line.
    pub struct MoveVerdict {
        /// The step after the move.
        pub step: u32,
        pub army: Army,
        /// Each army's chances at the step before, and at this one.
        pub before: Vec<u8>,
        pub after: Vec<u8>,
        /// For the mover, in centipawns, and the moves to a mate.
        pub score: i32,
        pub mate: Option<i32>,
        /// It changed who stood better, or brought an army down.
        pub turning_point: bool,
        pub reproach: Option<Reproach>,
    }

    pub struct ReviewProgress {
        pub id: u32,
        pub verdict: MoveVerdict,
    }

    pub struct Review {
        /// On the match's first moves. It is complete once there are `moves` of them.
        pub verdicts: Vec<MoveVerdict>,
        pub moves: u32,
        /// Out of 100, for each army that has moved.
        pub accuracies: Vec<Option<u8>>,
        /// Why it could not be saved.
        pub save_fault: Option<Fault>,
    }

    /// A second try at a move.
    pub struct Attempt {
        /// Whether it is about as good as the best.
        pub good: bool,
        pub verdict: MoveVerdict,
    }
}
