//! What earlier parts of the search say about moves, and about the evaluation's errors.

use sixfold_rules::{
    Move, Role,
    engine::{CellSet, State},
};

use super::{
    margins::{CORRECTION_FOR_A_CENTIPAWN, CORRECTION_WEIGHTS},
    menaces::Menaces,
    tactics::mover,
};

const LIMIT: i32 = 8192;
const SLOTS: usize = 1 << u16::BITS;
const CAPTURES: usize = 1 << 13;
const CORRECTIONS: usize = 1 << 15;

/// A move by its army, role and target; 0 is no move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Gesture(u16);

impl Gesture {
    #[inline(always)]
    pub fn of<const W: usize>(state: &State<W>, legal: Move) -> Self {
        let piece = 1 + 6 * state.turn().index() + mover(state, legal) as usize;
        Self((piece * W * 64 + legal.to().index()) as u16)
    }
}

/// Where a quiet move is scored: by its cells and their dangers, as an answer to the last move, and
/// as a sequel to the one before.
#[derive(Clone, Copy)]
pub struct Places([u16; 3]);

impl Places {
    #[inline(always)]
    pub fn of<const W: usize>(
        state: &State<W>,
        quiet: Move,
        context: [Gesture; 2],
        menaces: &Menaces<W>,
    ) -> Self {
        let cells = quiet.from().index() * W * 64 + quiet.to().index();
        let cells = 4 * cells + menaces.exposure(quiet) + state.turn().index() * 20_011;
        let gesture = usize::from(Gesture::of(state, quiet).0);
        let [answer, sequel] = context.map(|earlier| usize::from(earlier.0) * 40_503 + gesture);
        Self([cells as u16, answer as u16, sequel as u16])
    }
}

/// The tables are hashed, so their size does not grow with the board.
pub struct History {
    quiet: [Box<[i16; SLOTS]>; 3],
    captures: Box<[i16; CAPTURES]>,
    corrections: Box<[i16; CORRECTIONS]>,
}

fn zeros<const N: usize>() -> Box<[i16; N]> {
    vec![0; N].try_into().expect("it has that length")
}

#[inline(always)]
fn nudge(value: &mut i16, bonus: i32) {
    *value += (bonus - i32::from(*value) * bonus.abs() / LIMIT) as i16;
}

impl History {
    pub fn new() -> Self {
        Self { quiet: [zeros(), zeros(), zeros()], captures: zeros(), corrections: zeros() }
    }

    pub fn clear(&mut self) {
        let Self { quiet, captures, corrections } = self;
        quiet.iter_mut().for_each(|table| table.fill(0));
        captures.fill(0);
        corrections.fill(0);
    }

    #[inline(always)]
    pub fn merit(&self, Places(places): Places) -> i32 {
        self.quiet.iter().zip(places).map(|(table, at)| i32::from(table[usize::from(at)])).sum()
    }

    pub fn reward(&mut self, Places(places): Places, bonus: i32) {
        for (table, at) in self.quiet.iter_mut().zip(places) {
            nudge(&mut table[usize::from(at)], bonus);
        }
    }

    /// As [`Self::reward`], for what a move is worth whatever came before it.
    #[inline(always)]
    pub fn reward_alone(&mut self, Places([cells, ..]): Places, bonus: i32) {
        nudge(&mut self.quiet[0][usize::from(cells)], bonus);
    }

    #[inline(always)]
    fn capture_place<const W: usize>(state: &State<W>, noisy: Move) -> usize {
        let victim = state.role_at(noisy.to()).map_or(6, |role| role as usize);
        (usize::from(Gesture::of(state, noisy).0) * 7 + victim) % CAPTURES
    }

    #[inline(always)]
    pub fn capture_merit<const W: usize>(&self, state: &State<W>, noisy: Move) -> i32 {
        self.captures[Self::capture_place(state, noisy)].into()
    }

    pub fn reward_capture<const W: usize>(&mut self, state: &State<W>, noisy: Move, bonus: i32) {
        nudge(&mut self.captures[Self::capture_place(state, noisy)], bonus);
    }

    /// A position's places among the corrections, in the order of their weights.
    #[inline(always)]
    fn likenesses<const W: usize>(state: &State<W>, context: [Gesture; 2]) -> [usize; 5] {
        let (turn, pawns) = (state.turn(), state.of_role(Role::Pawn));
        let (ours, theirs) = (state.of_army(turn), state.enemies_of(turn));
        let material = Role::ALL[..Role::King as usize].iter().fold(0, |counts, &role| {
            let [ours, all] = [ours & state.of_role(role), state.of_role(role)].map(CellSet::len);
            counts << 10 ^ u64::from(ours << 5 ^ all)
        });
        let moves = u64::from(context[0].0) << u16::BITS | u64::from(context[1].0);
        let place = |kind: usize, words: &[u64]| {
            let mix = |key: u64, &word: &u64| {
                (key ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            };
            let first = (1 + 5 * turn.index() + kind) as u64 * 0x0135_7001_0001_0001;
            (words.iter().fold(first, mix) >> (u64::BITS - CORRECTIONS.ilog2())) as usize
        };
        [
            place(0, &pawns.0),
            place(1, &(ours & !pawns).0),
            place(2, &(theirs & !pawns).0),
            place(3, &[material]),
            place(4, &[moves]),
        ]
    }

    /// How far searches have lately differed from the evaluation in like positions, in centipawns.
    #[inline(always)]
    pub fn correction<const W: usize>(&self, state: &State<W>, context: [Gesture; 2]) -> i32 {
        let weighed = |(at, weight): (usize, i32)| i32::from(self.corrections[at]) * weight;
        let places = Self::likenesses(state, context).into_iter();
        places.zip(CORRECTION_WEIGHTS).map(weighed).sum::<i32>() / CORRECTION_FOR_A_CENTIPAWN
    }

    pub fn correct<const W: usize>(
        &mut self,
        state: &State<W>,
        context: [Gesture; 2],
        error: i32,
        depth: i32,
    ) {
        let bonus = (error * depth).clamp(-LIMIT / 4, LIMIT / 4);
        for place in Self::likenesses(state, context) {
            nudge(&mut self.corrections[place], bonus);
        }
    }
}
