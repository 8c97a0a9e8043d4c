//! A hash that is the same on 32 and 64 bits, so that a browser finds the moves that the app does.

use std::hash::{DefaultHasher, Hash, Hasher};

struct WordHasher(DefaultHasher);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn finish(&self) -> u64 {
        self.0.finish()
    }
}

/// `what` must hold no list of `usize`, which is hashed as its bytes.
pub fn salt(what: impl Hash) -> u64 {
    let mut hasher = WordHasher(DefaultHasher::new());
    what.hash(&mut hasher);
    hasher.finish()
}
