//! What the menus and the system's dialogs say. The page sends the words from its catalogue, and
//! they are kept for the next launch, when there may be no page to ask.

use std::{fs, path::PathBuf, sync::Mutex};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sixfold_host::lock;
use specta::Type;
use tauri::{AppHandle, Manager};

macro_rules! words {
    ($($name:ident: $english:literal,)*) => {
        #[derive(Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
        #[serde(rename_all = "camelCase")]
        pub struct NativeWords {
            $(pub $name: String,)*
        }

        /// Until a page has been shown.
        fn english() -> NativeWords {
            NativeWords { $($name: $english.into(),)* }
        }
    };
}

words! {
    file: "File",
    edit: "Edit",
    view: "View",
    window: "Window",
    help: "Help",
    new_match: "New match",
    home: "Home",
    library: "Saved matches",
    settings: "Settings",
    guide: "Learn",
    full_screen: "Full screen",
    quit: "Quit",
    about: "About Sixfold Chess",
    description: "Chess for two to six players, on twelve boards and your own.",
    copyright: "© The Sixfold Chess authors, under the MIT licence",
    hide: "Hide Sixfold Chess",
    hide_others: "Hide others",
    minimize: "Minimize",
    zoom: "Zoom",
    close_window: "Close window",
    undo: "Undo",
    redo: "Redo",
    cut: "Cut",
    copy: "Copy",
    paste: "Paste",
    select_all: "Select all",
    all_files: "All files",
    open_files: "Choose files to import",
    save_file: "Save a file",
    crashed: "Something went wrong inside Sixfold Chess. Your matches are saved up to their last move. Open the app again to carry on.",
    cannot_start: "Sixfold Chess could not start.",
    log_is_in: "The details are in this file:",
}

static CHOSEN: Mutex<Option<NativeWords>> = Mutex::new(None);

pub fn words() -> NativeWords {
    lock(&CHOSEN).clone().unwrap_or_else(english)
}

fn path(app: &AppHandle) -> Result<PathBuf> {
    Ok(app.path().app_cache_dir()?.join("words.json"))
}

/// Takes up the words of the last launch, if there are any.
pub fn recall(app: &AppHandle) {
    let read = || -> Result<_> { Ok(serde_json::from_slice(&fs::read(path(app)?)?)?) };
    if let Err(error) = read().and_then(|words| show(app, words)) {
        tracing::debug!("the menus begin in English: {error:#}");
    }
}

#[cfg_attr(mobile, allow(unused_variables))]
fn show(app: &AppHandle, chosen: NativeWords) -> Result<()> {
    *lock(&CHOSEN) = Some(chosen);
    #[cfg(desktop)]
    app.set_menu(crate::desktop::menu::build(app)?)?;
    Ok(())
}

pub fn adopt(app: &AppHandle, chosen: NativeWords) -> Result<()> {
    if chosen == words() {
        return Ok(());
    }
    let (json, path) = (serde_json::to_vec(&chosen)?, path(app)?);
    show(app, chosen)?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(fs::write(path, json)?)
}
