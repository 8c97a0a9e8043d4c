//! The evaluation: a weighted count of features for each army, blended between middle game and
//! endgame. The same counting serves the search, the win estimates and the tuner.

pub mod features;
mod pawns;
mod pieces;
mod terrain;
pub mod weights;

use sixfold_board::Army;
use sixfold_rules::{
    Role,
    engine::{CellSet, State},
};

pub use self::pawns::key as pawn_key;
use self::{
    features::{ASSAULT, COUNT, KING_EXPOSED, TEMPO},
    pawns::Structure,
    pieces::{ALL, Attacks, Development, View},
    terrain::Terrain,
    weights::{Pair, Weights},
};

/// The phase with all pieces on the board. Bare kings and pawns have 0.
pub const OPENING: i32 = 24;
/// A cheap stand-in for the weights, where exchanges are judged.
pub const VALUES: [i32; 6] = [100, 325, 335, 500, 975, 5000];
const PAWN_CACHE: usize = 4096;
/// What merely being in the match adds to an opponent's weight.
const PRESENCE: f32 = 1000.0;

/// Receives one army's features.
pub trait Tally {
    fn add(&mut self, feature: usize, count: i32);
}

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
        let terrain = Terrain::of(state.board());
        let mut counts = [[0; COUNT]; Army::MAX];
        let mut structures = [Structure::NONE; Army::MAX];
        for army in state.active_armies() {
            structures[army.index()] =
                pawns::count(state, terrain, army, &mut counts[army.index()]);
        }
        let mut developments = [Development::NONE; Army::MAX];
        for army in state.active_armies() {
            let seat = army.index();
            View { state, terrain, army }.develop(
                &structures,
                &mut developments[seat],
                &mut counts[seat],
            );
        }
        let phase = count_contact(state, terrain, &structures, &developments, &mut counts);
        Self { counts, phase }
    }
}

/// Counts what the armies do to each other on a board of at most `N` armies, and returns the phase.
#[inline(always)]
fn count_contact<const W: usize, const N: usize>(
    state: &State<W>,
    terrain: &Terrain<W>,
    structures: &[Structure<W>; N],
    developments: &[Development<W>; Army::MAX],
    tallies: &mut [impl Tally + Copy; N],
) -> i32 {
    let armies =
        || (0..N).filter_map(Army::from_index).filter(|&army| N == 2 || state.is_active(army));
    let allied =
        |one: Army, other: Army| one == other || (N > 2 && state.options().allied(one, other));
    let enemies = |army: Army| armies().filter(move |&other| !allied(army, other));
    let attacks = |army: Army| &developments[army.index()].attacks;
    let force = |army: Army| developments[army.index()].force;
    for army in armies() {
        let (view, seat) = (View { state, terrain, army }, army.index());
        let (own, mut tally) = (attacks(army), tallies[seat]);
        let mut hostile: Attacks<W> = [CellSet::EMPTY; 6];
        let mut friendly = CellSet::EMPTY;
        for other in armies() {
            let theirs = attacks(other);
            if allied(army, other) {
                friendly |= theirs[ALL];
            } else {
                hostile.iter_mut().zip(theirs).for_each(|(all, &more)| *all |= more);
            }
        }
        tally.add(TEMPO, (state.turn() == army).into());
        view.threats(friendly, &hostile, &mut tally);
        view.king_safety(own, &hostile, &mut tally);
        view.passers(&structures[seat], &hostile, &mut tally);
        if N > 2 && state.board().is_multiplayer() {
            for enemy in enemies(army) {
                let ring = state.tables().cell(state.king(enemy)).king_steps;
                let cells = (ring & own[ALL]).len() as i32;
                tally.add(ASSAULT, cells);
                tally.add(ASSAULT + 1, cells * cells);
            }
        }
        if N > 2 && hostile[ALL].contains(state.king(army)) {
            let earlier = std::iter::successors(Some(state.turn()), |&a| Some(state.next_after(a)));
            let takes = |a: Army| !allied(army, a) && attacks(a)[ALL].contains(state.king(army));
            tally.add(KING_EXPOSED, earlier.take_while(|&a| a != army).any(takes).into());
        }
        if let Some(prey) = enemies(army).min_by_key(|&enemy| force(enemy)) {
            let (ours, theirs) = (force(army), force(prey));
            if ours >= 2 * theirs + 2 {
                view.hunt(prey, ours - 2 * theirs, own, &mut tally);
            }
        }
        tallies[seat] = tally;
    }
    let total: i32 = armies().map(|army| force(army).min(OPENING / 2 + 2)).sum();
    (2 * total / armies().count() as i32).min(OPENING)
}

#[derive(Clone, Copy)]
struct CachedPawns<const W: usize> {
    key: u64,
    sum: Pair,
    structure: Structure<W>,
}

pub struct Evaluator<'a, const W: usize> {
    weights: &'a Weights,
    terrain: &'static Terrain<W>,
    cache: Vec<CachedPawns<W>>,
    /// Each army's development at the last evaluation, its weight, and the sets that it came from.
    developments: [Development<W>; Army::MAX],
    developed: [Pair; Army::MAX],
    seen: [CellSet<W>; 18],
}

impl<'a, const W: usize> Evaluator<'a, W> {
    pub fn new(state: &State<W>, weights: &'a Weights) -> Self {
        let unused = CachedPawns { key: 0, sum: Pair::default(), structure: Structure::NONE };
        Self {
            weights,
            terrain: Terrain::of(state.board()),
            cache: vec![unused; PAWN_CACHE],
            developments: [Development::NONE; Army::MAX],
            developed: Default::default(),
            seen: [CellSet::EMPTY; 18],
        }
    }

    /// Each army's score in centipawns; 0 for one that has fallen.
    pub fn scores(&mut self, state: &State<W>) -> [i32; Army::MAX] {
        if W <= 2 && !state.board().is_multiplayer() {
            let [gold, crimson] = self.scores_of(state);
            [gold, crimson, 0, 0, 0, 0]
        } else {
            self.scores_of(state)
        }
    }

    fn scores_of<const N: usize>(&mut self, state: &State<W>) -> [i32; N] {
        let mut tallies = [Weighed { weights: self.weights, sum: Pair::default() }; N];
        let mut structures = [Structure::NONE; N];
        for army in state.active_armies() {
            let (key, tally) = (pawns::key(state, army), &mut tallies[army.index()]);
            let cached = &mut self.cache[key as usize % PAWN_CACHE];
            if cached.key != key {
                let structure = pawns::count(state, self.terrain, army, tally);
                *cached = CachedPawns { key, sum: tally.sum, structure };
            }
            (tally.sum, structures[army.index()]) = (cached.sum, cached.structure);
        }
        let changed = if N == 2 { CellSet::FULL } else { self.changes(state, &structures) };
        for army in state.active_armies() {
            let (seat, view) = (army.index(), View { state, terrain: self.terrain, army });
            if N == 2 || (changed & (self.developments[seat].watched | state.of_army(army))).any() {
                let mut tally = Weighed { weights: self.weights, sum: Pair::default() };
                view.develop(&structures, &mut self.developments[seat], &mut tally);
                self.developed[seat] = tally.sum;
            }
            tallies[seat].sum.add(self.developed[seat], 1);
        }
        let phase =
            count_contact(state, self.terrain, &structures, &self.developments, &mut tallies);
        tallies.map(|tally| tally.sum.blend(phase))
    }

    /// The cells that differ from the last evaluation's. Most armies are far from all of them.
    #[inline(always)]
    fn changes(&mut self, state: &State<W>, structures: &[Structure<W>]) -> CellSet<W> {
        let mut changed = CellSet::EMPTY;
        let mut compare =
            |place: usize, now| changed |= std::mem::replace(&mut self.seen[place], now) ^ now;
        for (army, structure) in (0..).map_while(Army::from_index).zip(structures) {
            compare(army.index(), state.of_army(army));
            compare(6 + army.index(), structure.attacks);
        }
        for role in Role::ALL {
            compare(12 + role as usize, state.of_role(role));
        }
        changed
    }
}

/// One team's view of the armies' scores.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// Each army's team, by its lowest seat.
    teams: [usize; Army::MAX],
    own: usize,
    pub army: Army,
    /// The number of opposing teams when the search began. It stays fixed, so a fall is a gain.
    pub opponents: usize,
}

impl Outlook {
    pub fn new<const W: usize>(state: &State<W>, army: Army) -> Self {
        let count = usize::from(state.options().teams);
        let teams = std::array::from_fn(|seat| if count == 0 { seat } else { seat % count });
        let present = state.active_armies().fold(0_u8, |all, army| all | 1 << teams[army.index()]);
        Self { teams, own: teams[army.index()], army, opponents: present.count_ones() as usize - 1 }
    }

    #[inline(always)]
    pub fn is_ours(&self, army: Army) -> bool {
        self.teams[army.index()] == self.own
    }

    /// Tells apart the outlooks whose values differ.
    pub fn identity(&self) -> usize {
        if self.opponents == 1 { 0 } else { 1 + self.own + Army::MAX * self.opponents }
    }

    /// The team's score less its opponents'. Several are averaged by their squares, so the leader
    /// weighs most and one opponent's conquest of another is bad news.
    pub fn value<const W: usize>(&self, state: &State<W>, scores: &[i32; Army::MAX]) -> i32 {
        if !state.board().is_multiplayer() {
            return damp_drawish(state, scores[0] - scores[1]) * if self.own == 0 { 1 } else { -1 };
        }
        let mut totals = [0.0; Army::MAX];
        for army in state.active_armies() {
            totals[self.teams[army.index()]] += (scores[army.index()] as f32 + PRESENCE).max(0.0);
        }
        let ours = std::mem::take(&mut totals[self.own]);
        let squares: f32 = totals.iter().map(|total| total * total).sum();
        (ours - (squares / self.opponents as f32).sqrt()) as i32
    }
}

/// Shrinks Gold's lead, or Crimson's, where few pawns or opposite bishops make it hard to win.
fn damp_drawish<const W: usize>(state: &State<W>, lead: i32) -> i32 {
    let (strong, weak) =
        if lead > 0 { (Army::GOLD, Army::CRIMSON) } else { (Army::CRIMSON, Army::GOLD) };
    let count = |army, role| (state.of_army(army) & state.of_role(role)).len() as i32;
    let pawns = count(strong, Role::Pawn);
    if pawns > 3 {
        return lead;
    }
    let officers = |army| -> i32 {
        Role::ALL[1..5].iter().map(|&role| count(army, role) * VALUES[role as usize]).sum()
    };
    let (ours, theirs) = (officers(strong), officers(weak));
    let two_knights = ours == 2 * VALUES[1] && theirs == 0;
    let sixteenths = match pawns {
        0 if ours < VALUES[3] || two_knights => 0,
        _ if ours - theirs > VALUES[2] => 16,
        0 => 3,
        _ => 10 + 2 * pawns,
    };
    lead * sixteenths / 16
}

#[cfg(test)]
mod tests {
    use sixfold_board::BoardId;
    use sixfold_rules::{Options, Position, with_state};

    use super::{weights::Family, *};

    /// Walks forwards and back as a search does, through captures, promotions and falls.
    fn wander<const W: usize>(start: &State<W>, random: &mut fastrand::Rng) {
        let weights = Family::of(start.board().id()).weights();
        let (mut evaluator, mut line) = (Evaluator::new(start, weights), vec![start.clone()]);
        for _ in 0..1500 {
            let (mut state, mut moves) = (line[line.len() - 1].clone(), Vec::new());
            let census = Census::of(&state);
            let counted = census.counts.map(|counts| {
                let mut tally = Weighed { weights, sum: Pair::default() };
                counts.iter().enumerate().for_each(|(feature, &count)| tally.add(feature, count));
                tally.sum.blend(census.phase)
            });
            assert_eq!(evaluator.scores(&state), counted, "{}", start.board().id());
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
