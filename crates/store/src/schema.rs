//! The database's format, and the way from each older one to it.

use std::{fs, path::Path};

use rusqlite::{Connection, TransactionBehavior};

use crate::{
    StoreError,
    error::Result,
    open::{beside, unused_name},
};

/// Each takes a database one format further. A released one never changes.
pub const MIGRATIONS: &[&str] = &[include_str!("../migrations/1.sql")];
/// The format of a match's start, events and tags.
pub const MATCH_FORMAT: u32 = 1;
/// "6fld"
const APPLICATION_ID: i32 = 0x3666_6C64;

/// The format of a database that this release can use; 0 for an empty one. It writes nothing.
pub fn format(connection: &Connection, migrations: &[&str]) -> Result<usize> {
    let query = "SELECT *, (SELECT count(*) FROM sqlite_schema),
                 (SELECT count(*) FROM sqlite_schema WHERE name IN ('matches', 'pages', 'listing'))
                 FROM pragma_application_id, pragma_user_version";
    let (owner, found, objects, ours): (i32, i32, u32, u32) = connection
        .query_row(query, [], |row| row.try_into())
        .map_err(StoreError::of_a_sure_query)?;
    let (found, known) = (found.cast_unsigned(), migrations.len() as u32);
    match owner {
        APPLICATION_ID | 0 if found > known => Err(StoreError::Newer { found, known }),
        APPLICATION_ID if found > 0 => Ok(found as usize),
        0 if objects == 0 => Ok(0),
        _ if ours == 3 => Err(StoreError::Damaged("its header is wrong".into())),
        _ => Err(StoreError::Foreign),
    }
}

/// Whether every table is as that format defines it. Others may have been added.
pub fn is_intact(connection: &Connection, format: usize) -> Result<bool> {
    let tables = |connection: &Connection| -> rusqlite::Result<Vec<String>> {
        let query = "SELECT name || ':' || group_concat(shape) FROM (
            SELECT t.name, c.name || ' ' || c.type AS shape
            FROM sqlite_schema t, pragma_table_info(t.name) c ORDER BY t.name, c.cid) GROUP BY name";
        connection.prepare(query)?.query_map([], |row| row.get(0))?.collect()
    };
    let model = Connection::open_in_memory()?;
    MIGRATIONS[..format].iter().try_for_each(|migration| model.execute_batch(migration))?;
    let found = tables(connection).map_err(StoreError::of_a_sure_query)?;
    Ok(tables(&model)?.iter().all(|table| found.contains(table)))
}

/// Brings the database to the newest format in one transaction, after a backup.
pub fn migrate(
    connection: &mut Connection,
    path: Option<&Path>,
    migrations: &[&str],
) -> Result<()> {
    let found = format(connection, migrations)?;
    if found == migrations.len() {
        return Ok(());
    }
    if let Some(path) = path.filter(|_| found > 0) {
        back_up(connection, &unused_name(path, &format!("format-{found}")))?;
    }
    // The format is read again under the write lock, for another process may have been first.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &migrations[format(&transaction, migrations)?..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

/// The copy takes its name only once it is whole.
fn back_up(connection: &Connection, backup: &Path) -> Result<()> {
    let partial = beside(backup, &format!("-{}", std::process::id()));
    let name = partial.as_os_str().as_encoded_bytes();
    let copied = connection.execute("VACUUM INTO CAST(?1 AS TEXT)", [name]);
    copied.inspect_err(|_| _ = fs::remove_file(&partial))?;
    fs::rename(&partial, backup).map_err(StoreError::file(backup))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_format(path: &Path) -> Connection {
        let mut connection = Connection::open(path).unwrap();
        migrate(&mut connection, Some(path), &MIGRATIONS[..1]).unwrap();
        connection.execute("INSERT INTO pages VALUES (1, 0, 'e2e4')", []).unwrap();
        connection
    }

    fn events(connection: &Connection) -> String {
        connection.query_row("SELECT events FROM pages", [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn a_migration_leaves_a_backup_in_the_old_format() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("matches.db");
        let mut connection = first_format(&path);
        let later = [MIGRATIONS[0], "UPDATE pages SET events = 'd2d4'"];
        migrate(&mut connection, Some(&path), &later).unwrap();
        assert_eq!((format(&connection, &later).unwrap(), events(&connection)), (2, "d2d4".into()));
        let backup = Connection::open(folder.path().join("matches.format-1.db")).unwrap();
        assert_eq!((format(&backup, &later).unwrap(), events(&backup)), (1, "e2e4".into()));
    }

    #[test]
    fn a_failed_migration_undoes_those_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("matches.db");
        let mut connection = first_format(&path);
        let later = [MIGRATIONS[0], "UPDATE pages SET events = 'd2d4'", "DROP TABLE missing"];
        assert!(migrate(&mut connection, Some(&path), &later).is_err());
        assert_eq!((format(&connection, &later).unwrap(), events(&connection)), (1, "e2e4".into()));
    }
}
