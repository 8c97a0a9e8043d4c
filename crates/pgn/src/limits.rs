//! What a file may hold. Each limit is far above real use.

use crate::FileProblem;

/// Bytes in one file, once it is unpacked.
pub const FILE_BYTES: u64 = 16 << 30;
/// Bytes of a zip archive that comes through a pipe, and so must be held in memory.
pub const PIPED_ZIP_BYTES: u64 = 64 << 20;
/// Bytes from the end of one game to the end of the next.
pub const STRETCH_BYTES: u64 = 64 << 20;
/// Bytes of tags, moves and comments in one game.
pub const GAME_BYTES: usize = 16 << 20;
/// Plies in the main line. No classic game under the 75-move rule exceeds 17,697.
pub const PLIES: usize = 100_000;
/// Moves, comments, marks and brackets in one game, its variations included.
pub const TOKENS: usize = 1_000_000;
/// Variations within variations.
pub const NESTING: usize = 200;
/// Tags in one game, besides those that export writes by itself.
pub const TAGS: usize = 1_000;
/// Bytes in one tag's value.
pub const TAG_BYTES: usize = 16 << 10;

pub(crate) const TOO_MANY_TAGS: FileProblem = FileProblem::TooManyTags { most: TAGS as u32 };
pub(crate) const TOO_MANY_PLIES: FileProblem = FileProblem::TooManyPlies { most: PLIES as u32 };
pub(crate) const TOO_DEEP: FileProblem = FileProblem::TooDeep { most: NESTING as u32 };
