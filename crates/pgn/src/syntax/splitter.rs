//! Finds where games begin and end, and recovers from a broken one at the start of the next.

use std::io::{self, Read};

use super::{
    Kind, RawGame, Tag,
    input::{Input, WINDOW, decode_into, is_line_end},
    tag,
    word::{self, Score},
};
use crate::limits;

/// A longer word is no move, and is cut to this for its message.
const WORD_BYTES: usize = 64;
/// Enough of a line to tell what it is.
const GLANCE: usize = 200;

pub struct Splitter<'a> {
    input: Input<'a>,
    /// Line ends since the last token: 1 at the start of a line, more after a blank one.
    breaks: u32,
    first_prose: Option<u64>,
    word: String,
}

/// Where the reader is within the movetext.
#[derive(Default)]
struct Place {
    /// The line of each open bracket, as deep as the limit.
    open: Vec<u64>,
    plies: usize,
    numbered: bool,
    /// Whether the last word was a result within a variation.
    after_score: bool,
}

impl Place {
    fn add_move(&mut self, game: &mut RawGame, text: &str, line: u64) {
        self.plies += usize::from(self.open.is_empty());
        if self.plies > limits::PLIES && game.fault.is_none() {
            game.fail(line, format!("the game has over {} plies", limits::PLIES));
        }
        game.push(Kind::Move, text, line);
    }
}

/// The length of the white space, stray mark or control character that `ahead` begins with.
#[inline]
fn blank_length(ahead: &[u8]) -> usize {
    match ahead {
        [0..=b' ' | 0x7F | 0xA0 | b'\\' | b',', ..] => 1,
        [0xC2, 0xA0 | 0x85, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => 2,
        [0xEF, 0xBB, 0xBF, ..]
        | [0xE2, 0x80, 0x80..=0x8F | 0xA8 | 0xA9 | 0xAF, ..]
        | [0xE3, 0x80, 0x80, ..] => 3,
        _ => 0,
    }
}

fn word_length(ahead: &[u8]) -> usize {
    let ends = |at: usize| match ahead[at] {
        b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'.' => false,
        // The brackets of `e8(Q)` open no variation.
        b'(' => !matches!(ahead[at..], [_, b'Q' | b'R' | b'B' | b'N', b')', ..]),
        b')' => !matches!(ahead[..at], [.., b'(', _]),
        b'{' | b'}' | b'[' | b';' | b'$' | b'*' => true,
        0xA0 => ahead[at - 1].is_ascii(),
        _ => blank_length(&ahead[at..]) > 0,
    };
    (1..ahead.len()).find(|&at| ends(at)).unwrap_or(ahead.len())
}

impl<'a> Splitter<'a> {
    pub fn new(source: impl Read + Send + 'a) -> io::Result<Self> {
        Ok(Self { input: Input::new(source)?, breaks: 2, first_prose: None, word: String::new() })
    }

    /// The first line that was passed over as no part of a game.
    pub fn first_prose(&self) -> Option<u64> {
        self.first_prose
    }

    /// The next game. One that a failure to read has cut short is dropped.
    pub fn next_game(&mut self) -> io::Result<Option<RawGame>> {
        // Room for an ordinary game, which then never grows.
        let (tokens, text) = (Vec::with_capacity(160), String::with_capacity(640));
        let mut game = RawGame { tokens, text, ..RawGame::default() };
        let found = self.find_start(&mut game);
        if found {
            game.line = self.input.line();
            self.read_tags(&mut game);
            self.read_movetext(&mut game);
        }
        let whole = game.score.is_some() || self.skip_blanks().is_some();
        match if whole { None } else { self.input.take_error() } {
            Some(error) => Err(error),
            None => Ok(found.then_some(game)),
        }
    }

    /// Passes white space and `%` lines, and shows the next byte.
    #[inline]
    fn skip_blanks(&mut self) -> Option<u8> {
        loop {
            let ahead = self.input.peek(3);
            let (&byte, blank) = (ahead.first()?, blank_length(ahead));
            if is_line_end(byte) {
                self.input.skip_line_end();
                self.breaks = self.breaks.saturating_add(1);
            } else if blank > 0 {
                self.input.skip(blank);
            } else if byte == b'%' && self.breaks > 0 {
                self.input.take_until(b'\n', |_| {});
                self.breaks -= 1;
            } else {
                return Some(byte);
            }
        }
    }

    fn at_tag(&mut self) -> bool {
        tag::begins(self.input.peek_line(GLANCE))
    }

    /// Passes prose. Comments in braces are kept for the game that follows.
    fn find_start(&mut self, game: &mut RawGame) -> bool {
        while let Some(byte) = self.skip_blanks() {
            if byte == b'{' {
                self.read_comment(game);
                game.fault = None;
                continue;
            }
            let line = self.input.peek_line(GLANCE);
            self.word.clear();
            decode_into(&mut self.word, line);
            let opens =
                tag::begins(line) || (line.starts_with(b"[Event ") && tag::is_unquoted(line));
            if opens || word::begins_movetext(&self.word) {
                return true;
            }
            self.first_prose.get_or_insert(self.input.line());
            self.input.skip(1);
            self.input.take_until(if byte == b';' { b'\n' } else { b'[' }, |_| {});
            self.breaks = 0;
        }
        false
    }

    fn read_tags(&mut self, game: &mut RawGame) {
        while let Some(byte) = self.skip_blanks() {
            let line = self.input.line();
            match byte {
                b';' | b'{' if !game.tags.is_empty() => self.read_comment(game),
                b'[' => {
                    let text = self.input.peek_line(limits::TAG_BYTES);
                    if !tag::begins(text) && !tag::is_unquoted(text) {
                        return;
                    }
                    let too_long = text.len() == limits::TAG_BYTES;
                    let Some((name, value, length)) = tag::parse(text) else {
                        let limit = limits::TAG_BYTES >> 10;
                        let long = format!("a tag is longer than {limit} KiB");
                        game.fail(line, if too_long { &long } else { "a tag is not closed" });
                        self.input.take_until(b'\n', |_| {});
                        continue;
                    };
                    // A game without moves ends where its tags start over.
                    let may_start = name == "Event" || self.breaks > 1;
                    if may_start && game.tags.iter().any(|tag| tag.name == name) {
                        return;
                    }
                    self.input.skip(length);
                    self.breaks = 0;
                    if game.tags.len() < limits::TAGS {
                        game.tags.push(Tag { name, value, line });
                    } else {
                        game.fail(line, format!("the game has over {} tags", limits::TAGS));
                    }
                }
                _ => return,
            }
        }
    }

    fn read_movetext(&mut self, game: &mut RawGame) {
        let mut place = Place::default();
        while game.score.is_none()
            && let Some(byte) = self.skip_blanks()
        {
            match byte {
                b'{' | b';' => self.read_comment(game),
                b'[' if self.at_tag() => break,
                b'[' => self.read_aside(game),
                b'(' | b')' => self.read_bracket(byte, game, &mut place),
                _ if place.after_score && self.breaks > 1 => break,
                b'1' if self.starts_over(&place) => break,
                _ => self.read_word(game, &mut place),
            }
        }
        if let Some(&line) = place.open.first() {
            game.fail(line, "a variation is not closed: `)` is missing");
        }
        while game.score.is_some() && self.skip_blanks() == Some(b'{') && self.breaks < 2 {
            self.read_comment(game);
        }
    }

    /// Whether a line begins `1.` again: the next game has no tags, and this one no result.
    fn starts_over(&mut self, place: &Place) -> bool {
        let settled = self.breaks > 1 || (self.breaks == 1 && place.plies > 1);
        if !settled || !place.numbered || !place.open.is_empty() {
            return false;
        }
        let rest = self.input.peek_line(GLANCE).strip_prefix(b"1.").map(<[u8]>::trim_ascii_start);
        rest.is_some_and(|rest| !rest.starts_with(b".") && !rest.starts_with("…".as_bytes()))
    }

    fn read_bracket(&mut self, bracket: u8, game: &mut RawGame, place: &mut Place) {
        let line = self.input.line();
        self.input.skip(1);
        self.breaks = 0;
        place.after_score = false;
        if bracket == b')' {
            match place.open.pop() {
                Some(_) => game.push(Kind::Close, "", line),
                None => game.fail(line, "`)` closes no variation"),
            }
        } else if place.open.len() < limits::NESTING {
            place.open.push(line);
            game.push(Kind::Open, "", line);
        } else {
            game.fail(line, format!("variations are nested over {} deep", limits::NESTING));
        }
    }

    fn read_word(&mut self, game: &mut RawGame, place: &mut Place) {
        let line = self.input.line();
        let ahead = self.input.peek(WORD_BYTES);
        let length = word_length(ahead);
        self.word.clear();
        decode_into(&mut self.word, &ahead[..length]);
        self.input.skip(length);
        self.breaks = 0;
        let (text, in_main_line) = (self.word.as_str(), place.open.is_empty());

        place.after_score = false;
        if word::is_plain_move(text.as_bytes()) {
            return place.add_move(game, text, line);
        }
        if let Some(digits) = text.strip_prefix('$') {
            return match digits.parse() {
                Ok(number) => game.push(Kind::Nag(number), "", line),
                Err(_) => game.push(Kind::Comment, text, line),
            };
        }
        let (number, text) = match text {
            "0000" | "0.5-0.5" => (None, text),
            _ => word::split_number(text),
        };
        place.numbered |= in_main_line && number.is_some_and(|number| number > 0);
        if word::is_filler(text) {
        } else if let Some(score) = Score::parse(text) {
            place.after_score = !in_main_line;
            // A result before anything else repeats that of the game before.
            game.score = Some(score).filter(|_| in_main_line && place.plies + game.tags.len() > 0);
        } else if let ("", Some(number)) = word::split_sign(text) {
            game.push(Kind::Nag(number), "", line);
        } else if matches!(text, "N" | "TN") {
            game.push(Kind::Nag(word::NOVELTY), "", line);
        } else {
            let (played, sign) = word::split_sign(text);
            place.add_move(game, played, line);
            sign.into_iter().for_each(|number| game.push(Kind::Nag(number), "", line));
        }
    }

    /// Square brackets in the movetext that are no tag, such as `[#]`, are a comment.
    fn read_aside(&mut self, game: &mut RawGame) {
        let line = self.input.line();
        let ahead = self.input.peek_line(GLANCE);
        let length = ahead.iter().position(|&byte| byte == b']').map_or(1, |end| end + 1);
        self.word.clear();
        decode_into(&mut self.word, &ahead[..length]);
        self.input.skip(length);
        self.breaks = 0;
        game.push(if length > 1 { Kind::Comment } else { Kind::Move }, &self.word, line);
    }

    /// Reads `{…}` or `;…`. Line ends within it become spaces.
    fn read_comment(&mut self, game: &mut RawGame) {
        let line = self.input.line();
        let braced = self.input.peek(1) == b"{";
        self.input.skip(1);
        self.breaks = 0;
        let mut bytes = Vec::new();
        loop {
            let room = |bytes: &Vec<u8>| bytes.len() <= limits::GAME_BYTES;
            self.input.take_until(if braced { b'}' } else { b'\n' }, |piece| {
                bytes.extend_from_slice(if room(&bytes) { piece } else { &[] });
            });
            match self.input.peek(1) {
                _ if !braced => break,
                b"}" => break self.input.skip(1),
                [_] => self.input.skip_line_end(),
                _ => return game.fail(line, "a comment is not closed: `}` is missing"),
            }
            if self.comment_runs_into_next_game() {
                self.breaks = 2;
                return game.fail(line, "a comment is not closed: `}` is missing");
            }
            if room(&bytes) && bytes.last() != Some(&b' ') {
                bytes.push(b' ');
            }
        }
        self.word.clear();
        decode_into(&mut self.word, bytes.trim_ascii());
        game.push(Kind::Comment, &self.word, line);
    }

    /// A comment may quote tags. They are the next game's only if the comment is never closed.
    fn comment_runs_into_next_game(&mut self) -> bool {
        if !tag::begins(self.input.peek_line(GLANCE).trim_ascii_start()) {
            return false;
        }
        let next_brace = self.input.peek(WINDOW).iter().find(|byte| b"{}".contains(byte));
        next_brace != Some(&b'}')
    }
}
