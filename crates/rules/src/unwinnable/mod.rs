//! Proofs that an army can never mate. They may miss a case, but never claim a false one.
//! `docs/unwinnable.md` gives the method.

mod grid;
mod material;
mod nets;
mod reach;
mod search;
#[cfg(test)]
mod soundness;

use sixfold_board::Army;

use crate::{Position, engine::AnyState, with_state};

/// Work is counted in nodes, never in time, so that every machine gives the same verdict.
const NODES_AT_FLAG_FALL: u32 = 160_000;
const NODES_AFTER_A_MOVE: u32 = 32_000;

/// Whether it is proved that `army`, on a two-army board, cannot mate by any legal sequence.
/// Asked once, when the other army's clock runs out.
pub(crate) fn cannot_mate(position: &Position, army: Army) -> bool {
    prove(position, army, NODES_AT_FLAG_FALL)
}

/// Whether it is proved that neither army can mate. Asked after every move of a tournament match.
pub(crate) fn is_dead(position: &Position) -> bool {
    position.board().armies().all(|army| prove(position, army, NODES_AFTER_A_MOVE))
}

fn prove(position: &Position, army: Army, nodes: u32) -> bool {
    match position.state() {
        AnyState::One(state) if position.board().is_orthodox() => {
            search::finds_no_mate(state, army, nodes)
        }
        other => with_state!(other, state => state.of_army(army).len() == 1),
    }
}
