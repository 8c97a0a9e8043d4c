//! What the screens are shown of players, opponents and ladders.

use serde::{Deserialize, Serialize};
use sixfold_board::BoardId;
use sixfold_store::{PlayerSettings, RatingChange, Unrated};
use specta::Type;

use crate::{puzzles::view::PuzzleAim, view::wire};

wire! {
    /// An AI seat with this id plays in this character's manner.
    pub struct CharacterView {
        pub id: String,
        pub name: String,
        /// On Classic, measured against Stockfish's `UCI_Elo` settings.
        pub rating: u16,
    }

    /// A player's way through the cast, in one family of boards.
    pub struct Ladder {
        pub family: String,
        /// The board of its challenges.
        pub board: BoardId,
        /// None before the first rated match.
        pub rating: Option<i16>,
        pub matches: u32,
        /// The rungs that are behind. The next is open too.
        pub climbed: u8,
    }

    #[derive(Copy)]
    pub struct Challenge {
        pub board: BoardId,
        /// The opponent's place in the cast, from 0.
        pub rung: u8,
    }

    pub struct PlayerView {
        pub settings: PlayerSettings,
        pub ladders: Vec<Ladder>,
        /// On the ladder of the family that was played last.
        pub next: Challenge,
        pub puzzle_rating: i16,
        pub puzzles_solved: u32,
    }

    /// What Home suggests.
    pub struct WhatsNext {
        pub challenge: Challenge,
        pub daily: PuzzleAim,
        pub daily_solved: bool,
    }

    /// What a match that has ended means for its people.
    pub struct Afterword {
        pub unrated: Option<Unrated>,
        pub changes: Vec<RatingChange>,
        /// For a person who played alone: their name, and their next challenge.
        pub next: Option<(String, Challenge)>,
    }
}
