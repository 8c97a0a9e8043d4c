//! Where a piece can go, with its routes.

use sixfold_ai::danger;
use sixfold_board::{Army, Cell};
use sixfold_rules::{Piece, Position, Role};

use super::{
    board::route,
    scene::{name, one_per_target},
};
use crate::view::Reach;

/// Where the piece on a cell could go on its army's next turn. A pawn that waits for that turn may
/// find something to take on any cell that it attacks, so those cells count too.
pub fn reach(position: &Position, from: Cell) -> Vec<Reach> {
    let mut reach = present_reach(position, from);
    let waits = |&army: &Army| position.turn() != army && position.outcome().is_none();
    if let Some(army) = army_at(position, from).filter(waits) {
        for &to in pawn_attacks(position, from) {
            let capture = target(position, army, from, to);
            if position.king(army) != Some(to) && reach.iter().all(|it| it.to != capture.to) {
                reach.push(capture);
            }
        }
    }
    reach
}

/// Where the piece on a cell could go if its army were to move in this very position.
pub(super) fn present_reach(position: &Position, from: Cell) -> Vec<Reach> {
    let Some(army) = army_at(position, from) else { return Vec::new() };
    let moves = one_per_target(position.moves_of(army)).into_iter().filter(|it| it.from() == from);
    moves.map(|it| target(position, army, from, it.to())).collect()
}

fn army_at(position: &Position, cell: Cell) -> Option<Army> {
    position.piece_at(cell)?.army
}

/// None if the piece is no pawn.
fn pawn_attacks(position: &Position, from: Cell) -> &[Cell] {
    match position.piece_at(from) {
        Some(Piece { role: Role::Pawn, army: Some(army) }) => {
            &position.board().pawn_moves(army, from).captures
        }
        _ => &[],
    }
}

fn target(position: &Position, army: Army, from: Cell, to: Cell) -> Reach {
    Reach {
        to: name(position, to),
        captures: pawn_attacks(position, from).contains(&to)
            || position.piece_at(to).is_some_and(|piece| piece.army != Some(army)),
        route: route(position.board(), &position.route(from, to)),
        attackers: (danger::attackers(position, army, to, Some(from)).into_iter())
            .map(|cell| name(position, cell))
            .collect(),
    }
}
