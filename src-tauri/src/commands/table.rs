//! The one open table.

use sixfold_host::{
    Host,
    view::{Hint, Home, Pace, Reach, TableView},
};
use sixfold_table::{Command, Start};
use tauri::{AppHandle, State};

use super::{Reply, with_host};

#[tauri::command]
#[specta::specta]
pub async fn home(app: AppHandle) -> Reply<Home> {
    with_host(app, |host| Ok(host.home())).await
}

/// Starts and saves a new match.
#[tauri::command]
#[specta::specta]
pub async fn start(app: AppHandle, start: Start) -> Reply<TableView> {
    with_host(app, move |host| host.start(start)).await
}

/// Opens a saved match, with the AI paused.
#[tauri::command]
#[specta::specta]
pub async fn open(app: AppHandle, match_id: u32) -> Reply<TableView> {
    with_host(app, move |host| host.open(match_id)).await
}

/// The open table with its whole history, if there is one.
#[tauri::command]
#[specta::specta]
pub async fn view(app: AppHandle) -> Reply<Option<TableView>> {
    with_host(app, |host| Ok(host.view())).await
}

/// The new view follows as a `tableChanged` event.
#[tauri::command]
#[specta::specta]
pub async fn act(app: AppHandle, command: Command) -> Reply<()> {
    with_host(app, move |host| host.act(command)).await
}

/// Where the piece on a cell could go if its army were to move.
#[tauri::command]
#[specta::specta]
pub async fn reach(app: AppHandle, cell: String) -> Reply<Vec<Reach>> {
    with_host(app, move |host| host.reach(&cell)).await
}

#[tauri::command]
#[specta::specta]
pub async fn hint(host: State<'_, Host>) -> Reply<Hint> {
    host.hint().await
}

#[tauri::command(async)]
#[specta::specta]
pub fn set_pace(host: State<'_, Host>, pace: Pace) {
    host.set_pace(pace);
}
