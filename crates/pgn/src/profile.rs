//! A library's profiles travel in `%` lines, which other programs pass over.

pub(crate) const OPENING: &str = "%sixfold-profile ";
/// Of one line.
pub(crate) const MOST_BYTES: usize = 256 << 10;
/// Twice as many as a library holds.
pub const MOST_LINES: usize = 1000;

/// What such a line holds.
#[derive(Debug)]
pub struct ProfileLine {
    pub line: u64,
    pub text: String,
}

pub fn profile_line(text: &str) -> String {
    format!("{OPENING}{text}\n")
}
