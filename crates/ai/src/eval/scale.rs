//! The units that the evaluation is measured in.

/// The phase with all pieces on the board. Bare kings and pawns have 0.
pub const OPENING: i32 = 24;
/// A cheap stand-in for the weights, where exchanges are judged.
pub const VALUES: [i32; 6] = [100, 325, 335, 500, 975, 5000];
