//! The pool of open files through which SQLite uses the browser's private file system. Safari
//! closes them all when its network process ends, so the pool can be mounted any number of times.

use std::cell::RefCell;

use sixfold_store::StoreError;
use sqlite_wasm_rs::{
    WasmOsCallback,
    vfs::{VfsFilesManager, transfer::DbTransfer},
};
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};
use wasm_bindgen::prelude::*;

/// Stored matches are found by this name, so it never changes.
const FOLDER: &str = "sixfold-chess";
/// SQLite's name for the pool. It is not the default, so only connections that name it use it.
pub const VFS: &str = "sixfold-pool";
/// An empty file that is asked for its size, to learn whether the files are still open.
const PROBE: &str = "probe";
/// Files can be made only ahead of need: a library, its journal, a backup, those of a salvage,
/// and a room's file with its journal.
const SPARE_FILES: usize = 8;

/// Why the pool cannot be mounted.
#[derive(Clone, Copy)]
enum Trouble {
    Unsupported,
    InUse,
    Full,
    Refused,
}

impl Trouble {
    fn of(error: &OpfsSAHError) -> Self {
        let name = |thrown| js_sys::Reflect::get(thrown, &"name".into()).ok()?.as_string();
        match error {
            OpfsSAHError::NotSupported => Self::Unsupported,
            OpfsSAHError::Cleanup { error, .. } => Self::of(error),
            OpfsSAHError::Opfs { value, operation, .. } => match name(value).as_deref() {
                Some("QuotaExceededError") => Self::Full,
                Some("NoModificationAllowedError") => Self::InUse,
                // Safari's word for a file that is in use, and for much else in other calls.
                Some("InvalidStateError") if operation.starts_with("acquire") => Self::InUse,
                _ => Self::Refused,
            },
            _ => Self::Refused,
        }
    }

    fn code(self) -> &'static str {
        match self {
            Self::Unsupported => "unsupported",
            Self::InUse => "in-use",
            Self::Full => "full",
            Self::Refused => "refused",
        }
    }

    fn error(self, detail: String) -> StoreError {
        match self {
            Self::InUse => StoreError::Busy,
            Self::Full => StoreError::Full,
            Self::Unsupported | Self::Refused => StoreError::Disk(detail),
        }
    }
}

thread_local! {
    static POOL: RefCell<Result<OpfsSAHPoolUtil, Trouble>> =
        const { RefCell::new(Err(Trouble::Refused)) };
}

pub fn store_error(error: OpfsSAHError) -> StoreError {
    Trouble::of(&error).error(error.to_string())
}

pub fn mounted() -> Result<OpfsSAHPoolUtil, StoreError> {
    POOL.with_borrow(Clone::clone).map_err(|trouble| trouble.error(trouble.code().into()))
}

/// Whether the pool is mounted, and the browser has not closed its files since.
#[wasm_bindgen(js_name = isMounted)]
pub fn is_mounted() -> bool {
    mounted().is_ok_and(|pool| pool.open_export(PROBE).is_ok())
}

/// Pausing would keep the handles of the folders, which die with the files.
#[allow(unsafe_code)]
fn unmount() -> Result<(), OpfsSAHError> {
    let Ok(pool) = mounted() else { return Ok(()) };
    // SAFETY: the pool is not SQLite's default, so only a connection to one of its files refers
    // to it, and `uninstall` refuses while any of its files is open.
    unsafe { pool.uninstall() }
}

async fn install() -> Result<OpfsSAHPoolUtil, OpfsSAHError> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory(FOLDER).vfs_name(VFS).build();
    let pool = sahpool::install::<WasmOsCallback>(&settings, false).await?;
    // A full storage has no room for more, and its matches must still be read.
    _ = pool.ensure_capacity(pool.len()? + SPARE_FILES).await;
    Ok(pool)
}

fn add_probe(pool: &OpfsSAHPoolUtil) -> Result<(), OpfsSAHError> {
    if pool.contains(PROBE)? { Ok(()) } else { pool.import_db_unchecked(PROBE, &[]) }
}

/// Mounts the pool afresh, once the library is closed. Gives the trouble's code if it cannot.
#[wasm_bindgen]
pub async fn mount() -> Option<String> {
    let attempt = async {
        unmount()?;
        _ = POOL.replace(Err(Trouble::Refused));
        let installed = install().await;
        _ = POOL.replace(installed.as_ref().cloned().map_err(Trouble::of));
        add_probe(&installed?)
    };
    attempt.await.err().map(|error| Trouble::of(&error).code().into())
}
