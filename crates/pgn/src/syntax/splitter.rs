//! Finds where games begin and end, and recovers from a broken one at the start of the next.

use std::io;

use super::{
    RawGame, Tag,
    input::Input,
    lexer::{GLANCE, Lexer},
    movetext, tag, word,
};
use crate::{
    FileProblem, ProfileLine,
    error::{Fault, excerpt},
    limits,
    source::{Decoder, Doubt},
};

/// Less text than this between games is a heading or the like, and is not remarked on.
const NOTABLE_PROSE_BYTES: usize = 120;
/// Export writes the roster and the like even for a game that came without them.
const TAGS_OF_EXPORT: usize = 32;
/// Room for the longest value with every character escaped, and for its name.
const TAG_LINE_BYTES: usize = 2 * limits::TAG_BYTES + GLANCE;

/// Of two tags with one of these names, the last is the one that counts.
const TELLING_TAGS: [&str; 5] = ["White", "Black", "Result", "Date", "FEN"];

/// PGN4 breaks its positions into lines.
const SPANNING_TAGS: [&str; 2] = ["[StartFen4 \"", "[CurrentPosition \""];

pub struct Splitter<'a> {
    lexer: Lexer<'a>,
}

/// What a file holds next.
pub enum Found {
    Game(Box<RawGame>),
    /// The end, with the doubts about the text after the last game.
    End {
        doubts: Vec<Fault>,
        prose: Option<Prose>,
    },
}

/// Text that is no part of a game.
pub struct Prose {
    pub line: u64,
    /// Such as UTF-16 shows where it lacks its mark.
    pub has_nul: bool,
    opening: String,
    bytes: usize,
    /// It has moves or a comment, which however short may be missed.
    is_chess: bool,
}

impl Prose {
    pub fn doubt(&self) -> Option<Fault> {
        let problem = || FileProblem::TextPassedOver { text: self.opening.clone() };
        (self.is_chess || self.bytes >= NOTABLE_PROSE_BYTES)
            .then(|| Fault::new(self.line, problem()))
    }
}

fn word_doubt((line, doubt): (u64, Doubt)) -> Fault {
    let problem = match doubt {
        Doubt::Guessed(encoding) => FileProblem::GuessedEncoding { encoding: encoding.into() },
        Doubt::Undecodable(encoding) => FileProblem::Undecodable { encoding: encoding.into() },
    };
    Fault::of_encoding(line, problem)
}

impl<'a> Splitter<'a> {
    /// `bytes_before` are those of an archive's earlier members, which count towards the limit.
    pub fn new(decoder: Decoder<'a>, bytes_before: u64) -> Self {
        Self { lexer: Lexer::new(Input::new(decoder, bytes_before)) }
    }

    /// For text that was written here.
    pub fn of_text(text: &'a str) -> Self {
        Self::new(Decoder::new(Box::new(text.as_bytes()), None), 0)
    }

    /// Reads all that is left as movetext.
    pub fn into_movetext(mut self) -> RawGame {
        let mut game = RawGame::default();
        movetext::read(&mut self.lexer, &mut game);
        game
    }

    pub fn bytes_read(&self) -> u64 {
        self.lexer.input.total()
    }

    /// Those passed since the last call.
    pub fn take_profiles(&mut self) -> Vec<ProfileLine> {
        std::mem::take(&mut self.lexer.profiles)
    }

    /// The next game. One that a failure to read has cut short is dropped.
    pub fn next(&mut self) -> io::Result<Found> {
        let (mut game, mut prose) = (RawGame::roomy(), None);
        let found = self.find_start(&mut game, &mut prose);
        if found {
            game.line = self.lexer.input.line();
            if game.link.is_none() {
                self.read_tags(&mut game);
                movetext::read(&mut self.lexer, &mut game);
            }
        }
        let whole = game.result.is_some() || self.lexer.skip_blanks().is_some();
        if !whole && let Some(error) = self.lexer.input.take_error() {
            return Err(error);
        }
        let mut doubts: Vec<_> = self.lexer.input.end_game().into_iter().map(word_doubt).collect();
        if !found {
            prose.iter_mut().for_each(|prose| prose.is_chess |= !game.tokens.is_empty());
            return Ok(Found::End { doubts, prose });
        }
        doubts.extend(prose.and_then(|prose| prose.doubt()));
        game.doubts.append(&mut doubts);
        Ok(Found::Game(Box::new(game)))
    }

    /// Passes prose. Comments in braces are kept for the game that follows.
    fn find_start(&mut self, game: &mut RawGame, prose: &mut Option<Prose>) -> bool {
        while let Some(first) = self.lexer.skip_blanks() {
            let number = self.lexer.input.line();
            let line = self.lexer.input.peek_line(GLANCE);
            if first != '{' && (tag::begins(line) || word::begins_movetext(line)) {
                return true;
            }
            let (opening, has_moves) = (excerpt(line), word::has_moves(line));
            if first == '[' && self.lexer.at_tag() {
                return true;
            }
            game.link = (first != '{').then(|| self.lexer.read_link()).flatten();
            if game.link.is_some() {
                return true;
            }
            let prose = prose.get_or_insert(Prose {
                line: number,
                has_nul: false,
                opening,
                bytes: 0,
                is_chess: false,
            });
            if first == '{' {
                self.lexer.read_comment(game);
                if game.fault.is_some() || game.stray_bracket.is_some() {
                    *game = RawGame::roomy();
                }
                continue;
            }
            prose.is_chess |= has_moves;
            self.lexer.skip(first.len_utf8());
            self.lexer.input.take_until(if first == ';' { '\n' } else { '[' }, |piece| {
                prose.bytes += piece.len();
                prose.has_nul |= piece.contains('\0');
            });
        }
        false
    }

    fn read_tags(&mut self, game: &mut RawGame) {
        while let Some(first) = self.lexer.skip_blanks() {
            let goes_on = match first {
                ';' | '{' if !game.tags.is_empty() => {
                    self.lexer.read_comment(game);
                    true
                }
                '[' if self.read_tag(game) => true,
                _ => self.read_odd_line(game),
            };
            if !goes_on {
                return;
            }
        }
    }

    /// False if no tag of this game is next.
    fn read_tag(&mut self, game: &mut RawGame) -> bool {
        let line = self.lexer.input.line();
        let text = self.lexer.input.peek_line(TAG_LINE_BYTES);
        let long = || FileProblem::TagTooLong { kib: (limits::TAG_BYTES >> 10) as u32 };
        if SPANNING_TAGS.iter().any(|it| text.starts_with(it)) && !text.contains("\"]") {
            self.read_spanning_tag(game);
            return true;
        }
        let Some((name, value, length)) = tag::parse(text) else {
            if !tag::begins(text) {
                return false;
            }
            let too_long = text.len() > limits::TAG_BYTES;
            game.fail(line, if too_long { long() } else { FileProblem::TagNotClosed });
            self.lexer.input.take_until('\n', |_| {});
            return true;
        };
        // A game without moves ends where its tags start over.
        let may_start = name == "Event" || self.lexer.breaks > 1;
        if may_start && game.has_tag(&name) {
            return false;
        }
        self.lexer.skip(length);
        if TELLING_TAGS.contains(&name.as_str())
            && game.tags.iter().any(|tag| tag.name == name && tag.value != value)
        {
            game.doubt(line, FileProblem::SecondTag { tag: name.clone() });
        }
        if value.len() > limits::TAG_BYTES {
            game.fail(line, long());
        } else if game.tags.len() < limits::TAGS + TAGS_OF_EXPORT {
            game.tags.push(Tag { name, value, line });
        } else {
            game.fail(line, limits::TOO_MANY_TAGS);
        }
        true
    }

    /// Joins the lines of a tag, up to the one that closes it.
    fn read_spanning_tag(&mut self, game: &mut RawGame) {
        let (line, mut text) = (self.lexer.input.line(), String::new());
        loop {
            let piece = self.lexer.input.peek_line(limits::TAG_BYTES);
            let length = piece.len();
            text.push_str(piece.trim());
            self.lexer.skip(length);
            let is_open = !text.contains("\"]") && text.len() < limits::TAG_BYTES;
            if !is_open || self.lexer.skip_blanks().is_none_or(|next| next == '[') {
                break;
            }
        }
        match tag::parse(&text).filter(|_| game.tags.len() < limits::TAGS) {
            Some((name, value, _)) => game.tags.push(Tag { name, value, line }),
            None => game.fail(line, FileProblem::TagNotClosed),
        }
    }

    /// Keeps as a comment a line that is no tag but has tags of one game above and below it.
    fn read_odd_line(&mut self, game: &mut RawGame) -> bool {
        let (number, follows_tag) = (self.lexer.input.line(), self.lexer.breaks < 2);
        let below = tag::parse(self.lexer.line_below());
        let line = self.lexer.input.peek_line(GLANCE);
        let is_odd = follows_tag
            && !game.tags.is_empty()
            && below.is_some_and(|(name, ..)| name != "Event" && !game.has_tag(&name))
            && !tag::begins(line)
            && !tag::is_unquoted(line)
            && !movetext::may_begin(line);
        if is_odd {
            game.doubt(number, FileProblem::NotATag { text: excerpt(line) });
            self.lexer.read_line_as_comment(game);
        }
        is_odd
    }
}
