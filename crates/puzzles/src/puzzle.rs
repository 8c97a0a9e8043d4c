use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardId};
use sixfold_notation::{parse_move, parse_position};
use sixfold_rules::{Move, Options};

use crate::{
    Theme,
    claim::Claim,
    prover::Effort,
    step::{Step, after, walk},
    themes,
};

/// No puzzle is kept whose proof takes more.
pub const PROOF: Effort = Effort::thorough(4_000_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Mate,
    /// At least that many points.
    Material(i32),
}

impl Goal {
    pub(crate) fn points(self) -> Option<i32> {
        if let Self::Material(points) = self { Some(points) } else { None }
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
    pub themes: Vec<Theme>,
    /// On the scale of a player's puzzle rating.
    pub difficulty: i32,
}

impl Puzzle {
    fn parse(&self, texts: &[String]) -> Option<Vec<Move>> {
        texts.iter().map(|text| parse_move(self.board.board(), text).ok()).collect()
    }

    pub(crate) fn steps(&self) -> Option<Vec<Step>> {
        let start = parse_position(&self.position, Options::default()).ok()?;
        let (moves, points) = (self.moves.into(), self.goal.points());
        let claim = Claim { solver: start.turn(), moves, points };
        walk(&start, claim, &self.parse(&self.solution)?)
    }

    /// The army that is mated.
    pub fn prey(&self) -> Option<Army> {
        let last = self.steps()?.pop()?;
        Some(after(&last.position, last.played)?.falls().first()?.army)
    }

    /// The moves that are right at one of the solver's steps.
    pub(crate) fn right_moves(&self, step: &Step) -> Option<Vec<Move>> {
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
        (themes::of(&steps) == self.themes).then_some(()).ok_or("its themes are others")
    }
}
