//! The features that depend on the pawns alone, and can therefore be cached.

use sixfold_board::Army;
use sixfold_rules::{
    Role,
    engine::{CellSet, State},
};

use super::{
    features::*,
    terrain::Terrain,
    view::{Structure, View},
};
use crate::wide_product::wide_product;

/// A hash of the sets that [`count`] reads.
#[inline(always)]
pub fn key<const W: usize>(state: &State<W>, army: Army) -> u64 {
    let pawns = state.of_role(Role::Pawn);
    let (ours, theirs) = (pawns & state.of_army(army), pawns & state.enemies_of(army));
    let fold = |a: u64, b: u64| {
        let (high, low) = wide_product(a, b);
        high ^ low
    };
    (0..W).fold(army.index() as u64, |key, word| {
        let salt = 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(word as u64 + 1);
        key.wrapping_add(fold(ours.0[word] ^ salt, theirs.0[word] ^ 0xbf58_476d_1ce4_e5b9))
    })
}

pub fn count<const W: usize>(
    state: &State<W>,
    terrain: &Terrain<W>,
    army: Army,
    tally: &mut impl Tally,
) -> Structure<W> {
    let pawns = state.of_role(Role::Pawn);
    let (ours, theirs) = (pawns & state.of_army(army), pawns & state.enemies_of(army));
    let mut structure = Structure { watched: ours, ..Structure::NONE };
    for pawn in ours {
        structure.attacks |= state.attacks(army, Role::Pawn, pawn);
    }
    for pawn in ours {
        let spot = &terrain.spots(army)[pawn.index()];
        let steps = usize::from(spot.steps);
        let doubled = (spot.path & ours).any();
        let supported = structure.attacks.contains(pawn);
        let abreast = structure.attacks.contains(spot.ahead);
        tally.add(MATERIAL, 1);
        tally.add(PAWN_STEPS + steps.min(11), 1);
        tally.add(FILES + usize::from(spot.file), 1);
        tally.add(CENTRE, i32::from(spot.centrality) - 4);
        tally.add(DOUBLED, doubled.into());
        tally.add(ISOLATED, (spot.neighbours & ours).is_empty().into());
        tally.add(SUPPORTED, supported.into());
        tally.add(PHALANX, abreast.into());
        if (supported || abreast) && (1..5).contains(&steps) {
            tally.add(ADVANCED_CHAIN, 1 << (4 - steps) >> 1);
        }
        if (1..8).contains(&steps) && !doubled {
            structure.watched |= spot.path | spot.flanks;
            if ((spot.path | spot.flanks) & theirs).is_empty() {
                tally.add(PASSED + steps, 1);
                structure.passed |= CellSet::of(pawn);
            }
        }
    }
    if !state.board().is_multiplayer() {
        View { state, terrain, army }.fine_pawns(&mut structure, tally);
    }
    structure
}
