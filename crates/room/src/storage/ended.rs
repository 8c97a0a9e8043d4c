//! Ended matches, which outlast a rematch and their table until each player has collected them.

use rusqlite::{OptionalExtension, params};

use super::{Storage, to_json};
use crate::{guest::GuestId, protocol::EndedMatch, refused::Result};

/// A guest in a plain browser has no library and collects nothing, so the oldest give way.
const MOST_KEPT: u32 = 5000;

impl Storage {
    /// A match that was taken back and has ended again replaces its earlier self.
    pub fn hand_out(&self, guests: &[GuestId], table: &str, round: u32, pgn: &str) -> Result {
        self.write(|db| {
            let mut insert = db.prepare_cached(
                "REPLACE INTO ended (guest, table_id, round, pgn) VALUES (?, ?, ?, ?)",
            )?;
            for guest in guests {
                insert.execute(params![to_json(guest), table, round, pgn])?;
            }
            let surplus = "DELETE FROM ended WHERE number <= (SELECT max(number) FROM ended) - ?";
            db.execute(surplus, [MOST_KEPT]).map(drop)
        })
    }

    pub fn oldest_ended(&self, guest: GuestId) -> Result<Option<EndedMatch>> {
        let sql = "SELECT number, table_id, round, pgn FROM ended
                   WHERE guest = ? ORDER BY number LIMIT 1";
        let row =
            self.with(|db| db.query_row(sql, [to_json(&guest)], |row| row.try_into()).optional())?;
        Ok(row.map(|(number, table, round, pgn)| EndedMatch { number, table, round, pgn }))
    }

    pub fn collected(&self, guest: GuestId, number: u32) -> Result {
        let sql = "DELETE FROM ended WHERE guest = ? AND number = ?";
        self.write(|db| db.execute(sql, params![to_json(&guest), number]).map(drop))
    }
}
