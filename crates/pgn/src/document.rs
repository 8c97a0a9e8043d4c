use sixfold_notes::Tree;
use sixfold_table::Replay;
use uuid::Uuid;

use crate::tag_names::{ANALYSIS, MATCH_ID};

/// A match, and what PGN says about it besides.
#[derive(Clone, Debug)]
pub struct Document {
    pub replay: Replay,
    /// Its main line follows the steps of the replay, as far as it goes.
    pub notes: Tree,
    /// The tags that the record does not imply, in their order.
    pub tags: Vec<(String, String)>,
    /// The name that the user gave the match, or empty.
    pub title: String,
    /// For a game that was read from an export, the digest of its notes before any edit of the file.
    pub exported_notes: Option<u64>,
}

impl Document {
    /// With no notes and no title.
    pub fn new(replay: Replay, tags: Vec<(String, String)>) -> Self {
        Self { replay, notes: Tree::default(), tags, title: String::new(), exported_notes: None }
    }

    /// Gives the notes a node for every step of the match, and lets the moves of an analysis change.
    pub fn lay_notes(&mut self) {
        self.notes = std::mem::take(&mut self.notes).laid_on(self.replay.record());
        let record = self.replay.record();
        if self.tag(ANALYSIS).is_some()
            && record.events.iter().all(|it| it.is_ply() || !it.is_action())
        {
            self.notes.open();
        }
    }

    pub fn tag(&self, wanted: &str) -> Option<&str> {
        self.tags.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }

    /// None for a game that has never been in a library.
    pub fn id(&self) -> Option<Uuid> {
        self.tag(MATCH_ID)?.parse().ok()
    }
}
