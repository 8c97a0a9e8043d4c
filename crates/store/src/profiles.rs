//! Reading and changing the profiles, and what each match means for them.

use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{MatchId, Profile, Store, error::Result, words::person};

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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RatingChange {
    pub name: String,
    pub from: i16,
    pub to: i16,
}

/// Part of the library's format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stake {
    pub unrated: Option<Unrated>,
    /// Whether the match has ended, and been counted.
    pub settled: bool,
    pub changes: Vec<RatingChange>,
}

/// A profile that cannot be read costs no other.
fn read_all(connection: &Connection) -> Result<Vec<Profile>> {
    let query = "SELECT CAST(profile AS BLOB) FROM profiles ORDER BY person";
    let mut select = connection.prepare_cached(query)?;
    let texts = select.query_map([], |row| row.get(0))?.collect::<Result<Vec<Vec<u8>>, _>>()?;
    Ok(texts.iter().filter_map(|text| serde_json::from_slice(text).ok()).collect())
}

fn change_all<T>(
    connection: &Connection,
    change: impl FnOnce(&mut Vec<Profile>) -> T,
) -> Result<T> {
    let before = read_all(connection)?;
    let mut after = before.clone();
    let value = change(&mut after);
    for gone in before.iter().filter(|it| !after.contains(it)) {
        let delete = "DELETE FROM profiles WHERE person = ?1";
        connection.execute(delete, [person(&gone.settings.name)])?;
    }
    for new in after.iter().filter(|it| !before.contains(it)) {
        let row = (person(&new.settings.name), serde_json::to_string(new)?);
        connection.execute("REPLACE INTO profiles VALUES (?1, ?2)", row)?;
    }
    Ok(value)
}

fn read_stake(connection: &Connection, id: MatchId) -> Result<Option<Stake>> {
    let query = "SELECT CAST(stake AS BLOB) FROM stakes WHERE match_id = ?1";
    let text: Option<Vec<u8>> = connection.query_row(query, [id.0], |row| row.get(0)).optional()?;
    Ok(text.and_then(|text| serde_json::from_slice(&text).ok()))
}

impl Store {
    /// By name.
    pub fn profiles(&self) -> Result<Vec<Profile>> {
        self.reading(read_all)
    }

    /// The profiles as lines that an export of the whole library begins with.
    pub fn profile_lines(&self) -> Result<String> {
        let line = |profile| Ok(sixfold_pgn::profile_line(&serde_json::to_string(profile)?));
        self.profiles()?.iter().map(line).collect()
    }

    pub fn change_profiles<T>(&mut self, change: impl FnOnce(&mut Vec<Profile>) -> T) -> Result<T> {
        self.writing(|connection| change_all(connection, change))
    }

    /// None for a match that was not begun at this library's table.
    pub fn stake(&self, id: MatchId) -> Result<Option<Stake>> {
        self.reading(|connection| read_stake(connection, id))
    }

    /// Changes a match's stake, or gives it one, and the profiles with it.
    pub fn change_stake(
        &mut self,
        id: MatchId,
        change: impl FnOnce(&mut Stake, &mut Vec<Profile>),
    ) -> Result<()> {
        self.writing(|connection| {
            let mut stake = read_stake(connection, id)?.unwrap_or_default();
            change_all(connection, |profiles| change(&mut stake, profiles))?;
            let row = (id.0, serde_json::to_string(&stake)?);
            Ok(connection.execute("REPLACE INTO stakes VALUES (?1, ?2)", row).map(drop)?)
        })
    }
}
