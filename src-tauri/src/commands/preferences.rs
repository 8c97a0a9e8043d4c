//! Preferences: text values whose meaning is the page's business.

use std::{collections::BTreeMap, sync::Arc};

use sixfold_service::Fault;
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Store, StoreExt};

/// A file that is missing or cannot be read gives no preferences, so the defaults hold.
#[tauri::command]
#[specta::specta]
pub fn load_preferences(app: AppHandle) -> Result<BTreeMap<String, String>, Fault> {
    let entries = store(&app)?.entries().into_iter();
    Ok(entries.filter_map(|(key, value)| Some((key, value.as_str()?.to_owned()))).collect())
}

// Not `async`: on the window's thread, quick changes to one preference keep their order.
#[tauri::command]
#[specta::specta]
pub fn save_preference(app: AppHandle, key: String, value: String) -> Result<(), Fault> {
    let store = store(&app)?;
    store.set(key, value);
    store.save().map_err(refusal)
}

fn store(app: &AppHandle) -> Result<Arc<Store<Wry>>, Fault> {
    app.store_builder("preferences.json").disable_auto_save().build().map_err(refusal)
}

fn refusal(error: tauri_plugin_store::Error) -> Fault {
    tracing::warn!("preferences cannot be kept: {error}");
    Fault::PreferencesNotKept
}
