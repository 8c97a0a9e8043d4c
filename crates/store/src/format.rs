//! How an SQLite file of ours is told from a foreign or a newer one, and brought up to date. The
//! library and the room's file both go through it.

use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};

use crate::{
    backup::{MigrationLock, back_up},
    error::FormatError,
};

/// One kind of database file.
pub struct Format {
    /// Stands in the file's header.
    pub application_id: [u8; 4],
    /// Each takes a file one version further. A released one never changes.
    pub migrations: &'static [&'static str],
}

impl Format {
    pub fn newest(&self) -> usize {
        self.migrations.len()
    }

    /// The version of a file that this release can use; 0 for an empty one. It writes nothing.
    pub fn version(&self, connection: &Connection) -> Result<usize, FormatError> {
        let query = "SELECT *, (SELECT count(*) FROM sqlite_schema)
                     FROM pragma_application_id, pragma_user_version";
        let (owner, found, objects): (i32, i32, u32) =
            connection.query_row(query, [], |row| row.try_into())?;
        let (found, known) = (found.cast_unsigned(), self.newest() as u32);
        let (ours, unowned) = (owner.to_be_bytes() == self.application_id, owner == 0);
        if (ours || unowned) && found > known {
            Err(FormatError::Newer { found, known })
        } else if ours && found > 0 {
            Ok(found as usize)
        } else if unowned && objects == 0 {
            Ok(0)
        } else {
            Err(FormatError::Foreign)
        }
    }

    /// Brings the file to the newest version in one transaction, after a backup beside `path`.
    pub fn migrate(
        &self,
        connection: &mut Connection,
        path: Option<&Path>,
    ) -> Result<(), FormatError> {
        self.migrate_then(connection, path, |_| Ok(()))
    }

    /// As [`Self::migrate`], with a last step that SQL cannot do, in the same transaction.
    pub(crate) fn migrate_then<E: From<FormatError> + From<rusqlite::Error>>(
        &self,
        connection: &mut Connection,
        path: Option<&Path>,
        finish: impl FnOnce(&Connection) -> Result<(), E>,
    ) -> Result<(), E> {
        let found = self.version(connection)?;
        if found == self.newest() {
            return Ok(());
        }
        let lock = path.filter(|_| found > 0).map(MigrationLock::wait_for);
        if let Some((path, lock)) = path.zip(lock.as_ref())
            && self.version(connection)? == found
        {
            back_up(connection, path, found, lock)?;
        }
        // The version is read again under the write lock, for another process may have been
        // first.
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for migration in &self.migrations[self.version(&transaction)?..] {
            transaction.execute_batch(migration)?;
        }
        finish(&transaction)?;
        transaction.pragma_update(
            None,
            "application_id",
            i32::from_be_bytes(self.application_id),
        )?;
        transaction.pragma_update(None, "user_version", self.newest() as u32)?;
        transaction.commit()?;
        if let Some(lock) = lock {
            lock.finish();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const CREATE: &str = "CREATE TABLE moves (text); INSERT INTO moves VALUES ('e2e4')";
    const CHANGE: &str = "UPDATE moves SET text = 'd2d4'";

    fn format(migrations: &'static [&'static str]) -> Format {
        Format { application_id: *b"test", migrations }
    }

    fn first_version(path: &Path) -> Connection {
        let mut connection = Connection::open(path).unwrap();
        format(&[CREATE]).migrate(&mut connection, Some(path)).unwrap();
        connection
    }

    fn state(connection: &Connection) -> (usize, String) {
        let text = connection.query_row("SELECT text FROM moves", [], |row| row.get(0)).unwrap();
        (format(&[CREATE, CHANGE]).version(connection).unwrap(), text)
    }

    #[test]
    fn a_migration_leaves_a_backup_in_the_old_format() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("matches.db");
        let mut connection = first_version(&path);
        format(&[CREATE, CHANGE]).migrate(&mut connection, Some(&path)).unwrap();
        assert_eq!(state(&connection), (2, "d2d4".into()));
        let backup = Connection::open(folder.path().join("matches.format-1.db")).unwrap();
        assert_eq!(state(&backup), (1, "e2e4".into()));
    }

    #[test]
    fn a_failed_migration_undoes_those_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("matches.db");
        let mut connection = first_version(&path);
        let failing = format(&[CREATE, CHANGE, "DROP TABLE missing"]);
        assert!(failing.migrate(&mut connection, Some(&path)).is_err());
        assert_eq!(state(&connection), (1, "e2e4".into()));
    }

    #[test]
    fn migrations_that_were_killed_or_failed_leave_one_whole_backup_and_no_part_of_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("matches.db");
        let mut connection = first_version(&path);
        let at = |name: &str| folder.path().join(format!("matches.{name}"));
        for left in ["db-partial", "db-partial-journal", "db-4711", "db-4711-journal", "db"] {
            fs::write(at(&format!("format-1.{left}")), "earlier").unwrap();
        }
        assert!(
            format(&[CREATE, "DROP TABLE missing"]).migrate(&mut connection, Some(&path)).is_err()
        );
        format(&[CREATE, CHANGE]).migrate(&mut connection, Some(&path)).unwrap();

        let mut files: Vec<_> =
            fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).collect();
        files.sort();
        assert_eq!(files, [path, at("format-1-2.db"), at("format-1.db")]);
        assert_eq!(fs::read(at("format-1.db")).unwrap(), b"earlier");
        assert_eq!(state(&Connection::open(at("format-1-2.db")).unwrap()), (1, "e2e4".into()));
    }
}
