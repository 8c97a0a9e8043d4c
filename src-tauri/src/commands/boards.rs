//! Boards and positions that belong to no match.

use sixfold_board::BoardId;
use sixfold_host::{
    show,
    view::{BoardInfo, GeometryView, Sandbox, SandboxView},
};

use super::Reply;

#[tauri::command(async)]
#[specta::specta]
pub fn boards() -> Vec<BoardInfo> {
    show::boards()
}

#[tauri::command(async)]
#[specta::specta]
pub fn geometry(board: BoardId) -> GeometryView {
    show::geometry(board)
}

/// A position to try things in. Nothing is saved.
#[tauri::command(async)]
#[specta::specta]
pub fn sandbox(request: Sandbox) -> Reply<SandboxView> {
    show::sandbox(request)
}
