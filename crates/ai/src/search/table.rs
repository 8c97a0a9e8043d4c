//! The transposition table. Threads share it without locks: a slot holds its data and the key
//! XOR the data, so a torn slot simply does not match.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sixfold_board::Cell;
use sixfold_rules::{Move, Role};

use super::DECISIVE;
use crate::wide_product::wide_product;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// An unused slot.
    None,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Move>,
    pub score: i32,
    pub eval: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal line.
    pub was_principal: bool,
}

impl Entry {
    /// Whether the true score is known to be on the same side of `beta` as the stored one.
    #[inline(always)]
    pub fn settles(&self, beta: i32) -> bool {
        let needed = if self.score >= beta { Bound::Lower } else { Bound::Upper };
        self.bound as u8 & needed as u8 != 0
    }

    /// The score in place of an evaluation, if it is known to be nearer to the truth.
    #[inline(always)]
    pub fn refined(&self, eval: i32) -> i32 {
        if self.settles(eval) && self.score.abs() < DECISIVE { self.score } else { eval }
    }

    #[inline(always)]
    fn pack(self, age: u64) -> u64 {
        let best = self.best.map_or(0, |best| {
            let promotion = best.promotion().map_or(0, |role| role as usize);
            best.from().index() | best.to().index() << 9 | promotion << 18
        });
        let (score, eval) = (u64::from(self.score as u16), u64::from(self.eval as u16));
        let depth = self.depth.clamp(0, 63) as u64;
        let search = self.bound as u64 | depth << 2 | u64::from(self.was_principal) << 8 | age << 9;
        best as u64 | search << 21 | score << 32 | eval << 48
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        let cell = |shift: u32| Cell::from_index((data >> shift) as usize & 511);
        let plain = Move::new(cell(0), cell(9));
        let best = match (data >> 18 & 7) as usize {
            0 => (cell(0) != cell(9)).then_some(plain),
            role => Role::ALL.get(role).map(|&role| plain.promoting_to(role)),
        };
        Self {
            best,
            score: i32::from((data >> 32) as i16),
            eval: i32::from((data >> 48) as i16),
            depth: (data >> 23 & 63) as i32,
            bound: [Bound::None, Bound::Upper, Bound::Lower, Bound::Exact]
                [(data >> 21 & 3) as usize],
            was_principal: data >> 29 & 1 != 0,
        }
    }
}

#[derive(Default)]
#[repr(align(16))]
pub struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    slots: &'a [Slot],
    age: u64,
}

impl<'a> Table<'a> {
    /// `searches` counts the searches so far: what an earlier one stored gives way.
    pub fn new(slots: &'a [Slot], searches: u64) -> Self {
        Self { slots, age: searches % 4 }
    }

    #[inline(always)]
    fn place(&self, key: u64) -> usize {
        wide_product(key, self.slots.len() as u64).0 as usize
    }

    /// Starts to fetch the key's slot from memory, for which a probe would otherwise wait.
    #[inline(always)]
    pub fn expect(&self, key: u64) {
        if cfg!(target_family = "wasm") {
            // It has no prefetch, but the processor goes on past a load whose value is not used.
            std::hint::black_box(self.slots[self.place(key)].data.load(Relaxed));
        } else {
            prefetch_index::prefetch_index(self.slots, self.place(key));
        }
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        let slot = &self.slots[self.place(key)];
        let data = slot.data.load(Relaxed);
        (slot.check.load(Relaxed) ^ data == key).then(|| Entry::unpack(data))
    }

    #[inline(always)]
    pub fn store(&self, key: u64, mut entry: Entry) {
        let slot = &self.slots[self.place(key)];
        let old_data = slot.data.load(Relaxed);
        let old = Entry::unpack(old_data);
        if old_data >> 30 & 3 == self.age
            && entry.bound != Bound::Exact
            && entry.depth + 4 <= old.depth
        {
            return;
        }
        if slot.check.load(Relaxed) ^ old_data == key {
            entry.best = entry.best.or(old.best);
        }
        let data = entry.pack(self.age);
        slot.data.store(data, Relaxed);
        slot.check.store(key ^ data, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use sixfold_notation::parse_position;
    use sixfold_rules::{Options, with_state};

    use super::*;

    #[test]
    fn the_slot_that_is_fetched_is_the_one_that_is_probed() {
        let text = "radial-3 Ke11,Ra11,Pb13/Ke21,Na14/Ke31 - 1 - - 0";
        let position = parse_position(text, Options::default()).unwrap();
        for legal in position.legal_moves() {
            let mut after = position.clone();
            after.play(legal).unwrap();
            let change = with_state!(position.engine(), state => state.usual_key_change(legal));
            assert_eq!(position.key() ^ change, after.key());
        }
    }

    #[test]
    fn an_entry_comes_back_whole_and_only_for_its_key() {
        let slots = [Slot::default()];
        let table = Table::new(&slots, 7);
        let best = Move::new(Cell::from_index(287), Cell::from_index(0)).promoting_to(Role::Knight);
        let entry = Entry {
            best: Some(best),
            score: -31_990,
            eval: -7,
            depth: 63,
            bound: Bound::Lower,
            was_principal: true,
        };
        table.store(5, entry);
        assert_eq!(table.probe(5), Some(entry));
        assert_eq!(table.probe(6), None);
    }
}
