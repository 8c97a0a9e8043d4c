//! The commands that the page may call, one topic a file. After a change here, or to a type that
//! crosses, run `cargo xtask bindings`.

mod boards;
mod device;
mod library;
mod preferences;
mod room;
mod table;
mod transfer;

use sixfold_host::{ErrorCode, Host, HostError};
use tauri::{AppHandle, Manager, Wry};
use tauri_specta::{Builder, ErrorHandlingMode, collect_commands, collect_events};

pub use self::room::Rooms;
use crate::events;

type Reply<T> = Result<T, HostError>;

/// Every command and event, for Tauri to serve and for specta to write as TypeScript.
pub fn interface() -> Builder<Wry> {
    Builder::new()
        .error_handling(ErrorHandlingMode::Throw)
        // Types are written as Rust sends them, which is also a form that it accepts.
        .disable_serde_phases()
        .commands(collect_commands![
            boards::boards,
            boards::geometry,
            boards::sandbox,
            device::keep_awake,
            device::log_error,
            device::play_sound,
            library::cancel_review,
            library::delete_match,
            library::list_matches,
            library::list_players,
            library::open_replay,
            library::play_from_here,
            library::rename_match,
            library::replay_frame,
            library::restore_match,
            library::review_match,
            preferences::load_preferences,
            preferences::save_preference,
            room::close_link,
            room::host_room,
            room::hosting,
            room::networks,
            room::open_link,
            room::send_on_link,
            room::stop_room,
            table::act,
            table::hint,
            table::home,
            table::open,
            table::reach,
            table::set_pace,
            table::start,
            table::view,
            transfer::begin_import,
            transfer::cancel_import,
            transfer::export_matches,
            transfer::finish_import,
            transfer::import_bytes,
            transfer::import_chosen_files,
            transfer::import_opened_files,
            transfer::match_pgn,
            transfer::save_file,
        ])
        .events(collect_events![
            events::FilesOpened,
            events::ImportProgressed,
            events::MenuChosen,
            events::ReviewProgressed,
            events::TableChanged,
            room::RoomHeard
        ])
}

/// Does work that may wait for the disk, away from the window's thread and the timers'.
async fn with_host<T: Send + 'static>(
    app: AppHandle,
    work: impl FnOnce(&Host) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let done = tauri::async_runtime::spawn_blocking(move || work(&app.state::<Host>())).await;
    done.map_err(|panic| HostError::new(ErrorCode::Invalid, format!("internal error: {panic}")))?
}
