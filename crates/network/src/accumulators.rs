//! The hidden layer's sums, kept from one position to the next. A search's positions differ in a
//! few cells, so each sum is brought up to date from the last position that it served.

use fearless_simd::Level;
use sixfold_board::Army;
use sixfold_rules::{
    Role,
    engine::{CellSet, State},
};

use crate::{
    Network,
    kernel::{Changes, update_and_weigh},
    network::{Row, parts},
    sight::{Lens, Sight},
};

const NO_INPUT: u16 = u16::MAX;

/// The sums for one lens, and the pieces that are in them.
#[derive(Clone)]
struct Accumulator<const W: usize> {
    sums: Row<i16>,
    armies: [CellSet<W>; Army::MAX],
    roles: [CellSet<W>; Role::ALL.len()],
    /// By cell.
    inputs: Vec<u16>,
}

impl<const W: usize> Accumulator<W> {
    #[inline(always)]
    fn catch_up(&mut self, state: &State<W>, lens: &Lens, changes: &mut Changes) {
        let mut changed = CellSet::EMPTY;
        for army in state.board().armies() {
            let now = state.of_army(army);
            changed |= std::mem::replace(&mut self.armies[army.index()], now) ^ now;
        }
        for role in Role::ALL {
            let now = state.of_role(role);
            changed |= std::mem::replace(&mut self.roles[role as usize], now) ^ now;
        }
        changes.set.clear();
        changes.cleared.clear();
        for cell in changed {
            let piece = state.owner_at(cell).zip(state.role_at(cell));
            let now = piece.map_or(NO_INPUT, |(owner, role)| lens.input(owner, role, cell));
            let then = std::mem::replace(&mut self.inputs[cell.index()], now);
            if then != NO_INPUT {
                changes.cleared.push(then);
            }
            if now != NO_INPUT {
                changes.set.push(now);
            }
        }
    }
}

pub struct Accumulators<'a, const W: usize> {
    network: &'a Network,
    sight: &'static Sight,
    pub(crate) level: Level,
    by_lens: Vec<Accumulator<W>>,
    changes: Changes,
}

impl<'a, const W: usize> Accumulators<'a, W> {
    /// The network must be one for the state's board.
    pub fn new(state: &State<W>, network: &'a Network) -> Self {
        let sight = Sight::of(state.board());
        let empty = Accumulator {
            sums: *parts(&network.rows).1,
            armies: [CellSet::EMPTY; _],
            roles: [CellSet::EMPTY; _],
            inputs: vec![NO_INPUT; state.board().cells().len()],
        };
        let by_lens = vec![empty; sight.lenses.len()];
        Self { network, sight, level: Level::new(), by_lens, changes: Changes::default() }
    }

    /// The centipawns to add to an active army's score.
    #[inline(always)]
    pub fn correction(&mut self, state: &State<W>, army: Army) -> i32 {
        let (lens, (rows, _, heads)) = (self.sight.choice(state, army), parts(&self.network.rows));
        let (accumulator, head) = (&mut self.by_lens[lens], &heads[self.sight.head(state, army)]);
        accumulator.catch_up(state, &self.sight.lenses[lens], &mut self.changes);
        update_and_weigh(self.level, rows, &self.changes, &mut accumulator.sums, head)
    }
}
