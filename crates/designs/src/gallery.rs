//! The designs that are shipped. `docs/measurements.md` shows that each is fair.

use std::sync::LazyLock;

use serde::Deserialize;
use sixfold_rules::Options;

#[derive(Debug, Deserialize)]
pub struct Design {
    pub id: String,
    pub title: String,
    pub position: String,
    /// The options that it was measured under.
    pub rules: Options,
}

/// By their number of players, the smallest first.
pub fn gallery() -> &'static [Design] {
    static ALL: LazyLock<Vec<Design>> = LazyLock::new(|| {
        let read = |line| serde_json::from_str(line).expect("the gallery is sound");
        include_str!("../gallery.jsonl").lines().map(read).collect()
    });
    &ALL
}
