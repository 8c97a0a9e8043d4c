//! How near an army's pawns are to promoting.

use std::iter::successors;

use sixfold_ai::danger::attackers;
use sixfold_board::{Army, Cell};
use sixfold_rules::{Piece, Position, Role};

/// For each pawn, its own cell and those that it passes on its way to promote.
fn roads(position: &Position, army: Army) -> impl Iterator<Item = Vec<Cell>> {
    let (board, pawn) = (position.board(), Some(Piece { role: Role::Pawn, army: Some(army) }));
    let road = move |cell| successors(Some(cell), |&at| board.pawn_moves(army, at).step).collect();
    board.cells().filter(move |&cell| position.piece_at(cell) == pawn).map(road)
}

fn moves_along(position: &Position, army: Army, road: &[Cell]) -> usize {
    road.len() - 1 - usize::from(position.board().pawn_moves(army, road[0]).double_step.is_some())
}

/// The moves that the army's foremost pawn would need if nothing stood in its way.
pub fn moves_to_promote(position: &Position, army: Army) -> Option<usize> {
    roads(position, army).map(|road| moves_along(position, army, &road)).min()
}

/// The same for the foremost pawn that nothing blocks or can take on its way.
pub(crate) fn moves_to_run_through(position: &Position, army: Army) -> Option<usize> {
    let is_clear = |road: &Vec<Cell>| {
        road[1..].iter().all(|&cell| position.piece_at(cell).is_none())
            && road.iter().all(|&cell| attackers(position, army, cell, None).is_empty())
    };
    roads(position, army).filter(is_clear).map(|road| moves_along(position, army, &road)).min()
}
