use serde::{Deserialize, Serialize};
use sixfold_ai::danger;
use sixfold_board::{Army, BoardId};
use sixfold_notation::{parse_move, parse_position};
use sixfold_rules::{Move, Options, Position};

use crate::{
    Theme,
    claim::Claim,
    prover::Effort,
    step::{Step, after, walk},
    themes,
};

/// No puzzle is kept whose proof takes more.
pub const PROOF: Effort = Effort::thorough(4_000_000);
/// Less than this is no win of material.
pub const LEAST_POINTS: i32 = 2;
/// An easy puzzle has no more pieces than this, on a board for two and on a larger one.
const FEW_PIECES: [usize; 2] = [12, 16];

pub fn has_few_pieces(position: &Position) -> bool {
    position.pieces().len() <= FEW_PIECES[usize::from(position.board().is_multiplayer())]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Mate,
    /// At least that many points.
    Material(i32),
    /// The capture of a piece that nothing guards. No other move wins material.
    FreePiece,
    /// No other move wins material. The solver is asked for the fork alone, and is shown the rest.
    Fork,
}

impl Goal {
    pub fn points(self) -> Option<i32> {
        match self {
            Self::Mate => None,
            Self::Material(points) => Some(points),
            Self::FreePiece | Self::Fork => Some(LEAST_POINTS),
        }
    }
}

/// It is played under the usual options, and solved by the army to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: String,
    pub board: BoardId,
    pub position: String,
    pub goal: Goal,
    /// The solver's moves.
    pub moves: u8,
    /// With every army's replies. It ends with the solver's last move.
    pub solution: Vec<String>,
    /// The last moves that mate as well.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_mates: Vec<String>,
    /// Those of the solution. See [`Self::all_themes`].
    pub themes: Vec<Theme>,
    /// On the scale of a player's puzzle rating.
    pub difficulty: i32,
}

impl Puzzle {
    fn parse(&self, texts: &[String]) -> Option<Vec<Move>> {
        texts.iter().map(|text| parse_move(self.board.board(), text).ok()).collect()
    }

    pub fn steps(&self) -> Option<Vec<Step>> {
        let start = parse_position(&self.position, Options::default()).ok()?;
        let (moves, points) = (self.moves.into(), self.goal.points());
        let claim = Claim { solver: start.turn(), moves, points };
        walk(&start, claim, &self.parse(&self.solution)?)
    }

    /// One move is asked for, among few pieces.
    pub fn is_easy(&self) -> bool {
        let start = || parse_position(&self.position, Options::default());
        let is_short =
            matches!((self.goal, self.moves), (Goal::FreePiece | Goal::Fork, _) | (Goal::Mate, 1));
        is_short && start().is_ok_and(|start| has_few_pieces(&start))
    }

    /// That of its goal, and those of its solution.
    pub fn all_themes(&self) -> impl Iterator<Item = Theme> {
        let of_goal = match (self.goal, self.moves) {
            (Goal::FreePiece, _) => Some(Theme::FreePiece),
            (Goal::Mate, 1) => Some(Theme::MateInOne),
            (Goal::Mate, 2) => Some(Theme::MateInTwo),
            (Goal::Mate, _) => Some(Theme::MateInThree),
            (Goal::Material(_) | Goal::Fork, _) => None,
        };
        of_goal.into_iter().chain(self.themes.iter().copied())
    }

    /// Whether a free piece is unguarded, and a fork is no more than a fork.
    pub fn shows_its_goal(&self, steps: &[Step]) -> bool {
        let Step { position, played, claim } = &steps[0];
        let is_unguarded = after(position, *played).is_some_and(|next| {
            danger::attackers(&next, claim.solver, played.to(), None).is_empty()
        });
        let captures = position.captured_by(*played).is_some();
        match self.goal {
            Goal::FreePiece => captures && is_unguarded,
            Goal::Fork => !captures && is_unguarded && self.themes.contains(&Theme::Fork),
            Goal::Mate | Goal::Material(_) => true,
        }
    }

    /// The army that is mated.
    pub fn prey(&self) -> Option<Army> {
        let last = self.steps()?.pop()?;
        Some(after(&last.position, last.played)?.falls().first()?.army)
    }

    /// The moves that are right at one of the solver's steps.
    pub fn right_moves(&self, step: &Step) -> Option<Vec<Move>> {
        let others = if step.claim.moves == 1 { self.parse(&self.other_mates)? } else { vec![] };
        Some([vec![step.played], others].concat())
    }

    /// Proves all that the puzzle says, or tells what does not hold.
    pub fn prove(&self) -> Result<(), &'static str> {
        let steps = self.steps().ok_or("its position or a move is not legal")?;
        let last = steps.last().filter(|last| last.is_solvers() && last.claim.moves == 1);
        last.ok_or("it does not end with the solver's last move")?;
        for step in steps.iter().filter(|step| step.is_solvers()) {
            let found =
                step.claim.solutions(&step.position, PROOF).ok_or("its proof is too long")?;
            let right = self.right_moves(step).ok_or("a mate cannot be read")?;
            if !right.iter().all(|it| found.contains(it)) {
                return Err("its solution can be met");
            } else if found.len() > right.len() {
                return Err("it has another solution");
            }
        }
        self.shows_its_goal(&steps).then_some(()).ok_or("its goal is another")?;
        (themes::of(&steps) == self.themes).then_some(()).ok_or("its themes are others")
    }
}
