//! What could be done to an army before its next turn.

use sixfold_board::Army;
use sixfold_rules::{Move, Position, Role, with_state};

use crate::{
    estimate::WORTH_TAKING,
    foresight::{strikes, with_passes},
    search::tactics::wins_at_least,
};

/// Whether the exchange that a capture begins brings at least so many centipawns.
pub fn exchange_yields(position: &Position, capture: Move, least: i32) -> bool {
    with_state!(position.engine(), state => wins_at_least(state, capture, least))
}

/// The turns that come before the army's next, if nobody moves meanwhile.
fn turns_before(position: &Position, army: Army) -> impl Iterator<Item = Position> {
    with_passes(position.clone()).take_while(move |turn| turn.turn() != army)
}

pub fn faces_mate(position: &Position, army: Army) -> bool {
    turns_before(position, army).any(|turn| strikes(&turn).any(|(fall, _)| fall.army == army))
}

/// The army's dearest piece that can be won before its next turn.
pub fn dearest_prey(position: &Position, army: Army) -> Option<Role> {
    let prey = |turn: Position| {
        let won = |capture: Move| {
            let piece = turn.piece_at(turn.captured_by(capture)?)?;
            let is_prey = piece.army == Some(army) && piece.role != Role::King;
            (is_prey && exchange_yields(&turn, capture, WORTH_TAKING)).then_some(piece.role)
        };
        turn.legal_moves().into_iter().filter_map(won).max()
    };
    turns_before(position, army).filter_map(prey).max()
}
