//! The chase of a bare king on a two-army board. Beside the few things that lead to mate, the other
//! features are noise that a short search cannot see past, so the chase has a value of its own.

use sixfold_board::Army;
use sixfold_rules::{
    Role,
    engine::{CellSet, State},
};

use super::{
    scale::VALUES,
    terrain::{MOST_CENTRAL, Terrain},
};

/// Makes taking the last man a gain, whatever the other features made of the position before.
const BARED: i32 = 400;

/// The army that has an officer while its opponent has only a king.
#[inline(always)]
pub fn hunter<const W: usize>(state: &State<W>) -> Option<Army> {
    let men = state.occupied() & !state.of_role(Role::King);
    if state.board().is_multiplayer() || (men & !state.of_role(Role::Pawn)).is_empty() {
        return None;
    }
    [Army::GOLD, Army::CRIMSON].into_iter().find(|&army| (men & !state.of_army(army)).is_empty())
}

/// The hunter's lead: it grows as the prey is shut in, driven to the rim and approached.
pub fn lead<const W: usize>(state: &State<W>, hunter: Army) -> i32 {
    let terrain = Terrain::<W>::of(state.board());
    let (spots, prey) = (terrain.spots(hunter), state.king(state.next_after(hunter)));
    let (mut material, mut attacked) = (0, CellSet::EMPTY);
    for role in Role::ALL {
        for cell in state.of_army(hunter) & state.of_role(role) {
            attacked |= state.attacks(hunter, role, cell);
            material += match role {
                Role::King => 0,
                Role::Pawn => 320 - 20 * i32::from(spots[cell.index()].steps.min(10)),
                _ => VALUES[role as usize] * 3 / 2,
            };
        }
    }
    let (mut pen, mut edge) = (CellSet::of(prey), CellSet::of(prey));
    while let Some(cell) = edge.first() {
        let further = state.tables().cell(cell).king_steps & !attacked & !pen;
        pen |= further;
        edge = (edge ^ CellSet::of(cell)) | further;
    }
    let rim = MOST_CENTRAL - i32::from(spots[prey.index()].centrality);
    let gap = terrain.distance(state.king(hunter), prey);
    BARED + material + 16 * rim - 24 * gap - 4 * (64 * pen.len() as i32).isqrt()
}
