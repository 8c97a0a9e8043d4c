//! The tags that have a meaning here.

use sixfold_board::Army;

/// The tag of each army's player.
pub const PLAYERS: [&str; Army::MAX] = ["White", "Black", "Azure", "Jade", "Violet", "Silver"];
pub const VARIANT_PREFIX: &str = "Sixfold ";
pub const POSITION: &str = "SixfoldPosition";
pub const OPTIONS: &str = "SixfoldOptions";
pub const LEVELS: &str = "SixfoldLevels";
pub const RATINGS: &str = "SixfoldRatings";
pub const PLAYER_IDS: &str = "SixfoldPlayerIds";
pub const HANDICAPS: &str = "SixfoldHandicaps";
pub const PLAYING_MINUTES: &str = "SixfoldPlayingMinutes";
pub const TITLE: &str = "SixfoldTitle";
/// The tag of moves that nobody played, and that may therefore be changed.
pub const ANALYSIS: &str = "SixfoldAnalysis";
/// Marks a position that is kept as a design, and is no match.
pub const DESIGN: &str = "SixfoldDesign";
/// A match's own id, which it keeps in every library.
pub const MATCH_ID: &str = "SixfoldId";
/// How a match by link stands at this device.
pub const BY_LINK: &str = "SixfoldByLink";
/// Sums up the notes as they were exported, so that an edit of the file can be told for one.
pub const NOTES_DIGEST: &str = "SixfoldNotes";
pub const UNKNOWN: &str = "?";

/// The tags that every game has before its players, and what they say when nothing is known.
pub const ROSTER: [(&str, &str); 4] =
    [("Event", UNKNOWN), ("Site", UNKNOWN), ("Date", "????.??.??"), ("Round", UNKNOWN)];
