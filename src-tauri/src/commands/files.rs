//! The user's files. The page knows them by number, deals in bytes as Base64, and never sees a path.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use sixfold_host::{Access, Host, lock};
use sixfold_service::{Fault, FileId, Files};
use tauri::{AppHandle, Manager, State, async_runtime::spawn_blocking};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::{opened_files::OpenedFiles, words::words};

/// The nameless file that the page's bytes are going to.
#[derive(Default)]
pub struct HeldFile(Mutex<Option<File>>);

/// On iOS, the file of the app's own that an export is written to before the user places it.
#[derive(Default)]
pub struct Outgoing(Mutex<Option<PathBuf>>);

#[cfg(desktop)]
const IMPORTED_ENDINGS: [&str; 7] = ["pgn", "PGN", "txt", "zip", "gz", "bz2", "zst"];

fn decode(base64: &str) -> Result<Vec<u8>, Fault> {
    BASE64_STANDARD.decode(base64).map_err(Fault::internal)
}

/// The file-system plugin also opens what a phone's picker gives in place of a path.
fn number(app: &AppHandle, place: FilePath) -> FileId {
    // A `file:` address is decoded here, and Android is asked for the name behind any other.
    let path = place.clone().into_path().map(|path| path.display().to_string());
    let name =
        app.path().file_name(&path.unwrap_or_else(|_| place.to_string())).unwrap_or_default();
    let opener = app.clone();
    app.state::<Host>().files.add(name, move |access| {
        let mut options = OpenOptions::new();
        match access {
            Access::Read => options.read(true),
            Access::Write => options.write(true).create(true).truncate(true),
        };
        opener.fs().open(place.clone(), options)
    })
}

/// Asks for files to import.
#[tauri::command]
#[specta::specta]
pub async fn choose_files(app: AppHandle) -> Result<Vec<FileId>, Fault> {
    let dialog = app.dialog().file().set_title(words().open_files);
    // A phone's picker would hide every file whose type it does not know.
    #[cfg(desktop)]
    let dialog = dialog.add_filter("PGN", &IMPORTED_ENDINGS).add_filter(words().all_files, &["*"]);
    let chosen = spawn_blocking(|| dialog.blocking_pick_files()).await.map_err(Fault::internal)?;
    Ok(chosen.into_iter().flatten().map(|place| number(&app, place)).collect())
}

/// The files that were named on the command line, opened from the system or dropped on the window.
#[tauri::command(async)]
#[specta::specta]
pub fn take_opened_files(app: AppHandle) -> Vec<FileId> {
    app.state::<OpenedFiles>().take().into_iter().map(|place| number(&app, place)).collect()
}

/// Makes a file for what the page holds, such as pasted text. `holdBytes` fills it.
#[tauri::command(async)]
#[specta::specta]
pub fn hold_file(app: AppHandle, name: String) -> Result<FileId, Fault> {
    let folder = app.path().app_cache_dir().map_err(Fault::internal)?;
    let make = || -> io::Result<_> {
        fs::create_dir_all(&folder)?;
        let file = tempfile::tempfile_in(&folder)?;
        *lock(&app.state::<HeldFile>().0) = Some(file.try_clone()?);
        Ok(file)
    };
    let file = make().map_err(Fault::cannot_write)?;
    Ok(app.state::<Host>().files.add(name, move |_| (&file).rewind().and(file.try_clone())))
}

/// The next piece of the latest `holdFile`; half a megabyte is a good size.
#[tauri::command(async)]
#[specta::specta]
pub fn hold_bytes(held: State<'_, HeldFile>, base64: String) -> Result<(), Fault> {
    let mut held = lock(&held.0);
    let file = held.as_mut().ok_or_else(|| Fault::internal("no file is being held"))?;
    file.write_all(&decode(&base64)?).map_err(Fault::cannot_write)
}

/// Adds the ending that some dialogs leave off. The dialog has not asked about replacing a file of
/// the longer name, so none is replaced.
fn with_ending(path: PathBuf, ending: &str) -> PathBuf {
    // The dot of `Round 1.2` or `St. Louis` begins no ending.
    let is_ending = |typed: &str| {
        (2..=4).contains(&typed.len())
            && typed.starts_with(char::is_alphabetic)
            && typed.chars().all(char::is_alphanumeric)
    };
    if path.extension().and_then(|typed| typed.to_str()).is_some_and(is_ending) {
        return path;
    }
    let named = |number: u32| {
        let mut name = path.clone().into_os_string();
        name.push(if number == 1 { format!(".{ending}") } else { format!(" {number}.{ending}") });
        PathBuf::from(name)
    };
    (1..).map(named).find(|name| !name.exists()).unwrap_or_else(|| named(1))
}

/// Asks where to save. Gives none if the user thinks better of it.
#[tauri::command]
#[specta::specta]
pub async fn choose_destination(app: AppHandle, name: String) -> Result<Option<FileId>, Fault> {
    let name =
        name.replace(|symbol: char| symbol.is_control() || r#"/\:*?"<>|"#.contains(symbol), "-");
    // iOS can only export a file that exists, and its dialog takes one of that name from here.
    if cfg!(target_os = "ios") {
        let path = app.path().document_dir().map_err(Fault::internal)?.join(name);
        *lock(&app.state::<Outgoing>().0) = Some(path.clone());
        return Ok(Some(number(&app, path.into())));
    }
    let kind = Path::new(&name).extension().unwrap_or_default().to_string_lossy().into_owned();
    let dialog = app.dialog().file().set_file_name(name).add_filter(kind.to_uppercase(), &[&kind]);
    let dialog = dialog.set_title(words().save_file);
    let chosen = spawn_blocking(|| dialog.blocking_save_file()).await.map_err(Fault::internal)?;
    Ok(chosen.map(|place| match place {
        FilePath::Path(path) => number(&app, with_ending(path, &kind).into()),
        address => number(&app, address),
    }))
}

/// Follows the filling of a destination. False if the user thinks better of it only now.
#[tauri::command]
#[specta::specta]
pub async fn deliver_file(app: AppHandle) -> Result<bool, Fault> {
    let Some(path) = lock(&app.state::<Outgoing>().0).take() else { return Ok(true) };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let dialog = app.dialog().file().set_file_name(name);
    let placed = spawn_blocking(|| dialog.blocking_save_file()).await.map_err(Fault::internal)?;
    fs::remove_file(&path).map_err(Fault::cannot_write)?;
    Ok(placed.is_some())
}

/// Fills a chosen destination, as with a picture.
#[tauri::command(async)]
#[specta::specta]
pub fn save_file(host: State<'_, Host>, file: FileId, base64: String) -> Result<(), Fault> {
    let bytes = decode(&base64)?;
    host.files.create(file).and_then(|mut out| out.write_all(&bytes)).map_err(Fault::cannot_write)
}
