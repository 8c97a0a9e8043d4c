//! Text as it is compared.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// What is typed for the letters that are no plain letter with an accent, and for curled marks.
fn typed_as(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        'ø' => "o",
        'ł' => "l",
        'đ' | 'ð' => "d",
        'ħ' => "h",
        'ŧ' => "t",
        'æ' => "ae",
        'œ' => "oe",
        'þ' => "th",
        '‘' | '’' | 'ʼ' => "'",
        '‐'..='—' => "-",
        _ if symbol.is_control() => " ",
        _ => return None,
    })
}

/// By way of capitals, so that `ß` meets `ss` and `ı` meets `i`.
fn without_case(symbols: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    symbols.flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

/// Text as it is searched and sorted: in plain small letters.
pub fn fold(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for symbol in without_case(text.nfkd().filter(|&symbol| !is_combining_mark(symbol))) {
        match typed_as(symbol) {
            Some(typed) => folded.push_str(typed),
            None => folded.push(symbol),
        }
    }
    folded
}

/// The words of a search, as [`fold`] gives them.
pub fn search_words(search: &str) -> Vec<String> {
    /// Further words are ignored.
    const MOST: usize = 16;
    let folded = fold(search);
    let words = folded.split([' ', ',', '·', '(', ')']).filter(|word| !word.is_empty());
    words.take(MOST).map(String::from).collect()
}

/// Equal for one person's name in any case and spacing. Accents still tell Bo from Bø.
pub fn person(name: &str) -> String {
    let spaced = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if spaced.is_ascii() {
        spaced.to_ascii_lowercase()
    } else {
        without_case(spaced.nfc()).collect()
    }
}

/// A title as it is stored: on one line.
pub fn title(typed: &str) -> String {
    typed.replace(char::is_control, " ").trim().into()
}
