//! A database's file, and those that lie beside it.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

/// Where the app keeps its matches.
pub fn default_path() -> io::Result<PathBuf> {
    let unnamed = || io::Error::other("this system names no folder for an application's data");
    let folder = dirs::data_dir().ok_or_else(unnamed)?;
    Ok(folder.join("app.sixfold.chess").join("matches.db"))
}

/// `matches.db` becomes `matches.db-wal`.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// `matches.db` becomes `matches.LABEL.db`, or `matches.LABEL-2.db` if that is taken.
pub fn unused_name(path: &Path, label: &str) -> PathBuf {
    let mut name = path.with_extension(format!("{label}.db"));
    for number in 2.. {
        if !name.exists() {
            break;
        }
        name = path.with_extension(format!("{label}-{number}.db"));
    }
    name
}

/// Moves a damaged database and its logs out of the way, and gives its new name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = unused_name(path, "damaged");
    for ending in ["-wal", "-shm", "-journal", ""] {
        let part = beside(path, ending);
        if part.exists() {
            fs::rename(&part, beside(&aside, ending))?;
        }
    }
    Ok(aside)
}

/// A shared lock that every open store holds, so that no file is set aside under another's feet.
/// Where the system offers no lock there is none.
#[derive(Default)]
pub struct Presence(Option<File>);

impl Presence {
    pub fn of(path: &Path) -> Self {
        let mut options = File::options();
        Self(options.read(true).append(true).create(true).open(beside(path, "-lock")).ok())
    }

    pub fn share(&self) {
        if let Some(file) = &self.0 {
            _ = file.unlock();
            _ = file.lock_shared();
        }
    }

    pub fn try_alone(&self) -> bool {
        self.0.as_ref().is_none_or(|file| {
            _ = file.unlock();
            !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        })
    }
}

pub fn has_log(path: &Path) -> bool {
    fs::metadata(beside(path, "-wal")).is_ok_and(|log| log.len() > 0)
}
