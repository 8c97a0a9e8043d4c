//! Looking back over a match in play.

use sixfold_table::{Entry, Event, Happening, Record, Replay, Table};

use super::scene::scene_in_play;
use crate::view::Scene;

/// The position just after a ply, with the falls that it brought. None if it has not been played.
pub fn past(table: &Table, ply: u32) -> Option<Scene> {
    let (history, record) = (table.history(), table.replay().record());
    let mut moves =
        history.entries().iter().filter(|it| matches!(it.happening, Happening::Move(_)));
    let events = if ply == 0 { 0 } else { moves.find(|entry| entry.ply == ply)?.events };
    let so_far = Record { start: record.start.clone(), events: record.events[..events].to_vec() };
    Some(scene_in_play(Replay::of(so_far).ok()?.position(), history.up_to(events)))
}

/// The ply that most raised the level below which the winners' estimate never fell again. A gain
/// that is soon given back counts for nothing, and neither does the last move. Among three armies
/// or more, estimates swing with whose turn it is, so only the winners' own moves are compared.
pub(super) fn turning_point(table: &Table) -> Option<u32> {
    let position = table.position();
    let (winners, events) = (&position.outcome()?.winners, &table.replay().record().events);
    let share = |entry: &Entry| {
        let Happening::Move(played) = &entry.happening else { return None };
        let Event::Move { estimates, .. } = &events[entry.events - 1] else { return None };
        let counts = !position.board().is_multiplayer() || winners.contains(&played.army);
        let own = winners.iter().map(|army| estimates.get(army.index()).copied().map(u32::from));
        let share = own.sum::<Option<u32>>()?;
        (counts && entry.ply < table.replay().plies()).then_some((entry.ply, share))
    };
    let shares: Vec<_> = table.history().entries().iter().filter_map(share).collect();
    let mut floor = u32::MAX;
    let steps = shares.iter().zip(shares.iter().skip(1));
    let rises = steps.rev().map(|(&(_, before), &(ply, after))| {
        floor = floor.min(after);
        (floor.saturating_sub(before), ply)
    });
    rises.max().filter(|&(rise, _)| rise > 0).map(|(_, ply)| ply)
}
