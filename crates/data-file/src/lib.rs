//! Internal. Large data, such as a network or a board's puzzles. A native program has it built in.
//! The web app starts without it, and supplies each file before the work that reads it.

use std::sync::OnceLock;

/// A [`DataFile`] by its path, as for `include_bytes!`.
#[macro_export]
macro_rules! data_file {
    ($path:literal) => {{
        const BYTES: &[u8] = include_bytes!($path);
        const BUILT_IN: Option<&[u8]> =
            if cfg!(target_family = "wasm") { None } else { Some(BYTES) };
        $crate::DataFile::new($path, const { BYTES.len() }, BUILT_IN)
    }};
}

/// The names of those that have not arrived.
pub fn lacking<'a>(files: impl IntoIterator<Item = &'a DataFile>) -> Vec<String> {
    files.into_iter().filter(|file| !file.has_arrived()).map(|file| file.name().into()).collect()
}

pub struct DataFile {
    path: &'static str,
    size: usize,
    built_in: Option<&'static [u8]>,
    supplied: OnceLock<Vec<u8>>,
}

impl DataFile {
    #[doc(hidden)]
    pub const fn new(path: &'static str, size: usize, built_in: Option<&'static [u8]>) -> Self {
        Self { path, size, built_in, supplied: OnceLock::new() }
    }

    /// Such as `classic.net`.
    pub fn name(&self) -> &'static str {
        self.path.rsplit_once('/').map_or(self.path, |(_, name)| name)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn has_arrived(&self) -> bool {
        self.built_in.is_some() || self.supplied.get().is_some()
    }

    /// Takes bytes of the right size only, so a host's error page is not mistaken for the file.
    pub fn supply(&self, bytes: Vec<u8>) {
        if bytes.len() == self.size {
            self.supplied.get_or_init(|| bytes);
        }
    }

    /// # Panics
    ///
    /// If it has not arrived: to go on without it would change a result in silence.
    pub fn bytes(&self) -> &[u8] {
        let bytes = self.built_in.or(self.supplied.get().map(Vec::as_slice));
        bytes.unwrap_or_else(|| panic!("{} is read before it has arrived", self.name()))
    }
}
