//! Piece letters in other languages, and moves written as numbers.

use std::borrow::Cow;

use sixfold_notation::{MoveError, parse_san};
use sixfold_rules::{Move, Position};

use crate::{
    FileProblem, Languages, Problem,
    error::excerpt,
    syntax::{
        RawGame,
        word::{self, looks_like_move},
    },
};

const ENGLISH_LETTERS: [&str; 5] = ["K", "Q", "R", "B", "N"];
/// A capture may be marked after the move.
const LATE_CAPTURE: [char; 5] = [':', 'x', 'X', '×', 'х'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub name: &'static str,
    tag: &'static str,
    /// The spellings of king, queen, rook, bishop and knight.
    letters: [&'static str; 5],
}

pub const ENGLISH: Language = Language { name: "English", tag: "en", letters: ENGLISH_LETTERS };

/// Languages that give English letters to other pieces, such as Finnish and Romanian, are left
/// out: a slip in an English game would too often read legally in them.
const OTHERS: [Language; 12] = [
    Language { name: "German", tag: "de", letters: ["K", "D", "T", "L", "S"] },
    Language { name: "French", tag: "fr", letters: ["R", "D", "T", "F", "C"] },
    Language { name: "Spanish", tag: "es", letters: ["R", "D", "T", "A", "C"] },
    Language { name: "Italian", tag: "it", letters: ["R", "D", "T", "A", "C"] },
    Language { name: "Portuguese", tag: "pt", letters: ["R", "D", "T", "B", "C"] },
    Language { name: "Dutch", tag: "nl", letters: ["K", "D", "T", "L", "P"] },
    Language { name: "Hungarian", tag: "hu", letters: ["K", "V", "B", "F", "H"] },
    Language { name: "Polish", tag: "pl", letters: ["K", "H", "W", "G", "S"] },
    Language { name: "Czech", tag: "cs", letters: ["K", "D", "V", "S", "J"] },
    RUSSIAN,
    Language {
        name: "Russian in Latin letters",
        tag: "ru-Latn",
        letters: ["Kr", "F", "L", "S", "K"],
    },
    Language {
        name: "ChessBase figurines", tag: "chessbase", letters: ["¢", "£", "¦", "¥", "¤"]
    },
];

/// Typists mix in the Latin letters that look the same.
const RUSSIAN: Language =
    Language {
        name: "Russian", tag: "ru", letters: ["Кр Кp Kр Kp", "Ф", "Л", "С C", "К K"]
    };

fn is_cyrillic(symbol: char) -> bool {
    ('\u{400}'..='\u{4FF}').contains(&symbol)
}

/// `5254` is `e2e4`. A fifth digit is a promotion: 1 for a queen, then rook, bishop and knight.
fn from_numbers(word: &str) -> Option<String> {
    let symbol = |(place, digit): (usize, u8)| {
        let symbols: &[u8] =
            [b"abcdefgh", b"12345678", b"abcdefgh", b"12345678", &b"qrbn"[..]][place];
        symbols.get(usize::from(digit.checked_sub(b'1')?)).copied().map(char::from)
    };
    word.bytes().filter(u8::is_ascii_digit).enumerate().map(symbol).collect()
}

impl Language {
    /// The English letter of a piece, and what `strip` leaves without it.
    fn piece<'a>(
        &self,
        strip: impl Fn(&str) -> Option<&'a str>,
    ) -> Option<(&'static str, &'a str)> {
        let mut pieces = ENGLISH_LETTERS.into_iter().zip(self.letters);
        pieces.find_map(|(english, own)| Some((english, own.split(' ').find_map(&strip)?)))
    }

    fn to_english<'a>(self, word: &'a str) -> Option<Cow<'a, str>> {
        if word::is_numeric_move(word) {
            return from_numbers(word).map(Cow::Owned);
        }
        if self.name == ENGLISH.name {
            return Some(word.strip_suffix(LATE_CAPTURE).unwrap_or(word).into());
        }
        let bare =
            word.trim_end_matches(|mark| "+#)".contains(mark) || LATE_CAPTURE.contains(&mark));
        let (piece, rest) = match self.piece(|letter| bare.strip_prefix(letter)) {
            Some(found) => found,
            None if bare
                .starts_with(|first: char| first.is_uppercase() && !matches!(first, 'O' | 'О')) =>
            {
                return None;
            }
            None => ("", bare),
        };
        let (promotion, cells) =
            self.piece(|letter| rest.strip_suffix(letter)).unwrap_or(("", rest));
        let cells = cells
            .replace('а', "a")
            .replace('с', "c")
            .replace('е', "e")
            .replace('х', "x")
            .replace('О', "O");
        Some(format!("{piece}{cells}{promotion}").into())
    }

    /// The legal move that a word names, or none for a null move.
    pub fn find_move(self, position: &Position, word: &str) -> Result<Option<Move>, Problem> {
        if position.outcome().is_some() {
            return Err(FileProblem::AfterTheEnd { text: excerpt(word) }.into());
        }
        if word::is_null_move(word) {
            let in_check = position.is_in_check(position.turn());
            return if in_check { Err(FileProblem::NullMoveInCheck.into()) } else { Ok(None) };
        }
        let malformed = || Problem::rules(MoveError::Malformed(excerpt(word)));
        let english = self.to_english(word).ok_or_else(malformed)?;
        parse_san(position, &english).map(Some).map_err(|mut error| {
            // The message quotes the move as it was written.
            if let MoveError::Malformed(text)
            | MoveError::NoSuchCell(text)
            | MoveError::Illegal(text)
            | MoveError::Ambiguous(text)
            | MoveError::MissingPromotion(text) = &mut error
                && *text == english
            {
                *text = word.into();
            }
            Problem::rules(error)
        })
    }

    /// Whether a word has a letter of this language that English lacks.
    pub fn shows_in(self, word: &str) -> bool {
        let is_own = |letter: &&str| !ENGLISH_LETTERS.contains(letter);
        self.letters.into_iter().filter(is_own).any(|letter| word.contains(letter))
            || (self == RUSSIAN && word.contains(is_cyrillic))
    }
}

pub fn listed(languages: &[Language]) -> Languages {
    let names: Vec<_> = languages.iter().map(|language| language.name).collect();
    let detail = match &names[..] {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        names => names.concat(),
    };
    Languages { tags: languages.iter().map(|language| language.tag.into()).collect(), detail }
}

/// The other languages that some move of a game speaks for, and no move of its main line against.
pub fn candidates(raw: &RawGame) -> impl Iterator<Item = Language> {
    OTHERS.into_iter().filter(|language| {
        let is_english_only = |word: &str| {
            word.starts_with(['K', 'Q', 'R', 'B', 'N'])
                && looks_like_move(word)
                && language.to_english(word).is_none()
        };
        raw.moves().any(|(word, _)| language.shows_in(word))
            && !raw.moves().any(|(word, is_main)| is_main && is_english_only(word))
    })
}
