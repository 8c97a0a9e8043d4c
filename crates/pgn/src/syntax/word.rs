//! What a run of characters in the movetext is, before the position is consulted.

use super::{Score, sign};

/// White space, and the control characters and stray marks that count as such.
#[inline]
pub fn is_blank(symbol: char) -> bool {
    match symbol {
        '\0'..=' ' | '\\' | ',' => true,
        '!'..='~' => false,
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' => true,
        _ => symbol.is_whitespace() || symbol.is_control(),
    }
}

/// The length of the word that `ahead` begins with.
pub fn length(ahead: &str) -> usize {
    if ahead.starts_with('*') {
        return 1;
    }
    let ends = |&(at, symbol): &(usize, char)| match symbol {
        '0'..='9' | 'a'..='z' | 'A'..='Z' | '.' => false,
        '(' => !is_bracketed_promotion(&ahead[..at], &ahead[at + 1..]),
        ')' => ahead[..at].chars().nth_back(1) != Some('(') || ahead.starts_with('('),
        '{' | '}' | '[' | ';' | '$' | '*' => true,
        ',' => !is_decimal_comma(&ahead[..at], &ahead[at + 1..]),
        _ => is_blank(symbol),
    };
    ahead.char_indices().skip(1).find(ends).map_or(ahead.len(), |(at, _)| at)
}

/// The brackets of `e8(Q)` open no variation, but those of `Bb5(D)` do.
fn is_bracketed_promotion(before: &str, after: &str) -> bool {
    let mut after = after.chars();
    let (letter, closed) = (after.next().unwrap_or_default(), after.next() == Some(')'));
    let on_last_rank = before.ends_with(['1', '8', '=']) && !before.starts_with(char::is_uppercase);
    closed && ("QRBN".contains(letter) || (letter.is_uppercase() && on_last_rank))
}

fn is_decimal_comma(before: &str, after: &str) -> bool {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let whole = before.rsplit(['+', '-']).next().unwrap_or(before);
    whole.len() == 1
        && whole.starts_with(is_digit)
        && after.starts_with(is_digit)
        && !before.contains(char::is_alphabetic)
        && !before.starts_with("0-0")
}

/// Whether a word is a move as correspondence players write it, in numbers: `5254`, `67682`.
pub fn is_numeric_move(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let is_hyphenated = word.find('-') == Some(2) && digits + 1 == word.len();
    (4..=5).contains(&digits) && (digits == word.len() || is_hyphenated)
}

/// The move number at the front of a word (`12.`, `12...`, `...`, `12`), and what follows it.
pub fn split_number(word: &str) -> (Option<u32>, &str) {
    if let Some(Ok(number)) = word.strip_suffix('.').map(str::parse) {
        return (Some(number), "");
    }
    let after_digits = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…']);
    let is_number = rest.len() < after_digits.len()
        || (rest.is_empty() && !is_numeric_move(word))
        || (rest.starts_with(|first: char| first.is_alphabetic() || is_figurine(first))
            && Score::forfeit(word).is_none());
    if is_number {
        (word[..word.len() - after_digits.len()].parse().ok(), rest)
    } else {
        (None, word)
    }
}

/// The last are those of ChessBase's fonts.
fn is_figurine(symbol: char) -> bool {
    matches!(symbol, '♔'..='♟' | '¢'..='¦')
}

/// Whether a word is an everyday move, which needs no more sorting out.
pub fn is_plain_move(word: &str) -> bool {
    let bare = word.strip_suffix('+').unwrap_or(word).as_bytes();
    matches!(bare, [b'A'..=b'Z' | b'a'..=b'z', .., b'1'..=b'9']) && bare[0] != b'M'
}

pub fn is_null_move(word: &str) -> bool {
    matches!(word.trim_end_matches(['+', '#']), "--" | "Z0" | "0000" | "@@@@" | "null" | "<>")
}

/// Whether a word is decoration, or only restates what the move before it did.
pub fn is_filler(word: &str) -> bool {
    let bare = word.trim_end_matches(['+', '#', '†', '‡']);
    let is_ruled_line = word.len() > 2 && word.bytes().all(|byte| b"-=_".contains(&byte));
    is_ruled_line
        || matches!(word, "-" | "```")
        || matches!(bare, "" | "e.p." | "e.p" | "ep" | "ep." | "ch" | "mate")
}

/// Whether a word has the shape of a move in some language.
pub fn looks_like_move(word: &str) -> bool {
    let bare = sign::split_last(word).map_or(word, |(rest, ..)| rest);
    let is_piece = |symbol: char| symbol.is_uppercase() || is_figurine(symbol);
    let is_part = |symbol| "abcdefghxqrno-=+#:0123456789асехр".contains(symbol) || is_piece(symbol);
    let is_part = |symbol| is_part(symbol) || (bare.contains('-') && "ijklm".contains(symbol));
    let pairs = bare.chars().zip(bare.chars().skip(1));
    let names_cell = |(file, rank): (char, char)| file.is_lowercase() && rank.is_ascii_digit();
    bare.chars().all(is_part)
        && (pairs.into_iter().any(names_cell) || bare.starts_with("O-O") || bare.starts_with("0-0"))
}

/// Whether a line between games is movetext. Anything else there is somebody's prose.
pub fn begins_movetext(line: &str) -> bool {
    let plain = line.split(['{', '(', ';', '$']).next().unwrap_or_default();
    let numbered = plain.trim_start().starts_with(|first: char| first.is_ascii_digit())
        && plain.contains(['.', '…']);
    let is_result = |word: &&str| Score::parse(word).is_some();
    let words = plain.split_whitespace().filter(|word| !is_result(word));
    let mut moves = words
        .map(|word| split_number(word).1.split('.').next().unwrap_or_default())
        .filter(|word| !word.is_empty());
    let is_first_number = plain.trim_start().starts_with("1.");
    let in_numbers = |word: &str| is_numeric_move(word) && !word.contains(['0', '9']);
    match moves.next() {
        Some(first) if looks_like_move(first) => numbered || moves.take(4).all(looks_like_move),
        Some(first) if is_first_number && in_numbers(first) => true,
        // A game whose first move is wrong must be reported, not passed over.
        _ => numbered && plain.contains(" 2.") && moves.take(5).any(looks_like_move),
    }
}

/// Whether a line of prose has a game in it, as after a heading or in a notation that is not read.
pub fn has_moves(line: &str) -> bool {
    let is_of_a_game = |word| Score::parse(word).is_some() || looks_like_move(split_number(word).1);
    line.contains("1.") && line.contains(" 2.") && line.split_whitespace().any(is_of_a_game)
}
