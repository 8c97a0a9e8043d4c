use sixfold_rules::SetupError;

/// A position text or a FEN cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text as a whole is not in either form.
    #[error("{0}")]
    Form(String),
    /// One field is malformed.
    #[error("field {number} ({name}): {problem}")]
    #[non_exhaustive]
    Field {
        /// Its place, from 1.
        number: usize,
        /// What it should hold.
        name: &'static str,
        /// What is wrong with it.
        problem: String,
    },
    /// The text is well formed, but the position breaks the rules.
    #[error("invalid position: {0}")]
    Invalid(SetupError),
}

// Not `#[from]`: the message already holds the faults, and a source would print them twice.
impl From<SetupError> for PositionError {
    fn from(error: SetupError) -> Self {
        Self::Invalid(error)
    }
}

/// A move cannot be read. Each case holds the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It does not look like a move.
    #[error("`{0}` is not a move")]
    Malformed(String),
    /// It names a cell that the board lacks.
    #[error("this board has no cell `{0}`")]
    NoSuchCell(String),
    /// No legal move fits it.
    #[error("`{0}` is not a legal move")]
    Illegal(String),
    /// Several legal moves fit it.
    #[error("`{0}` is ambiguous: more than one piece can go there")]
    Ambiguous(String),
    /// It promotes without saying to what.
    #[error("`{0}` needs a piece to promote to")]
    MissingPromotion(String),
}

/// Enough of a text to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
