//! What only a desktop has: menus, a movable window, and a second launch to turn away.

pub mod alert;
#[cfg(target_os = "linux")]
pub mod graphics;
pub mod menu;
pub mod sleep;
pub mod terminal;

use std::path::Path;

use tauri::{AppHandle, Builder, Wry};
use tauri_plugin_window_state::StateFlags;

use crate::{main_window, opened_files};

pub fn equip(builder: Builder<Wry>) -> Builder<Wry> {
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    builder
        // Early, so that a second launch ends before it has touched anything.
        .plugin(tauri_plugin_single_instance::init(take_over_launch))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .menu(menu::build)
        .on_menu_event(|app, event| menu::obey(app, event.id().as_ref()))
}

fn take_over_launch(app: &AppHandle, arguments: Vec<String>, folder: String) {
    opened_files::receive_arguments(app, arguments, Path::new(&folder));
    let raised =
        main_window(app).map(|window| window.unminimize().and_then(|()| window.set_focus()));
    if let Some(Err(error)) = raised {
        tracing::warn!("cannot raise the window: {error}");
    }
}
