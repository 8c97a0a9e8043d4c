//! The ways in which a result is written.

/// How a game ended, as PGN says it for two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    White,
    Black,
    Draw,
    /// Unfinished, or forfeited by both.
    Open,
}

/// No result is written longer than this.
const MOST_BYTES: usize = 24;

/// Without spaces or capitals, and with `-` for any dash or colon.
fn plain(text: &str) -> String {
    text.to_lowercase().replace(['–', '—', '−', '‑', ':'], "-").replace(char::is_whitespace, "")
}

impl Score {
    pub fn parse(text: &str) -> Option<Self> {
        if !text.starts_with(['0', '1', '½', '*', '=']) || text.len() > MOST_BYTES {
            return None;
        }
        match plain(text).as_str() {
            "1-0" => Some(Self::White),
            "0-1" => Some(Self::Black),
            "1/2-1/2" | "½-½" | "1/2" | "½" | "0.5-0.5" | "0,5-0,5" | "=-=" | "=/=" => {
                Some(Self::Draw)
            }
            "*" => Some(Self::Open),
            _ => None,
        }
    }

    /// The result of a game that somebody did not come to. Some of these are also moves or signs.
    pub fn forfeit(text: &str) -> Option<Self> {
        if !text.starts_with(['0', '1', '+', '-', '–', '—', '−']) || text.len() > MOST_BYTES {
            return None;
        }
        let plain = plain(text);
        let marks = ["(forfeit)", "forfeit", "(ff)", "ff", "(f)", "(w/o)", "w/o"];
        let marked = marks.iter().find_map(|mark| plain.strip_suffix(mark));
        match (marked.unwrap_or(&plain), marked.is_some()) {
            ("+/-" | "+--" | "+-" | "1f-0f" | "1-0f" | "1f-0", _) | ("1-0", true) => {
                Some(Self::White)
            }
            ("-/+" | "--+" | "-+" | "0f-1f" | "0-1f" | "0f-1", _) | ("0-1", true) => {
                Some(Self::Black)
            }
            ("-/-" | "---" | "0-0" | "0f-0f" | "0-0f", _) => Some(Self::Open),
            _ => None,
        }
    }

    /// A Result tag may also say in a word that the game was drawn.
    pub fn of_tag(text: &str) -> Option<Self> {
        let is_draw =
            ["=", "draw", "drawn", "remis"].iter().any(|word| word.eq_ignore_ascii_case(text));
        Self::forfeit(text).or(is_draw.then_some(Self::Draw))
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

/// The length of a result with spaces round its dash, such as `1 - 0`, that `ahead` begins with.
pub fn spaced_length(ahead: &str) -> Option<usize> {
    let (first, rest) = ahead.split_once(' ')?;
    let second = rest.strip_prefix(['-', '–', ':'])?.strip_prefix(' ')?;
    let length =
        ahead.len() - second.len() + second.find(char::is_whitespace).unwrap_or(second.len());
    Score::parse(&ahead[..length]).filter(|_| !first.is_empty()).map(|_| length)
}
