//! Looking back over a match in play.

use sixfold_table::{Event, Happening, Record, Replay, Table};

use super::scene;
use crate::view::Scene;

/// The position just after a ply, with the falls that it brought. None if it has not been played.
pub fn past(table: &Table, ply: u32) -> Option<Scene> {
    let (history, record) = (table.history(), table.replay().record());
    let mut moves =
        history.entries().iter().filter(|it| matches!(it.happening, Happening::Move(_)));
    let events = if ply == 0 { 0 } else { moves.find(|entry| entry.ply == ply)?.events };
    let so_far = Record { start: record.start.clone(), events: record.events[..events].to_vec() };
    Some(scene(Replay::of(so_far).ok()?.position(), history.up_to(events)))
}

/// The ply that most raised the level below which the winners' estimate never fell again. A gain
/// that is soon given back counts for nothing, and neither does the last move.
pub(super) fn turning_point(table: &Table) -> Option<u32> {
    let winners = &table.position().outcome()?.winners;
    let share = |estimates: &[u8]| {
        winners.iter().map(|army| estimates.get(army.index()).copied().map(u32::from)).sum()
    };
    let mut shares: Vec<Option<u32>> = (table.replay().record().events.iter())
        .filter_map(|event| match event {
            Event::Move { estimates, .. } => Some(share(estimates)),
            Event::Pass => Some(None),
            _ => None,
        })
        .collect();
    shares.pop();
    let mut floor = u32::MAX;
    let rises = (1..shares.len()).rev().filter_map(|index| {
        floor = floor.min(shares[index]?);
        Some((floor.saturating_sub(shares[index - 1]?), index as u32 + 1))
    });
    rises.max().filter(|&(rise, _)| rise > 0).map(|(_, ply)| ply)
}
