//! Gives the matches that were saved since the last import their keys.

use rusqlite::Connection;

use crate::{MatchId, error::Result, index, keys::Keys, notes, row::Row};

/// Few enough that a match being played beside the import hardly waits.
const FILLED_AT_ONCE: u32 = 200;

/// The next matches after `id` that may lack a key. A save makes none, since their cost grows with
/// the match.
pub fn missing(connection: &Connection, after: MatchId) -> Result<Vec<MatchId>> {
    let query = format!(
        "SELECT id FROM listing WHERE NOT keyed AND id > {after} UNION ALL
         SELECT id FROM matches INDEXED BY deleted_matches WHERE deleted NOTNULL AND id > {after}
         ORDER BY id LIMIT {FILLED_AT_ONCE}"
    );
    index::ids(connection, &query)
}

pub fn fill(connection: &Connection, id: MatchId) -> Result<()> {
    let game = match Row::read(connection, id).and_then(|it| notes::document(connection, id, &it)) {
        Err(error) if error.concerns_one_match() => return Ok(()),
        read => read?.0,
    };
    Keys::of(&game)?.write(connection, id, game.id())?;
    let update = "UPDATE listing SET keyed = TRUE WHERE id = ?1";
    Ok(connection.prepare_cached(update)?.execute([id.0]).map(drop)?)
}
