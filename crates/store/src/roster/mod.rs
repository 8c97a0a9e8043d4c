//! The rows of the players. Each has an id that never changes; a name is only a label.

mod profile;
pub mod seats;
pub mod written;

pub use profile::{DailyPuzzle, Mistake, PlayerSettings, Profile, Rating, Standing};
use rusqlite::{Connection, OptionalExtension, Params};
use sixfold_table::{PlayerId, Seat};

use crate::{StoreError, error::Result, words::person};

/// A library holds no more.
pub const MOST_PLAYERS: u32 = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub profile: Profile,
    /// Whether a part of the profile cannot be read. The library keeps the text as it was found.
    pub damaged: bool,
}

impl Player {
    pub fn name(&self) -> &str {
        &self.profile.settings.name
    }
}

/// Selects the row of the player for whom the id `?1` stands.
const BY_ID: &str = "id = ifnull((SELECT player FROM other_ids WHERE id = ?1), ?1)";

fn id_in(row: &rusqlite::Row, column: usize) -> Result<PlayerId> {
    let text = row.get_ref(column)?.as_str().unwrap_or_default();
    text.parse().map_err(|_| StoreError::Damaged("a player has no id".into()))
}

fn select(connection: &Connection, condition: &str, values: impl Params) -> Result<Vec<Player>> {
    let query = format!(
        "SELECT id, name, CAST(profile AS BLOB) FROM profiles WHERE {condition} ORDER BY person"
    );
    let player = |row: &rusqlite::Row| {
        let reading = written::read_text(&row.get::<_, Vec<u8>>(2)?);
        let damaged = reading.as_ref().is_none_or(|it| !it.left_out.is_empty());
        let mut profile = reading.map(|it| it.profile).unwrap_or_default();
        profile.settings.name = row.get(1)?;
        Ok(Player { id: id_in(row, 0)?, profile, damaged })
    };
    connection.prepare_cached(&query)?.query_and_then(values, player)?.collect()
}

/// By name.
pub fn all(connection: &Connection) -> Result<Vec<Player>> {
    select(connection, "TRUE", [])
}

pub fn with_id(connection: &Connection, id: &PlayerId) -> Result<Option<Player>> {
    Ok(select(connection, BY_ID, [id.as_str()])?.pop())
}

/// Letter case and spacing do not matter.
pub fn named(connection: &Connection, name: &str) -> Result<Option<Player>> {
    Ok(select(connection, "person = ?1", [person(name)])?.pop())
}

/// The player with the seat's id or, where it has none, with its name.
pub fn at(connection: &Connection, seat: &Seat) -> Result<Option<Player>> {
    match &seat.id {
        _ if !seat.is_person() => Ok(None),
        Some(id) => with_id(connection, id),
        None if seat.name.trim().is_empty() => Ok(None),
        None => named(connection, &seat.name),
    }
}

/// The present id and name of the player for whom an id stands. It reads no profile.
pub fn label(connection: &Connection, id: &PlayerId) -> Result<Option<(PlayerId, String)>> {
    let query = format!("SELECT id, name FROM profiles WHERE {BY_ID}");
    let read = |row: &rusqlite::Row| Ok(id_in(row, 0).and_then(|id| Ok((id, row.get(1)?))));
    connection.prepare_cached(&query)?.query_row([id.as_str()], read).optional()?.transpose()
}

/// Each player's name as it is compared, with their id.
pub fn ids_by_name(connection: &Connection) -> Result<Vec<(String, PlayerId)>> {
    let mut select = connection.prepare_cached("SELECT person, id FROM profiles")?;
    select.query_and_then([], |row| Ok((row.get(0)?, id_in(row, 1)?)))?.collect()
}

pub fn other_ids(connection: &Connection, player: &PlayerId) -> Result<Vec<PlayerId>> {
    let mut select = connection.prepare_cached("SELECT id FROM other_ids WHERE player = ?1")?;
    select.query_and_then([player.as_str()], |row| id_in(row, 0))?.collect()
}

/// Lets `id` stand for the player, unless it stands for someone already. Tells whether it is new.
pub fn add_other_id(connection: &Connection, id: &PlayerId, player: &PlayerId) -> Result<bool> {
    let is_free = label(connection, id)?.is_none();
    if is_free {
        connection
            .execute("REPLACE INTO other_ids VALUES (?1, ?2)", [id.as_str(), player.as_str()])?;
    }
    Ok(is_free)
}

pub fn new_id(connection: &Connection) -> Result<PlayerId> {
    let mut select = connection.prepare_cached("SELECT lower(hex(randomblob(16)))")?;
    select.query_row([], |row| Ok(id_in(row, 0)))?
}

/// Adds a player of whom nothing is known but this.
pub fn add(connection: &Connection, settings: PlayerSettings) -> Result<Player> {
    let profile = Profile { settings, ..Profile::default() };
    let player = Player { id: new_id(connection)?, profile, damaged: false };
    write(connection, &player).map(|()| player)
}

/// Adds or changes a player. Another player's name is refused, and so is one player too many.
pub fn write(connection: &Connection, player: &Player) -> Result<()> {
    let (id, name) = (player.id.as_str(), player.name());
    let others = "SELECT count(*), ifnull(max(person = ?2), FALSE) FROM profiles WHERE id != ?1";
    match connection.query_row(others, (id, person(name)), |row| row.try_into())? {
        (_, true) => return Err(StoreError::PlayerExists(name.into())),
        (MOST_PLAYERS.., _) => return Err(StoreError::TooManyPlayers(MOST_PLAYERS)),
        _ => {}
    }
    let upsert = "INSERT INTO profiles (id, person, name, profile) VALUES (?1, ?2, ?3, ?4)
                  ON CONFLICT (id) DO UPDATE SET (person, name, profile, damaged)
                  = (?2, ?3, ?4, iif(?5, profile, damaged))";
    let json = serde_json::to_string(&player.profile)?;
    Ok(connection.execute(upsert, (id, person(name), name, json, player.damaged)).map(drop)?)
}

pub fn remove(connection: &Connection, id: &PlayerId) -> Result<()> {
    connection.execute("DELETE FROM other_ids WHERE player = ?1", [id.as_str()])?;
    Ok(connection.execute("DELETE FROM profiles WHERE id = ?1", [id.as_str()]).map(drop)?)
}
