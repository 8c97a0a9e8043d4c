use sixfold_board::{BoardSpec, SpecError};
use sixfold_rules::SetupError;

/// A position text, a FEN or a FEN4 cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text as a whole is in none of those forms.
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
        /// The same, for a program to word.
        fault: FieldFault,
    },
    /// A FEN4 holds what only Free-for-all or a custom variant has, which is named.
    #[error("the FEN4 has {0}, and only the positions of Teams can be read")]
    OtherGame(String),
    /// The text is well formed, but the position breaks the rules.
    #[error("invalid position: {0}")]
    Invalid(SetupError),
}

/// What is wrong with one field of a position text or a FEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe them")]
pub enum FieldFault {
    #[error(transparent)]
    Board(SpecError),
    #[error("{board} has {} armies, not {found}", board.armies().len())]
    Armies { board: Box<BoardSpec>, found: usize },
    #[error("`{0}` does not begin with a piece letter (K, Q, R, B, N or P)")]
    PieceLetter(String),
    #[error("{board} has no cell `{cell}`")]
    NoSuchCell { board: Box<BoardSpec>, cell: String },
    #[error("`{text}` is not from 1 to {last}")]
    Mover { text: String, last: usize },
    #[error("`{0}` is not a whole number from 0 to {most}", most = u32::MAX)]
    Number(String),
    #[error("there are {0} ranks, not 8")]
    Ranks(usize),
    #[error("rank {rank} has {cells} cells, not 8")]
    RankLength { rank: usize, cells: usize },
    #[error("`{0}` is not a piece or a digit from 1 to 8")]
    FenSymbol(char),
    #[error("`{0}` is not w or b")]
    FenSide(String),
    #[error("`{0}` is not K, Q, k or q, or the file of a rook")]
    FenCastling(char),
    #[error(
        "`{0}` needs the king on the e-file; after a shuffled start, name the rook by its file"
    )]
    FenCastlingKing(char),
    #[error("`{0}` is not a skipped cell and then its pawn's, as in `c3c4`")]
    Mark(String),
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
