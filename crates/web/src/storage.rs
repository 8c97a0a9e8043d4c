//! The library's files, in the browser's private file system.

use rusqlite::{Connection, OpenFlags};
use sixfold_store::{StoreError, Volume};
use sqlite_wasm_rs::vfs::{
    VfsFilesManager,
    transfer::{DbTransfer, ExportSource},
};
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolUtil};

use crate::pool;

pub struct PrivateFiles;

fn with_pool<T>(
    work: impl FnOnce(&OpfsSAHPoolUtil) -> Result<T, OpfsSAHError>,
) -> Result<T, StoreError> {
    work(&pool::mounted()?).map_err(pool::store_error)
}

fn remove_journal(pool: &OpfsSAHPoolUtil, name: &str) -> Result<(), OpfsSAHError> {
    pool.remove(&format!("{name}-journal")).map(drop)
}

impl Volume for PrivateFiles {
    fn connect(&self, name: &str, flags: OpenFlags) -> Result<Connection, StoreError> {
        pool::mounted()?;
        Ok(Connection::open_with_flags_and_vfs(name, flags, pool::VFS)?)
    }

    fn has(&self, name: &str) -> Result<bool, StoreError> {
        with_pool(|pool| pool.contains(name))
    }

    fn size(&self, name: &str) -> Result<u64, StoreError> {
        with_pool(|pool| Ok(pool.open_export(name)?.size()))
    }

    fn read(&self, name: &str, offset: u64, into: &mut [u8]) -> Result<(), StoreError> {
        with_pool(|pool| pool.open_export(name)?.read_at(offset, into).map(drop))
    }

    fn copy(&self, from: &str, to: &str) -> Result<(), StoreError> {
        self.remove(to)?;
        with_pool(|pool| {
            // SQLite has read the file, and so has rolled back whatever its journal held.
            remove_journal(pool, from)?;
            // The pool makes one transfer at a time, so the whole file passes through memory.
            pool.import_db_unchecked(to, &pool.export_db(from)?)
        })
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        with_pool(|pool| remove_journal(pool, name).and_then(|()| pool.remove(name).map(drop)))
    }
}
