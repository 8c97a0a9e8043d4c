//! What the page cannot do for itself: sound, the screen's sleep, the system's prompts, the log.

use tauri::State;

use crate::{
    awake::{Awake, Reason},
    local_network,
    sound::{Sound, Speaker},
    words::{self, NativeWords},
};

/// Plays a sound, or nothing if there is no device to play it on.
#[tauri::command]
#[specta::specta]
pub fn play_sound(speaker: State<'_, Speaker>, sound: Sound) {
    speaker.play(sound);
}

/// Keeps the screen from sleeping, or lets it again.
#[tauri::command]
#[specta::specta]
pub fn keep_awake(awake: State<'_, Awake>, on: bool) {
    awake.set(Reason::Match, on);
}

/// Comes before hosting or joining. True if the system may now ask the user for its consent.
#[tauri::command(async)]
#[specta::specta]
pub fn ask_for_network(app: tauri::AppHandle) -> bool {
    local_network::ask(&app)
}

/// Obeys a menu's shortcut, such as `Ctrl+N`. On Windows the page gets the keys, and the menu none.
#[tauri::command]
#[specta::specta]
#[cfg_attr(mobile, allow(unused_variables))]
pub fn press_shortcut(app: tauri::AppHandle, keys: String) {
    #[cfg(desktop)]
    crate::desktop::menu::obey_shortcut(&app, &keys);
}

/// Gives the menus and the system's dialogs their words, in the player's language.
#[tauri::command]
#[specta::specta]
pub fn set_native_words(app: tauri::AppHandle, words: NativeWords) {
    if let Err(error) = words::adopt(&app, words) {
        tracing::warn!("the menus' words cannot be changed: {error:#}");
    }
}

/// Writes an error of the page to the log file.
#[tauri::command]
#[specta::specta]
pub fn log_error(text: String) {
    tracing::error!(target: "page", "{text:.4000}");
}

/// Ends the app although some match is not saved.
#[tauri::command]
#[specta::specta]
pub fn end_app(app: tauri::AppHandle) {
    app.exit(0);
}
