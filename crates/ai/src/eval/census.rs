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

#[cfg(test)]
mod tests {
    use sixfold_notation::parse_position;
    use sixfold_rules::{Options, with_state};

    use super::*;

    #[test]
    fn both_fronts_of_mobius_count_alike() {
        let counts = |text| {
            let position = parse_position(text, Options::default()).unwrap();
            with_state!(position.engine(), state => Census::of(state).counts)
        };
        let one =
            "mobius Kg1,Rc1,Qd3,Nf3,Pf2,Pg2,Ph3,Pc14,Pa14/Kb8,Re8,Bd6,Pa7,Pb7,Pg4,Pe9 - 1 - - 0";
        let other = "mobius Kg1,Rc1,Qd13,Nf13,Pf14,Pg14,Ph13,Pc2,Pa2/Kg8,Rd8,Be10,Ph9,Pg9,Pg12,Pd7 - 1 - - 0";
        assert_eq!(counts(one), counts(other));
    }
}
