//! One tag pair, however it was written.

/// Word processors curl quotes.
const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const NAME_BYTES: usize = 100;
/// A name such as `White Elo` has at most this many words.
const NAME_WORDS: usize = 4;

/// Without quotes, only these can be told from the start of a value.
const SECOND_WORDS: [&str; 7] = ["Elo", "ELO", "Rating", "Title", "Team", "FideId", "Date"];

fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || "_+#=:-./".contains(symbol)
}

/// What follows the `[` of a line that may be a tag.
fn inside(line: &str) -> Option<&str> {
    Some(line.strip_prefix('[')?.trim_start())
        .filter(|rest| rest.starts_with(char::is_alphanumeric))
}

/// The name of a tag with a quoted value, and the rest of the line from the quote on.
fn quoted(line: &str) -> Option<(&str, &str)> {
    let inside = inside(line)?;
    let (name, rest) =
        inside.split_at(inside.find(|c: char| !is_in_name(c) && !c.is_whitespace())?);
    let name = name.trim_end();
    let is_name = !name.contains(char::is_whitespace)
        || (name.starts_with(char::is_uppercase) && name.split_whitespace().count() <= NAME_WORDS);
    (is_name && name.len() <= NAME_BYTES && rest.starts_with(QUOTES)).then_some((name, rest))
}

/// A tag whose value lacks its quotes or is missing, as in `[Round 3]` and `[ECO]`: its name, its
/// value and what follows it, which is nothing or another tag.
fn unquoted(line: &str) -> Option<(&str, &str, &str)> {
    let (pair, rest) = inside(line)?.split_once(']')?;
    let (first, after) = pair.split_once(char::is_whitespace).unwrap_or((pair, ""));
    let is_name = first.starts_with(char::is_uppercase) && first.chars().all(is_in_name);
    let second = after.split(' ').next().filter(|word| SECOND_WORDS.contains(word));
    let (name, value) = pair.split_at(pair.len() - after.len() + second.map_or(0, str::len));
    let stands_alone = rest.trim_start().is_empty() || inside(rest.trim_start()).is_some();
    let value = value.trim();
    let bare = value.strip_prefix(['\'', '‘']).and_then(|value| value.strip_suffix(['\'', '’']));
    (is_name && name.len() <= NAME_BYTES && stands_alone).then_some((
        name,
        bare.unwrap_or(value),
        rest,
    ))
}

/// Whether a tag with a quoted value begins here, whole or not.
pub fn begins(line: &str) -> bool {
    quoted(line).is_some()
}

pub fn is_unquoted(line: &str) -> bool {
    unquoted(line).is_some()
}

/// The length of the value that `text` begins with, and what follows the `"]` after it.
fn value_end(text: &str, curled: bool) -> Option<(usize, &str)> {
    let quotes = if curled { &QUOTES[..] } else { &QUOTES[..1] };
    let closing = |at: usize| text[at..].strip_prefix(quotes)?.trim_start().strip_prefix(']');
    let (mut escaped, mut last_resort) = (false, None);
    for (at, symbol) in text.char_indices() {
        match closing(at) {
            // A value may end in a bare backslash, which looks like an escape.
            Some(rest) if escaped && !begins(rest.trim_start()) => last_resort = Some((at, rest)),
            Some(rest) if escaped || !continues(rest) => return Some((at, rest)),
            Some(rest) => last_resort = Some((at, rest)),
            None => {}
        }
        escaped = symbol == '\\' && !escaped;
    }
    last_resort
}

/// Whether what follows a `"]` is more of the same value, which then held unescaped quotes.
fn continues(rest: &str) -> bool {
    rest.split(['[', '{', ';']).next().unwrap_or_default().contains("\"]")
}

fn unescape(raw: &str) -> String {
    if !raw.contains('\\') {
        return raw.into();
    }
    raw.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\")
}

/// `White Elo` and `White Elo:` become `WhiteElo`.
fn standard_name(written: &str) -> String {
    let joined = written.trim_end_matches([':', '=', ' ']).chars().filter(|c| !c.is_whitespace());
    joined.map(|symbol| if symbol.is_alphanumeric() { symbol } else { '_' }).collect()
}

fn split(line: &str) -> Option<(&str, &str, &str)> {
    let Some((name, from_quote)) = quoted(line) else { return unquoted(line) };
    let text = from_quote.strip_prefix(QUOTES)?;
    match value_end(text, !from_quote.starts_with('"')) {
        Some((end, rest)) => Some((name, &text[..end], rest)),
        // The quote is within the value, as in `[White Jo "King" Li]`.
        None if name.contains(' ') && text.contains(QUOTES) && is_unquoted(line) => unquoted(line),
        None => Some((name, text.trim_end().strip_suffix([']', '"'])?, "")),
    }
}

/// Reads the tag that begins a line: its name, its value and its length in bytes. A tag that lacks
/// its closing quote or bracket takes the rest of the line.
pub fn parse(line: &str) -> Option<(String, String, usize)> {
    let (name, value, rest) = split(line)?;
    Some((standard_name(name), unescape(value), line.len() - rest.len()))
}
