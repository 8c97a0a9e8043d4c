use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use sixfold_store::{MatchId, Store, StoreError};
use sixfold_table::Replay;

use crate::{HostError, Saver, lock};

/// The database of matches. It is opened on first use, and again after a failure to open, so play
/// can begin without it and saving catches up.
pub struct Saves {
    path: PathBuf,
    store: Mutex<Option<Store>>,
}

impl Saves {
    pub fn at(path: PathBuf) -> Arc<Self> {
        Arc::new(Self { path, store: Mutex::default() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Moves wait for this connection, so long work should open one of its own.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut slot = lock(&self.store);
        match &mut *slot {
            Some(store) => work(store),
            None => work(slot.insert(Store::open(&self.path)?)),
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
    fn save(&mut self, replay: &Replay, unchanged: usize) -> Result<u32, HostError> {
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
