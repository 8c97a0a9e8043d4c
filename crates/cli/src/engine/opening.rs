//! The names of Classic positions.

use std::{collections::HashMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use sixfold_notation::write_fen;
use sixfold_rules::Position;

/// By the first four fields of their FENs.
static OPENINGS: LazyLock<HashMap<String, Opening>> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/openings.json")))
        .expect("the build script writes the list")
});

#[derive(Serialize, Deserialize)]
pub struct Opening {
    eco: String,
    name: String,
}

impl Opening {
    pub fn of(position: &Position) -> Option<&'static Self> {
        OPENINGS.get(write_fen(position)?.rsplitn(3, ' ').last()?)
    }
}
