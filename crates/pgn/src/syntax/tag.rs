//! One tag pair, however it was quoted.

use super::input::decode_into;

/// A tag's name, and the offset of what follows it.
fn name(line: &[u8]) -> Option<(&[u8], usize)> {
    let inner = line.strip_prefix(b"[")?.trim_ascii_start();
    let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_+#=:-./".contains(byte);
    let (name, rest) = inner.split_at(inner.iter().take_while(is_part).count());
    name.first().filter(|first| first.is_ascii_alphanumeric())?;
    Some((name, line.len() - rest.trim_ascii_start().len()))
}

/// Word processors curl quotes: these are the UTF-8 and Windows-1252 forms.
const QUOTES: [&[u8]; 6] =
    [b"\"", "“".as_bytes(), "”".as_bytes(), "„".as_bytes(), b"\x93", b"\x94"];

fn after_quote(text: &[u8]) -> Option<&[u8]> {
    QUOTES.iter().find_map(|quote| text.strip_prefix(*quote))
}

/// Whether a tag begins here, whole or not.
pub fn begins(line: &[u8]) -> bool {
    name(line).is_some_and(|(_, at)| after_quote(&line[at..]).is_some())
}

/// Whether the line is a tag whose value lacks its quotes: `[Round 3]`.
pub fn is_unquoted(line: &[u8]) -> bool {
    let capital = line.get(1).is_some_and(u8::is_ascii_uppercase);
    let one_pair = line.iter().position(|&byte| byte == b']').map(|end| end + 1);
    capital
        && one_pair == Some(line.trim_ascii_end().len())
        && name(line).is_some_and(|(_, at)| line[at - 1] == b' ')
}

/// The length of the value that `text` begins with, and of the `"]` after it.
fn value_end(text: &[u8], curled: bool) -> Option<(usize, usize)> {
    let closing = |at: usize| {
        let rest = if curled { after_quote(&text[at..]) } else { text[at..].strip_prefix(b"\"") };
        Some(text.len() - at - rest?.trim_ascii_start().strip_prefix(b"]")?.len())
    };
    let (mut escaped, mut last_resort) = (false, None);
    for (at, &byte) in text.iter().enumerate() {
        match closing(at) {
            // A value may end in a bare backslash, which looks like an escape.
            Some(length) if escaped && !begins(text[at + length..].trim_ascii_start()) => {
                last_resort = Some((at, length));
            }
            Some(length) if escaped || !continues(&text[at + length..]) => {
                return Some((at, length));
            }
            Some(length) => last_resort = Some((at, length)),
            None => {}
        }
        escaped = byte == b'\\' && !escaped;
    }
    last_resort
}

/// Whether what follows a `"]` is more of the same value, which then held unescaped quotes.
fn continues(rest: &[u8]) -> bool {
    let before_other = rest.split(|byte| b"[{;".contains(byte)).next().unwrap_or_default();
    before_other.windows(2).any(|pair| pair == b"\"]")
}

fn unescape(raw: &[u8]) -> String {
    let mut value = String::with_capacity(raw.len());
    decode_into(&mut value, raw);
    if value.contains('\\') {
        let parts: Vec<_> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
        value = parts.join("\\");
    }
    value
}

/// Reads the tag that begins a line: its name, its value and its length in bytes. A tag that lacks
/// its closing quote or bracket takes the rest of the line.
pub fn parse(line: &[u8]) -> Option<(String, String, usize)> {
    let (name, at) = name(line)?;
    let quoted = after_quote(&line[at..]);
    let text = quoted.unwrap_or(&line[at..]);
    let (value, length) = match quoted.and_then(|text| value_end(text, line[at] != b'"')) {
        Some((end, closing)) => (&text[..end], line.len() - text.len() + end + closing),
        None => {
            let text = text.trim_ascii_end();
            (text.strip_suffix(b"]").or(text.strip_suffix(b"\""))?, line.len())
        }
    };
    Some((unescape(name), unescape(value), length))
}
