//! The scale of scores.

/// The score of a match that is won now. A later win scores one less for each ply.
pub const WIN: i32 = 32_000;
/// No line of a search is longer.
pub const MAX_PLY: usize = 160;
/// Scores from here up are forced wins.
pub const DECISIVE: i32 = WIN - 2 * MAX_PLY as i32;
