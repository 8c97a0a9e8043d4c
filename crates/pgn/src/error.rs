use std::{fmt, io};

use crate::Problem;

/// What a remark is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Content,
    /// Naming another encoding may settle it.
    Encoding,
}

/// Why a game cannot be read, or a doubt about one that was. Other games are not affected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The member of a zip archive.
    pub member: Option<String>,
    /// The game's place in its text, from 1, or 0 for the text as a whole.
    pub game: u64,
    /// From 1, or 0 for no line in particular.
    pub line: u64,
    pub problem: Problem,
    /// The names that the game's tags give, in seat order, with `?` for a missing one.
    pub players: Vec<String>,
    /// The plies that were kept of a game with an illegal move.
    pub kept: Option<u32>,
    pub topic: Topic,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.game, self.line) {
            (0, 0) => self.problem.fmt(f),
            (0, line) => write!(f, "line {line}: {}", self.problem),
            (game, line) => write!(f, "game {game}, line {line}: {}", self.problem),
        }
    }
}

/// A remark that has yet to be told which game it concerns.
#[derive(Debug)]
pub struct Fault {
    pub line: u64,
    pub problem: Problem,
    pub topic: Topic,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::new(0, error)
    }
}

impl Fault {
    pub fn new(line: u64, problem: impl Into<Problem>) -> Self {
        Self { line, problem: problem.into(), topic: Topic::Content }
    }

    pub fn of_encoding(line: u64, problem: impl Into<Problem>) -> Self {
        Self { topic: Topic::Encoding, ..Self::new(line, problem) }
    }
}

/// Enough of a text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    let mut shown: String = text.chars().take(40).filter(|symbol| !symbol.is_control()).collect();
    shown.extend(text.chars().nth(40).map(|_| '…'));
    shown
}
