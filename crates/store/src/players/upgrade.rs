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

/// No other id begins so, since the rest are hexadecimal.
const NAME_MARK: &str = "name";

fn id_made_of(mark: &str, text: &str) -> PlayerId {
    let hash = SipHasher13::new().hash(text.as_bytes()).as_u128();
    format!("{:.32}", format!("{mark}{hash:032x}"))
        .parse()
        .expect("32 letters and digits are an id")
}

pub(super) fn id_of_line(text: &str) -> PlayerId {
    id_made_of("", text)
}

/// Lets an old export find its player after a rename.
pub(super) fn id_of_name(name: &str) -> PlayerId {
    id_made_of(NAME_MARK, &person(name))
}

/// Such an id stays in its library, or every "Dad" would be one person.
pub(super) fn is_of_a_name(id: &PlayerId) -> bool {
    id.as_str().starts_with(NAME_MARK)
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
