use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use sixfold_store::{MatchId, Store, StoreError};
use sixfold_table::Replay;

use crate::Fault;

/// Where a running table keeps its record.
pub trait Saver: Send {
    /// Stores the record, whose first `unchanged` events are stored already, and gives the
    /// match's id. After a fault it is called again until it succeeds.
    fn save(&mut self, replay: &Replay, unchanged: usize) -> Result<u32, Fault>;
}

type Opener = Box<dyn Fn() -> Result<Store, StoreError> + Send + Sync>;

/// The database of matches. It is opened on first use, and again after a failure to open, so play
/// can begin without it and saving catches up.
pub struct Saves {
    open: Opener,
    store: Mutex<Option<Store>>,
}

impl Saves {
    pub fn new(open: impl Fn() -> Result<Store, StoreError> + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self { open: Box::new(open), store: Mutex::default() })
    }

    pub fn at(path: PathBuf) -> Arc<Self> {
        Self::new(move || Store::open(&path))
    }

    /// Moves wait for this connection, so long work comes in short steps.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut slot = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        match &mut *slot {
            Some(store) => work(store),
            None => work(slot.insert((self.open)()?)),
        }
    }

    /// A saver for the match with that id, or for a new one.
    pub fn saver(self: &Arc<Self>, id: Option<MatchId>) -> (Box<dyn Saver>, Option<u32>) {
        (Box::new(MatchSaver { saves: self.clone(), id }), id.map(|id| id.0))
    }
}

struct MatchSaver {
    saves: Arc<Saves>,
    id: Option<MatchId>,
}

impl Saver for MatchSaver {
    fn save(&mut self, replay: &Replay, unchanged: usize) -> Result<u32, Fault> {
        let id = self.saves.with(|store| {
            match self.id.map(|id| store.save(id, replay, unchanged).map(|()| id)) {
                // Another program has changed or deleted the match, so both versions are kept.
                None | Some(Err(StoreError::Conflict)) => store.create(replay),
                Some(saved) => saved,
            }
        })?;
        self.id = Some(id);
        Ok(id.0)
    }
}
