//! Gives ids to the profiles of format 2, which knew a person by their name.

use rusqlite::Connection;
use siphasher::sip128::SipHasher13;
use sixfold_table::PlayerId;

use super::claims;
use crate::{
    error::Result,
    roster::{self, written},
    words::person,
};

pub(super) fn id_made_of(text: &str) -> PlayerId {
    let hash = SipHasher13::new().hash(text.as_bytes()).as_u128();
    format!("{hash:032x}").parse().expect("32 hexadecimal digits are an id")
}

/// The same on every device, so that one person's profiles of format 2 still meet, and an old
/// export finds its player after a rename.
pub(super) fn id_of_name(name: &str) -> PlayerId {
    id_made_of(&person(name))
}

pub fn give_ids(connection: &Connection) -> Result<()> {
    let query = "SELECT person, CAST(profile AS BLOB) FROM profiles WHERE id IS NULL";
    let mut select = connection.prepare(query)?;
    let rows: Vec<(String, Vec<u8>)> =
        select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for (compared, text) in &rows {
        let written = written::read_text(text).map(|it| it.profile.settings.name);
        let name = written.filter(|name| person(name) == *compared).unwrap_or(compared.clone());
        let id = roster::new_id(connection)?;
        let update = "UPDATE profiles SET (id, name) = (?1, ?2) WHERE person = ?3";
        connection.execute(update, (id.as_str(), &name, compared))?;
        if !name.is_empty() {
            roster::add_other_id(connection, &id_of_name(&name), &id)?;
        }
    }
    if rows.is_empty() { Ok(()) } else { claims::claim_played(connection) }
}
