//! The user's files. A driver knows where they are; the service and the page know them by number.

use std::io::{self, Read, Seek, Write};

use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FileId(pub u32);

pub trait Input: Read + Seek + Send {}

impl<T: Read + Seek + Send> Input for T {}

/// A file to import.
pub struct Source {
    pub name: String,
    /// Its length, for the progress and the limit.
    pub bytes: u64,
    pub reader: io::Result<Box<dyn Input>>,
}

pub trait Files: Send + Sync {
    /// Opens a file at its start, as often as it is asked for.
    fn open(&self, file: FileId) -> Source;
    fn create(&self, file: FileId) -> io::Result<Box<dyn Write + Send>>;
}
