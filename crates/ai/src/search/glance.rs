//! The last resort, where there was no room to finish even the first depth.

use sixfold_rules::{Move, Position, with_state};

use super::tactics::{gain, wins_at_least};
use crate::line::after;

/// How a move looks one ply on: whether it ends the match, then what it safely takes.
pub fn glance(position: &Position, legal: Move) -> (i32, bool, i32) {
    let ending = after(position, Some(legal)).and_then(|next| next.verdict());
    let ending = ending.filter(|end| !end.is_draw());
    let verdict =
        ending.map_or(0, |end| if end.winners.contains(&position.turn()) { 1 } else { -1 });
    with_state!(position.engine(), state => (verdict, wins_at_least(state, legal, 0), gain(state, legal)))
}
