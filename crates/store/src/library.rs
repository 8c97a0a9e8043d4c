//! Reading and renaming one match.

use rusqlite::Connection;
use sixfold_pgn::{ANALYSIS, DESIGN, Date, Document};

use crate::{
    MatchId, Store, Summary,
    error::Result,
    index::{self, APART_TAG, TRYOUT_TAG},
    notes,
    roster::seats,
    row::Row,
};

/// What a list shows of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The name that the user gave it, or empty.
    pub title: String,
    /// An imported game's Event tag.
    pub event: Option<String>,
    /// When it was played.
    pub date: Option<Date>,
    /// When it was last played or imported, in milliseconds since 1970.
    pub touched: i64,
    /// When it was deleted, likewise.
    pub deleted: Option<i64>,
    pub imported: bool,
    /// Whether it branched off another match.
    pub tryout: bool,
    /// Whether it began on the analysis board.
    pub analysis: bool,
    /// Whether it is a design, and no match.
    pub design: bool,
    /// Whether it is another version of a match by link.
    pub kept_apart: bool,
    /// A Result tag that names no winner and no draw, such as the `0-0` of a double forfeit.
    pub odd_result: Option<String>,
    pub summary: Summary,
}

impl Entry {
    pub(crate) fn of(connection: &Connection, mut row: Row) -> Result<Self> {
        seats::relabel(connection, &mut row.summary.seats)?;
        let tag = |name| row.tag(name).map(String::from);
        let (event, odd_result, tryout) = (tag("Event"), tag("Result"), tag(TRYOUT_TAG).is_some());
        let (analysis, kept_apart) = (tag(ANALYSIS).is_some(), tag(APART_TAG).is_some());
        let design = tag(DESIGN).is_some();
        let Row { title, touched, deleted, imported, summary, tags, .. } = row;
        let date = Date::of(&tags);
        Ok(Self {
            title,
            event,
            date,
            touched,
            deleted,
            imported,
            tryout,
            analysis,
            design,
            kept_apart,
            odd_result,
            summary,
        })
    }
}

impl Store {
    /// Every match, oldest first.
    pub fn ids(&self) -> Result<Vec<MatchId>> {
        self.reading(|connection| index::ids(connection, "SELECT id FROM listing ORDER BY id"))
    }

    pub fn entry(&self, id: MatchId) -> Result<Entry> {
        self.reading(|connection| Entry::of(connection, Row::read_listed(connection, id)?))
    }

    /// The whole match with its notes, replayed and checked, to look at or to export.
    pub fn document(&self, id: MatchId) -> Result<Document> {
        self.reading(|connection| {
            let (mut document, _) =
                notes::document(connection, id, &Row::read_listed(connection, id)?)?;
            seats::relabel_replay(connection, &mut document.replay).map(|()| document)
        })
    }

    /// An empty title takes the name away. A match in play elsewhere goes on undisturbed.
    pub fn rename(&mut self, id: MatchId, title: &str) -> Result<()> {
        let title = crate::words::title(title);
        self.writing(|connection| {
            let row = Row { title, ..Row::read_listed(connection, id)? };
            row.write(connection, Some(id))?;
            index::write(connection, id, &row, false)
        })
    }
}
