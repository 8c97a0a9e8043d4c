//! What other crates work out from a board once, kept with the board.

use std::{any::Any, sync::OnceLock};

/// A list that only grows, and so is read without a lock.
#[derive(Default)]
pub(crate) struct Derived(OnceLock<Box<(Box<dyn Any + Send + Sync>, Derived)>>);

impl Derived {
    pub fn get<T: Any + Send + Sync>(&self, build: impl Fn() -> T) -> &T {
        let mut list = self;
        loop {
            match list.0.get().map(|first| (first.0.downcast_ref(), &first.1)) {
                Some((Some(found), _)) => return found,
                Some((None, rest)) => list = rest,
                // Should another thread fill the place first, the search goes on from there.
                None => _ = list.0.set(Box::new((Box::new(build()), Self::default()))),
            }
        }
    }
}
