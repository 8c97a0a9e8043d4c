//! The text of a comment: prose, and commands of other programs such as `[%eval 0.2]`.

const PARAGRAPH_BREAK: &str = "\n\n";

/// Text that can stand in PGN's braces: single spaces between words, a blank line between
/// paragraphs, and no closing brace. Every line end of `text` ends a paragraph.
pub fn comment_text(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    for paragraph in text.split('\n') {
        let words = paragraph.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
        for (place, word) in words.filter(|word| !word.is_empty()).enumerate() {
            if !clean.is_empty() {
                clean.push_str(if place == 0 { PARAGRAPH_BREAK } else { " " });
            }
            clean.push_str(word);
        }
    }
    // Readers take a line like a tag, with an opening brace after it, for the next game.
    if clean.contains("\n[") && clean.contains('"') {
        clean = clean.replace('{', "｛");
    }
    if clean.contains('}') { clean.replace('}', "｝") } else { clean }
}

/// As [`comment_text`], for text in which nothing is meant as a command.
pub fn without_commands(text: &str) -> String {
    comment_text(text).replace("[%", "[ %")
}

/// A comment cut into prose and commands, each command in its brackets.
pub fn pieces(mut comment: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match comment.find("[%") {
            Some(0) => comment.find(']').map(|end| end + 1),
            start => start,
        };
        let (piece, rest) = comment.split_at(length.unwrap_or(comment.len()));
        comment = rest;
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

pub fn is_command(piece: &str) -> bool {
    piece.starts_with("[%") && piece.ends_with(']')
}

/// The wanted pieces of some comments, as one.
pub fn select(comments: &[String], wanted: impl Fn(&str) -> bool) -> String {
    let all = comments.iter().flat_map(|comment| pieces(comment));
    comment_text(&all.filter(|piece| wanted(piece)).collect::<Vec<_>>().join(" "))
}

pub fn prose(comments: &[String]) -> String {
    select(comments, |piece| !is_command(piece))
}
