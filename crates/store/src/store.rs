use std::{path::PathBuf, sync::Arc};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::{
    Recovery,
    error::{Result, StoreError},
    files::Presence,
    soundness,
    volume::{self, Volume},
};

/// One connection to a database. Any number may be open on a file, in any number of processes.
pub struct Store {
    pub(crate) connection: Connection,
    pub(crate) path: Option<PathBuf>,
    /// In place of a path.
    pub(crate) volume: Option<Arc<dyn Volume>>,
    /// Whether a commit may not have reached the disk yet.
    pub(crate) unflushed: bool,
    pub(crate) recovery: Option<Recovery>,
    /// Declared last, so that it outlasts the connection.
    pub(crate) _presence: Presence,
}

/// Bounds the pages that SQLite keeps in memory.
pub fn set_cache(connection: &Connection, megabytes: i32) -> Result<()> {
    Ok(connection.pragma_update(None, "cache_size", -1000 * megabytes)?)
}

impl Store {
    /// Tells once that the database was found damaged, and replaced, as it was opened.
    pub fn take_recovery(&mut self) -> Option<Recovery> {
        self.recovery.take()
    }

    /// Runs queries on one snapshot.
    pub(crate) fn reading<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let snapshot = self.connection.unchecked_transaction().map_err(StoreError::from);
        self.watch(snapshot.and_then(|snapshot| work(&snapshot)))
    }

    /// Makes all of the changes or none, and waits for the disk.
    pub(crate) fn writing<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.erase_expired();
        self.commit(true, work)
    }

    /// As [`Self::writing`], but the changes may reach the disk later.
    pub(crate) fn writing_unflushed<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        // A database without a file of its own has no log, and only waiting keeps it sound.
        let waits = self.path.is_none();
        self.commit(waits, work).inspect(|_| self.unflushed = !waits)
    }

    pub(crate) fn commit<T>(
        &mut self,
        waits: bool,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        self.reopen_if_read_only()?;
        let attempt = || {
            self.connection.pragma_update(
                None,
                "synchronous",
                if waits { "FULL" } else { "NORMAL" },
            )?;
            let transaction =
                Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        self.watch(attempt())
    }

    fn watch<T>(&self, result: Result<T>) -> Result<T> {
        if let Err(StoreError::Damaged(_)) = result {
            self.path.as_deref().inspect(|path| soundness::suspect(path));
            self.volume.as_deref().inspect(|&volume| volume::suspect(volume));
        }
        result
    }
}
