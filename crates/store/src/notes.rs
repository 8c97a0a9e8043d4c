//! A match's notes in `studies`.
//!
//! A table may still save a match that was played here, or undo its moves. So the notes name the
//! moves that they belong to, and are laid on the match as it stands when it is read.

use rusqlite::{Connection, OptionalExtension};
use sixfold_board::BoardSpec;
use sixfold_notes::{Memory, Tree};
use sixfold_pgn::Document;

use crate::{MatchId, error::Result, row::Row};

pub fn column(connection: &Connection, id: MatchId, name: &str) -> Result<Option<Vec<u8>>> {
    let query = format!("SELECT CAST({name} AS BLOB) FROM studies WHERE match_id = ?1");
    let found = connection.prepare_cached(&query)?.query_row([id.0], |row| row.get(0));
    Ok(found.optional()?.flatten())
}

pub fn set_column(connection: &Connection, id: MatchId, name: &str, text: &str) -> Result<()> {
    let upsert = format!(
        "INSERT INTO studies (match_id, {name}) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET {name} = ?2"
    );
    Ok(connection.prepare_cached(&upsert)?.execute((id.0, text)).map(drop)?)
}

/// The lines of the tree, and then any memory in JSON. Empty if there is nothing to keep.
pub fn encode(board: BoardSpec, notes: &Tree, memory: &Memory) -> Result<String> {
    Ok(match (notes.is_bare(), *memory == Memory::default()) {
        (true, true) => String::new(),
        (false, true) => notes.encode(board.board()),
        (_, false) => notes.encode(board.board()) + &serde_json::to_string(memory)?,
    })
}

/// Damage costs only what comes after it.
pub fn decode(board: BoardSpec, text: &str) -> (Tree, Memory) {
    let (tree, memory) = text.rsplit_once('\n').unwrap_or_default();
    (Tree::decode(board.board(), tree), serde_json::from_str(memory).unwrap_or_default())
}

pub fn read_encoded(connection: &Connection, id: MatchId) -> Result<String> {
    Ok(String::from_utf8_lossy(&column(connection, id, "notes")?.unwrap_or_default()).into())
}

/// Whether [`decode`] leaves nothing out.
pub fn are_whole(connection: &Connection, id: MatchId, board: BoardSpec) -> Result<bool> {
    let text = read_encoded(connection, id)?;
    let (notes, memory) = decode(board, &text);
    Ok(encode(board, &notes, &memory)? == text)
}

pub fn write_encoded(connection: &Connection, id: MatchId, text: &str) -> Result<()> {
    if text.is_empty() {
        let clear = "UPDATE studies SET notes = NULL WHERE match_id = ?1";
        return Ok(connection.prepare_cached(clear)?.execute([id.0]).map(drop)?);
    }
    set_column(connection, id, "notes", text)
}

pub fn write(connection: &Connection, id: MatchId, game: &Document, memory: &Memory) -> Result<()> {
    let (board, notes) = (game.replay.record().start.board, game.notes.clone().trimmed());
    write_encoded(connection, id, &encode(board, &notes, memory)?)
}

/// The match as it is stored, and what has happened to its notes.
pub fn document(connection: &Connection, id: MatchId, row: &Row) -> Result<(Document, Memory)> {
    let (notes, memory) = decode(row.start.board, &read_encoded(connection, id)?);
    let played = Document::new(row.replay(connection, id)?, row.tags.clone());
    let mut document = Document { notes, title: row.title.clone(), ..played };
    document.lay_notes();
    Ok((document, memory))
}
