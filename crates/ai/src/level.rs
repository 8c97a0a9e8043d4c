//! The eight levels. They are set in nodes, so each plays alike on every device.

/// For each level: its nodes for each opponent, its whim in centipawns, and the percentage of its
/// moves that are chosen without a look at far captures.
const LEVELS: [(u64, i32, u8); 8] = [
    (100, 90, 100),
    (250, 70, 60),
    (800, 60, 20),
    (2_500, 50, 0),
    (8_000, 24, 0),
    (30_000, 10, 0),
    (150_000, 0, 0),
    (2_000_000, 0, 0),
];

/// How strongly the AI plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Default for Level {
    fn default() -> Self {
        Self(4)
    }
}

impl Level {
    /// Level 8.
    pub const FULL: Self = Self(8);

    /// `None` unless the number is from 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number)) } else { None }
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The node budget with that many active armies. Level 8's is large enough for any number.
    pub(crate) fn nodes(self, armies: usize) -> u64 {
        let opponents = if self == Self::FULL { 1 } else { armies as u64 - 1 };
        LEVELS[usize::from(self.0) - 1].0 * opponents
    }

    /// The level at which a bare king is chased: a rook's mate takes level 4's budget.
    pub(crate) fn for_chase(self) -> Self {
        if self.0 == 1 { self } else { self.max(Self(4)) }
    }

    /// How far a random liking can set two moves apart. It is always less than a piece.
    /// On the large boards it is halved from level 3 up, or it would drown any plan to advance.
    pub(crate) fn whim(self, multiplayer: bool) -> i32 {
        LEVELS[usize::from(self.0) - 1].1 / if multiplayer && self.0 >= 3 { 2 } else { 1 }
    }

    /// The percentage of a conqueror's style that it plays with. Pressing forward makes a match
    /// lively, but loses to opponents who wait, so the top levels do less of it.
    pub(crate) fn zeal(self) -> i32 {
        match self.0 {
            ..=5 => 100,
            6 => 80,
            7 => 50,
            _ => 15,
        }
    }

    /// The percentage of moves chosen without asking what the opponent can take.
    pub(crate) fn carelessness(self) -> u8 {
        if self.0 == 1 { 50 } else { 0 }
    }

    /// The percentage of moves chosen without seeing captures from afar or across a border.
    pub(crate) fn short_sight(self) -> u8 {
        LEVELS[usize::from(self.0) - 1].2
    }

    /// The depth that is finished even over budget, and the greatest depth.
    pub(crate) fn depths(self) -> (u32, u32) {
        if self.0 == 1 { (1, 1) } else { (2, 60) }
    }
}
