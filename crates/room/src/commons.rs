use std::sync::{Arc, Mutex, MutexGuard};

use sixfold_host::{AiPool, lock};
use sixfold_service::Saves;

use crate::{Limits, directory::Directory, storage::Storage, summons::Summoner};

/// What all of a room's tables share.
pub struct Commons {
    pub limits: Limits,
    pub storage: Arc<Storage>,
    pub ai: Arc<AiPool>,
    pub library: Option<Arc<Saves>>,
    pub directory: Mutex<Directory>,
    pub summoner: Mutex<Summoner>,
}

impl Commons {
    pub fn directory(&self) -> MutexGuard<'_, Directory> {
        lock(&self.directory)
    }

    pub fn summoner(&self) -> MutexGuard<'_, Summoner> {
        lock(&self.summoner)
    }
}
