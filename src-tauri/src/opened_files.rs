//! Files that the system asks the app to open. They wait here until the page takes them, because
//! those given at launch arrive before it can listen.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use tauri::{AppHandle, Manager, Url};
use tauri_specta::Event;

use crate::events::FilesOpened;

#[derive(Default)]
pub struct OpenedFiles(Mutex<Vec<PathBuf>>);

impl OpenedFiles {
    /// Hands over each waiting file once.
    pub fn take(&self) -> Vec<PathBuf> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Takes in the files named on a command line, whose first word is the program.
pub fn receive_arguments(
    app: &AppHandle,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    folder: &Path,
) {
    let files = arguments.into_iter().skip(1).filter_map(|word| named_file(word.into(), folder));
    receive(app, files.collect());
}

pub fn receive(app: &AppHandle, files: Vec<PathBuf>) {
    if files.is_empty() {
        return;
    }
    app.state::<OpenedFiles>().0.lock().unwrap_or_else(PoisonError::into_inner).extend(files);
    if let Err(error) = FilesOpened.emit(app) {
        tracing::warn!("cannot announce the opened files: {error}");
    }
}

/// File managers pass paths or `file:` URLs; launchers may add flags of their own.
fn named_file(word: OsString, folder: &Path) -> Option<PathBuf> {
    match word.to_str() {
        Some(flag) if flag.starts_with('-') => None,
        Some(url) if url.starts_with("file://") => Url::parse(url).ok()?.to_file_path().ok(),
        _ => Some(folder.join(word)),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn paths_and_urls_name_files_and_flags_do_not() {
        let file = |word: &str| named_file(word.into(), Path::new("/home/ann"));
        assert_eq!(file("club night.pgn"), Some("/home/ann/club night.pgn".into()));
        assert_eq!(file("/games/a.pgn"), Some("/games/a.pgn".into()));
        assert_eq!(file("file:///games/M%C3%B6bius%201.pgn"), Some("/games/Möbius 1.pgn".into()));
        assert_eq!(file("--automation"), None);
    }
}
