//! A room without its network: the tables and all that they share.
//!
//! Locks are taken in this order: a table, the directory, then any one of the others.

use std::{
    collections::HashMap,
    net::IpAddr,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use sixfold_host::{AiPool, lock};
use tokio::sync::Semaphore;

use crate::{
    Config, OpenError, RoomError,
    commons::Commons,
    directory::{Entry, no_such_table},
    guest::{Guest, Tokens, random_bytes},
    protocol::TablePlan,
    seating::Seating,
    storage::Storage,
    table::{HostedTable, SharedTable},
};

const HASH_MEGABYTES: usize = 16;
const MOST_ENGINES: usize = 4;

pub struct Hall {
    pub commons: Arc<Commons>,
    pub tokens: Tokens,
    pub hints: Semaphore,
    pub set_aside: Option<PathBuf>,
    /// By id. One that has closed stays until the next sweep, and refuses everything.
    tables: Mutex<HashMap<String, SharedTable>>,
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
        let engines = AiPool::new((cores - 1).clamp(1, MOST_ENGINES), 1, HASH_MEGABYTES);
        let commons = Arc::new(Commons {
            limits: config.limits.clone(),
            storage,
            ai: Arc::new(engines.with_brief_lane()),
            library: config.library.clone(),
            directory: Mutex::default(),
            summoner: Mutex::default(),
        });
        let mut tables = HashMap::new();
        for stored in contents.tables {
            let table = HostedTable::new(&commons, stored.key, stored.id, stored.seating);
            let restored = stored.record.map_or(Ok(()), |record| lock(&table).restore(record));
            let card = lock(&table).card();
            if let Err(error) = restored {
                tracing::warn!("table {} is left closed: {error}", card.id);
                continue;
            }
            tables.insert(card.id.clone(), table);
            commons.directory().insert(stored.key, Entry { card, address: None });
        }
        Ok(Arc::new(Self {
            commons,
            tokens: Tokens::new(contents.secret),
            hints: Semaphore::new(config.limits.hints_at_once),
            set_aside: contents.set_aside,
            tables: Mutex::new(tables),
        }))
    }

    pub fn find(&self, id: &str) -> Result<SharedTable, RoomError> {
        let table = lock(&self.tables).get(id).cloned();
        table.filter(|table| !lock(table).is_closed()).ok_or_else(no_such_table)
    }

    pub fn create(
        &self,
        plan: TablePlan,
        creator: &Guest,
        address: Option<IpAddr>,
    ) -> Result<String, RoomError> {
        let Commons { limits, storage, .. } = &*self.commons;
        let mut seating = Seating::new(plan, creator, limits)?;
        if seating.is_full() {
            seating.begin_round();
        }
        let mut directory = self.commons.directory();
        directory.check_guest(creator.id, limits)?;
        directory.check_space(address, limits)?;
        if seating.has_ai() {
            directory.check_ai(limits)?;
        }
        let id = new_table_id();
        let key = storage.insert(&id, &seating)?;
        let table = HostedTable::new(&self.commons, key, id.clone(), seating);
        // Nobody else can have this table's lock yet, so the order of locks does not matter.
        let card = lock(&table).begin_if_due().map(|table| table.card())?;
        lock(&self.tables).insert(id.clone(), table);
        directory.insert(key, Entry { card, address });
        Ok(id)
    }

    /// Forfeits seats and removes tables whose time has come.
    pub fn sweep(&self) {
        let tables: Vec<_> = lock(&self.tables).values().cloned().collect();
        for table in &tables {
            let mut table = lock(table);
            table.sweep();
            if table.is_closed() {
                lock(&self.tables).remove(table.id());
            }
        }
    }

    /// Stops every table where it stands. They resume when the room opens again.
    pub fn close(&self) {
        *self.commons.directory() = Default::default();
        let tables = std::mem::take(&mut *lock(&self.tables));
        tables.values().for_each(|table| lock(table).stop());
        self.commons.storage.close();
    }
}
