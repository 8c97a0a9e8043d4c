use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use sixfold_store::{Slot, Store, StoreError};
use sixfold_table::Replay;

use crate::{Fault, players::rating_effect};

/// Where a running table keeps its record.
pub trait Saver: Send {
    /// Stores the record, whose first `unchanged` events are stored already, and gives the
    /// match's id. After a fault it is called again until it succeeds.
    fn save(&mut self, replay: &Replay, unchanged: usize) -> Result<u32, Fault>;

    /// Waits until what was saved would survive a power cut, where that is promised.
    fn flush(&mut self) -> Result<(), Fault> {
        Ok(())
    }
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

    /// Lets go of the database's files. The next use opens them again.
    pub fn close(&self) {
        self.store.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    /// A saver for that slot, and the id of the match that it holds.
    pub fn saver(self: &Arc<Self>, slot: Slot) -> (Box<dyn Saver>, Option<u32>) {
        let id = slot.id().map(|id| id.0);
        (Box::new(MatchSaver { saves: self.clone(), slot }), id)
    }
}

struct MatchSaver {
    saves: Arc<Saves>,
    slot: Slot,
}

impl Saver for MatchSaver {
    fn save(&mut self, replay: &Replay, unchanged: usize) -> Result<u32, Fault> {
        Ok(self.saves.with(|store| {
            let id = store.save(&mut self.slot, replay, unchanged)?;
            rating_effect::settle(store, id, replay).map(|()| id.0)
        })?)
    }

    fn flush(&mut self) -> Result<(), Fault> {
        Ok(self.saves.with(Store::flush)?)
    }
}
