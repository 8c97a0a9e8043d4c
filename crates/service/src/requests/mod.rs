//! Every request that a screen can make, declared once. The app's commands, the worker's dispatch
//! and the TypeScript bindings are all made from this list.
//!
//! Each is a method of [`Service`](crate::Service) with the same name and arguments, which gives a
//! `Result` or, where it takes jobs or steps, a [`Later`](crate::Later).

mod by_link;
mod coaching;
mod course;
mod designs;
mod editor;
mod library;
mod players;
mod puzzles;
mod questions;
mod room;
mod study;
mod table;

/// All that the declarations name.
pub mod types {
    pub use sixfold_board::{Army, BoardId, BoardSpec, Shape};
    pub use sixfold_designs::{Drawing, Stroke};
    pub use sixfold_rules::Options;
    pub use sixfold_store::{PlayerRecord, PlayerSettings, Query, Vocabulary};
    pub use sixfold_table::{Command, PlayerId, Seat, Start};

    pub use crate::{
        FileId,
        by_link::{LinkMatch, ReceivedLink},
        coaching::view::*,
        library::view::*,
        players::view::*,
        puzzles::view::*,
        room::Invitation,
        show::{
            DesignCard, DesignView, Draft, DraftView, ExerciseEnding, ExerciseTry, ExerciseView,
        },
        study::{Trial, view::*},
        view::*,
    };
}

/// Hands the declarations to the macro of that name, which must have [`types`] in scope.
#[macro_export]
macro_rules! with_requests {
    ($driver:ident) => {
        $crate::with_questions! { $crate::questions_and_requests, $driver;
            /// Adds a solved attempt's stars to the player's, unless they have more for it already.
            fn keep_stars(player: Option<PlayerId>, tried: ExerciseTry) -> ();
            /// For the editor: a position text or a FEN as it stands, or else the board's first position.
            fn read_draft(board: BoardSpec, position: Option<String>) -> Draft;
            fn check_draft(draft: Draft) -> DraftView;

            /// For the designer: the board and the pieces of a position text, or else a first board.
            fn open_drawing(position: Option<String>) -> DesignView;
            /// With `for_all`, the stroke is made for every army.
            fn draw(drawing: Drawing, stroke: Option<Stroke>, for_all: bool) -> DesignView;
            /// One quick match between AIs, in place of any that is under way.
            fn try_design(position: String, options: Options, seed: u32) -> Trial;
            /// The latest 200.
            fn saved_designs() -> Vec<DesignCard>;
            /// Gives its id, by which it is renamed, deleted and exported as a match is.
            fn save_design(title: String, position: String, replaces: Option<u32>) -> u32;

            fn home() -> Home;
            /// Starts and saves a new match.
            fn start(start: Start) -> TableView;
            /// The same, for several people who have asked to be rated.
            fn start_rated(start: Start) -> TableView;
            /// Opens a saved match with the AI paused. If it is the open one, it stays as it was left.
            /// An imported game opens as a copy.
            fn open(match_id: u32) -> TableView;
            /// The open table with its whole history, if there is one.
            fn view() -> Option<TableView>;
            /// The new view follows as news.
            fn act(command: Command) -> ();
            /// The delay holds for later matches too; hurrying is for the open one only.
            fn set_pace(pace: Pace) -> ();
            /// It contacts nobody.
            fn read_invitation(text: String) -> Invitation;
            /// Puts a match from a room in the library, and gives its id. `earlier` is the id
            /// that it got if it has ended before.
            fn keep_room_match(pgn: String, earlier: Option<u32>) -> u32;

            /// Starts an untimed match in which the friends' armies are played on other devices.
            fn start_by_link(start: Start, friends: Vec<Army>) -> TableView;
            /// The matches by link that someone here has a part in, the latest first.
            fn link_matches() -> Vec<LinkMatch>;
            /// A saved match as a link's fragment, from its `#` on.
            fn match_link(id: u32) -> String;
            /// Takes in the first link in a message. A trusted one counts even where it disagrees
            /// with the copy that is here.
            fn receive_link(message: String, trusted: bool) -> ReceivedLink;
            /// Makes that army of the open match by link the one that is played here.
            fn take_link_seat(army: Army, name: String) -> TableView;
            /// The open match's link has been sent as it stands.
            fn mark_link_sent() -> ();

            fn players() -> Vec<PlayerView>;
            /// Here and below, no id stands for the player who has given no name.
            fn player(id: Option<PlayerId>) -> PlayerView;
            /// The records of this library's players.
            fn own_records() -> Vec<PlayerRecord>;
            /// Changes a player's settings or, without an id, adds a player.
            fn save_player(id: Option<PlayerId>, settings: PlayerSettings) -> PlayerId;
            /// Sets the rating that a player starts at, and turns help on for a beginner.
            fn introduce_player(id: Option<PlayerId>, experience: Experience) -> PlayerId;
            /// Makes two players one, with the name and settings of `kept`.
            fn join_players(kept: PlayerId, other: PlayerId) -> ();
            /// The player's matches stay.
            fn remove_player(id: PlayerId) -> ();
            /// For each built-in board, and for a designed one of each number of armies.
            fn suggestions(player: Option<PlayerId>) -> Vec<Suggestion>;
            /// `day` counts from 1970.
            fn whats_next(player: Option<PlayerId>, day: u32) -> WhatsNext;
            fn start_challenge(player: Option<PlayerId>, challenge: Challenge) -> TableView;
            /// None unless the open match has ended, and counts for someone.
            fn afterword() -> Option<Afterword>;

            /// Opens a puzzle in place of any other.
            fn open_puzzle(player: Option<PlayerId>, pick: PuzzlePick) -> PuzzleView;
            /// A wrong move leaves the puzzle where it was.
            fn try_puzzle(text: String) -> PuzzleTry;
            /// The right move. The puzzle is then no longer rated.
            fn puzzle_hint() -> Hint;

            /// One page of the list, of at most 200 rows.
            fn list_matches(query: Query) -> LibraryPage;
            /// One page of the recently deleted matches, the latest deletion first.
            fn list_deleted(offset: u32, limit: u32) -> LibraryPage;
            /// The 200 busiest named players that fit the search.
            fn list_players(search: String, vocabulary: Vocabulary) -> Vec<PlayerRecord>;
            /// At most 120 characters. An empty title takes the name away.
            fn rename_match(id: u32, title: String) -> ();
            /// A match that is open at the table is closed first.
            fn delete_match(id: u32) -> ();
            /// Undoes a deletion.
            fn restore_match(id: u32) -> ();

            /// An analysis of a bare position, as a match without moves. Its seats and clocks are
            /// ignored. It is listed once it has been edited.
            fn begin_analysis(start: Start) -> u32;
            /// Reads a match afresh for the analysis board.
            fn open_replay(id: u32) -> ReplayView;
            /// The position at a node or, with moves such as `e2e4`, after those.
            fn replay_frame(id: u32, path: Vec<u32>, beyond: Vec<String>) -> ReplayFrame;
            /// It is saved before it is answered, or else refused.
            fn edit_replay(id: u32, path: Vec<u32>, edit: Edit) -> Edited;
            /// Opens an untimed tryout at the table, with the moves up to that node as its history. It
            /// is saved once something happens in it.
            fn play_from_here(id: u32, path: Vec<u32>, seats: Vec<Seat>) -> TableView;
            /// Thinks about the position at a node, in place of any other. Up to three lines follow as
            /// news, which repeats `search`.
            fn start_engine(id: u32, path: Vec<u32>, lines: u8, search: u32) -> ();
            fn stop_engine() -> ();
            /// As much of a review as is saved.
            fn saved_review(id: u32) -> Review;
            /// Goes on with the saved review. Answers once it is complete or cancelled, with news of
            /// each move meanwhile. It cancels any review before it.
            fn review_match(id: u32) -> Review;
            fn cancel_review() -> ();
            /// Judges a move in place of the one at that step of the main line. Nothing is saved.
            fn try_move(id: u32, step: u32, text: String) -> Attempt;
            /// Up to four of an army's moves to walk through, good and bad, by the saved review.
            fn key_moments(id: u32, army: Army) -> Vec<KeyMoment>;
            /// One thing that an army did well at the open table, and one to try. It takes no search.
            fn takeaway(army: Army) -> Takeaway;

            /// Answers once the files are read or the import is cancelled, with news of its progress.
            fn import_files(files: Vec<FileId>) -> ImportReport;
            /// Reads a report's doubtful files in that encoding, in place of the games that they gave.
            fn import_again(files: Vec<FileId>, encoding: String) -> ImportReport;
            /// Stops the imports under way. What they have stored so far is kept.
            fn cancel_import() -> ();
            /// One match as PGN.
            fn match_pgn(id: u32) -> String;
            /// A game of Teams as PGN4. No other match has that form.
            fn match_pgn4(id: u32) -> Option<String>;
            /// Writes every match that fits the query, whatever its offset and limit, as PGN.
            fn export_matches(query: Query, file: FileId) -> ExportReport;
            /// Writes every player's profile, and then every match.
            fn back_up(file: FileId) -> ExportReport;

            /// How many matches could not be saved, the open one included. Changes follow as news.
            fn unsaved_matches() -> u32;
            /// Those matches as PGN, from memory alone.
            fn unsaved_pgn() -> String;
        }
    };
}
