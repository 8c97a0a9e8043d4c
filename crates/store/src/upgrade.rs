//! Rewrites the matches of formats 1 and 2, which had no id and kept their notes among their events.

use rusqlite::Connection;
use serde::Deserialize;
use sixfold_notes::{Memory, Tree};
use sixfold_pgn::{Document, MainLine};
use sixfold_table::{Replay, Start};

use crate::{
    MatchId, StoreError,
    error::Result,
    index,
    keys::{self, Keys},
    notes, pages,
    row::{MATCH_FORMAT, Row, Summary},
};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OldNote {
    Comment(String),
    /// Signs or a variation, as PGN movetext.
    Annotation(String),
}

/// The match and its notes as far as the lines are sound, and how many of them were notes.
fn read_lines(start: &Start, text: &[u8]) -> Option<(Replay, Tree, usize)> {
    let (mut main_line, mut notes) = (MainLine::new(Replay::new(start.clone()).ok()?), 0);
    for line in text.split(|&byte| byte == b'\n') {
        if let Some(event) = pages::decode(line) {
            if main_line.add_event(event).is_err() {
                break;
            }
            continue;
        }
        match serde_json::from_slice(line) {
            Ok(OldNote::Comment(text)) => main_line.add_comment(&text),
            Ok(OldNote::Annotation(text)) => main_line.add_movetext(&text),
            Err(_) => break,
        }
        notes += 1;
    }
    let (replay, tree) = main_line.finish();
    Some((replay, tree, notes))
}

fn upgrade(connection: &Connection, id: MatchId) -> Result<()> {
    let mut row = Row::read(connection, id)?;
    let (replay, mut notes, note_count) = read_lines(&row.start, &pages::text(connection, id)?)
        .ok_or_else(|| StoreError::unreadable(id, "its start is damaged"))?;
    if note_count > 0 {
        row.events = row.events.saturating_sub(note_count);
        pages::replace(connection, id, &replay.record().events)?;
    }
    // An older summary tells less. That of a damaged match stays, and goes on showing the damage.
    let summary = Summary::of(&replay);
    if summary.position == row.summary.position && row.events == replay.record().events.len() {
        row.summary = summary;
    }
    let mut memory = Memory::default();
    // A match that was played here had a second copy of its events, with its latest notes.
    if let Some(beside) = notes::column(connection, id, "notes")?
        && let Some((_, edited, _)) = read_lines(&row.start, &beside)
    {
        memory.edited(&notes, &edited);
        notes = edited;
    }
    let text = notes::encode(row.start.board, &notes, &memory)?;
    notes::write_encoded(connection, id, &text)?;

    let game = Document { notes, ..Document::new(replay, row.tags.clone()) };
    let keys = Keys::of(&game)?;
    let mut uuid = keys.derived_id(if row.imported { &text } else { "" });
    if !keys::holders(connection, uuid)?.is_empty() {
        uuid = keys.derived_id(&id.to_string());
    }
    row.set_uuid(uuid);
    row.write(connection, Some(id))?;
    keys.write(connection, id, Some(uuid))?;
    if row.deleted.is_none() { index::write(connection, id, &row, true) } else { Ok(()) }
}

/// A match that cannot be read is left as it is.
pub fn all(connection: &Connection) -> Result<()> {
    let old = format!("SELECT id FROM matches WHERE format < {MATCH_FORMAT}");
    index::ids(connection, &old)?.into_iter().try_for_each(|id| match upgrade(connection, id) {
        Err(error) if error.concerns_one_match() => Ok(()),
        done => done,
    })
}
