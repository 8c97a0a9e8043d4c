//! The log file, in the system's usual place for one.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock},
};

use anyhow::Result;
use tauri::{AppHandle, Manager};
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    layer::SubscriberExt,
};

/// A longer log is set aside at the next launch, replacing the one set aside before.
const MAX_BYTES: u64 = 1 << 20;

static PATH: OnceLock<PathBuf> = OnceLock::new();

/// Sends `tracing` events to the log file from now on.
pub fn start(app: &AppHandle) -> Result<()> {
    let folder = app.path().app_log_dir()?;
    fs::create_dir_all(&folder)?;
    let path = PATH.get_or_init(|| folder.join("sixfold.log"));
    let file = Mutex::new(open(path)?);
    // iroh's lines would name keys and relays, at each attempt to connect.
    let levels = Targets::new()
        .with_default(LevelFilter::INFO)
        .with_targets(["iroh", "noq", "netwatch"].map(|target| (target, LevelFilter::OFF)));
    let log = tracing_subscriber::fmt().with_writer(file).finish();
    tracing::subscriber::set_global_default(log.with(levels))?;
    tracing::info!("Sixfold Chess {} started", app.package_info().version);
    Ok(())
}

/// Where the log is, once it has been started.
pub fn path() -> Option<&'static Path> {
    PATH.get().map(PathBuf::as_path)
}

fn open(path: &Path) -> io::Result<File> {
    if fs::metadata(path).is_ok_and(|log| log.len() > MAX_BYTES) {
        fs::rename(path, path.with_extension("old.log"))?;
    }
    File::options().create(true).append(true).open(path)
}
