//! How a game that the library holds already is known.

use rusqlite::{Connection, params};
use siphasher::sip128::SipHasher13;
use sixfold_pgn::{Date, Document};
use sixfold_table::Event;
use unicode_normalization::UnicodeNormalization;

use crate::{MatchId, error::Result, index::Fingerprint, library};

/// Few enough that a match being played beside the import hardly waits.
const FILLED_AT_ONCE: u32 = 200;

/// Equal for games with the same tags, start and moves. Comments and the title do not count.
/// Fingerprints are stored, so a change here needs a migration that clears them.
pub fn of(document: &Document) -> Result<Fingerprint> {
    let mut bytes = Vec::with_capacity(1000);
    let mut add = |text: &str| {
        if text.is_ascii() {
            bytes.extend_from_slice(text.as_bytes());
        } else {
            bytes.extend_from_slice(String::from_iter(text.nfc()).as_bytes());
        }
        bytes.push(0xFF);
    };
    let mut tags = document.header();
    tags.sort_unstable();
    for (name, value) in &tags {
        let date = (*name == "Date").then(|| Date::parse(value)).flatten();
        add(name);
        add(date.map(Date::to_tag).as_ref().unwrap_or(value));
    }
    for event in &document.replay.record().events {
        match event {
            Event::Move { text, .. } => add(text),
            Event::Comment(_) | Event::Annotation(_) | Event::End(_) => {}
            other => add(&serde_json::to_string(other)?),
        }
    }
    Ok(SipHasher13::new().hash(&bytes).as_bytes())
}

/// The next matches after `id` that lack a fingerprint. A save leaves it out, since its cost grows
/// with the match.
pub fn missing(connection: &Connection, after: MatchId) -> Result<Vec<MatchId>> {
    let query = "SELECT id FROM listing WHERE fingerprint IS NULL AND id > ?1 ORDER BY id LIMIT ?2";
    let mut select = connection.prepare_cached(query)?;
    let ids = select.query_map([after.0, FILLED_AT_ONCE], |row| row.get(0).map(MatchId))?;
    Ok(ids.collect::<Result<_, _>>()?)
}

pub fn fill(connection: &Connection, id: MatchId) -> Result<()> {
    let print = match library::document(connection, id) {
        Err(error) if error.concerns_one_match() => return Ok(()),
        read => of(&read?)?,
    };
    let update = "UPDATE listing SET fingerprint = ?2 WHERE id = ?1";
    Ok(connection.prepare_cached(update)?.execute(params![id.0, print]).map(drop)?)
}
