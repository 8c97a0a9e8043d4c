//! The library's format.

use std::path::Path;

use rusqlite::Connection;

use crate::{
    Format, FormatError,
    error::{Result, StoreError},
    index, players, upgrade,
};

pub const LIBRARY: Format = Format {
    application_id: *b"6fld",
    migrations: &[
        include_str!("../migrations/1.sql"),
        include_str!("../migrations/2.sql"),
        include_str!("../migrations/3.sql"),
    ],
};

pub fn migrate(connection: &mut Connection, path: Option<&Path>) -> Result<()> {
    LIBRARY.migrate_then(connection, path, complete_rows)
}

/// What SQL cannot do. It leaves alone the rows that are complete.
pub fn complete_rows(connection: &Connection) -> Result<()> {
    upgrade::all(connection)?;
    players::upgrade::give_ids(connection)?;
    index::fill(connection)
}

/// Lets an older library that cannot be written be read all the same. It is copied into temporary
/// tables, which hide those of the file, and they are migrated.
pub fn migrate_in_memory(connection: &Connection) -> Result<()> {
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    let snapshot = connection.unchecked_transaction()?;
    let run =
        |sql: &&str| snapshot.execute_batch(&sql.replace("CREATE TABLE", "CREATE TEMP TABLE"));
    let (done, pending) = LIBRARY.migrations.split_at(version(&snapshot)?);
    done.iter().try_for_each(run)?;
    let copies =
        "SELECT group_concat(format('INSERT INTO temp.%s SELECT * FROM main.%s', name, name), ';')
                  FROM temp.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    snapshot.execute_batch(&snapshot.query_row(copies, [], |row| row.get::<_, String>(0))?)?;
    pending.iter().try_for_each(run)?;
    complete_rows(&snapshot)?;
    Ok(snapshot.commit()?)
}

/// An empty library of that format.
pub fn model(format: usize) -> Result<Connection> {
    let model = Connection::open_in_memory()?;
    LIBRARY.migrations[..format].iter().try_for_each(|migration| model.execute_batch(migration))?;
    Ok(model)
}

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
    let found = tables(connection).map_err(StoreError::of_a_sure_query)?;
    Ok(tables(&model(format)?)?.iter().all(|table| found.contains(table)))
}
