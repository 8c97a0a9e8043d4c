//! What each match that was begun here means for its players' ratings.

use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use sixfold_table::{PlayerId, Seat};
use specta::Type;

use crate::{
    MatchId, Store,
    error::Result,
    roster::{self, Player},
};

/// Why a match is not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Unrated {
    Undo,
    /// From the Hint button, or from the analysis board before the end.
    Hint,
    Help,
    Odds,
    /// It began from a position of someone's choosing.
    Position,
    /// Seats or rules were changed on the way.
    Changed,
    /// People ended it early against AIs, who are not asked.
    Called,
    TwoSeats,
    UnevenTeams,
    /// Several people played, and did not ask to be rated.
    Friendly,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RatingChange {
    /// None in format 2.
    #[serde(default)]
    pub player: Option<PlayerId>,
    pub name: String,
    pub from: i16,
    pub to: i16,
    /// By how much it lessened the rating's spread.
    #[serde(default)]
    pub narrowed: u16,
}

/// Part of the library's format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingEffect {
    pub unrated: Option<Unrated>,
    /// Whether the match has ended, and been counted.
    pub settled: bool,
    /// Until then, those of the players who are out of it already.
    pub changes: Vec<RatingChange>,
    /// How many of its falls have been counted.
    #[serde(default)]
    pub falls: usize,
    /// Whether it took someone up a ladder.
    #[serde(default)]
    pub climbed: bool,
}

fn read(connection: &Connection, id: MatchId) -> Result<Option<RatingEffect>> {
    let query = "SELECT CAST(stake AS BLOB) FROM stakes WHERE match_id = ?1";
    let mut select = connection.prepare_cached(query)?;
    let text: Option<Vec<u8>> = select.query_row([id.0], |row| row.get(0)).optional()?;
    Ok(text.and_then(|text| serde_json::from_slice(&text).ok()))
}

impl Store {
    /// None for a match that was not begun at this library's table.
    pub fn rating_effect(&self, id: MatchId) -> Result<Option<RatingEffect>> {
        self.reading(|connection| read(connection, id))
    }

    /// Changes a match's effect, or gives it one, together with the player of each of those seats.
    pub fn change_rating_effect(
        &mut self,
        id: MatchId,
        seats: &[Seat],
        change: impl FnOnce(&mut RatingEffect, &mut [Option<Player>]),
    ) -> Result<()> {
        self.writing(|connection| {
            let mut effect = read(connection, id)?.unwrap_or_default();
            // A player may have been joined to another since their fall.
            for id in effect.changes.iter_mut().filter_map(|change| change.player.as_mut()) {
                *id = roster::with_id(connection, id)?.map_or(id.clone(), |player| player.id);
            }
            let before: Vec<_> =
                seats.iter().map(|seat| roster::at(connection, seat)).collect::<Result<_>>()?;
            let mut after = before.clone();
            change(&mut effect, &mut after);
            let mut changed = after.iter().filter(|it| !before.contains(it)).flatten();
            changed.try_for_each(|player| roster::write(connection, player))?;
            let row = (id.0, serde_json::to_string(&effect)?);
            Ok(connection.execute("REPLACE INTO stakes VALUES (?1, ?2)", row).map(drop)?)
        })
    }
}
