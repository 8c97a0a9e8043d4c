//! The copy of a file that is made before a migration.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use rusqlite::Connection;

use crate::{
    FormatError,
    files::{beside, numbered_names},
};

/// Keeps other processes from migrating the same file. Where the system offers no lock there is none.
pub struct MigrationLock {
    path: PathBuf,
    _file: Option<File>,
}

impl MigrationLock {
    pub fn wait_for(database: &Path) -> Self {
        let path = beside(database, "-migrating");
        let _file = File::create(&path).ok().inspect(|file| _ = file.lock());
        Self { path, _file }
    }

    /// Whoever comes later finds nothing to migrate, and so needs no lock.
    pub fn finish(self) {
        _ = fs::remove_file(&self.path);
    }
}

/// Whether a file's name is that of an unfinished backup, or of its journal: a backup's name, a dash
/// and more.
fn is_partial(name: &str, database: &Path) -> bool {
    let stem = database.file_stem().unwrap_or_default().to_string_lossy();
    let rest = name.strip_prefix(&*stem).and_then(|rest| rest.strip_prefix(".format-"));
    let ending = rest.and_then(|rest| rest.split_once(".db-")).map_or("", |(_, ending)| ending);
    let ending = ending.trim_end_matches("-journal");
    // Release 0.1.0 put its process's number there.
    ending == "partial" || ending.parse::<u32>().is_ok()
}

fn remove_partial_backups(database: &Path) -> io::Result<()> {
    let folder = std::path::absolute(database)?.with_file_name("");
    for entry in fs::read_dir(folder)?.flatten() {
        if is_partial(&entry.file_name().to_string_lossy(), database) {
            _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}

fn are_alike(one: &Path, other: &Path) -> bool {
    let bytes = |path| File::open(path).map(|file| BufReader::new(file).bytes().map(Result::ok));
    bytes(one).and_then(|one| Ok(one.eq(bytes(other)?))).unwrap_or(false)
}

/// The copy takes its name only once it is whole. What a killed or failed migration has left is
/// replaced: a part of a copy, or the very same copy.
pub fn back_up(
    connection: &Connection,
    database: &Path,
    format: usize,
    _: &MigrationLock,
) -> Result<(), FormatError> {
    _ = remove_partial_backups(database);
    let label = format!("format-{format}");
    let partial = database.with_extension(format!("{label}.db-partial"));
    let name = partial.as_os_str().as_encoded_bytes();
    let copied = connection.execute("VACUUM INTO CAST(?1 AS TEXT)", [name]);
    copied.inspect_err(|_| _ = remove_partial_backups(database))?;
    let is_free = |name: &PathBuf| !name.exists() || are_alike(name, &partial);
    let path = numbered_names(database, &label).find(is_free).expect("the names never end");
    fs::rename(&partial, &path).map_err(|cause| FormatError::Backup { path, cause })
}
