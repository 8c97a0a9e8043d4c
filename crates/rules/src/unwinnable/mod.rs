//! Proofs that an army can never mate. They may miss a case, but never claim a false one.

use sixfold_board::Army;

use crate::{Position, with_state};

/// Whether it is proved that `army`, on a two-army board, cannot mate by any legal sequence.
/// Asked once, when the other army's clock runs out.
pub(crate) fn cannot_mate(position: &Position, army: Army) -> bool {
    with_state!(position.state(), state => state.of_army(army).len() == 1)
}

/// Whether it is proved that neither army can mate. Asked after every move of a tournament match.
pub(crate) fn is_dead(position: &Position) -> bool {
    position.board().armies().all(|army| cannot_mate(position, army))
}
