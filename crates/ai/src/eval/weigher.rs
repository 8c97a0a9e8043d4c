//! Weighs the features for the search, counting again only what may have changed.

use sixfold_board::Army;
use sixfold_rules::{
    Role,
    engine::{CellSet, State},
};

use super::{
    contact::Contact,
    features::Tally,
    pawns,
    terrain::Terrain,
    view::{ALL, Development, Structure, View},
    weights::{Pair, Weights},
};

/// The cached pawn structures on a board of one word. Wider ones are larger, and get fewer.
const PAWN_CACHE: usize = 4096;

#[derive(Clone, Copy)]
struct Weighed<'a> {
    weights: &'a Weights,
    sum: Pair,
}

impl Tally for Weighed<'_> {
    #[inline(always)]
    fn add(&mut self, feature: usize, count: i32) {
        self.sum.add(self.weights.features[feature], count);
    }
}

#[derive(Clone, Copy)]
struct CachedPawns<const W: usize> {
    key: u64,
    sum: Pair,
    structure: Structure<W>,
}

/// The weights of an army's parts at the last evaluation.
#[derive(Clone, Copy)]
struct Sums<const W: usize> {
    pawns: Pair,
    pieces: Pair,
    /// What the attacks on it are worth to each army, and the cells on which that depends.
    suffered: [Pair; Army::MAX],
    watched: CellSet<W>,
}

pub struct Weigher<'a, const W: usize> {
    weights: &'a Weights,
    terrain: &'static Terrain<W>,
    cache: Vec<CachedPawns<W>>,
    structures: [Structure<W>; Army::MAX],
    developments: [Development<W>; Army::MAX],
    sums: [Sums<W>; Army::MAX],
    /// The last evaluation's pieces, by army and by role.
    armies: [CellSet<W>; Army::MAX],
    roles: [CellSet<W>; 6],
    /// A bit for each army that was active then, and one for each that had a queen.
    cast: u16,
}

/// Puts `now` in place of `then`, and returns the cells in which they differ.
#[inline(always)]
fn renew<const W: usize>(then: &mut CellSet<W>, now: CellSet<W>) -> CellSet<W> {
    std::mem::replace(then, now) ^ now
}

impl<'a, const W: usize> Weigher<'a, W> {
    const CACHED: usize = PAWN_CACHE / W.next_power_of_two();

    pub fn new(state: &State<W>, weights: &'a Weights) -> Self {
        let nothing = Pair::default();
        let unused = CachedPawns { key: 0, sum: nothing, structure: Structure::NONE };
        let suffered = [nothing; Army::MAX];
        Self {
            weights,
            terrain: Terrain::of(state.board()),
            cache: vec![unused; Self::CACHED],
            structures: [Structure::NONE; Army::MAX],
            developments: [Development::NONE; Army::MAX],
            sums: [Sums { pawns: nothing, pieces: nothing, suffered, watched: CellSet::FULL };
                Army::MAX],
            armies: [CellSet::EMPTY; Army::MAX],
            roles: [CellSet::EMPTY; 6],
            cast: 0,
        }
    }

    /// Each army's score in centipawns; 0 for one that has fallen.
    pub fn scores(&mut self, state: &State<W>) -> [i32; Army::MAX] {
        if W <= 2 && !state.board().is_multiplayer() {
            let [gold, crimson] = self.scores_of_two(state);
            [gold, crimson, 0, 0, 0, 0]
        } else {
            self.scores_of_many(state)
        }
    }

    /// The cells that an active army attacked at the last evaluation.
    #[inline(always)]
    pub fn attacks(&self, army: Army) -> CellSet<W> {
        self.developments[army.index()].attacks[ALL]
    }

    #[inline(always)]
    fn tally(&self, sum: Pair) -> Weighed<'a> {
        Weighed { weights: self.weights, sum }
    }

    #[inline(always)]
    fn contact<'s, const N: usize>(&'s self, state: &'s State<W>) -> Contact<'s, W, N> {
        let Self { terrain, structures, developments, .. } = self;
        Contact { state, terrain, structures, developments }
    }

    #[inline(always)]
    fn weigh_pawns(&mut self, state: &State<W>, army: Army) {
        let (key, mut tally) = (pawns::key(state, army), self.tally(Pair::default()));
        let cached = &mut self.cache[key as usize % Self::CACHED];
        if cached.key != key {
            let structure = pawns::count(state, self.terrain, army, &mut tally);
            *cached = CachedPawns { key, sum: tally.sum, structure };
        }
        self.sums[army.index()].pawns = cached.sum;
        self.structures[army.index()] = cached.structure;
    }

    #[inline(always)]
    fn weigh_pieces<const N: usize>(&mut self, state: &State<W>, army: Army) {
        let (seat, mut tally) = (army.index(), self.tally(Pair::default()));
        let view = View { state, terrain: self.terrain, army };
        view.develop::<N>(&self.structures, &mut self.developments[seat], &mut tally);
        self.sums[seat].pieces = tally.sum;
    }

    #[inline(always)]
    fn tallies<const N: usize>(&self) -> [Weighed<'a>; N] {
        std::array::from_fn(|seat| {
            let mut sum = self.sums[seat].pawns;
            sum.add(self.sums[seat].pieces, 1);
            self.tally(sum)
        })
    }

    fn scores_of_two(&mut self, state: &State<W>) -> [i32; 2] {
        const BOTH: [Army; 2] = [Army::GOLD, Army::CRIMSON];
        BOTH.into_iter().for_each(|army| self.weigh_pawns(state, army));
        BOTH.into_iter().for_each(|army| self.weigh_pieces::<2>(state, army));
        let (contact, mut tallies) = (self.contact::<2>(state), self.tallies());
        for army in BOTH {
            contact.suffer(army, &mut tallies);
            contact.prospects(army, &mut tallies[army.index()]);
        }
        let phase = contact.hunts(&mut tallies);
        tallies.map(|tally| tally.sum.blend(phase))
    }

    /// Most armies are far from all the cells that differ from the last evaluation's.
    fn scores_of_many(&mut self, state: &State<W>) -> [i32; Army::MAX] {
        let pawns = state.of_role(Role::Pawn) | self.roles[Role::Pawn as usize];
        let moved = self.changes(state);
        if moved == CellSet::FULL {
            // The pawns of an army that has fallen attack nothing.
            self.structures = [Structure::NONE; Army::MAX];
        }
        let mut changed = moved;
        if (moved & pawns).any() || moved == CellSet::FULL {
            for army in state.active_armies() {
                let Structure { attacks, watched, .. } = self.structures[army.index()];
                if (moved & pawns & (watched | state.of_army(army))).any() || moved == CellSet::FULL
                {
                    self.weigh_pawns(state, army);
                    changed |= attacks ^ self.structures[army.index()].attacks;
                }
            }
        }
        let mut stirred = changed;
        for army in state.active_armies() {
            let seat = army.index();
            if (changed & (self.developments[seat].watched | state.of_army(army))).any() {
                let before = self.developments[seat].attacks;
                self.weigh_pieces::<{ Army::MAX }>(state, army);
                let after = before.iter().zip(&self.developments[seat].attacks);
                stirred = after.fold(stirred, |all, (&then, &now)| all | then ^ now);
            }
        }
        let mut tallies = self.tallies::<{ Army::MAX }>();
        for army in state.active_armies() {
            let seat = army.index();
            if (stirred & (self.sums[seat].watched | state.of_army(army))).any() {
                let mut suffered = [self.tally(Pair::default()); Army::MAX];
                self.sums[seat].watched = self.contact(state).suffer(army, &mut suffered);
                self.sums[seat].suffered = suffered.map(|tally| tally.sum);
            }
            for (tally, &sum) in tallies.iter_mut().zip(&self.sums[seat].suffered) {
                tally.sum.add(sum, 1);
            }
            self.contact::<{ Army::MAX }>(state).prospects(army, &mut tallies[seat]);
        }
        let phase = self.contact(state).hunts(&mut tallies);
        std::array::from_fn(|seat| {
            tallies[seat].sum.blend(phase) * i32::from(self.cast >> seat & 1)
        })
    }

    /// The cells whose pieces differ from the last evaluation's; all, if the cast has changed.
    #[inline(always)]
    fn changes(&mut self, state: &State<W>) -> CellSet<W> {
        let (mut changed, mut cast) = (CellSet::EMPTY, 0);
        for army in state.active_armies() {
            let (seat, pieces) = (army.index(), state.of_army(army));
            changed |= renew(&mut self.armies[seat], pieces);
            cast |= (1 | u16::from((pieces & state.of_role(Role::Queen)).any()) << 8) << seat;
        }
        for role in Role::ALL {
            changed |= renew(&mut self.roles[role as usize], state.of_role(role));
        }
        if std::mem::replace(&mut self.cast, cast) == cast { changed } else { CellSet::FULL }
    }
}

#[cfg(test)]
mod tests {
    use sixfold_board::BoardId;
    use sixfold_rules::{Options, Position, with_state};

    use super::*;
    use crate::{Family, eval::Census};

    /// Walks forwards and back as a search does, through captures, promotions and falls.
    fn wander<const W: usize>(start: &State<W>, random: &mut fastrand::Rng) {
        let weights = Family::of(start.board().id()).weights();
        let (mut weigher, mut line) = (Weigher::new(start, weights), vec![start.clone()]);
        for _ in 0..1500 {
            let (mut state, mut moves) = (line[line.len() - 1].clone(), Vec::new());
            let census = Census::of(&state);
            let counted = census.counts.map(|counts| {
                let mut tally = Weighed { weights, sum: Pair::default() };
                counts.iter().enumerate().for_each(|(feature, &count)| tally.add(feature, count));
                tally.sum.blend(census.phase)
            });
            assert_eq!(weigher.scores(&state), counted, "{}", start.board().id());
            state.generate(sixfold_rules::engine::Kinds::All, &mut moves);
            let played = random.choice(moves).unwrap();
            let ending = state.make_and_take_king(played, drop).or_else(|| state.settle(drop));
            if ending.is_some() || random.u8(..8) == 0 {
                line.truncate(line.len().saturating_sub(random.usize(..6)).max(1));
            } else {
                line.push(state);
            }
        }
    }

    #[test]
    fn the_caches_never_change_a_score() {
        let mut random = fastrand::Rng::with_seed(1);
        for id in BoardId::ALL {
            let start = Position::start(id.board(), Options::default()).unwrap();
            with_state!(start.engine(), state => wander(state, &mut random));
        }
    }
}
