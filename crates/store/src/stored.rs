//! Finds a match by the id that it has in every library.

use rusqlite::Connection;
use sixfold_table::Replay;
use uuid::Uuid;

use crate::{MatchId, error::Result, index, keys, row::Row};

pub struct Stored {
    pub id: MatchId,
    pub row: Row,
    pub replay: Replay,
}

/// The match with that id, deleted or not. An unreadable one is passed over, so that another copy
/// can bring it back.
pub fn find(connection: &Connection, uuid: Uuid) -> Result<Option<Stored>> {
    // A save makes no keys, so the latest matches are looked through.
    let unkeyed = format!(
        "SELECT id FROM matches WHERE id IN (SELECT id FROM listing WHERE NOT keyed UNION ALL
         SELECT id FROM matches WHERE deleted NOTNULL) AND instr(tags, '{uuid}')"
    );
    for id in [keys::holders(connection, uuid)?, index::ids(connection, &unkeyed)?].concat() {
        let read = Row::read(connection, id)
            .and_then(|row| Ok(Stored { id, replay: row.replay(connection, id)?, row }));
        match read {
            Ok(stored) if stored.row.uuid() == Some(uuid) => return Ok(Some(stored)),
            Err(error) if !error.concerns_one_match() => return Err(error),
            _ => {}
        }
    }
    Ok(None)
}
