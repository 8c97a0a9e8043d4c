//! Every feature counted afresh, for the win estimates and the tuner.

use sixfold_board::Army;
use sixfold_rules::engine::State;

use super::{
    contact::Contact,
    features::COUNT,
    pawns,
    terrain::Terrain,
    view::{Development, Structure, View},
};

/// Every army's count of every feature.
pub struct Census {
    pub counts: [[i32; COUNT]; Army::MAX],
    pub phase: i32,
}

impl Census {
    pub fn of<const W: usize>(state: &State<W>) -> Self {
        let mut counts = [[0; COUNT]; Army::MAX];
        let phase = match counts.first_chunk_mut::<2>() {
            Some(two) if W <= 2 && !state.board().is_multiplayer() => count(state, two),
            _ => count(state, &mut counts),
        };
        Self { counts, phase }
    }
}

/// Counts everything afresh on a board of at most `N` armies, and returns the phase.
fn count<const W: usize, const N: usize>(state: &State<W>, counts: &mut [[i32; COUNT]; N]) -> i32 {
    let terrain = Terrain::of(state.board());
    let structures = &mut [Structure::NONE; Army::MAX];
    for army in state.active_armies() {
        structures[army.index()] = pawns::count(state, terrain, army, &mut counts[army.index()]);
    }
    let developments = &mut [Development::NONE; Army::MAX];
    for army in state.active_armies() {
        let (view, seat) = (View { state, terrain, army }, army.index());
        view.develop::<N>(structures, &mut developments[seat], &mut counts[seat]);
    }
    let contact = Contact { state, terrain, structures, developments };
    for army in contact.armies() {
        contact.suffer(army, counts);
        contact.prospects(army, &mut counts[army.index()]);
    }
    contact.hunts(counts)
}
