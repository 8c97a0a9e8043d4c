//! What annotators and other programs write among the moves: signs, figures and a few words.

/// Signs with their standard numbers. The first of each number is the one that is shown. The last
/// row is what ChessBase's chess fonts leave in plain text.
#[rustfmt::skip]
const SIGNS: [(&str, u8); 64] = [
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("‼", 3), ("⁇", 4), ("⁉", 5),
    ("⁈", 6), ("□", 7), ("=", 10), ("∞", 13), ("~", 13), ("+=", 14), ("⩲", 14), ("+/=", 14),
    ("=+", 15), ("⩱", 15), ("=/+", 15), ("±", 16), ("+/-", 16), ("+/−", 16), ("+/–", 16), ("∓", 17),
    ("-/+", 17), ("−/+", 17), ("–/+", 17), ("+-", 18), ("+−", 18), ("+–", 18), ("-+", 19), ("−+", 19),
    ("–+", 19), ("+--", 20), ("--+", 21), ("⨀", 22), ("⊙", 22), ("○", 26), ("⟳", 32), ("↑", 36),
    ("→", 40), ("=/∞", 44), ("=∞", 44), ("~/=", 44), ("⇆", 132), ("⊕", 138), ("∆", 140), ("Δ", 140),
    ("∇", 141), ("⌓", 142), ("≥", 142), (">=", 142), ("≤", 143), ("<=", 143),
    ("™", 7), ("÷", 13), ("²", 14), ("³", 15), ("µ", 17), ("ƒ", 36), ("©", 44), ("„", 132), ("¹", 142),
];

/// An editor's remark, a novelty and a diagram.
const LETTERS: [(&str, u8); 5] = [("RR", 145), ("N", 146), ("TN", 146), ("D", 201), ("Diag", 201)];

#[rustfmt::skip]
const REMARKS: [&str; 21] = [
    "adjourned", "black", "book", "bye", "checkmate", "diagram", "diagramm", "draw", "drawn", "ff",
    "forfeit", "matt", "remis", "resign", "resigned", "resigns", "stalemate", "time", "white",
    "wins", "won",
];

/// The sign that shows a numbered annotation to a reader.
pub fn glyph(number: u8) -> Option<&'static str> {
    SIGNS.iter().find(|&&(_, known)| known == number).map(|&(sign, _)| sign)
}

/// The number of a sign that is a whole word.
pub fn number(word: &str) -> Option<u8> {
    SIGNS.iter().chain(&LETTERS).find(|&&(sign, _)| sign == word).map(|&(_, number)| number)
}

/// Splits `⌓2.Nc3` or `$142Nc3` into its first sign, that sign's number, and the rest.
pub fn split_first(word: &str) -> Option<(&str, u8, &str)> {
    if let Some(digits) = word.strip_prefix('$') {
        let rest = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let sign = &word[..word.len() - rest.len()];
        return Some((sign, sign[1..].parse().ok()?, rest));
    }
    let starts = SIGNS.iter().filter_map(|&(sign, n)| Some((sign, n, word.strip_prefix(sign)?)));
    starts.max_by_key(|(sign, ..)| sign.len())
}

/// Splits `Nf3!?` into the move and its last sign, with that sign's number if it has one.
pub fn split_last(word: &str) -> Option<(&str, &str, Option<u8>)> {
    let endings =
        SIGNS.iter().filter_map(|&(sign, number)| Some((word.strip_suffix(sign)?, number)));
    if let Some((rest, number)) = endings.min_by_key(|(rest, _)| rest.len()) {
        return Some((rest, &word[rest.len()..], Some(number)));
    }
    // `Nf3N` is a novelty, but `e8N` a promotion.
    if let Some(rest) = word.strip_suffix('N')
        && (rest.ends_with(['!', '?'])
            || (rest.len() == 3 && rest.starts_with(['K', 'Q', 'R', 'B', 'N'])))
    {
        return Some((rest, "N", number("N")));
    }
    let ends_move =
        |symbol: char| symbol.is_alphanumeric() || "+#†‡:×.)♔♕♖♗♘♚♛♜♝♞".contains(symbol);
    let rest = word.trim_end_matches(|symbol| !ends_move(symbol));
    (rest.len() < word.len()).then(|| (rest, &word[rest.len()..], None))
}

/// Whether a word is an engine's score or a time: `+0.35`, `-1.20/18`, `#3`, `M3`, `0:05`, `12s`.
pub fn is_figure(word: &str) -> bool {
    let unsigned = word.strip_prefix(['+', '-', '−', '=']).unwrap_or(word);
    let digits = unsigned.strip_prefix(['#', 'M']).unwrap_or(unsigned);
    let bare = ["ms", "sec", "s", "%", "cp"].iter().find_map(|unit| digits.strip_suffix(unit));
    let bare = bare.unwrap_or(digits);
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let is_marked = bare.len() < word.len() || bare.contains(['.', ',', ':', '/']);
    // `1.5254` is a move in numbers.
    let is_short = bare.split(['.', ',', ':', '/']).all(|part| (1..=3).contains(&part.len()));
    is_marked && is_short && bare.chars().all(|symbol| is_digit(symbol) || ".,:/".contains(symbol))
}

/// Whether a word is one of the few that people write outside braces, as in `White resigns.`
pub fn is_remark(word: &str) -> bool {
    REMARKS.iter().any(|known| known.eq_ignore_ascii_case(word.trim_end_matches('.')))
}
