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

use crate::{command::ONWARD, error::Fault, limits};

/// Further doubts about one game tell the reader nothing new.
const MOST_DOUBTS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move,
    Comment,
    /// A numbered annotation such as `$1`.
    Nag(u8),
    Open,
    Close,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub line: u64,
    span: Range<u32>,
}

#[derive(Clone, Debug)]
pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: u64,
}

/// One game as it was written. Its brackets are balanced unless it has a fault.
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
    text: String,
}

impl RawGame {
    /// With room for an ordinary game, which then never grows.
    fn roomy() -> Self {
        Self {
            tokens: Vec::with_capacity(160),
            text: String::with_capacity(640),
            ..Self::default()
        }
    }

    fn has_tag(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag.name == name)
    }

    /// The moves of the main line, as they were written.
    pub fn main_line(&self) -> impl Iterator<Item = &str> {
        let mut depth = 0;
        let is_main = move |token: &&Token| {
            depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
            depth == 0 && token.kind == Kind::Move
        };
        self.tokens.iter().filter(is_main).map(|token| self.text(token))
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
        self.text.len() + size_of_val(&self.tokens[..]) + tags.sum::<usize>()
    }

    pub fn doubt(&mut self, line: u64, message: impl Into<String>) {
        if self.doubts.len() < MOST_DOUBTS {
            self.doubts.push(Fault::new(line, message));
        }
    }

    pub fn fail(&mut self, line: u64, message: impl Into<String>) {
        self.fault.get_or_insert_with(|| Fault::new(line, message));
    }

    fn push(&mut self, kind: Kind, text: &str, line: u64) {
        if self.fault.is_some() {
            return;
        }
        let start = self.text.len();
        if start + text.len() > limits::GAME_BYTES {
            self.fail(line, format!("the game is longer than {} MiB", limits::GAME_BYTES >> 20));
        } else if self.tokens.len() == limits::TOKENS {
            self.fail(line, format!("the game has over {} moves and notes", limits::TOKENS));
        } else {
            self.text.push_str(text);
            self.tokens.push(Token { kind, line, span: start as u32..self.text.len() as u32 });
        }
    }
}
