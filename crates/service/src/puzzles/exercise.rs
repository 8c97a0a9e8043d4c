//! What is to be solved, how it is chosen, and what solving it does to a profile.

use sixfold_board::BoardId;
use sixfold_notation::{parse_move, parse_position};
use sixfold_puzzles::{Goal, Puzzle, built_in};
use sixfold_rules::{Options, Position};
use sixfold_store::{Mistake, Profile};
use sixfold_table::{Seat, Start};

use super::view::{PuzzleAim, PuzzleGoal, PuzzleVerdict, PuzzleView};
use crate::{Fault, players::rating, show, view::Hint};

/// One puzzle in this many is a mistake of the player's own, while there are any.
const OWN_EVERY: u32 = 3;
/// A puzzle is drawn from this many, the nearest to a little below the player's rating.
const NEAREST: usize = 8;
const EASIER: i32 = 100;

pub(crate) enum Exercise {
    BuiltIn(Puzzle),
    Own(Mistake),
}

pub(crate) fn aim_of(&Puzzle { board, goal, moves, .. }: &Puzzle) -> PuzzleAim {
    let goal = if goal == Goal::Mate {
        PuzzleGoal::Mate { moves }
    } else {
        PuzzleGoal::Material { moves }
    };
    PuzzleAim { board, goal }
}

impl Exercise {
    /// The one to follow `count` others, of which `latest` was the last. Those that were never
    /// tried come before those that were missed, and those before the solved.
    pub fn choose(
        profile: &Profile,
        board: Option<BoardId>,
        (count, latest): (u32, &str),
        random: &mut fastrand::Rng,
    ) -> Option<Self> {
        let fits = |id: &str, on: BoardId| id != latest && board.is_none_or(|board| board == on);
        let is_due = |it: &&Mistake| {
            parse_position(&it.position, it.options).is_ok_and(|at| fits(&it.id, at.board().id()))
        };
        if count.is_multiple_of(OWN_EVERY)
            && let Some(mistake) = profile.mistakes.iter().find(is_due)
        {
            return Some(Self::Own(mistake.clone()));
        }
        let wanted = i32::from(profile.puzzle_rating.mean) - EASIER;
        let state = |puzzle: &Puzzle| profile.puzzles.get(&puzzle.id);
        let mut fitting: Vec<_> = built_in().iter().filter(|it| fits(&it.id, it.board)).collect();
        let freshest = fitting.iter().map(|it| state(it)).min()?;
        fitting.retain(|it| state(it) == freshest);
        random.shuffle(&mut fitting);
        fitting.sort_by_key(|it| it.difficulty.abs_diff(wanted));
        fitting.truncate(NEAREST);
        random.choice(fitting).cloned().map(Self::BuiltIn)
    }

    pub fn id(&self) -> &str {
        match self {
            Self::BuiltIn(Puzzle { id, .. }) | Self::Own(Mistake { id, .. }) => id,
        }
    }

    pub fn built_in(&self) -> Option<&Puzzle> {
        if let Self::BuiltIn(puzzle) = self { Some(puzzle) } else { None }
    }

    pub fn start(&self) -> Result<Start, Fault> {
        let (text, options) = match self {
            Self::BuiltIn(puzzle) => (&puzzle.position, Options::default()),
            Self::Own(mistake) => (&mistake.position, mistake.options),
        };
        let board = parse_position(text, options)?.board();
        let seats = vec![Seat::default(); board.armies().len()];
        Ok(Start { position: Some(text.clone()), options, ..Start::new(board.id(), seats) })
    }

    /// None once it is solved.
    pub fn right_move(&self, plies: u32) -> Option<&String> {
        match self {
            Self::BuiltIn(puzzle) => puzzle.solution.get(plies as usize),
            Self::Own(mistake) => (plies == 0).then_some(&mistake.best),
        }
    }

    /// A new search may differ from the review's, but the review's two moves keep their verdicts.
    pub fn overrule(&self, tried: &str, verdict: PuzzleVerdict) -> PuzzleVerdict {
        match self {
            Self::Own(mistake) if mistake.played == tried => PuzzleVerdict::Wrong,
            Self::Own(mistake) if mistake.best == tried => PuzzleVerdict::Solved,
            _ => verdict,
        }
    }

    pub fn view(&self, start: &Position, rating: i16) -> Result<PuzzleView, Fault> {
        let aim = match self {
            Self::BuiltIn(puzzle) => aim_of(puzzle),
            Self::Own(mistake) => {
                let played = parse_move(start.board(), &mistake.played)?;
                let Hint { san, from, to, .. } = show::hint(start, played, 0);
                PuzzleAim { board: start.board().id(), goal: PuzzleGoal::Better { san, from, to } }
            }
        };
        Ok(PuzzleView {
            aim,
            scene: show::scene(start, &[]),
            prey: self.built_in().and_then(Puzzle::prey),
            themes: self.built_in().map(|puzzle| puzzle.themes.clone()).unwrap_or_default(),
            difficulty: self.built_in().map(|puzzle| puzzle.difficulty),
            rating,
        })
    }

    /// Only the first result of a built-in puzzle is rated, and none after a hint. A mistake goes
    /// to the back until it is put right without one.
    pub fn note(&self, profile: &mut Profile, solved: bool, hinted: bool) {
        match self {
            Self::BuiltIn(puzzle) if !hinted && !profile.puzzles.contains_key(&puzzle.id) => {
                profile.puzzle_rating =
                    rating::after_duel(profile.puzzle_rating, puzzle.difficulty, solved);
            }
            Self::BuiltIn(_) => {}
            Self::Own(mistake) => {
                profile.mistakes.retain(|other| other.id != mistake.id);
                profile.mistakes.extend((!solved || hinted).then(|| mistake.clone()));
            }
        }
        *profile.puzzles.entry(self.id().into()).or_default() |= solved;
    }
}
