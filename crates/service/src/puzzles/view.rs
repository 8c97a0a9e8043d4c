//! What the puzzle screen is shown.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardId};
use sixfold_puzzles::Theme;
use specta::Type;

use crate::{
    Fault,
    view::{Scene, wire},
};

wire! {
    #[serde(tag = "type")]
    pub enum PuzzlePick {
        /// `day` counts from 1970.
        Daily { day: u32 },
        /// One that suits the player's rating, or one of their own mistakes. With no `boards`, it is
        /// on one that the player has met. A theme that those boards lack is ignored.
        Next { boards: Vec<BoardId>, theme: Option<Theme> },
    }

    #[serde(tag = "type")]
    pub enum PuzzleGoal {
        Mate { moves: u8 },
        Material { moves: u8 },
        FreePiece,
        /// It takes one move, after which the rest is played out.
        Fork,
        /// Something better than this move of the player's own.
        Better { san: String, from: String, to: String },
    }

    pub struct PuzzleAim {
        pub board: BoardId,
        pub goal: PuzzleGoal,
    }

    pub struct PuzzleView {
        pub aim: PuzzleAim,
        pub scene: Scene,
        /// The army that is to be mated.
        pub prey: Option<Army>,
        pub themes: Vec<Theme>,
        /// Those of all the puzzles on the boards that were asked for.
        pub themes_on_offer: Vec<Theme>,
        /// None for a mistake of the player's own.
        pub difficulty: Option<i32>,
        /// The player's.
        pub rating: i16,
    }

    #[derive(Copy)]
    pub enum PuzzleVerdict { Right, Solved, Wrong }

    pub struct PuzzleFrame {
        pub army: Army,
        pub san: String,
        pub scene: Scene,
    }

    pub struct PuzzleTry {
        pub verdict: PuzzleVerdict,
        /// The move that was tried, and each reply to it.
        pub frames: Vec<PuzzleFrame>,
        /// The player's, from now on.
        pub rating: i16,
        pub save_fault: Option<Fault>,
    }
}
