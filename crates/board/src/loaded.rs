//! The designed boards whose tables have been built. Positions refer to their boards for good, so
//! none is ever dropped.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use crate::{Board, BoardSpec};

/// The largest board takes about a megabyte, with all that the rules and the AI derive from it.
const MOST_ADMITTED: usize = 200;

static LOADED: Mutex<BTreeMap<BoardSpec, &'static Board>> = Mutex::new(BTreeMap::new());

/// The program holds as many designed boards as it takes from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{MOST_ADMITTED} different designed boards are in use, which is the most; \
     start the program again to take in more"
)]
#[non_exhaustive]
pub struct TooManyBoards;

impl TooManyBoards {
    /// How many designed boards can be in use before one from outside is refused.
    pub const MOST: usize = MOST_ADMITTED;
}

fn load(spec: &BoardSpec, most: usize) -> Result<&'static Board, TooManyBoards> {
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    if loaded.len() >= most && !loaded.contains_key(spec) {
        return Err(TooManyBoards);
    }
    Ok(loaded.entry(*spec).or_insert_with(|| Box::leak(Box::new(Board::new(*spec)))))
}

pub(crate) fn admit(spec: &BoardSpec) -> Result<&'static Board, TooManyBoards> {
    load(spec, MOST_ADMITTED)
}

pub(crate) fn board(spec: &BoardSpec) -> &'static Board {
    load(spec, usize::MAX).expect("there is no limit")
}
