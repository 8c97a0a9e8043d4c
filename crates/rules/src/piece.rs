use sixfold_board::Army;

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "internal-wire",
    derive(serde::Serialize, serde::Deserialize, specta::Type),
    serde(rename_all = "kebab-case")
)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// All six, from pawn to king.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// Its capital letter in text forms.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }

    /// The role with that capital letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() == letter)
    }
}

/// A piece and its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its kind.
    pub role: Role,
    /// `None` for a frozen piece.
    pub army: Option<Army>,
}
