//! Whether a multiplayer match that is down to two teams is worth playing on.

use sixfold_board::Army;
use sixfold_rules::{Position, Role, Victory};

use crate::estimate::teams;

/// The least that the last enemy team must be ahead by: in points' worth of pieces on the board,
/// and in the search's centipawns.
const MATERIAL_BEHIND: u32 = 9;
const SCORE_BEHIND: i32 = 900;

/// Whether the mover's team, for which a search has found `score`, has no hope left.
pub fn is_hopeless(position: &Position, score: i32, will_be_called: bool) -> bool {
    let options = position.options();
    let is_ours = |army: Army| options.allied(position.turn(), army);
    if !position.board().is_multiplayer() || score > -SCORE_BEHIND || teams(position).len() != 2 {
        return false;
    }
    let material = |ours: bool| -> u32 {
        let pieces = position.pieces().into_iter().map(|(_, piece)| piece);
        let owned = pieces.filter(|piece| piece.army.is_some_and(|army| is_ours(army) == ours));
        owned.map(|piece| piece.role).map(Role::points).sum()
    };
    let (ours, theirs) = (material(true), material(false));
    let points_decide = options.victory == Victory::Points || will_be_called;
    let may_hold_on = points_decide && position.leader().is_none_or(is_ours);
    theirs >= (ours + MATERIAL_BEHIND).max(2 * ours) && !may_hold_on
}
