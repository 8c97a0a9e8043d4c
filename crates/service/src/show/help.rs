use std::cmp::Reverse;

use sixfold_ai::danger;
use sixfold_board::{Army, Cell};
use sixfold_rules::Move;
use sixfold_table::Table;

use super::scene::{name, one_per_target};
use crate::view::{Attack, Help};

/// An army that is not in the match gets no marks.
pub fn help(table: &Table, army: Army) -> Help {
    let position = table.position();
    let plays = position.outcome().is_none() && position.active_armies().any(|it| it == army);
    let cells = || position.board().cells().filter(|_| plays);
    let names = |cells: Vec<Cell>| cells.into_iter().map(|cell| name(position, cell)).collect();
    let is_loose = |&cell: &Cell| {
        position.piece_at(cell).is_some_and(|piece| piece.army == Some(army))
            && danger::can_be_won(position, cell)
    };
    let is_losing = |&legal: &Move| position.turn() == army && danger::loses_piece(position, legal);
    let attack = |cell| {
        let by = danger::attackers(position, army, cell, None);
        (!by.is_empty()).then(|| Attack { cell: name(position, cell), by: names(by) })
    };
    let mut loose: Vec<_> = cells().filter(is_loose).collect();
    loose.sort_by_key(|&cell| Reverse(position.piece_at(cell).map(|piece| piece.role.points())));
    Help {
        turn_id: table.turn_id(),
        army,
        loose: names(loose),
        losing: (one_per_target(position.legal_moves()).into_iter().filter(is_losing))
            .map(|legal| name(position, legal.from()) + &name(position, legal.to()))
            .collect(),
        attacks: cells().filter_map(attack).collect(),
    }
}
