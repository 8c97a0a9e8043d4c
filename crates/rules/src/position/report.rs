//! What a move did.

use std::sync::Arc;

use sixfold_board::{Army, Cell};

use super::Position;
use crate::{Fall, Fate, Move, Piece};

/// A piece that a move took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// Where it stood, which for en passant is not the move's target.
    pub cell: Cell,
    /// What it was.
    pub piece: Piece,
}

/// A fall, and what came of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FallReport {
    /// Who fell, why, and to whose credit.
    pub fall: Fall,
    /// What became of the pieces.
    pub fate: Fate,
    /// With a checkmate that was cleared off the board: the position as the mate stood, for display.
    pub mate: Option<Arc<Position>>,
}

/// All that one move, pass, resignation or flag fall did. See [`Position::report`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The army that moved, if the action was a move.
    pub mover: Option<Army>,
    /// The piece that it captured.
    pub capture: Option<Capture>,
    /// The marked pawn, where a capture on Four-player took that too.
    pub second_capture: Option<Capture>,
    /// The rook's part, if it castled.
    pub castling_rook: Option<Move>,
    /// The falls that followed, in order.
    pub falls: Vec<FallReport>,
}
