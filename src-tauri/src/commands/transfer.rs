//! Import and export. The page deals in bytes, as Base64, and never sees a path.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use sixfold_host::{
    ErrorCode, HostError,
    library::{
        Library, Source,
        view::{ExportReport, ImportProgress, ImportReport},
    },
};
use sixfold_store::Query;
use tauri::{AppHandle, Manager, State};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};
use tauri_specta::Event;

use super::{Reply, library::with_library};
use crate::{OpenedFiles, events::ImportProgressed};

fn decode(base64: &str) -> Reply<Vec<u8>> {
    BASE64_STANDARD.decode(base64).map_err(|error| HostError::new(ErrorCode::Invalid, error))
}

fn unwritten(error: io::Error) -> HostError {
    HostError::new(ErrorCode::Storage, format!("cannot write the file: {error}"))
}

fn announcer(app: &AppHandle) -> impl FnMut(ImportProgress) + use<> {
    let app = app.clone();
    move |progress| _ = ImportProgressed(progress).emit(&app)
}

/// The file-system plugin also opens what a phone's picker gives in place of a path.
fn source(app: &AppHandle, place: FilePath) -> Source {
    let whole = place.to_string();
    let name = Path::new(&whole).file_name().unwrap_or_default().to_string_lossy().into();
    let file = app.fs().open(place, OpenOptions::new().read(true).clone());
    let bytes =
        file.as_ref().ok().and_then(|file| file.metadata().ok()).map_or(0, |data| data.len());
    Source { name, bytes, reader: file.map(|file| Box::new(file) as Box<dyn Read + Send>) }
}

fn import(library: &Library, app: &AppHandle, places: Vec<FilePath>) -> Option<ImportReport> {
    let sources: Vec<_> = places.into_iter().map(|place| source(app, place)).collect();
    (!sources.is_empty()).then(|| library.import(sources, announcer(app)))
}

/// Asks where to save. Gives none if the user thinks better of it.
fn create(app: &AppHandle, name: &str) -> Reply<Option<File>> {
    let name =
        name.replace(|symbol: char| symbol.is_control() || r#"/\:*?"<>|"#.contains(symbol), "-");
    let kind = PathBuf::from(&name).extension().unwrap_or_default().to_string_lossy().into_owned();
    let dialog = app.dialog().file().set_file_name(name).add_filter(kind.to_uppercase(), &[&kind]);
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    dialog
        .blocking_save_file()
        .map(|place| app.fs().open(place, options))
        .transpose()
        .map_err(unwritten)
}

/// Asks for files and imports them. Gives none if none was chosen.
#[tauri::command]
#[specta::specta]
pub async fn import_chosen_files(app: AppHandle) -> Reply<Option<ImportReport>> {
    with_library(app, |library, app| {
        let dialog = app.dialog().file();
        // A phone's picker would hide every file whose type it does not know.
        #[cfg(desktop)]
        let dialog =
            dialog.add_filter("PGN", &["pgn", "PGN", "txt"]).add_filter("All files", &["*"]);
        Ok(import(library, app, dialog.blocking_pick_files().unwrap_or_default()))
    })
    .await
}

/// Imports the files that were named on the command line, opened from the system or dropped on
/// the window. Gives none if none waits.
#[tauri::command]
#[specta::specta]
pub async fn import_opened_files(app: AppHandle) -> Reply<Option<ImportReport>> {
    with_library(app, |library, app| {
        let places = app.state::<OpenedFiles>().take().into_iter().map(FilePath::from).collect();
        Ok(import(library, app, places))
    })
    .await
}

/// Begins to import what the page holds, such as pasted text. `importBytes` and `finishImport`
/// follow.
#[tauri::command(async)]
#[specta::specta]
pub fn begin_import(app: AppHandle, name: String, kilobytes: u32) {
    app.state::<Library>().begin_upload(name, u64::from(kilobytes) * 1000, announcer(&app));
}

/// The next piece; half a megabyte is a good size. False means that no more is wanted.
#[tauri::command]
#[specta::specta]
pub async fn import_bytes(app: AppHandle, base64: String) -> Reply<bool> {
    with_library(app, move |library, _| Ok(library.upload(decode(&base64)?))).await
}

#[tauri::command]
#[specta::specta]
pub async fn finish_import(app: AppHandle) -> Reply<ImportReport> {
    with_library(app, |library, _| library.finish_upload()).await
}

/// The games read so far are kept, and the import answers with its report.
#[tauri::command]
#[specta::specta]
pub fn cancel_import(library: State<'_, Library>) {
    library.cancel_import();
}

/// One match as PGN, to be copied or saved.
#[tauri::command]
#[specta::specta]
pub async fn match_pgn(app: AppHandle, id: u32) -> Reply<String> {
    with_library(app, move |library, _| library.pgn(id)).await
}

/// Asks where to save every match that fits the query, on whatever page.
#[tauri::command]
#[specta::specta]
pub async fn export_matches(app: AppHandle, query: Query) -> Reply<Option<ExportReport>> {
    with_library(app, |library, app| {
        let ids = library.find(query)?;
        let file = create(app, "Sixfold matches.pgn")?;
        file.map(|file| library.export(&ids, BufWriter::new(file))).transpose()
    })
    .await
}

/// Asks where to save a file, such as a picture. False if the user thinks better of it.
#[tauri::command]
#[specta::specta]
pub async fn save_file(app: AppHandle, name: String, base64: String) -> Reply<bool> {
    with_library(app, move |_, app| {
        let bytes = decode(&base64)?;
        let Some(mut file) = create(app, &name)? else { return Ok(false) };
        file.write_all(&bytes).map(|()| true).map_err(unwritten)
    })
    .await
}
