//! What the analysis board saves: a new analysis, and a match's notes and review.

use sixfold_pgn::{ANALYSIS, Document};
use sixfold_table::Replay;

use crate::{
    MatchId, Store,
    deleting::erase,
    error::Result,
    index, keys,
    notes::{self, column, set_column},
    pages,
    row::{Row, now},
};

impl Store {
    /// Stores an analysis that has no move yet. It is listed once it has been changed.
    pub fn begin_analysis(&mut self, replay: &Replay) -> Result<MatchId> {
        self.writing(|connection| {
            let abandoned = "id = (SELECT max(id) FROM matches) AND deleted IS NULL AND events = 0
                             AND NOT EXISTS (SELECT 1 FROM listing WHERE listing.id = matches.id)";
            erase(connection, abandoned, &[])?;
            let mut tags = crate::saving::date_tags(connection)?;
            tags.push((ANALYSIS.into(), "1".into()));
            let mut row = Row { imported: true, ..Row::new(replay, tags) };
            row.set_uuid(keys::random_id(connection)?);
            row.write(connection, None)
        })
    }

    /// Stores an edit of a match's notes. Only an analysis takes the moves of `edited` too.
    pub fn save_notes(&mut self, id: MatchId, edited: &Document) -> Result<()> {
        self.writing(|connection| {
            let mut row = Row::read_listed(connection, id)?;
            let (old, mut memory) = notes::document(connection, id, &row)?;
            memory.edited(&old.notes, &edited.notes);
            notes::write(connection, id, edited, &memory)?;
            if !row.imported {
                return Ok(());
            }
            if old.notes.is_open() {
                pages::replace(connection, id, &edited.replay.record().events)?;
                row.touched = now();
            }
            let row = row.revised(if old.notes.is_open() { &edited.replay } else { &old.replay });
            row.write(connection, Some(id))?;
            index::write(connection, id, &row, false)
        })
    }

    /// As it was saved. The moves may have changed since.
    pub fn review(&self, id: MatchId) -> Result<Option<Vec<u8>>> {
        self.reading(|connection| column(connection, id, "review"))
    }

    pub fn save_review(&mut self, id: MatchId, review: &str) -> Result<()> {
        self.writing(|connection| {
            Row::read(connection, id)?;
            set_column(connection, id, "review", review)
        })
    }
}
