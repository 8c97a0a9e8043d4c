//! Files that the system asks the app to open. They wait here until the page takes them, because
//! those given at launch arrive before it can listen.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::Mutex,
};

use sixfold_host::lock;
use tauri::{AppHandle, Manager, Url};
use tauri_plugin_fs::FilePath;
use tauri_specta::Event;

use crate::events::FilesOpened;

#[derive(Default)]
pub struct OpenedFiles(Mutex<Vec<FilePath>>);

impl OpenedFiles {
    /// Hands over each waiting file once.
    pub fn take(&self) -> Vec<FilePath> {
        std::mem::take(&mut lock(&self.0))
    }
}

/// Takes in the files named on a command line, whose first word is the program.
pub fn receive_arguments(
    app: &AppHandle,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    folder: &Path,
) {
    let files = arguments.into_iter().skip(1).filter_map(|word| named_file(word.into(), folder));
    receive(app, files);
}

/// A phone gives addresses such as `content://…`, which have no path.
pub fn receive(app: &AppHandle, files: impl IntoIterator<Item = impl Into<FilePath>>) {
    let opened = app.state::<OpenedFiles>();
    let mut waiting = lock(&opened.0);
    for file in files.into_iter().map(Into::<FilePath>::into) {
        if waiting.iter().all(|other| other.to_string() != file.to_string()) {
            waiting.push(file);
        }
    }
    if waiting.is_empty() {
        return;
    }
    drop(waiting);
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
