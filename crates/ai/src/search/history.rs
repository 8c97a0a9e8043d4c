//! What earlier parts of the search say about quiet moves, and about the evaluation's errors.

use sixfold_rules::{Move, engine::State};

use super::tactics::mover;

const LIMIT: i32 = 8192;
const SLOTS: usize = 1 << 16;
const CORRECTIONS: usize = 1 << 13;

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

    /// How far searches have lately differed from the evaluation with these pawns, in centipawns.
    #[inline(always)]
    pub fn correction(&self, pawn_key: u64) -> i32 {
        i32::from(self.corrections[pawn_key as usize % CORRECTIONS]) / 96
    }

    pub fn correct(&mut self, pawn_key: u64, error: i32, depth: i32) {
        let bonus = (error * depth).clamp(-LIMIT / 4, LIMIT / 4);
        nudge(&mut self.corrections[pawn_key as usize % CORRECTIONS], bonus);
    }
}
