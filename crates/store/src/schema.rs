//! The library's format.

use rusqlite::Connection;

use crate::{
    Format, FormatError,
    error::{Result, StoreError},
};

pub const LIBRARY: Format =
    Format { application_id: *b"6fld", migrations: &[include_str!("../migrations/1.sql")] };
/// The format of a match's start, events and tags.
pub const MATCH_FORMAT: u32 = 1;

/// The format of a library that this release can use; 0 for an empty database. It writes nothing.
pub fn version(connection: &Connection) -> Result<usize> {
    match LIBRARY.version(connection) {
        Err(FormatError::Sqlite(error)) => Err(StoreError::of_a_sure_query(error)),
        Err(FormatError::Foreign) if has_our_tables(connection)? => {
            Err(StoreError::Damaged("its header is wrong".into()))
        }
        version => Ok(version?),
    }
}

fn has_our_tables(connection: &Connection) -> Result<bool> {
    let query =
        "SELECT count(*) = 3 FROM sqlite_schema WHERE name IN ('matches', 'pages', 'listing')";
    connection.query_row(query, [], |row| row.get(0)).map_err(StoreError::of_a_sure_query)
}

/// As [`version`], for a library whose tables are intact.
pub fn check(connection: &Connection) -> Result<usize> {
    let format = version(connection)?;
    if !is_intact(connection, format)? {
        return Err(StoreError::Damaged("a table is missing or altered".into()));
    }
    Ok(format)
}

/// Whether every table is as that format defines it. Others may have been added.
fn is_intact(connection: &Connection, format: usize) -> Result<bool> {
    let tables = |connection: &Connection| -> rusqlite::Result<Vec<String>> {
        let query = "SELECT name || ':' || group_concat(shape) FROM (
            SELECT t.name, c.name || ' ' || c.type AS shape
            FROM sqlite_schema t, pragma_table_info(t.name) c ORDER BY t.name, c.cid) GROUP BY name";
        connection.prepare(query)?.query_map([], |row| row.get(0))?.collect()
    };
    let model = Connection::open_in_memory()?;
    LIBRARY.migrations[..format].iter().try_for_each(|migration| model.execute_batch(migration))?;
    let found = tables(connection).map_err(StoreError::of_a_sure_query)?;
    Ok(tables(&model)?.iter().all(|table| found.contains(table)))
}
