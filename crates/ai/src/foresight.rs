//! The falls that are a move away, which no count of features can see.

use std::iter::successors;

use sixfold_rules::{Fall, Move, Position};

use crate::line::after;

/// The position, and those in which one army after another has passed, for at most a round.
pub fn with_passes(position: Position) -> impl Iterator<Item = Position> {
    let armies = position.active_armies().count();
    successors(Some(position), |position| after(position, None)).take(armies)
}

/// The first fall that a move brings, and the position after it. An army that has no answer to
/// a check falls when its turn comes, unless one before it steps in.
fn fall_after(position: &Position, legal: Move) -> Option<(Fall, Position)> {
    let (next, so_far) = (after(position, Some(legal))?, position.falls().len());
    let is_mated = |army| next.is_in_check(army) && next.moves_of(army).is_empty();
    if next.falls().len() == so_far && !next.active_armies().any(is_mated) {
        return None;
    }
    with_passes(next).find_map(|later| Some((*later.falls().get(so_far)?, later)))
}

/// The falls that the mover's team can bring about with one move.
pub fn strikes(position: &Position) -> impl Iterator<Item = (Fall, Position)> {
    let is_ours = |army| position.options().allied(position.turn(), army);
    let falls = position.legal_moves().into_iter().filter_map(|legal| fall_after(position, legal));
    falls.filter(move |(fall, _)| fall.by.is_some_and(is_ours))
}

/// The position after a fall that the mover can bring about, or that no move of its can avert.
pub fn after_coming_fall(position: &Position) -> Option<Position> {
    let sequel = |legal| {
        let reply = || strikes(&after(position, Some(legal))?).next();
        fall_after(position, legal).or_else(reply)
    };
    let unavoidable = || {
        let mut sequels = position.legal_moves().into_iter().map(sequel);
        let first = sequels.next()??;
        sequels
            .all(|other| other.is_some_and(|(fall, _)| fall.army == first.0.army))
            .then_some(first)
    };
    strikes(position).next().or_else(unavoidable).map(|(_, later)| later)
}
