//! What the analysis board keeps beside a match: its notes and its review.
//!
//! A table may still save a match that was played here, or undo its moves. So the notes name the
//! moves that they belong to, and are laid on the match as it stands when it is read.

use rusqlite::{Connection, OptionalExtension};
use sixfold_board::BoardId;
use sixfold_notes::{Memory, Tree};
use sixfold_pgn::{ANALYSIS, Document};
use sixfold_table::Replay;

use crate::{
    MatchId, Store,
    deleting::erase,
    error::Result,
    index, keys, library, pages,
    row::{Row, now},
};

pub(crate) fn column(connection: &Connection, id: MatchId, name: &str) -> Result<Option<Vec<u8>>> {
    let query = format!("SELECT CAST({name} AS BLOB) FROM studies WHERE match_id = ?1");
    let found = connection.prepare_cached(&query)?.query_row([id.0], |row| row.get(0));
    Ok(found.optional()?.flatten())
}

fn set_column(connection: &Connection, id: MatchId, name: &str, text: &str) -> Result<()> {
    let upsert = format!(
        "INSERT INTO studies (match_id, {name}) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET {name} = ?2"
    );
    Ok(connection.prepare_cached(&upsert)?.execute((id.0, text)).map(drop)?)
}

/// The lines of the tree, and then any memory in JSON. Empty if there is nothing to keep.
pub(crate) fn encode(board: BoardId, notes: &Tree, memory: &Memory) -> Result<String> {
    Ok(match (notes.is_bare(), *memory == Memory::default()) {
        (true, true) => String::new(),
        (false, true) => notes.encode(board.board()),
        (_, false) => notes.encode(board.board()) + &serde_json::to_string(memory)?,
    })
}

/// Damage costs only what comes after it.
pub(crate) fn decode(board: BoardId, text: &str) -> (Tree, Memory) {
    let (tree, memory) = text.rsplit_once('\n').unwrap_or_default();
    (Tree::decode(board.board(), tree), serde_json::from_str(memory).unwrap_or_default())
}

pub(crate) fn read_encoded(connection: &Connection, id: MatchId) -> Result<String> {
    Ok(String::from_utf8_lossy(&column(connection, id, "notes")?.unwrap_or_default()).into())
}

pub(crate) fn write_encoded(connection: &Connection, id: MatchId, text: &str) -> Result<()> {
    if text.is_empty() {
        let clear = "UPDATE studies SET notes = NULL WHERE match_id = ?1";
        return Ok(connection.prepare_cached(clear)?.execute([id.0]).map(drop)?);
    }
    set_column(connection, id, "notes", text)
}

pub(crate) fn write(
    connection: &Connection,
    id: MatchId,
    game: &Document,
    memory: &Memory,
) -> Result<()> {
    let (board, notes) = (game.replay.record().start.board, game.notes.clone().trimmed());
    write_encoded(connection, id, &encode(board, &notes, memory)?)
}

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
            let (old, mut memory) = library::remembered(connection, id, &row)?;
            memory.edited(&old.notes, &edited.notes);
            write(connection, id, edited, &memory)?;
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
