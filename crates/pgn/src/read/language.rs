//! Piece letters in other languages, and moves written as numbers.

use std::borrow::Cow;

use sixfold_notation::parse_san;
use sixfold_rules::{Move, Position};

use crate::{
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
    /// The spellings of king, queen, rook, bishop and knight.
    letters: [&'static str; 5],
}

pub const ENGLISH: Language = Language { name: "English", letters: ENGLISH_LETTERS };

/// Languages that give English letters to other pieces, such as Finnish and Romanian, are left
/// out: a slip in an English game would too often read legally in them.
const OTHERS: [Language; 12] = [
    Language { name: "German", letters: ["K", "D", "T", "L", "S"] },
    Language { name: "French", letters: ["R", "D", "T", "F", "C"] },
    Language { name: "Spanish", letters: ["R", "D", "T", "A", "C"] },
    Language { name: "Italian", letters: ["R", "D", "T", "A", "C"] },
    Language { name: "Portuguese", letters: ["R", "D", "T", "B", "C"] },
    Language { name: "Dutch", letters: ["K", "D", "T", "L", "P"] },
    Language { name: "Hungarian", letters: ["K", "V", "B", "F", "H"] },
    Language { name: "Polish", letters: ["K", "H", "W", "G", "S"] },
    Language { name: "Czech", letters: ["K", "D", "V", "S", "J"] },
    RUSSIAN,
    Language { name: "Russian in Latin letters", letters: ["Kr", "F", "L", "S", "K"] },
    Language { name: "ChessBase figurines", letters: ["¢", "£", "¦", "¥", "¤"] },
];

/// Typists mix in the Latin letters that look the same.
const RUSSIAN: Language =
    Language { name: "Russian", letters: ["Кр Кp Kр Kp", "Ф", "Л", "С C", "К K"] };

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
    pub fn find_move(self, position: &Position, word: &str) -> Result<Option<Move>, String> {
        if position.outcome().is_some() {
            return Err(format!("`{}` comes after the end of the game", excerpt(word)));
        }
        if word::is_null_move(word) {
            let in_check = position.is_in_check(position.turn());
            return if in_check {
                Err("a null move cannot answer a check".into())
            } else {
                Ok(None)
            };
        }
        let english =
            self.to_english(word).ok_or_else(|| format!("`{}` is not a move", excerpt(word)))?;
        let as_written =
            |message: String| message.replacen(&format!("`{english}`"), &format!("`{word}`"), 1);
        parse_san(position, &english).map(Some).map_err(|error| as_written(error.to_string()))
    }

    /// Whether a word has a letter of this language that English lacks.
    pub fn shows_in(self, word: &str) -> bool {
        let is_own = |letter: &&str| !ENGLISH_LETTERS.contains(letter);
        self.letters.into_iter().filter(is_own).any(|letter| word.contains(letter))
            || (self == RUSSIAN && word.contains(is_cyrillic))
    }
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
