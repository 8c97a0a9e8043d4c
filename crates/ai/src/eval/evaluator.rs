//! The armies' scores in a search: the features, or else material and a network's correction.

use sixfold_board::Army;
use sixfold_network::Accumulators;
use sixfold_rules::{
    Role,
    engine::{CellSet, State},
};

use super::{knowledge::Knowledge, scale::VALUES, terrain::Terrain, weigher::Weigher};

pub struct Evaluator<'a, const W: usize> {
    terrain: &'static Terrain<W>,
    /// None where there is a network.
    weigher: Option<Weigher<'a, W>>,
    accumulators: Option<Accumulators<'a, W>>,
}

#[inline(always)]
fn material<const W: usize>(state: &State<W>, army: Army) -> i32 {
    let count = |role: Role| (state.of_army(army) & state.of_role(role)).len() as i32;
    Role::ALL[..Role::King as usize].iter().map(|&role| count(role) * VALUES[role as usize]).sum()
}

/// Each army's pieces at their fixed values.
#[inline(always)]
pub fn materials<const W: usize>(state: &State<W>) -> [i32; Army::MAX] {
    let mut scores = [0; Army::MAX];
    state.active_armies().for_each(|it| scores[it.index()] = material(state, it));
    scores
}

impl<'a, const W: usize> Evaluator<'a, W> {
    pub fn new(state: &State<W>, knowledge: Knowledge<'a>) -> Self {
        let Knowledge { weights, network } = knowledge;
        Self {
            terrain: Terrain::of(state.board()),
            weigher: network.is_none().then(|| Weigher::new(state, weights)),
            accumulators: network.map(|network| Accumulators::new(state, network)),
        }
    }

    /// Each army's score in centipawns; 0 for one that has fallen.
    pub fn scores(&mut self, state: &State<W>) -> [i32; Army::MAX] {
        let mut scores =
            self.weigher.as_mut().map_or_else(|| materials(state), |it| it.scores(state));
        if let Some(accumulators) = &mut self.accumulators {
            for army in state.active_armies() {
                scores[army.index()] += accumulators.correction(state, army);
            }
        }
        scores
    }

    /// The cells that an active army attacks in the position that was last scored.
    #[inline(always)]
    pub fn attacks(&self, state: &State<W>, army: Army) -> CellSet<W> {
        let reach = |cell| Some(state.attacks(army, state.role_at(cell)?, cell));
        let afresh = || {
            state
                .of_army(army)
                .into_iter()
                .filter_map(reach)
                .fold(CellSet::EMPTY, |all, it| all | it)
        };
        self.weigher.as_ref().map_or_else(afresh, |weigher| weigher.attacks(army))
    }

    #[inline(always)]
    pub fn terrain(&self) -> &'static Terrain<W> {
        self.terrain
    }
}
