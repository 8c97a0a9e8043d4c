/// A game that cannot be read. The games round it are not affected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}, line {line}: {message}")]
pub struct Failure {
    /// Its place in the file, from 1.
    pub game: u64,
    /// The line of the fault, from 1.
    pub line: u64,
    pub message: String,
}

/// A failure within one game.
#[derive(Debug)]
pub struct Fault {
    pub line: u64,
    pub message: String,
}

impl Fault {
    pub fn new(line: u64, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }
}

/// Enough of a text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    let mut shown: String = text.chars().take(40).filter(|symbol| !symbol.is_control()).collect();
    shown.extend(text.chars().nth(40).map(|_| '…'));
    shown
}
