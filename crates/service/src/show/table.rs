use std::{collections::HashSet, time::Duration};

use sixfold_notation::{write_move, write_san};
use sixfold_rules::{Draws, Game};
use sixfold_table::{Actor, Entry, Happening, Table, millis};

use super::{past::turning_point, scene};
use crate::view::{
    ClaimView, ClockView, HistoryDelta, HistoryEntry, PlayingTimeView, TableView, Told,
};

pub fn history(entries: &[Entry]) -> Vec<HistoryEntry> {
    let told = |entry: &Entry| match entry.happening.clone() {
        Happening::Move(played) => Told::Move {
            army: played.army,
            round: played.round,
            san: played.san,
            fen: played.fen,
            taken: played.taken.map(scene::taken),
        },
        Happening::Fall(fall, fate) => {
            Told::Fall { fall, fate, mate: entry.mate.as_deref().map(scene::mate) }
        }
        Happening::Options(options) => Told::Options { options },
        Happening::TakeOver { from, army } => Told::TakeOver { from, army },
        Happening::LastRound => Told::LastRound,
        Happening::End(result) => Told::End { result },
    };
    entries.iter().map(|entry| HistoryEntry { ply: entry.ply, told: told(entry) }).collect()
}

/// Trying every move copies the game for each, and only these histories can make it worthwhile.
fn one_move_from_a_claim(game: &Game) -> bool {
    const QUIET_PLIES_TO_CLAIM: u32 = 100;
    let mut seen = HashSet::new();
    game.position().quiet() + 1 >= QUIET_PLIES_TO_CLAIM
        || game.repeatable_keys().iter().any(|key| !seen.insert(key))
}

/// A claim that needs a move is listed only when the present position allows none.
fn claims(game: &Game) -> Vec<ClaimView> {
    let position = game.position();
    let now = game.claims();
    if !now.is_empty()
        || position.options().draws != Draws::Tournament
        || !one_move_from_a_claim(game)
    {
        return now.into_iter().map(|reason| ClaimView { reason, with: None, san: None }).collect();
    }
    let with_move = |legal| {
        Some(ClaimView {
            reason: *game.claims_after(legal).first()?,
            with: Some(write_move(position.board(), legal)),
            san: Some(write_san(position, legal)),
        })
    };
    position.legal_moves().into_iter().filter_map(with_move).collect()
}

fn clock(table: &Table, now: Duration) -> Option<ClockView> {
    let armies = table.position().board().armies();
    let controls: Vec<_> = armies.clone().map(|army| table.control(army)).collect();
    let control = table.replay().record().start.clock.or(controls.iter().find_map(|&own| own))?;
    let left = armies.map(|army| table.time_left(army, now).map_or(0, millis)).collect();
    Some(ClockView { control, controls, left, running: table.running_clock() })
}

fn playing_time(table: &Table, now: Duration) -> Option<PlayingTimeView> {
    Some(PlayingTimeView {
        left_ms: millis(table.playing_time_left(now)?),
        running: table.playing_time_runs(),
        last_round: table.replay().last_round().map(<[_]>::to_vec),
    })
}

/// The view for one viewer, who already has the history as it stood at revision `since`. What
/// the table does not know, its id and how saving goes, is left for the caller.
pub fn table(table: &Table, viewer: &Actor, since: Option<u32>, now: Duration) -> TableView {
    let (position, entries) = (table.position(), table.history().entries());
    let keep = since.map_or(0, |since| entries.partition_point(|entry| entry.revision <= since));
    let owner = *viewer == Actor::Owner;
    let yours = position.board().armies().filter(|&army| table.controls(viewer, army));
    TableView {
        table: 0,
        revision: table.revision(),
        turn_id: table.turn_id(),
        scene: scene::scene_in_play(position, entries),
        plies: table.replay().plies(),
        history: HistoryDelta { keep: keep as u32, entries: history(&entries[keep..]) },
        seats: table.replay().seats().to_vec(),
        start_position: table.replay().record().start.position.clone(),
        shuffled: table.replay().record().start.arrangement().is_some(),
        rematch: table.rematch(),
        yours: yours.collect(),
        owner,
        can_move: position.outcome().is_none()
            && table.controls(viewer, position.turn())
            && !table.mover_is_held(),
        can_undo: owner && table.can_undo(),
        can_redo: owner && table.can_redo(),
        pauses: table.pauses(),
        thinking: table.ai_to_move().map(|(army, _)| army),
        clock: clock(table, now),
        playing_time: playing_time(table, now),
        claims: claims(table.game()),
        draw: table.draw_poll().clone(),
        takeback: table.takeback_poll().clone(),
        call: table.call_poll().clone(),
        resigning: table.resignation_offer(),
        unseated: table.undecided().filter(|&army| table.controls(viewer, army)).collect(),
        free_armies: table.free_armies().collect(),
        awaits_choice: table.awaits_choice(),
        turning_point: turning_point(table),
        match_id: None,
        save_fault: None,
        link: None,
    }
}
