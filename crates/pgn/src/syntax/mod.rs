//! Cuts a file into games, and each game into tags and tokens. It knows no rule of chess.

mod input;
mod lexer;
mod movetext;
mod score;
pub mod sign;
mod splitter;
mod tag;
pub mod word;

use std::ops::Range;

pub use score::Score;
pub use splitter::{Found, Prose, Splitter};

use crate::{FileProblem, Problem, command::ONWARD, error::Fault, limits};

/// Further doubts about one game tell the reader nothing new.
pub const MOST_DOUBTS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move,
    Comment,
    /// A numbered annotation such as `$1`.
    Nag(u8),
    Open,
    Close,
}

/// The number that was written before a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub round: u32,
    /// As in `12...`, which says that the move is not the first of its round.
    pub has_ellipsis: bool,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub number: Option<Number>,
    pub line: u64,
    /// Where the text before it begins that is no token, such as its number.
    from: u32,
    span: Range<u32>,
}

#[derive(Clone, Debug)]
pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: u64,
}

/// One game as it was written. Its brackets are balanced as far as its `sound_tokens`.
#[derive(Debug, Default)]
pub struct RawGame {
    /// Where it begins.
    pub line: u64,
    pub tags: Vec<Tag>,
    pub tokens: Vec<Token>,
    /// The result that ends the movetext, as it was written.
    pub result: Option<String>,
    pub doubts: Vec<Fault>,
    /// The first thing wrong with it. Nothing more is collected after that.
    pub fault: Option<Fault>,
    /// The first token of a bracket that has no partner, and what is wrong with it.
    pub stray_bracket: Option<(usize, Fault)>,
    /// A line that holds a link, which stands for the whole game.
    pub link: Option<String>,
    /// The movetext as it was written, but for its spacing and its braces.
    text: String,
}

impl RawGame {
    /// With room for an ordinary game, which then never grows.
    fn roomy() -> Self {
        Self {
            tokens: Vec::with_capacity(160),
            text: String::with_capacity(1024),
            ..Self::default()
        }
    }

    fn has_tag(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag.name == name)
    }

    /// The tokens before any stray bracket.
    pub fn sound_tokens(&self) -> &[Token] {
        &self.tokens[..self.stray_bracket.as_ref().map_or(self.tokens.len(), |(at, _)| *at)]
    }

    /// The moves as they were written, each with whether it is of the main line.
    pub fn moves(&self) -> impl Iterator<Item = (&str, bool)> {
        let mut depth = 0;
        self.sound_tokens().iter().filter_map(move |token| {
            depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
            (token.kind == Kind::Move).then(|| (self.text(token), depth == 0))
        })
    }

    /// The movetext from one token up to another, or to its end, with its numbers.
    pub fn written(&self, first: &Token, until: Option<&Token>) -> &str {
        let start = if first.kind == Kind::Move { first.from } else { first.span.start };
        let end = until.map_or(self.text.len(), |token| token.span.start as usize);
        self.text[start as usize..end].trim()
    }

    pub fn text(&self, token: &Token) -> &str {
        &self.text[token.span.start as usize..token.span.end as usize]
    }

    /// Whether these tokens of a variation begin with [`ONWARD`].
    pub fn goes_onward(&self, tokens: &[Token]) -> bool {
        tokens
            .first()
            .is_some_and(|first| first.kind == Kind::Comment && self.text(first) == ONWARD)
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        let tags = self.tags.iter().map(|tag| size_of::<Tag>() + tag.name.len() + tag.value.len());
        self.text.len()
            + size_of_val(&self.tokens[..])
            + tags.sum::<usize>()
            + self.link.as_ref().map_or(0, String::len)
    }

    pub fn doubt(&mut self, line: u64, problem: impl Into<Problem>) {
        if self.doubts.len() < MOST_DOUBTS {
            self.doubts.push(Fault::new(line, problem));
        }
    }

    pub fn fail(&mut self, line: u64, problem: impl Into<Problem>) {
        self.fault.get_or_insert_with(|| Fault::new(line, problem));
    }

    /// Notes that the token at that place is a bracket without a partner. The first one counts.
    fn break_off(&mut self, at: usize, line: u64, problem: FileProblem) {
        if self.stray_bracket.as_ref().is_none_or(|(first, _)| at < *first) {
            self.stray_bracket = Some((at, Fault::new(line, problem)));
        }
    }

    /// Keeps text that is no token.
    fn pass(&mut self, text: &str) {
        if self.text.len() < limits::GAME_BYTES {
            self.text.push_str(text);
        }
    }

    fn space(&mut self) {
        if !self.text.ends_with([' ', '(']) {
            self.pass(" ");
        }
    }

    fn push(&mut self, kind: Kind, text: &str, line: u64) {
        self.push_numbered(kind, None, text, line);
    }

    fn push_numbered(&mut self, kind: Kind, number: Option<Number>, text: &str, line: u64) {
        if self.fault.is_some() {
            return;
        }
        if matches!(kind, Kind::Comment | Kind::Open) {
            self.space();
        }
        let start = self.text.len();
        if start + text.len() > limits::GAME_BYTES {
            self.fail(line, FileProblem::GameTooLong { mib: (limits::GAME_BYTES >> 20) as u32 });
        } else if self.tokens.len() == limits::TOKENS {
            self.fail(line, FileProblem::TooManyTokens { most: limits::TOKENS as u32 });
        } else {
            self.text.push_str(text);
            let from = self.tokens.last().map_or(0, |last| last.span.end);
            let span = start as u32..self.text.len() as u32;
            self.tokens.push(Token { kind, number, line, from, span });
        }
    }
}
