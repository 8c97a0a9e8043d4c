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
    features::{COUNT, KING_EXPOSED},
    pawns::Structure,
    pieces::{ALL, Attacks, View},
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
        let phase = count_pieces::<W, { Army::MAX }>(state, terrain, &structures, &mut counts);
        Self { counts, phase }
    }
}

/// Counts all but the pawn structure on a board of at most `N` armies, and returns the phase.
#[inline(always)]
fn count_pieces<const W: usize, const N: usize>(
    state: &State<W>,
    terrain: &Terrain<W>,
    structures: &[Structure<W>; N],
    tallies: &mut [impl Tally + Copy; N],
) -> i32 {
    let armies =
        || (0..N).filter_map(Army::from_index).filter(|&army| N == 2 || state.is_active(army));
    let allied =
        |one: Army, other: Army| one == other || (N > 2 && state.options().allied(one, other));
    let enemies = |army: Army| armies().filter(move |&other| !allied(army, other));
    let mut attacks = [[CellSet::EMPTY; 6]; N];
    let mut forces = [0; N];
    for army in armies() {
        let (view, seat) = (View { state, terrain, army }, army.index());
        let by_pawns =
            enemies(army).fold(CellSet::EMPTY, |all, e| all | structures[e.index()].attacks);
        let mut tally = tallies[seat];
        attacks[seat][0] = structures[seat].attacks;
        forces[seat] = view.develop(&mut attacks[seat], by_pawns, &mut tally);
        tallies[seat] = tally;
    }
    for army in armies() {
        let (view, seat) = (View { state, terrain, army }, army.index());
        let (own, mut tally) = (&attacks[seat], tallies[seat]);
        let mut hostile: Attacks<W> = [CellSet::EMPTY; 6];
        let mut friendly = CellSet::EMPTY;
        for other in armies() {
            let theirs = &attacks[other.index()];
            if allied(army, other) {
                friendly |= theirs[ALL];
            } else {
                hostile.iter_mut().zip(theirs).for_each(|(all, &more)| *all |= more);
            }
        }
        view.threats(friendly, &hostile, &mut tally);
        view.king_safety(own, &hostile, &mut tally);
        view.passers(&structures[seat], &hostile, &mut tally);
        if N > 2 && hostile[ALL].contains(state.king(army)) {
            let earlier = std::iter::successors(Some(state.turn()), |&a| Some(state.next_after(a)));
            let takes =
                |a: Army| !allied(army, a) && attacks[a.index()][ALL].contains(state.king(army));
            tally.add(KING_EXPOSED, earlier.take_while(|&a| a != army).any(takes).into());
        }
        if let Some(prey) = enemies(army).min_by_key(|enemy| forces[enemy.index()]) {
            let (ours, theirs) = (forces[seat], forces[prey.index()]);
            if ours >= 2 * theirs + 2 {
                view.hunt(prey, ours - 2 * theirs, own, &mut tally);
            }
        }
        tallies[seat] = tally;
    }
    let force: i32 = forces.iter().map(|&force| force.min(OPENING / 2 + 2)).sum();
    (2 * force / armies().count() as i32).min(OPENING)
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
}

impl<'a, const W: usize> Evaluator<'a, W> {
    pub fn new(state: &State<W>, weights: &'a Weights) -> Self {
        let unused = CachedPawns { key: 0, sum: Pair::default(), structure: Structure::NONE };
        Self { weights, terrain: Terrain::of(state.board()), cache: vec![unused; PAWN_CACHE] }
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
        let phase = count_pieces(state, self.terrain, &structures, &mut tallies);
        tallies.map(|tally| tally.sum.blend(phase))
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
