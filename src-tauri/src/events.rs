//! What the app tells the page unasked.

use serde::{Deserialize, Serialize};
use sixfold_service::News;
use specta::Type;
use tauri_specta::Event;

#[derive(Clone, Serialize, Deserialize, Type, Event)]
pub struct NewsCame(pub News);

/// A screen was chosen in the native menu.
#[derive(Clone, Copy, Serialize, Deserialize, Type, Event)]
#[serde(rename_all = "kebab-case")]
pub enum MenuChosen {
    NewMatch,
    Home,
    Library,
    Settings,
    Guide,
}

/// The system has asked the app to open files, which now wait to be taken.
#[derive(Clone, Serialize, Deserialize, Type, Event)]
pub struct FilesOpened;
