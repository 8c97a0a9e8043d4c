//! What a run of characters in the movetext is, before the position is consulted.

/// How a game ended, as PGN says it for two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    White,
    Black,
    Draw,
    Open,
}

impl Score {
    pub fn parse(text: &str) -> Option<Self> {
        if !text.starts_with(['0', '1', '½', '*']) || text.len() > 12 {
            return None;
        }
        match text.replace(['–', '—', '−', '‑', ':'], "-").replace(' ', "").as_str() {
            "1-0" => Some(Self::White),
            "0-1" => Some(Self::Black),
            "1/2-1/2" | "½-½" | "1/2" | "½" | "0.5-0.5" => Some(Self::Draw),
            "*" => Some(Self::Open),
            _ => None,
        }
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::White => "1-0",
            Self::Black => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Open => "*",
        }
    }
}

/// The number of the sign for a new move in the opening.
pub const NOVELTY: u8 = 146;

/// The signs of annotators, with their standard numbers.
#[rustfmt::skip]
const SIGNS: [(&str, u8); 35] = [
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("‼", 3), ("⁇", 4), ("⁉", 5),
    ("⁈", 6), ("□", 7), ("=", 10), ("∞", 13), ("~", 13), ("⩲", 14), ("+=", 14), ("+/=", 14),
    ("⩱", 15), ("=+", 15), ("=/+", 15), ("±", 16), ("+/-", 16), ("∓", 17), ("-/+", 17),
    ("+-", 18), ("+−", 18), ("+–", 18), ("-+", 19), ("−+", 19), ("–+", 19), ("+--", 20),
    ("--+", 21), ("⨀", 22), ("↑", 36), ("→", 40),
];

/// The sign that shows a numbered annotation to a reader.
pub fn glyph(number: u8) -> Option<&'static str> {
    SIGNS.iter().find(|&&(_, known)| known == number).map(|&(sign, _)| sign)
}

/// Splits `Nf3!?` into the move and the number of its sign.
pub fn split_sign(word: &str) -> (&str, Option<u8>) {
    if word.ends_with(|last: char| last.is_ascii_alphanumeric()) {
        return (word, None);
    }
    let endings =
        SIGNS.iter().filter_map(|&(sign, number)| Some((word.strip_suffix(sign)?, number)));
    let longest = endings.min_by_key(|(rest, _)| rest.len());
    longest.map_or((word, None), |(rest, number)| (rest, Some(number)))
}

/// The move number at the front of a word (`12.`, `12...`, `...`, `12`), and what follows it.
pub fn split_number(word: &str) -> (Option<u32>, &str) {
    if let Some(Ok(number)) = word.strip_suffix('.').map(str::parse) {
        return (Some(number), "");
    }
    let after_digits = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…']);
    let is_number = rest.len() < after_digits.len()
        || rest.is_empty()
        || rest.starts_with(|first: char| first.is_ascii_alphabetic());
    if is_number {
        (word[..word.len() - after_digits.len()].parse().ok(), rest)
    } else {
        (None, word)
    }
}

/// Whether a word is an everyday move, which needs no more sorting out.
pub fn is_plain_move(word: &[u8]) -> bool {
    matches!(word, [b'A'..=b'Z' | b'a'..=b'z', .., b'1'..=b'9'] | [b'A'..=b'Z' | b'a'..=b'z', .., b'1'..=b'9', b'+'])
}

pub fn is_null_move(word: &str) -> bool {
    matches!(word.trim_end_matches(['+', '#']), "--" | "Z0" | "0000" | "@@@@" | "null" | "<>")
}

/// Whether a word is decoration, or only restates what the move before it did.
pub fn is_filler(word: &str) -> bool {
    if word.is_empty() {
        return true;
    }
    let bare = word.trim_end_matches(['+', '#']);
    let is_ruled_line = word.len() > 2 && word.bytes().all(|byte| b"-=_".contains(&byte));
    is_ruled_line || matches!(bare, "" | "-" | "e.p." | "e.p" | "ep" | "ep." | "mate")
}

/// Whether a word has the shape of a move, which tells a game without tags from prose.
pub fn looks_like_move(word: &str) -> bool {
    let is_part = |symbol| "KQRBNPOabcdefghxqrno-=+#:0123456789♔♕♖♗♘♙♚♛♜♝♞♟".contains(symbol);
    let bare = split_sign(word).0;
    let names_cell = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit();
    bare.chars().all(is_part)
        && (bare.as_bytes().windows(2).any(names_cell)
            || bare.starts_with("O-O")
            || bare.starts_with("0-0"))
}

/// Whether a line between games is movetext. Anything else there is somebody's prose.
pub fn begins_movetext(line: &str) -> bool {
    let plain = line.split(['{', '(', ';', '$']).next().unwrap_or_default();
    let numbered = plain.trim_start().starts_with(|first: char| first.is_ascii_digit())
        && plain.contains(['.', '…']);
    let words = plain.split_whitespace().filter(|word| Score::parse(word).is_none());
    let mut moves = words
        .map(|word| split_number(word).1.split('.').next().unwrap_or_default())
        .filter(|word| !word.is_empty());
    match moves.next().map(looks_like_move) {
        Some(true) => numbered || moves.take(4).all(looks_like_move),
        // A game whose first move is wrong must be reported, not passed over.
        _ => numbered && plain.contains(" 2.") && moves.take(5).any(looks_like_move),
    }
}
