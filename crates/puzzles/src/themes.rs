//! What a solution is an instance of.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, Board, Cell, Shape};
use sixfold_rules::{
    Move, Position, Role,
    engine::{CellSet, State},
    with_state,
};

use crate::step::{Step, after};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, specta::Type,
)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    FreePiece,
    MateInOne,
    MateInTwo,
    MateInThree,
    Fork,
    Pin,
    Skewer,
    Discovery,
    Sacrifice,
    Promotion,
    Seam,
    Centre,
    RoundTheDonut,
    Twist,
    /// The mated king would have had a way out, but for another army's piece.
    ThirdArmy,
    Conquest,
}

/// The border that a step between neighbouring cells crosses.
fn border(board: &Board, step: &[Cell]) -> Option<Theme> {
    board.geometry().crosses_border(step).then(|| match board.spec().shape() {
        Shape::Ring => Theme::RoundTheDonut,
        Shape::Mobius => Theme::Twist,
        _ if board.file(step[0]) == board.file(step[1]) => Theme::Centre,
        _ => Theme::Seam,
    })
}

/// Whether its leaving would open a line to its king.
fn is_pinned<const W: usize>(state: &State<W>, cell: Cell) -> bool {
    state.owner_at(cell).is_some_and(|army| {
        let behind = CellSet::of(cell);
        let seen = state.attackers_through(state.king(army), state.enemies_of(army), behind);
        state.role_at(cell) != Some(Role::King) && (seen & !state.checkers(army)).any()
    })
}

/// Whether a cell beside the king is barred by neither its own army nor the solver.
fn is_netted<const W: usize>(state: &State<W>, king: Cell, solver: Army) -> bool {
    let own = state.owner_at(king).map_or(CellSet::EMPTY, |army| state.of_army(army));
    let is_unguarded =
        |cell| state.attackers_through(cell, state.of_army(solver), CellSet::of(king)).is_empty();
    (state.tables().cell(king).king_steps & !own).into_iter().any(is_unguarded)
}

/// The themes of one of the solver's moves. `next` is its following one.
fn of_move<const W: usize>(before: &State<W>, played: Move, next: Option<Move>) -> Vec<Theme> {
    let (solver, to, mut state) = (before.turn(), played.to(), before.clone());
    state.make(played);
    let (enemies, role) = (state.enemies_of(solver), state.role_at(to).unwrap_or(Role::Pawn));
    let attacked = state.attacks(solver, role, to) & enemies;
    let officers = attacked & !state.of_role(Role::Pawn);
    let checkers = state.checkers(state.turn()) & state.of_army(solver);
    let prize = next.filter(|next| enemies.contains(next.to()));
    let own_prize = prize.filter(|next| next.from() == to).map(Move::to);
    let lies_behind = |prize: Cell| {
        let shield =
            |cell| state.attackers_through(prize, CellSet::of(to), CellSet::of(cell)).any();
        !attacked.contains(prize) && officers.into_iter().any(shield)
    };
    let is_pinned = |cell| is_pinned(&state, cell);
    let uses_pin = state.attackers(to, enemies).into_iter().any(is_pinned)
        || prize.is_some_and(|next| is_pinned(next.to()));
    let is_mate = next.is_none() && checkers.any() && !state.has_any_move();
    [
        (Theme::Fork, officers.len() > 1 && own_prize.is_some_and(|it| officers.contains(it))),
        (Theme::Pin, uses_pin),
        (Theme::Skewer, own_prize.is_some_and(lies_behind)),
        (Theme::Discovery, (checkers & !CellSet::of(to) & !before.checkers(state.turn())).any()),
        (Theme::Promotion, played.promotion().is_some()),
        (Theme::ThirdArmy, is_mate && is_netted(&state, state.king(state.turn()), solver)),
    ]
    .into_iter()
    .filter_map(|(theme, holds)| holds.then_some(theme))
    .collect()
}

/// Whether the solver gives up more than it takes with a move, by the replies to it.
pub fn is_sacrifice(step: &Step, later: &[Step]) -> bool {
    let worth =
        |position: &Position, cell| position.piece_at(cell).map_or(0, |it| it.role.points());
    let mut replies = later.iter().take_while(|reply| !reply.is_solvers());
    replies.any(|reply| reply.played.to() == step.played.to())
        && worth(&step.position, step.played.from()) > worth(&step.position, step.played.to())
}

pub fn of(steps: &[Step]) -> Vec<Theme> {
    let mut themes = Vec::new();
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| step.is_solvers()) {
        let (Step { position, played, .. }, later) = (step, &steps[index + 1..]);
        let next = later.iter().find(|it| it.is_solvers()).map(|it| it.played);
        themes.extend(with_state!(position.engine(), state => of_move(state, *played, next)));
        let route = position.route(played.from(), played.to());
        themes.extend(route.windows(2).filter_map(|step| border(position.board(), step)));
        themes.extend(is_sacrifice(step, later).then_some(Theme::Sacrifice));
        let conquers =
            |end: Position| end.outcome().is_none() && end.falls().len() > position.falls().len();
        themes.extend(after(position, *played).is_some_and(conquers).then_some(Theme::Conquest));
    }
    themes.sort_unstable();
    themes.dedup();
    themes
}
