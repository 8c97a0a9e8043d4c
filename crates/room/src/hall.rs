//! A room without its network: the tables and all that they share.
//!
//! Locks are taken in this order: a table, the directory, the storage.

use std::{
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard},
};

use sixfold_host::{AiPool, Saves, lock};
use tokio::sync::Semaphore;

use crate::{
    Config, Limits, OpenError, RoomError,
    directory::{Directory, Entry},
    guest::{Guest, Tokens, random_bytes},
    protocol::TablePlan,
    seating::Seating,
    storage::Storage,
    table::HostedTable,
};

const HASH_MEGABYTES: usize = 16;
const MOST_ENGINES: usize = 4;

pub struct Hall {
    pub limits: Limits,
    pub tokens: Tokens,
    pub storage: Arc<Storage>,
    pub ai: Arc<AiPool>,
    pub hints: Semaphore,
    pub library: Option<Arc<Saves>>,
    directory: Mutex<Directory>,
}

/// Sixty bits, so that an unlisted table cannot be guessed, in letters that are not mistaken.
fn new_table_id() -> String {
    const LETTERS: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
    random_bytes::<12>().iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect()
}

impl Hall {
    pub fn open(config: &Config) -> Result<Arc<Self>, OpenError> {
        let (storage, contents) = Storage::open(&config.database)?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let hall = Arc::new(Self {
            limits: config.limits.clone(),
            tokens: Tokens::new(contents.secret),
            storage,
            ai: Arc::new(AiPool::new((cores - 1).clamp(1, MOST_ENGINES), 1, HASH_MEGABYTES)),
            hints: Semaphore::new(config.limits.hints_at_once),
            library: config.library.clone(),
            directory: Mutex::default(),
        });
        for stored in contents.tables {
            let table = HostedTable::new(&hall, stored.key, stored.id, stored.seating);
            let restored = stored.record.map_or(Ok(()), |record| lock(&table).restore(record));
            let card = lock(&table).card();
            match restored {
                Ok(()) => hall.directory().insert(stored.key, Entry { card, table, address: None }),
                Err(error) => tracing::warn!("table {} is left closed: {error}", card.id),
            }
        }
        Ok(hall)
    }

    pub fn directory(&self) -> MutexGuard<'_, Directory> {
        lock(&self.directory)
    }

    pub fn create(
        self: &Arc<Self>,
        plan: TablePlan,
        creator: &Guest,
        address: Option<IpAddr>,
    ) -> Result<String, RoomError> {
        let mut seating = Seating::new(plan, creator, &self.limits)?;
        if seating.is_full() {
            seating.begin_round();
        }
        let mut directory = self.directory();
        directory.check_guest(creator.id, &self.limits)?;
        directory.check_space(address, &self.limits)?;
        if seating.has_ai() {
            directory.check_ai(&self.limits)?;
        }
        let id = new_table_id();
        let key = self.storage.insert(&id, &seating)?;
        let table = HostedTable::new(self, key, id.clone(), seating);
        // Nobody else can have this table's lock yet, so the order of locks does not matter.
        let card = lock(&table).begin_if_due().map(|table| table.card())?;
        directory.insert(key, Entry { card, table, address });
        Ok(id)
    }

    /// Forfeits seats and removes tables whose time has come.
    pub fn sweep(&self) {
        let tables = self.directory().tables();
        tables.iter().for_each(|table| lock(table).sweep());
    }

    /// Stops every table where it stands. They resume when the room opens again.
    pub fn close(&self) {
        let directory = std::mem::take(&mut *self.directory());
        directory.tables().iter().for_each(|table| lock(table).stop());
        self.storage.close();
    }
}
