//! What a search is asked, and what it answers.

use std::time::Duration;

use sixfold_rules::{Move, Position};

use crate::{Level, Likings, Line, Style};

/// What to search for. A level keeps to its node budget whatever else is given, except that
/// `nodes` or `movetime` replaces that of [`Level::FULL`].
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub level: Level,
    pub nodes: Option<u64>,
    pub movetime: Option<Duration>,
    pub depth: Option<u32>,
    /// The mover's remaining time and its increment.
    pub clock: Option<(Duration, Duration)>,
    /// The moves that the clock must last for, if it is filled again after them.
    pub moves_to_go: Option<u32>,
    /// 0 and 1 both mean one. See [`spare_threads`](crate::spare_threads).
    pub threads: usize,
    pub seed: u64,
    /// If there are any, only these moves are considered. Nothing is found unless one is legal.
    pub only: Vec<Move>,
    /// How many of the best moves to follow to the end of their [lines](Report::lines).
    pub lines: usize,
    /// Scores the moves for what they are: with no whim, and no dislike of a draw.
    pub impartial: bool,
    /// Without one, [`Style::usual`].
    pub style: Option<Style>,
    pub likings: Likings,
    /// The match has a playing time, so points may decide it under any victory.
    pub will_be_called: bool,
    /// The most time that goes into a table of mates before this move. Without a limit, a search
    /// that has none either finishes the table, and so is repeatable.
    pub table_time: Option<Duration>,
}

impl Request {
    pub(crate) fn style_in(&self, position: &Position) -> Style {
        self.style.unwrap_or_else(|| Style::usual(position, self.level))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub best: Move,
    /// Centipawns for the mover.
    pub score: i32,
    /// The last depth that was finished.
    pub depth: u32,
    /// The positions reached by playing a move. Passes are not counted.
    pub nodes: u64,
    pub elapsed: Duration,
    /// Two teams are left of a multiplayer match, and the mover's might as well resign.
    pub hopeless: bool,
    /// As many as were asked for, best first.
    pub lines: Vec<Line>,
}
