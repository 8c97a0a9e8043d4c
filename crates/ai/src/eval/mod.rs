//! The evaluation: a weighted count of features for each army, blended between middle game and
//! endgame. The same counting serves the search, the win estimates and the tuner.

pub mod chase;
mod contact;
mod duel;
mod evaluator;
pub mod features;
mod outlook;
mod pawns;
mod pieces;
mod terrain;
pub mod weights;

use sixfold_board::Army;
use sixfold_rules::engine::State;

use self::{
    contact::Contact,
    features::COUNT,
    pawns::Structure,
    pieces::{Development, View},
    terrain::Terrain,
};
pub use self::{
    evaluator::Evaluator,
    outlook::{Outlook, winnability},
};

/// The phase with all pieces on the board. Bare kings and pawns have 0.
pub const OPENING: i32 = 24;
/// A cheap stand-in for the weights, where exchanges are judged.
pub const VALUES: [i32; 6] = [100, 325, 335, 500, 975, 5000];

/// Receives one army's features.
pub trait Tally {
    fn add(&mut self, feature: usize, count: i32);
}

impl Tally for [i32; COUNT] {
    fn add(&mut self, feature: usize, count: i32) {
        self[feature] += count;
    }
}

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
