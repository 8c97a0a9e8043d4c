//! What is to be solved, how it is chosen, and what solving it does to a profile.

use sixfold_board::BoardId;
use sixfold_notation::{parse_move, parse_position};
use sixfold_puzzles::{Goal, Puzzle, Theme};
use sixfold_rules::{Options, Position};
use sixfold_store::{Mistake, Profile};
use sixfold_table::{Seat, Start};

use super::{
    choice,
    view::{PuzzleAim, PuzzleGoal, PuzzleVerdict, PuzzleView},
};
use crate::{Fault, players::rating, show, view::Hint};

/// One puzzle in this many is a mistake of the player's own, while there are any.
const OWN_EVERY: u32 = 3;

pub(crate) enum Exercise {
    BuiltIn(&'static Puzzle),
    Own(Mistake),
}

fn aim_of(&Puzzle { board, goal, moves, .. }: &Puzzle) -> PuzzleAim {
    let goal = match goal {
        Goal::Mate => PuzzleGoal::Mate { moves },
        Goal::Material(_) => PuzzleGoal::Material { moves },
        Goal::FreePiece => PuzzleGoal::FreePiece,
        Goal::Fork => PuzzleGoal::Fork,
    };
    PuzzleAim { board, goal }
}

impl Exercise {
    /// The one to follow `count` others, of which `latest` was the last. A mistake has no theme.
    /// It is on a board that the player has met, even if the match was an imported one.
    pub fn choose(
        profile: &Profile,
        (boards, theme): (&[BoardId], Option<Theme>),
        (count, latest): (u32, &str),
        random: &mut fastrand::Rng,
    ) -> Option<Self> {
        let is_due = |it: &&Mistake| {
            let is_wanted = |at: Position| boards.is_empty() || boards.contains(&at.board().id());
            it.id != latest && parse_position(&it.position, it.options).is_ok_and(is_wanted)
        };
        let boards = choice::or_met(boards, profile);
        let theme = theme.filter(|theme| choice::themes_on(&boards).contains(theme));
        if theme.is_none()
            && count.is_multiple_of(OWN_EVERY)
            && let Some(mistake) = profile.mistakes.iter().find(is_due)
        {
            return Some(Self::Own(mistake.clone()));
        }
        let fitting = || {
            let fits =
                |it: &&Puzzle| theme.is_none_or(|theme| it.all_themes().any(|it| it == theme));
            choice::on_boards(&boards).filter(fits)
        };
        let another = choice::suited(profile, fitting().filter(|it| it.id != latest), random);
        another.or_else(|| fitting().next()).map(Self::BuiltIn)
    }

    pub fn id(&self) -> &str {
        match self {
            Self::BuiltIn(puzzle) => &puzzle.id,
            Self::Own(mistake) => &mistake.id,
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
        Ok(Start { position: Some(text.clone()), options, ..Start::new(board.spec(), seats) })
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

    pub fn view(
        &self,
        start: &Position,
        profile: &Profile,
        boards: &[BoardId],
    ) -> Result<PuzzleView, Fault> {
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
            themes: self.built_in().map(|puzzle| puzzle.all_themes().collect()).unwrap_or_default(),
            themes_on_offer: choice::themes_on(&choice::or_met(boards, profile)),
            difficulty: self.built_in().map(|puzzle| puzzle.difficulty),
            rating: choice::rating_of(profile).mean,
        })
    }

    /// Only the first result of a built-in puzzle is rated, and none after a hint. A mistake goes
    /// to the back until it is put right without one.
    pub fn note(&self, profile: &mut Profile, solved: bool, hinted: bool) {
        match self {
            Self::BuiltIn(puzzle) if !hinted && !profile.puzzles.contains_key(&puzzle.id) => {
                profile.puzzle_rating =
                    rating::after_duel(choice::rating_of(profile), puzzle.difficulty, solved);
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
