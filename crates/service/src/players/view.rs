//! What the screens are shown of players, opponents and ladders.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sixfold_board::BoardId;
use sixfold_store::{PlayerSettings, RatingChange, Unrated};
use sixfold_table::{PlayerId, Seat};
use specta::Type;

use crate::view::wire;

wire! {
    /// A player's way through the cast, in one family of boards.
    pub struct Ladder {
        pub family: String,
        /// The highest rung that is open.
        pub next: Challenge,
        /// None before the first rated match.
        pub rating: Option<i16>,
        pub matches: u32,
        /// The rungs up to the highest that has been won.
        pub climbed: u8,
    }

    #[derive(Copy)]
    pub struct Challenge {
        pub board: BoardId,
        /// The opponent's place in the cast, from 0.
        pub rung: u8,
    }

    /// How well a person says that they play.
    #[derive(Copy)]
    pub enum Experience { New, KnowsMoves, PlaysOften }

    pub struct PlayerView {
        /// None for someone of whom nothing is saved yet.
        pub id: Option<PlayerId>,
        pub settings: PlayerSettings,
        /// Whether nothing tells how well they play.
        pub unknown: bool,
        /// Whether a part of their progress cannot be read.
        pub damaged: bool,
        pub ladders: Vec<Ladder>,
        /// On the ladder of the family that was played last.
        pub next: Challenge,
        pub puzzle_rating: i16,
        pub puzzles_solved: u32,
        /// The best stars in the course, by exercise.
        pub stars: BTreeMap<String, u8>,
    }

    /// The opponents that suit a player on one board.
    pub struct Suggestion {
        pub board: BoardId,
        /// One fewer than the board has armies.
        pub seats: Vec<Seat>,
    }

    /// What Home suggests.
    pub struct WhatsNext {
        pub challenge: Challenge,
        pub daily_board: BoardId,
        pub daily_solved: bool,
    }

    /// What a match that has ended means for its people.
    pub struct Afterword {
        pub unrated: Option<Unrated>,
        pub changes: Vec<RatingChange>,
        /// Whether it opened a rung of a ladder.
        pub climbed: bool,
        /// For a player who played alone: their next challenge.
        pub next: Option<(PlayerId, Challenge)>,
    }
}
