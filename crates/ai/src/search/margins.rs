//! The numbers that decide what the search leaves out. Margins are in centipawns, and depths in
//! plies. A change to any of them needs matches to show its worth.

/// The half width of the first window at the root, against one team and against more.
pub const WINDOW: [i32; 2] = [16, 40];
/// Shallower searches and larger scores get no window.
pub const WINDOW_DEPTH: i32 = 4;
pub const WINDOW_SCORE: i32 = 2000;
/// Each score above the window takes a ply off the next try, up to this many.
pub const WINDOW_RELIEF: i32 = 2;

/// How far a few moves seldom shift the evaluation, material aside, and what each depth adds.
pub const GUESS_ERROR: i32 = 100;
pub const GUESS_ERROR_BY_DEPTH: i32 = 60;

/// A position that stands this far above `beta` for each depth needs no moves; less, if improving.
pub const STANDING_BY_DEPTH: i32 = 80;
pub const STANDING_IMPROVING: i32 = 55;
pub const STANDING_DEPTH: i32 = 7;

/// The least depth for a null move, and the lead that takes one more ply off its search.
pub const PASS_DEPTH: i32 = 3;
pub const PASS_LEAD: i32 = 200;

/// How far a capture must beat `beta` in a shallow search to be trusted, and from which depth.
pub const PROBABLE: i32 = 200;
pub const PROBABLE_DEPTH: i32 = 5;

/// From this depth a position with no suggested move is searched a ply less.
pub const UNGUIDED_DEPTH: i32 = 4;

/// Quiet moves are futile this far below `alpha`.
pub const FUTILE: i32 = 70;
pub const FUTILE_BY_DEPTH: i32 = 90;
pub const FUTILE_DEPTH: i32 = 6;
/// In place of [`FUTILE`], where a late move's reduced depth is counted.
pub const LATE_FUTILE: i32 = 130;

/// One of several opponents tries this percentage of the usual number of quiet moves.
pub const REPLY_QUOTA_PERCENT: usize = 60;
/// An exchange that wins less than this does not move an opponent that would pass.
pub const LEAST_WIN: i32 = 50;
/// Among several opponents, what lies beyond each move of ours counts for so many sixteenths.
pub const DISCOUNTED_SIXTEENTHS: i32 = 10;

/// A quiet move with less merit than this for each depth is dropped.
pub const DISCREDITED_BY_DEPTH: i32 = -3000;
pub const DISCREDITED_DEPTH: i32 = 3;

/// The material that a move may lose: a quiet one by the square of the depth, others by the depth.
pub const QUIET_LOSS: i32 = 22;
pub const NOISY_LOSS: i32 = 100;
pub const LOSS_DEPTH: i32 = 7;
/// Before this ply a check may lose anything.
pub const SACRIFICE_PLY: usize = 10;

/// A move is the only good one if the others fall this short for each depth; twice, by this more.
pub const SINGULAR_BY_DEPTH: i32 = 2;
pub const DOUBLY_SINGULAR: i32 = 30;
pub const SINGULAR_DEPTH: i32 = 6;

/// Late moves are reduced from this depth, in parts of a ply: all by the least, and one part less
/// for so much merit.
pub const REDUCTION_DEPTH: i32 = 3;
pub const PLY_PARTS: i32 = 256;
pub const LEAST_REDUCTION: i32 = 200;
pub const MERIT_FOR_A_PART: i32 = 24;
/// Before this ply no check is reduced.
pub const FULL_CHECK_PLY: usize = 8;
/// No first move is reduced below this depth.
pub const LEAST_FIRST_TRY: i32 = 2;
/// A reduced move that beats the best so far by this much is searched again a ply deeper.
pub const SURPRISE: i32 = 40;
/// A move reduced by this many plies gets one back if it raises the evaluation. Any reduced move
/// loses one more if it lowers it by the setback.
pub const RASH_REDUCTION: i32 = 3;
pub const SETBACK: i32 = 90;

/// The turn passes with a move, which hides this much of its gain.
pub const TEMPI: i32 = 30;
/// The merit that a quiet move earns by raising the evaluation.
pub const MERIT_FOR_A_CENTIPAWN: i32 = 6;
pub const MOST_GAIN_MERIT: i32 = 900;
/// For each role, the merit of leaving a cell that a cheaper piece attacks. Entering one costs it.
pub const ESCAPE_MERIT: [i32; 6] = [0, 4000, 4000, 7000, 12_000, 0];

/// The merit that a move earns by refuting a position at that depth.
pub fn history_bonus(depth: i32) -> i32 {
    (170 * depth - 70).min(1500)
}

/// How much the errors in like positions count, by what is alike: the pawns, the mover's other pieces,
/// its opponent's, the material, and the last two moves.
pub const CORRECTION_WEIGHTS: [i32; 5] = [4, 3, 3, 3, 3];
pub const CORRECTION_FOR_A_CENTIPAWN: i32 = 560;

/// A capture beyond the horizon that leaves the score this far short is not worth playing.
pub const HOPE: i32 = 170;
