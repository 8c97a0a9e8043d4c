use std::{fmt, path::PathBuf};

/// What came of a damaged library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// Where the damaged file now is.
    pub aside: PathBuf,
    /// The matches that were read from it whole, and those read in part.
    pub whole: usize,
    pub partial: usize,
}

impl fmt::Display for Recovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The library was damaged, and is set aside as {}. ", self.aside.display())?;
        match (self.whole, self.partial) {
            (0, 0) => write!(f, "No match could be read from it."),
            (whole, 0) => write!(f, "Matches recovered: {whole}."),
            (whole, partial) => {
                write!(f, "Matches recovered: {whole} whole, and {partial} in part.")
            }
        }
    }
}
