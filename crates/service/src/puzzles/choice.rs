//! Which built-in puzzle suits a player.

use std::collections::BTreeSet;

use fastrand::Rng;
use sixfold_board::BoardId;
use sixfold_puzzles::{Puzzle, Theme, built_in};
use sixfold_store::{DailyPuzzle, Profile, Rating};

use crate::players::ladder;

/// The difficulty that is wanted lies this far below the player's rating, give or take so much.
const EASIER: i32 = 100;
const GIVE_OR_TAKE: i32 = 80;
/// A puzzle that was missed, or solved, counts as this much further from that difficulty.
const MISSED_BEFORE: u32 = 250;
const SOLVED_BEFORE: u32 = 1_000;
/// A puzzle is drawn from this many of the nearest.
const NEAREST: usize = 8;

/// Before the first result it is that of a newcomer, or halfway to what the player said of themselves.
pub fn rating_of(profile: &Profile) -> Rating {
    let newcomer = Rating::default();
    match profile.first_rating {
        _ if profile.puzzle_rating.results > 0 => profile.puzzle_rating,
        Some(said) => Rating { mean: said.midpoint(newcomer.mean), ..newcomer },
        None => newcomer,
    }
}

/// Those on which the player has begun a match, or else Classic. A profile of library format 2
/// knows only their families.
fn boards_met(profile: &Profile) -> Vec<BoardId> {
    let is_met = |&board: &BoardId| {
        let family = ladder::family_of(board);
        let stands_for_family = board == ladder::board_of(family)
            && profile.standings.contains_key(family.name())
            && profile.boards.iter().all(|&other| ladder::family_of(other) != family);
        profile.boards.contains(&board) || stands_for_family
    };
    let met: Vec<_> = BoardId::ALL.iter().copied().filter(is_met).collect();
    if met.is_empty() { vec![BoardId::Classic] } else { met }
}

pub fn or_met(asked: &[BoardId], profile: &Profile) -> Vec<BoardId> {
    if asked.is_empty() { boards_met(profile) } else { asked.into() }
}

pub fn on_boards(boards: &[BoardId]) -> impl Iterator<Item = &'static Puzzle> {
    built_in().iter().filter(|puzzle| boards.contains(&puzzle.board))
}

pub fn themes_on(boards: &[BoardId]) -> Vec<Theme> {
    on_boards(boards).flat_map(Puzzle::all_themes).collect::<BTreeSet<_>>().into_iter().collect()
}

pub fn suited(
    profile: &Profile,
    among: impl Iterator<Item = &'static Puzzle>,
    random: &mut Rng,
) -> Option<&'static Puzzle> {
    let wanted =
        i32::from(rating_of(profile).mean) - EASIER + random.i32(-GIVE_OR_TAKE..=GIVE_OR_TAKE);
    let distance = |puzzle: &&Puzzle| {
        let tried = profile.puzzles.get(&puzzle.id);
        let staleness =
            tried.map_or(0, |&solved| if solved { SOLVED_BEFORE } else { MISSED_BEFORE });
        puzzle.difficulty.abs_diff(wanted) + staleness
    };
    let mut puzzles: Vec<_> = among.collect();
    random.shuffle(&mut puzzles);
    puzzles.sort_by_cached_key(distance);
    puzzles.truncate(NEAREST);
    random.choice(puzzles)
}

/// Once it has been tried, a day's puzzle stays, whatever happens to the rating and the boards.
fn tried_on(profile: &Profile, day: u32) -> Option<&DailyPuzzle> {
    profile.daily.as_ref().filter(|daily| daily.day == day)
}

/// The boards that the player has met take turns. Home asks at every launch, so no puzzle is read.
pub fn daily_board(profile: &Profile, day: u32) -> BoardId {
    let met = boards_met(profile);
    tried_on(profile, day).map_or(met[day as usize % met.len()], |daily| daily.board)
}

pub fn is_daily_solved(profile: &Profile, day: u32) -> bool {
    tried_on(profile, day).is_some_and(|daily| profile.puzzles.get(&daily.id) == Some(&true))
}

pub fn daily(profile: &Profile, day: u32) -> Option<&'static Puzzle> {
    let tried =
        tried_on(profile, day).and_then(|daily| built_in().iter().find(|it| it.id == daily.id));
    let board = [daily_board(profile, day)];
    tried.or_else(|| suited(profile, on_boards(&board), &mut Rng::with_seed(day.into())))
}
