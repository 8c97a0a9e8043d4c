//! What stands to be lost by a plain exchange, for the marks that help a beginner.

use sixfold_board::{Army, Cell};
use sixfold_rules::{
    Move, Position, Role,
    engine::{CellSet, Effect, Kinds, State},
    with_state,
};

/// The enemies of `army` that attack the cell, looking through the piece on `vacated`.
pub fn attackers(position: &Position, army: Army, cell: Cell, vacated: Option<Cell>) -> Vec<Cell> {
    with_state!(position.engine(), state => {
        let gone = vacated.map_or(CellSet::EMPTY, |from| state.tables().cell(from).alone);
        let enemies = state.enemies_of(army) & !state.tables().cell(cell).alone;
        state.attackers_through(cell, enemies, gone).into_iter().collect()
    })
}

/// Whether an enemy, were it to move, would come out ahead by taking the piece on the cell.
pub fn can_be_won(position: &Position, cell: Cell) -> bool {
    with_state!(position.engine(), state => toll(state, cell) > 0)
}

/// Whether the piece that makes this legal move can then be won for more than it took.
pub fn loses_piece(position: &Position, legal: Move) -> bool {
    let taken = position.captured_by(legal).and_then(|cell| position.piece_at(cell));
    let taken = taken.map(|piece| piece.role);
    taken != Some(Role::King)
        && with_state!(&mut position.engine().clone(), state => {
            state.make(legal);
            toll(state, legal.to()) > taken.map_or(0, Role::points)
        })
}

/// The most points that any one enemy gains by an exchange that begins on the cell.
fn toll<const W: usize>(state: &State<W>, cell: Cell) -> u32 {
    let Some(owner) = state.owner_at(cell) else { return 0 };
    let enemies = state.active_armies().filter(|&army| !state.allied(army, owner));
    enemies.map(|enemy| exchange(state.clone(), cell, enemy, owner)).max().unwrap_or(0)
}

/// The two teams take in turn by legal moves, cheapest piece first, and either may stop.
fn exchange<const W: usize>(mut state: State<W>, cell: Cell, taker: Army, owner: Army) -> u32 {
    let Some(prize) = state.role_at(cell).filter(|&role| role != Role::King) else { return 0 };
    let mut takings = Vec::new();
    for army in state.active_armies() {
        if state.allied(army, taker) {
            let mut moves = Vec::new();
            state.give_turn_to(army);
            state.generate(Kinds::Noisy, &mut moves);
            moves.retain(|&legal| matches!(state.effect(legal), Effect::Capture(on) if on == cell));
            takings.extend(moves.into_iter().map(|legal| (army, legal)));
        }
    }
    let cheapest = takings.into_iter().min_by_key(|(_, legal)| {
        let role = state.role_at(legal.from()).map(|role| role as u8);
        (role, legal.promotion().map(Role::points))
    });
    let Some((army, taking)) = cheapest else { return 0 };
    state.give_turn_to(army);
    state.make(taking);
    prize.points().saturating_sub(exchange(state, taking.to(), owner, taker))
}
