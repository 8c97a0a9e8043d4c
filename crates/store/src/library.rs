//! Reading, renaming and deleting one match.

use rusqlite::Connection;
use sixfold_pgn::Document;

use crate::{
    MatchId, Store, StoreError, Summary,
    error::Result,
    row::{Row, now},
};

/// A deleted match can be restored for this long.
const GRACE_MILLIS: i64 = 30 * 24 * 60 * 60 * 1000;

/// What a list shows of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The name that the user gave it, or empty.
    pub title: String,
    /// An imported game's Event tag.
    pub event: Option<String>,
    /// When it was played, as in 20240131, with zeros for what is unknown.
    pub date: u32,
    /// When it was last played or imported, in milliseconds since 1970.
    pub touched: i64,
    /// Whether it was imported and has not been played since.
    pub imported: bool,
    pub summary: Summary,
}

pub(crate) fn entry(connection: &Connection, id: MatchId) -> Result<Entry> {
    let row = Row::read_listed(connection, id)?;
    let (event, date) = (row.tag("Event").map(String::from), row.date());
    let Row { title, touched, imported, summary, .. } = row;
    Ok(Entry { title, event, date, touched, imported, summary })
}

pub(crate) fn document(connection: &Connection, id: MatchId) -> Result<Document> {
    let row = Row::read_listed(connection, id)?;
    Ok(Document { replay: row.replay(connection, id)?, tags: row.tags, title: row.title })
}

pub(crate) fn ids(connection: &Connection, query: &str) -> Result<Vec<MatchId>> {
    let mut select = connection.prepare(query)?;
    Ok(select.query_map([], |row| row.get(0).map(MatchId))?.collect::<Result<_, _>>()?)
}

fn purge(connection: &Connection, deleted_before: i64) -> Result<()> {
    let pages = "DELETE FROM pages WHERE match_id IN (SELECT id FROM matches WHERE deleted < ?1)";
    connection.execute(pages, [deleted_before])?;
    connection.execute("DELETE FROM matches WHERE deleted < ?1", [deleted_before])?;
    Ok(())
}

impl Store {
    /// Every match, oldest first.
    pub fn ids(&self) -> Result<Vec<MatchId>> {
        self.reading(|connection| ids(connection, "SELECT id FROM listing ORDER BY id"))
    }

    pub fn entry(&self, id: MatchId) -> Result<Entry> {
        self.reading(|connection| entry(connection, id))
    }

    /// The whole match, replayed and checked, to look at or to export.
    pub fn document(&self, id: MatchId) -> Result<Document> {
        self.reading(|connection| document(connection, id))
    }

    /// An empty title takes the name away. A match in play elsewhere goes on undisturbed.
    pub fn rename(&mut self, id: MatchId, title: &str) -> Result<()> {
        let title = title.replace(char::is_control, " ").trim().to_owned();
        self.writing(|connection| {
            Row { title, ..Row::read_listed(connection, id)? }
                .write(connection, Some(id), None)
                .map(drop)
        })
    }

    /// Takes a match off the list, even an unreadable one, and erases those deleted long ago.
    pub fn delete(&mut self, id: MatchId) -> Result<()> {
        self.writing(|connection| {
            if connection.execute("DELETE FROM listing WHERE id = ?1", [id.0])? == 0 {
                return Err(StoreError::NotFound(id));
            }
            connection.execute("UPDATE matches SET deleted = ?2 WHERE id = ?1", (id.0, now()))?;
            purge(connection, now() - GRACE_MILLIS)
        })
    }

    /// Undoes [`Store::delete`].
    pub fn restore(&mut self, id: MatchId) -> Result<()> {
        self.writing(|connection| match Row::read(connection, id) {
            Ok(row) => Row { deleted: None, ..row }.write(connection, Some(id), None).map(drop),
            Err(StoreError::NewerMatch(_) | StoreError::Unreadable { .. }) => {
                connection.execute("UPDATE matches SET deleted = NULL WHERE id = ?1", [id.0])?;
                list_unreadable(connection, id)
            }
            Err(error) => Err(error),
        })
    }
}

/// Lists a match of which nothing can be told, so that it does not vanish.
pub(crate) fn list_unreadable(connection: &Connection, id: MatchId) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO listing SELECT id, '', NULL, 0, TRUE, touched, 0, '', '', \
                  NULL FROM matches WHERE id = ?1 AND deleted IS NULL";
    Ok(connection.execute(insert, [id.0]).map(drop)?)
}
