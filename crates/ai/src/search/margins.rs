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

/// How far a capture must beat `beta` in a shallow search to be trusted, and from which depth.
pub const PROBABLE: i32 = 200;
pub const PROBABLE_DEPTH: i32 = 5;

/// From this depth a position with no suggested move is searched a ply less.
pub const UNGUIDED_DEPTH: i32 = 4;

/// No quiet move is futile above this depth.
pub const FUTILE_DEPTH: i32 = 6;

/// One of several opponents tries this percentage of the usual number of quiet moves.
pub const REPLY_QUOTA_PERCENT: usize = 60;
/// An exchange that wins less than this does not move an opponent that would pass.
pub const LEAST_WIN: i32 = 50;
/// Among several opponents, what lies beyond each move of ours counts for so many sixteenths.
pub const DISCOUNTED_SIXTEENTHS: i32 = 10;

/// No quiet move is dropped for its lack of merit above this depth.
pub const DISCREDITED_DEPTH: i32 = 3;

/// The material that a quiet move may lose, by the square of the depth, up to this depth.
pub const QUIET_LOSS: i32 = 22;
pub const LOSS_DEPTH: i32 = 7;

/// A move is the only good one if the others fall this short for each depth.
pub const SINGULAR_BY_DEPTH: i32 = 2;

/// Reductions are counted in so many parts of a ply.
pub const PLY_PARTS: i32 = 256;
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

/// How much the errors in like positions count, by what is alike: the pawns, the mover's other pieces,
/// its opponent's, the material, and the last two moves.
pub const CORRECTION_WEIGHTS: [i32; 5] = [4, 3, 3, 3, 3];
pub const CORRECTION_FOR_A_CENTIPAWN: i32 = 560;

/// A capture beyond the horizon that leaves the score this far short is not worth playing.
pub const HOPE: i32 = 170;
