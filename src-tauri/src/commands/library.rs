//! The saved matches: list, replay and review.

use sixfold_host::{
    Host,
    library::{
        Library,
        view::{LibraryPage, ReplayFrame, ReplayView, Review},
    },
    view::TableView,
};
use sixfold_store::{PlayerRecord, Query};
use tauri::{AppHandle, Manager, State};
use tauri_specta::Event;

use super::{Reply, with_host};
use crate::events::ReviewProgressed;

pub async fn with_library<T: Send + 'static>(
    app: AppHandle,
    work: impl FnOnce(&Library, &AppHandle) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    with_host(app.clone(), move |_| work(&app.state::<Library>(), &app)).await
}

/// One page of the list, of at most 200 rows.
#[tauri::command]
#[specta::specta]
pub async fn list_matches(app: AppHandle, query: Query) -> Reply<LibraryPage> {
    with_library(app, |library, _| library.list(query)).await
}

/// The 200 busiest named players that fit the search.
#[tauri::command]
#[specta::specta]
pub async fn list_players(app: AppHandle, search: String) -> Reply<Vec<PlayerRecord>> {
    with_library(app, move |library, _| library.players(&search)).await
}

/// At most 120 characters. An empty title takes the name away.
#[tauri::command]
#[specta::specta]
pub async fn rename_match(app: AppHandle, id: u32, title: String) -> Reply<()> {
    with_library(app, move |library, _| library.rename(id, &title)).await
}

#[tauri::command]
#[specta::specta]
pub async fn delete_match(app: AppHandle, id: u32) -> Reply<()> {
    with_library(app, move |library, app| library.delete(&app.state::<Host>(), id)).await
}

/// Undoes a deletion.
#[tauri::command]
#[specta::specta]
pub async fn restore_match(app: AppHandle, id: u32) -> Reply<()> {
    with_library(app, move |library, _| library.restore(id)).await
}

#[tauri::command]
#[specta::specta]
pub async fn open_replay(app: AppHandle, id: u32) -> Reply<ReplayView> {
    with_library(app, move |library, _| library.replay(id)).await
}

/// `step` is an index into the replay's `steps`.
#[tauri::command]
#[specta::specta]
pub async fn replay_frame(app: AppHandle, id: u32, step: u32) -> Reply<ReplayFrame> {
    with_library(app, move |library, _| library.frame(id, step)).await
}

/// Opens a new, untimed match at the table, with the AI paused.
#[tauri::command]
#[specta::specta]
pub async fn play_from_here(app: AppHandle, id: u32, step: u32) -> Reply<TableView> {
    with_library(app, move |library, app| library.play_from(&app.state::<Host>(), id, step)).await
}

/// Answers once it is complete or cancelled. Meanwhile `reviewProgressed` tells of each move.
#[tauri::command]
#[specta::specta]
pub async fn review_match(app: AppHandle, id: u32) -> Reply<Review> {
    with_library(app, move |library, app| {
        library.review(id, |progress| _ = ReviewProgressed(progress).emit(app))
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub fn cancel_review(library: State<'_, Library>) {
    library.cancel_review();
}
