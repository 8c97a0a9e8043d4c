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

/// For `matches.db`: `matches.LABEL.db`, `matches.LABEL-2.db`, and so on without end.
pub fn numbered_names(path: &Path, label: &str) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(move |number| match number {
        1 => path.with_extension(format!("{label}.db")),
        _ => path.with_extension(format!("{label}-{number}.db")),
    })
}

/// Moves a damaged database and its logs out of the way, and gives its new name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = numbered_names(path, "damaged").find(|it| !it.exists()).expect("they never end");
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
