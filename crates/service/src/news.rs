use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    library::view::ImportProgress,
    study::view::{EngineView, ReviewProgress},
    view::TableView,
};

/// What the service tells the page unasked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum News {
    /// The open table has changed.
    Table {
        view: Box<TableView>,
    },
    /// The number of matches that could not be saved has changed.
    Unsaved {
        matches: u32,
    },
    /// The app was to end, but some are not saved.
    EndingHeld,
    Import {
        progress: ImportProgress,
    },
    Review {
        progress: Box<ReviewProgress>,
    },
    /// The engine has looked deeper.
    Engine {
        view: EngineView,
    },
}
