//! The pieces that tags and movetext share: white space, comments and the start of a tag.

use super::{
    Kind, RawGame,
    input::{Input, WINDOW, is_line_end},
    tag, word,
};
use crate::{FileProblem, ProfileLine, limits, link, profile};

/// Enough of a line to tell what it is.
pub const GLANCE: usize = 200;
/// Room for a message and an address before a link's fragment.
const LINK_LEAD_BYTES: usize = 1000;

pub struct Lexer<'a> {
    pub input: Input<'a>,
    /// Line ends since the last token: 1 at the start of a line, more after a blank one.
    pub breaks: u32,
    pub profiles: Vec<ProfileLine>,
}

impl<'a> Lexer<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self { input, breaks: 2, profiles: Vec::new() }
    }

    /// Passes the bytes of a token.
    #[inline]
    pub fn skip(&mut self, bytes: usize) {
        self.input.skip(bytes);
        self.breaks = 0;
    }

    /// Passes white space and `%` lines, and shows the next character.
    #[inline]
    pub fn skip_blanks(&mut self) -> Option<char> {
        loop {
            let symbol = self.input.peek_char()?;
            if is_line_end(symbol) {
                self.input.skip_line_end();
                self.breaks = self.breaks.saturating_add(1);
            } else if word::is_blank(symbol) {
                self.input.skip(symbol.len_utf8());
            } else if symbol == '%' && self.breaks > 0 {
                self.pass_escape();
            } else {
                return Some(symbol);
            }
        }
    }

    #[cold]
    fn pass_escape(&mut self) {
        let (line, escape) = (self.input.line(), self.input.peek_line(GLANCE));
        let is_kept =
            escape.starts_with(profile::OPENING) && self.profiles.len() < profile::MOST_LINES;
        let mut text = String::new();
        self.input.take_until('\n', |piece| {
            if is_kept && text.len() < profile::MOST_BYTES {
                text.push_str(piece);
            }
        });
        if is_kept {
            self.profiles.push(ProfileLine { line, text: text.split_off(profile::OPENING.len()) });
        }
        self.breaks -= 1;
    }

    /// The start of the next line, if this one is short.
    pub fn line_below(&mut self) -> &str {
        let ahead = self.input.peek(2 * GLANCE);
        let below = ahead.split_once(is_line_end).map_or("", |(_, below)| below);
        let below = below.trim_start_matches('\r');
        let below = below.strip_prefix('\n').filter(|_| ahead.contains('\r')).unwrap_or(below);
        below.split(is_line_end).next().unwrap_or_default().trim_start()
    }

    /// Whether a game's first tag is next. One without quotes could be an aside such as
    /// `[Diagram]`, so it must begin a line, and be the Event or have another below it.
    pub fn at_tag(&mut self) -> bool {
        let line = self.input.peek_line(GLANCE);
        if tag::begins(line) {
            return true;
        }
        let Some((name, ..)) = tag::parse(line).filter(|_| self.breaks > 0) else { return false };
        let below = self.line_below();
        name == "Event" || tag::begins(below) || tag::is_unquoted(below)
    }

    /// Takes the rest of the line, if a link begins in it.
    pub fn read_link(&mut self) -> Option<String> {
        self.input.peek_line(LINK_LEAD_BYTES).contains(link::MARK).then(|| {
            let mut text = String::new();
            self.collect_until('\n', &mut text);
            text
        })
    }

    pub fn read_line_as_comment(&mut self, game: &mut RawGame) {
        let (line, mut text) = (self.input.line(), String::new());
        self.collect_until('\n', &mut text);
        game.push(Kind::Comment, text.trim(), line);
    }

    fn collect_until(&mut self, stop: char, text: &mut String) {
        self.breaks = 0;
        self.input.take_until(stop, |piece| {
            if text.len() <= limits::GAME_BYTES {
                text.push_str(piece);
            }
        });
    }

    /// Reads `{…}` or `;…`. A blank line within it becomes a line end, and any other line end a
    /// space.
    pub fn read_comment(&mut self, game: &mut RawGame) {
        let (line, braced) = (self.input.line(), self.input.peek(1) == "{");
        self.skip(1);
        if !braced {
            return self.read_line_as_comment(game);
        }
        let mut text = String::new();
        loop {
            let line_start = text.len();
            self.collect_until('}', &mut text);
            match self.input.peek_char() {
                Some('}') => {
                    self.skip(1);
                    return game.push(Kind::Comment, text.trim(), line);
                }
                Some(_) => self.input.skip_line_end(),
                None => break,
            }
            if self.comment_runs_into_next_game() {
                self.breaks = 2;
                break;
            }
            if text.len() <= limits::GAME_BYTES {
                text.push(if text[line_start..].trim().is_empty() { '\n' } else { ' ' });
            }
        }
        game.break_off(game.tokens.len(), line, FileProblem::CommentNotClosed);
        game.push(Kind::Comment, &format!("{{{}", text.trim()), line);
    }

    /// A comment may quote tags. They are the next game's only if the comment is never closed.
    fn comment_runs_into_next_game(&mut self) -> bool {
        tag::begins(self.input.peek_line(GLANCE).trim_start())
            && self.input.peek(WINDOW).chars().find(|symbol| matches!(symbol, '{' | '}'))
                != Some('}')
    }
}
