//! All that a reader can find wrong or doubtful. The command line prints these messages, and the
//! front end words the codes, in `ui/src/kit/problems/files.ts`. A `detail` is never shown there.

use std::io;

use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use sixfold_table::ReplayError;
use specta::Type;

use crate::link::LinkProblem;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    File(#[from] FileProblem),
    #[error(transparent)]
    Link(#[from] LinkProblem),
    #[error(transparent)]
    Rules(#[from] ReplayError),
    /// The system could not give the file's bytes.
    #[error("{detail}")]
    System { kind: io::ErrorKind, detail: String },
    #[error("the {tag} tag: {cause}")]
    InTag { tag: String, cause: Box<Problem> },
    #[error("move {round}: {cause}")]
    InMove { round: u32, cause: Box<Problem> },
    #[error("what a variation cannot play is kept as text: {cause}")]
    InVariation { cause: Box<Problem> },
    #[error("{cause}; the piece letters could be {languages}, which give different games")]
    InSeveralLanguages { languages: Languages, cause: Box<Problem> },
    #[error("once it is written in standard form, {cause}")]
    OnceWritten { cause: Box<Problem> },
}

impl Problem {
    pub(crate) fn rules(error: impl Into<ReplayError>) -> Self {
        Self::Rules(error.into())
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        match error.downcast() {
            Ok(refusal) => Self::File(refusal),
            Err(error) => Self::System { kind: error.kind(), detail: error.to_string() },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum FileProblem {
    #[error("the file holds more than {gib} GiB")]
    TooLarge { gib: u32 },
    #[error("a zip archive of over {mib} MiB must be given as a file")]
    PipedZipTooLarge { mib: u32 },
    #[error("the {format} file is cut short")]
    CutShort { format: String },
    #[error("the {format} file is cut short or damaged ({detail})")]
    Damaged { format: String, detail: String },
    #[error(
        "the zstd file was packed with a window of {mib} MiB, and at most {most} MiB is read: \
         unpack it first, with `zstd -d --long=31`"
    )]
    WindowTooLarge { mib: u32, most: u32 },
    #[error("the file is compressed more than {most} times over")]
    PackedTooOften { most: u32 },
    #[error("the file is {format}")]
    OtherFormat { format: OtherFormat },
    #[error("the zip archive has a password; unpack it first")]
    ZipHasPassword,
    #[error("the zip archive is packed in a rare way; unpack it first")]
    ZipPackedRarely,
    #[error("the zip archive is empty")]
    EmptyZip,
    #[error("`{name}` is not named as PGN, and was passed over")]
    MemberPassedOver { name: String },
    #[error("`{name}` and {more} more are not named as PGN, and were passed over")]
    MembersPassedOver { name: String, more: u32 },
    #[error("no game ends within {mib} MiB, so the rest was not read")]
    NoGameEnds { mib: u32 },

    #[error("the file is empty")]
    Empty,
    #[error("this is not PGN: it has neither tags nor moves")]
    NotPgn,
    #[error("this is not PGN, or it is UTF-16 without a mark and its encoding must be named")]
    UnmarkedUtf16,
    #[error("`{name}` is not an encoding such as utf-8, utf-16le or windows-1251")]
    UnknownEncoding { name: String },
    #[error("the text is not UTF-8, and was read as {encoding}")]
    GuessedEncoding { encoding: String },
    #[error("some bytes are not {encoding}, and stand as �")]
    Undecodable { encoding: String },
    #[error("text outside any game was passed over: `{text}`")]
    TextPassedOver { text: String },

    #[error("a tag is longer than {kib} KiB")]
    TagTooLong { kib: u32 },
    #[error("a tag is not closed")]
    TagNotClosed,
    #[error("the game has a second {tag} tag, which was taken")]
    SecondTag { tag: String },
    #[error("`{text}` is not a tag, and is kept as a comment")]
    NotATag { text: String },
    #[error("the game has over {most} tags")]
    TooManyTags { most: u32 },
    #[error("the game is longer than {mib} MiB")]
    GameTooLong { mib: u32 },
    #[error("the game has over {most} moves and notes")]
    TooManyTokens { most: u32 },
    #[error("the game has over {most} plies")]
    TooManyPlies { most: u32 },
    #[error("variations are nested over {most} deep")]
    TooDeep { most: u32 },
    #[error("a comment is not closed: `}}` is missing")]
    CommentNotClosed,
    #[error("a variation is not closed: `)` is missing")]
    VariationNotClosed,
    #[error("`)` closes no variation")]
    StrayBracket,
    #[error("the game has `{text}`, but no move of its own")]
    NoMainLine { text: String },

    /// A value in one of Sixfold's own tags or events, which only a program writes.
    #[error("{detail}")]
    NotUnderstood { text: String, detail: String },
    #[error("the date `{text}` {doubt}{}", read.as_ref().map(|date| format!(", and was read as {date}")).unwrap_or_default())]
    DoubtfulDate { text: String, doubt: DateDoubt, read: Option<String> },
    #[error("the variant `{name}` is not supported")]
    OtherVariant { name: String },
    #[error(
        "Free-for-all is not supported, since its dead pieces and its scoring are not ours; Teams is"
    )]
    FreeForAll,
    #[error("the custom variant `{name}` is not supported, only ordinary Teams")]
    CustomVariant { name: String },
    #[error(
        "the position is one of Chess960: add the tag `[Variant \"Chess960\"]`, or name the castling rooks by their files"
    )]
    ShuffledPosition,
    #[error("it is not a FEN")]
    NotAFen,
    #[error("the moves end in `{ending}`, but the Result tag's `{tag}` was taken")]
    ResultsDiffer { ending: String, tag: String },

    #[error("the piece letters were read as {languages}")]
    OtherLetters { languages: Languages },
    #[error("`{text}` comes after the end of the game")]
    AfterTheEnd { text: String },
    #[error("a null move cannot answer a check")]
    NullMoveInCheck,
    #[error("`{text}` is numbered as {}'s, but it is {}'s turn", sides(*mover)[1], sides(*mover)[0])]
    OutOfTurn { text: String, mover: Army },
    #[error("`{text}` is numbered as {}'s, but was read as {}'s, whose turn it is", sides(*mover)[1], sides(*mover)[0])]
    Misnumbered { text: String, mover: Army },
    #[error("it has no move of its own")]
    VariationWithoutMove,
    #[error("it follows no move")]
    VariationFollowsNoMove,
    #[error("a variation replaces no move, and was read as its number says")]
    VariationReadOnward,

    #[error("at most {most} profiles are read from a file")]
    TooManyProfiles { most: u32 },
    #[error("a player's profile was passed over: {detail}")]
    UnreadableProfile { detail: String },
    #[error("a player's profile was passed over: the library holds {most} players already")]
    NoRoomForProfile { most: u32 },
    #[error(
        "a player's profile has values that are out of range or cannot be read, which were left \
         out: {detail}"
    )]
    ProfileInPart { detail: String },
    #[error(
        "the player {} is not the one here, and was added as `{added}`. If they are the same \
         person, join the two under Who is playing?",
        if name.is_empty() { "without a name".into() } else { format!("`{name}`") }
    )]
    Namesake { name: String, added: String },

    #[error("the link disagrees with the library's copy of its match, and is kept apart")]
    LinkKeptApart,
}

/// PGN's names for the army to move, and for the other.
fn sides(mover: Army) -> [&'static str; 2] {
    if mover == Army::GOLD { ["White", "Black"] } else { ["Black", "White"] }
}

/// The files that people pick by mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum OtherFormat {
    #[error("a zip archive within an archive; unpack the outer one first")]
    InnerZip,
    #[error("a 7z archive; unpack it first")]
    SevenZip,
    #[error("a RAR archive; unpack it first")]
    Rar,
    #[error("compressed with xz; unpack it first")]
    Xz,
    #[error("a tar archive; unpack it first")]
    Tar,
    #[error("UTF-32 text; save it as UTF-8")]
    WideText,
    #[error("a PDF document, not PGN")]
    Pdf,
    #[error("rich text; save it as plain text")]
    RichText,
    #[error("a database, not PGN")]
    Database,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum DateDoubt {
    #[error("has no such month")]
    NoSuchMonth,
    #[error("has no such day")]
    NoSuchDay,
    #[error("could have its day and month either way round")]
    EitherWay,
    #[error("has its day before its month")]
    DayFirst,
    #[error("has a year of two digits")]
    ShortYear,
    #[error("is not understood")]
    NotADate,
}

/// Whose piece letters a game could have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type, thiserror::Error)]
#[error("{detail}")]
pub struct Languages {
    /// Such as `de`, or `chessbase` for that program's figurines.
    pub tags: Vec<String>,
    pub detail: String,
}
