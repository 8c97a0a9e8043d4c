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
        let (terrain, mut counts) = (Terrain::of(state.board()), [[0; COUNT]; Army::MAX]);
        let structures = &mut [Structure::NONE; Army::MAX];
        for army in state.active_armies() {
            let seat = army.index();
            structures[seat] = pawns::count(state, terrain, army, &mut counts[seat]);
        }
        let developments = &mut [Development::NONE; Army::MAX];
        for army in state.active_armies() {
            let (view, seat) = (View { state, terrain, army }, army.index());
            view.develop(structures, &mut developments[seat], &mut counts[seat]);
        }
        let contact = Contact { state, terrain, structures, developments };
        for army in state.active_armies() {
            contact.suffer(army, &mut counts);
            contact.prospects(army, &mut counts[army.index()]);
        }
        let phase = contact.hunts(&mut counts);
        Self { counts, phase }
    }
}
