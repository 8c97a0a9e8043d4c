//! A library's profiles travel in `%` lines, which other programs pass over.

pub(crate) const OPENING: &str = "%sixfold-profile ";
/// Of one line, and the lines of one text that are looked at.
pub(crate) const MOST_BYTES: usize = 256 << 10;
pub(crate) const MOST_LINES: usize = 100;

/// What such a line holds.
#[derive(Debug)]
pub struct ProfileLine {
    pub line: u64,
    pub text: String,
}

pub fn profile_line(text: &str) -> String {
    format!("{OPENING}{text}\n")
}
