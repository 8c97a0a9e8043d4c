//! Proofs that an army can never mate. They may miss a case, but never claim a false one.
//! `docs/unwinnable.md` gives the method.

mod grid;
mod lone_piece;
mod material;
mod nets;
mod reach;
mod search;
#[cfg(test)]
mod soundness;

use sixfold_board::Army;

use crate::{
    Position,
    engine::{AnyState, State},
    with_state,
};

/// Work is counted in nodes, never in time, so that every machine gives the same verdict.
const NODES_AT_FLAG_FALL: u32 = 160_000;
const NODES_AFTER_A_MOVE: u32 = 32_000;

/// Whether it is proved that `army`, on a two-army board, cannot mate by any legal sequence.
/// Asked once, when the other army's clock runs out.
pub(crate) fn cannot_mate(position: &Position, army: Army) -> bool {
    match orthodox(position) {
        Some(state) => search::finds_no_mate(state, army, NODES_AT_FLAG_FALL),
        None => with_state!(position.state(), state => lone_piece::is_insufficient(state, army)),
    }
}

/// Whether it is proved that neither army can mate, which is tried on the orthodox board alone.
/// Asked after every move of a tournament match.
pub(crate) fn is_dead(position: &Position) -> bool {
    orthodox(position).is_some_and(|state| {
        let mut armies = position.board().armies();
        armies.all(|army| search::finds_no_mate(state, army, NODES_AFTER_A_MOVE))
    })
}

fn orthodox(position: &Position) -> Option<&State<1>> {
    match position.state() {
        AnyState::One(state) if position.board().is_orthodox() => Some(state),
        _ => None,
    }
}
