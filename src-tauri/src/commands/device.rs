//! What the page cannot do for itself: sound, the screen's sleep, the log.

use tauri::State;

use crate::{
    awake::Awake,
    sound::{Sound, Speaker},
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
    awake.set(on);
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
