//! The kinds of puzzle, and the positions that suit them.

use std::ops::RangeInclusive;

use sixfold_rules::Position;

use sixfold_puzzles::{
    Goal,
    claim::Claim,
    prover::Effort,
    puzzle::{LEAST_POINTS, has_few_pieces},
};

/// A king with fewer men than this is mated in too many ways to be of interest.
const LEAST_DEFENDERS: usize = 4;
/// Between two armies, material is won only from about level: within these points of it.
const LEVEL_ENOUGH: RangeInclusive<i32> = -3..=1;
/// With more armies than this, no proof of a second move's material is short enough.
const MOST_ARMIES_FOR_TWO_MOVES: usize = 3;
const FIRST_LOOK_NODES: u64 = 8_000;
/// Enough for every reply of three armies.
const FREE_PIECE_NODES: u64 = 60_000;

pub const KINDS: usize = 5;

/// The positions that are mined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// Those of whole matches.
    Many,
    /// Those of matches that have been thinned out, for beginners.
    Few,
}

impl Pieces {
    /// In the order in which they are looked for.
    pub(super) fn kinds(self) -> [Kind; KINDS] {
        use Goal::*;
        let material = Material(LEAST_POINTS);
        match self {
            Self::Many => [(Mate, 1), (Mate, 2), (Mate, 3), (material, 1), (material, 2)],
            Self::Few => [(Mate, 1), (Mate, 2), (FreePiece, 1), (Fork, 2), (material, 2)],
        }
        .map(|(goal, moves)| Kind { goal, moves, pieces: self })
    }
}

#[derive(Clone, Copy)]
pub struct Kind {
    pub goal: Goal,
    pub moves: i32,
    pub pieces: Pieces,
}

impl Kind {
    pub fn claim(self, position: &Position) -> Claim {
        Claim { solver: position.turn(), moves: self.moves, points: self.goal.points() }
    }

    /// A short look that misses little.
    pub fn looks_true(self, position: &Position) -> bool {
        let is_small = self.moves <= 2 && !position.board().is_multiplayer();
        let nodes = if self.goal == Goal::FreePiece { FREE_PIECE_NODES } else { FIRST_LOOK_NODES };
        let hasty = !is_small || self.pieces == Pieces::Few;
        self.claim(position).holds(position, Effort { nodes, hasty }) == Some(true)
    }

    /// Whether such a puzzle would be worth having here.
    pub fn suits(self, position: &Position) -> bool {
        let (solver, armies) = (position.turn(), position.active_armies());
        let next = position.active_armies().find(|&army| army > solver);
        let pieces = position.pieces();
        let men = |army| pieces.iter().filter(move |(_, piece)| piece.army == army);
        let worth = |army| men(army).map(|(_, piece)| piece.role.points() as i32).sum::<i32>();
        let next = next.or(position.active_armies().next());
        let just_lost = position.report().capture.is_some_and(|it| it.piece.army == Some(solver));
        match self.goal {
            _ if self.pieces == Pieces::Few && !has_few_pieces(position) => false,
            Goal::Mate => self.pieces == Pieces::Few || men(next).count() > LEAST_DEFENDERS,
            // Taking back what was just taken wins nothing.
            _ if self.moves == 1 && just_lost => false,
            _ if self.pieces == Pieces::Few && self.moves > 1 => armies.count() == 2,
            _ if position.board().is_multiplayer() => {
                self.moves == 1 || armies.count() <= MOST_ARMIES_FOR_TWO_MOVES
            }
            _ => LEVEL_ENOUGH.contains(&(worth(Some(solver)) - worth(next))),
        }
    }
}
