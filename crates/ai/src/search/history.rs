//! What earlier parts of the search say about moves, and about the evaluation's errors.

use sixfold_rules::{Move, Role, engine::State};

use super::tactics::mover;

const LIMIT: i32 = 8192;
const SLOTS: usize = 1 << 16;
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

/// The tables are hashed, so their size does not grow with the board.
pub struct History {
    by_cells: Box<[i16]>,
    /// Moves as answers to the last move, and as sequels to the one before.
    by_context: [Box<[i16]>; 2],
    captures: Box<[i16]>,
    corrections: Box<[i16]>,
}

#[inline(always)]
fn nudge(value: &mut i16, bonus: i32) {
    *value += (bonus - i32::from(*value) * bonus.abs() / LIMIT) as i16;
}

impl History {
    pub fn new() -> Self {
        let table = |size| vec![0; size].into_boxed_slice();
        Self {
            by_cells: table(SLOTS),
            by_context: [table(SLOTS), table(SLOTS)],
            captures: table(CAPTURES),
            corrections: table(CORRECTIONS),
        }
    }

    #[inline(always)]
    fn places<const W: usize>(state: &State<W>, quiet: Move, context: [Gesture; 2]) -> [usize; 3] {
        let cells =
            (quiet.from().index() * W * 64 + quiet.to().index()) + state.turn().index() * 10_007;
        let gesture = usize::from(Gesture::of(state, quiet).0);
        let [answer, sequel] = context.map(|earlier| usize::from(earlier.0) * 40_503 + gesture);
        [cells % SLOTS, answer % SLOTS, sequel % SLOTS]
    }

    #[inline(always)]
    pub fn merit<const W: usize>(
        &self,
        state: &State<W>,
        quiet: Move,
        context: [Gesture; 2],
    ) -> i32 {
        let [cells, answer, sequel] = Self::places(state, quiet, context);
        i32::from(self.by_cells[cells])
            + i32::from(self.by_context[0][answer])
            + i32::from(self.by_context[1][sequel])
    }

    pub fn reward<const W: usize>(
        &mut self,
        state: &State<W>,
        quiet: Move,
        context: [Gesture; 2],
        bonus: i32,
    ) {
        let [cells, answer, sequel] = Self::places(state, quiet, context);
        nudge(&mut self.by_cells[cells], bonus);
        nudge(&mut self.by_context[0][answer], bonus);
        nudge(&mut self.by_context[1][sequel], bonus);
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

    /// A position's places among the corrections: by its pawns, and by each army's other pieces.
    #[inline(always)]
    fn likenesses<const W: usize>(state: &State<W>) -> [usize; 3] {
        let (turn, pawns) = (state.turn(), state.of_role(Role::Pawn));
        let sets = [pawns, state.of_army(turn) & !pawns, state.enemies_of(turn) & !pawns];
        std::array::from_fn(|kind| {
            let mix = |key: u64, &word: &u64| {
                (key ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            };
            let key =
                sets[kind].0.iter().fold(1 + (3 * turn.index() + kind) as u64 * 0x1_0001_0001, mix);
            (key >> (u64::BITS - CORRECTIONS.ilog2())) as usize
        })
    }

    /// How far searches have lately differed from the evaluation in like positions, in centipawns.
    #[inline(always)]
    pub fn correction<const W: usize>(&self, state: &State<W>) -> i32 {
        let [pawns, ours, theirs] =
            Self::likenesses(state).map(|at| i32::from(self.corrections[at]));
        (4 * pawns + 3 * (ours + theirs)) / 448
    }

    pub fn correct<const W: usize>(&mut self, state: &State<W>, error: i32, depth: i32) {
        let bonus = (error * depth).clamp(-LIMIT / 4, LIMIT / 4);
        for place in Self::likenesses(state) {
            nudge(&mut self.corrections[place], bonus);
        }
    }
}
