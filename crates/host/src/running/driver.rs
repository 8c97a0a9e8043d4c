//! The task behind a running table. It sleeps unless an AI is to act, a clock runs or a save is owed.

use std::{future::pending, pin::pin, sync::Arc, time::Duration};

use sixfold_ai::{Level, Request, accepts_draw};
use sixfold_board::Army;
use sixfold_notation::write_move;
use sixfold_rules::{Game, Options};
use sixfold_table::{Actor, Command};
use tokio::time::{Instant, sleep, sleep_until};

use super::{Guarded, Shared};
use crate::{lock, view::Pace};

const SAVE_RETRY: Duration = Duration::from_secs(2);
const HURRIED_NODES: u64 = 3_000;
/// The pace may use at most this fraction of an AI's remaining time on a move.
const PACE_SHARE_OF_CLOCK: u32 = 100;

/// All that an AI's move depends on. When it changes, the search starts again.
#[derive(Clone, Copy, PartialEq)]
struct Turn {
    id: u32,
    army: Army,
    level: u8,
    options: Options,
    pace: Pace,
}

fn ai_turn(guarded: &Guarded) -> Option<Turn> {
    let table = &guarded.table;
    let (army, level) = table.ai_to_move()?;
    Some(Turn {
        id: table.turn_id(),
        army,
        level,
        options: table.position().options(),
        pace: guarded.pace,
    })
}

pub(super) async fn drive(shared: Arc<Shared>) {
    let mut revisions = shared.revisions.subscribe();
    let mut turn = None;
    let mut thinking = pin!(play(&shared, turn));
    loop {
        revisions.mark_unchanged();
        answer_draw_offer(&shared).await;
        let (wanted, alarm) = {
            let guarded = lock(&shared.guarded);
            let retry = guarded.table.unsaved().map(|_| SAVE_RETRY);
            (
                ai_turn(&guarded),
                guarded.table.until_due(shared.epoch.elapsed()).into_iter().chain(retry).min(),
            )
        };
        if wanted != turn {
            turn = wanted;
            thinking.set(play(&shared, turn));
        }
        tokio::select! {
            _ = revisions.changed() => {}
            () = sleep(alarm.unwrap_or_default()), if alarm.is_some() => {
                shared.change(|guarded, now| guarded.table.tick(now));
            }
            () = &mut thinking => {
                turn = None;
                thinking.set(play(&shared, turn));
            }
        }
    }
}

async fn wants_draw(game: &Game, army: Army) -> bool {
    let game = game.clone();
    tokio::task::spawn_blocking(move || accepts_draw(&game, army)).await.unwrap_or(false)
}

async fn answer_draw_offer(shared: &Shared) {
    let asked = {
        let table = &lock(&shared.guarded).table;
        table.ai_to_answer().map(|army| (army, table.game().clone()))
    };
    let Some((army, game)) = asked else { return };
    let accepts = wants_draw(&game, army).await;
    let answer = if accepts { Command::AgreeDraw { army } } else { Command::DeclineDraw { army } };
    // It is refused only if the offer has lapsed meanwhile.
    let _ = shared.act(&Actor::Ai(army), answer);
}

/// Makes an AI's move. With no turn to play it never finishes.
async fn play(shared: &Shared, turn: Option<Turn>) {
    let Some(turn) = turn else { return pending().await };
    let began = Instant::now();
    let (game, clock) = {
        let table = &lock(&shared.guarded).table;
        let control = table.control(turn.army);
        let increment = control.map(|control| Duration::from_secs(control.increment.into()));
        (table.game().clone(), table.time_left(turn.army, shared.epoch.elapsed()).zip(increment))
    };
    let request = Request {
        level: Level::new(turn.level).unwrap_or_default(),
        nodes: turn.pace.hurry.then_some(HURRIED_NODES),
        clock,
        seed: fastrand::u64(..),
        ..Request::default()
    };
    let Some(report) = shared.ai.search(game.clone(), request).await else {
        // Either the match has just ended or the search failed; neither may spin.
        return sleep(SAVE_RETRY).await;
    };
    let text = write_move(game.position().board(), report.best);
    let claimable_now = !game.claims().is_empty();
    let claimable = claimable_now || !game.claims_after(report.best).is_empty();
    let command = if claimable && wants_draw(&game, turn.army).await {
        Command::Claim { with: (!claimable_now).then_some(text), turn: turn.id }
    } else {
        Command::Move { text, turn: turn.id }
    };
    let delay = Duration::from_millis(if turn.pace.hurry { 0 } else { turn.pace.delay_ms.into() });
    sleep_until(began + clock.map_or(delay, |(left, _)| delay.min(left / PACE_SHARE_OF_CLOCK)))
        .await;
    if let Err(error) = shared.act(&Actor::Ai(turn.army), command) {
        tracing::debug!("an AI's move was dropped: {error}");
    }
}
