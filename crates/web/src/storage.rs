//! The library, in the browser's private file system.

use std::sync::Arc;

use rusqlite::Connection;
use sixfold_service::Saves;
use sixfold_store::{Store, StoreError};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder};
use wasm_bindgen::prelude::*;

/// Stored matches are found by these two names, so they never change.
const FOLDER: &str = "sixfold-chess";
const DATABASE: &str = "matches.db";

/// Makes the private file system SQLite's usual one. It fails with the browser's own error.
#[wasm_bindgen]
pub async fn mount() -> Result<(), JsValue> {
    let pool = OpfsSAHPoolCfgBuilder::new().directory(FOLDER).build();
    sahpool::install::<WasmOsCallback>(&pool, true).await.map(drop).map_err(|error| match error {
        OpfsSAHError::Opfs { value, .. } => value,
        other => JsError::from(other).into(),
    })
}

fn open() -> Result<Store, StoreError> {
    let connection = Connection::open(DATABASE)?;
    // Each commit is flushed. This file system has no write-ahead log, and no second connection.
    connection.execute_batch(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL",
    )?;
    Store::on(connection)
}

pub fn saves(mounted: bool) -> Arc<Saves> {
    Saves::new(if mounted { open } else { Store::in_memory })
}
