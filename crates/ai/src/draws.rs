//! Whether an AI is content with a draw.

use std::sync::atomic::AtomicBool;

use sixfold_board::Army;
use sixfold_rules::Game;

use crate::{Engine, Level, Request, estimate, estimate::teams};

const NODES: u64 = 3000;
/// An army this many centipawns behind takes a draw at any time.
const WORSE: i32 = -60;
/// A level position is played on until it has gone nowhere for this many rounds.
const STALE_ROUNDS: u32 = 10;

/// Whether the army should accept a draw that is offered, or claim one that it may.
pub fn accepts_draw(game: &Game, army: Army) -> bool {
    let position = game.position();
    let allied = |other| position.options().allied(army, other);
    let teams = teams(position);
    let rounds = position.quiet() / position.active_armies().count() as u32;
    let stale = rounds >= STALE_ROUNDS || !game.claims().is_empty() || position.round() >= 60;
    if teams.len() > 2 {
        let Some(estimates) = estimate(position) else { return true };
        let team = position.active_armies().filter(|&other| allied(other));
        let chance: usize = team.map(|ally| usize::from(estimates[ally.index()].percent)).sum();
        return chance * teams.len() < if stale { 110 } else { 60 };
    }
    let request = Request { level: Level::FULL, nodes: Some(NODES), ..Request::default() };
    Engine::new(1).search(game, &request, &AtomicBool::new(false)).is_none_or(|report| {
        let score = if allied(position.turn()) { report.score } else { -report.score };
        score <= if stale { 30 } else { WORSE }
    })
}
