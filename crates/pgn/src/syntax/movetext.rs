//! Cuts a game's movetext into moves, signs, comments and brackets, as far as its end.

use super::{
    Kind, RawGame, Score,
    lexer::{GLANCE, Lexer},
    score, sign, word,
};
use crate::{error::excerpt, header::POSITION, limits};

/// A longer word is no move, and is cut to this for its message.
const WORD_BYTES: usize = 64;

struct Movetext<'r, 'a> {
    lexer: &'r mut Lexer<'a>,
    game: &'r mut RawGame,
    /// The line of each open bracket, as deep as the limit.
    open: Vec<u64>,
    plies: usize,
    numbered: bool,
    after_number: bool,
    /// Whether the last word was a result within a variation.
    after_score: bool,
    /// The first word that may have been meant as a move but is none of the main line.
    stray: Option<(u64, String)>,
}

/// Whether a line right below the tags can be their game's movetext.
pub fn may_begin(line: &str) -> bool {
    let is_result = |word| Score::parse(word).or(Score::forfeit(word)).is_some();
    word::begins_movetext(line) || line.split_whitespace().any(is_result)
}

pub fn read(lexer: &mut Lexer, game: &mut RawGame) {
    let (numbered, after_number, after_score) = (false, false, false);
    let open = Vec::new();
    Movetext { lexer, game, open, plies: 0, numbered, after_number, after_score, stray: None }
        .read();
}

impl Movetext<'_, '_> {
    fn read(mut self) {
        let mut word = String::new();
        while self.game.result.is_none()
            && let Some(first) = self.lexer.skip_blanks()
        {
            match first {
                '{' | ';' => self.lexer.read_comment(self.game),
                '[' if self.lexer.at_tag() => break,
                '[' => self.read_aside(),
                '(' | ')' => self.read_bracket(first),
                _ if self.after_score && self.lexer.breaks > 1 => break,
                '1' if self.starts_over() => break,
                _ => self.read_word(&mut word),
            }
        }
        if let Some(&line) = self.open.first() {
            self.game.fail(line, "a variation is not closed: `)` is missing");
        }
        if let (0, Some((line, word))) = (self.plies, self.stray)
            && !self.game.tokens.windows(2).any(|pair| self.game.goes_onward(&pair[1..]))
        {
            self.game.fail(line, format!("the game has `{word}`, but no move of its own"));
        }
        while self.game.result.is_some()
            && self.lexer.skip_blanks() == Some('{')
            && self.lexer.breaks < 2
        {
            self.lexer.read_comment(self.game);
        }
    }

    /// Whether a line begins `1.` again: the next game has no tags, and this one no result.
    fn starts_over(&mut self) -> bool {
        let settled = self.lexer.breaks > 1 || (self.lexer.breaks == 1 && self.plies > 1);
        if !settled || !self.numbered || !self.open.is_empty() {
            return false;
        }
        let line = self.lexer.input.peek_line(GLANCE);
        !sign::is_figure(line.split(' ').next().unwrap_or_default())
            && line
                .strip_prefix("1.")
                .is_some_and(|rest| !rest.trim_start().starts_with(['.', '…']))
    }

    fn read_bracket(&mut self, bracket: char) {
        let line = self.lexer.input.line();
        self.lexer.skip(1);
        self.after_score = false;
        if bracket == ')' {
            match self.open.pop() {
                Some(_) => self.game.push(Kind::Close, "", line),
                None => self.game.fail(line, "`)` closes no variation"),
            }
        } else if self.open.len() < limits::NESTING {
            self.open.push(line);
            self.game.push(Kind::Open, "", line);
        } else {
            self.game.fail(line, format!("variations are nested over {} deep", limits::NESTING));
        }
    }

    /// Square brackets in the movetext that are no tag, such as `[#]`, are a comment.
    fn read_aside(&mut self) {
        let line = self.lexer.input.line();
        let ahead = self.lexer.input.peek_line(GLANCE);
        let aside = ahead[..ahead.find(']').map_or(1, |end| end + 1)].to_owned();
        self.lexer.skip(aside.len());
        if aside.len() == 1 {
            return self.add_move(&aside, line);
        }
        if aside.split(['[', ']', ' ', '.']).any(word::looks_like_move) {
            self.note_stray(&aside, line);
        }
        self.game.push(Kind::Comment, &aside, line);
    }

    fn read_word(&mut self, word: &mut String) {
        let line = self.lexer.input.line();
        let ahead = self.lexer.input.peek(WORD_BYTES);
        let mut length = word::length(ahead);
        if matches!(&ahead[..length], "0" | "1" | "½" | "1/2" | "0.5") {
            length = score::spaced_length(ahead).unwrap_or(length);
        }
        word.clear();
        word.push_str(&ahead[..length]);
        self.lexer.skip(length);
        self.after_score = false;
        if word::is_plain_move(word) {
            self.add_move(word, line);
        } else {
            self.sort_out(word, line);
        }
    }

    fn sort_out(&mut self, whole: &str, line: u64) {
        if let Some(digits) = whole.strip_prefix('$') {
            return self.game.push(digits.parse().map_or(Kind::Comment, Kind::Nag), whole, line);
        }
        let (number, text) = word::split_number(whole);
        let is_whole =
            !text.is_empty() && (Score::parse(whole).is_some() || sign::is_figure(whole));
        // A number alone in brackets is the time that a move took.
        if !self.open.is_empty()
            && whole.bytes().all(|byte| byte.is_ascii_digit())
            && text.is_empty()
            && self.lexer.input.peek(1) == ")"
        {
            return self.game.push(Kind::Comment, whole, line);
        }
        let (number, text) = if is_whole { (None, whole) } else { (number, text) };
        if let Some(number) = number {
            self.numbered |= self.open.is_empty() && number > 0;
            self.after_number = true;
            if number > 1 && !whole.contains(['.', '…']) {
                self.note_stray(whole, line);
            }
        }
        if text.is_empty() {
        } else if Score::parse(text).is_some() || self.is_forfeit(text) {
            self.after_score = !self.open.is_empty();
            // A result before anything else repeats that of the game before.
            if self.open.is_empty() && self.plies + self.game.tags.len() > 0 {
                self.game.result = Some(text.into());
            }
        } else if word::is_filler(text) {
        } else if word::is_null_move(text) {
            self.add_move(text, line);
        } else if sign::is_remark(text) {
            self.game.push(Kind::Comment, text, line);
        } else if let Some(number) = sign::number(text) {
            self.note_stray(text, line);
            self.game.push(Kind::Nag(number), text, line);
        } else if sign::is_figure(text) {
            self.note_stray(text, line);
            self.game.push(Kind::Comment, text, line);
        } else {
            self.add_signed_move(text, line);
        }
    }

    /// `0-0` is also castling and `+/-` a sign. They are a result where no move could be made, or
    /// as the last word of a game whose Result tag says the same.
    fn is_forfeit(&mut self, text: &str) -> bool {
        let Some(score) = Score::forfeit(text).filter(|_| self.open.is_empty()) else {
            return false;
        };
        let has_other_sense =
            text.starts_with("0-0") || sign::number(text).is_some() || word::is_filler(text);
        let is_set_up = ["FEN", POSITION].iter().any(|name| self.game.has_tag(name));
        if !has_other_sense || (self.plies == 0 && !is_set_up) {
            return true;
        }
        let tag = self.game.tags.iter().rfind(|tag| tag.name == "Result");
        tag.and_then(|tag| Score::forfeit(tag.value.trim())) == Some(score)
            && !self.after_number
            && self.lexer.skip_blanks().is_none_or(|next| next == '[' && self.lexer.at_tag())
    }

    fn add_signed_move(&mut self, word: &str, line: u64) {
        let (mut played, mut signs) = (word, Vec::new());
        while !word::is_null_move(played)
            && let Some((rest, sign, number)) = sign::split_last(played)
        {
            signs.push((number.map_or(Kind::Comment, Kind::Nag), sign));
            played = rest;
        }
        if word::is_filler(played) {
            self.note_stray(word, line);
        } else {
            // A full stop may end the sentence that a move ends, but belongs to `e.p.`.
            self.add_move(
                played.strip_suffix('.').filter(|rest| !rest.ends_with('p')).unwrap_or(played),
                line,
            );
        }
        signs.into_iter().rev().for_each(|(kind, sign)| self.game.push(kind, sign, line));
    }

    fn add_move(&mut self, text: &str, line: u64) {
        self.after_number = false;
        if self.open.is_empty() {
            self.plies += 1;
        } else if self.plies == 0 && word::looks_like_move(text) {
            self.note_stray(text, line);
        }
        if self.plies > limits::PLIES && self.game.fault.is_none() {
            self.game.fail(line, format!("the game has over {} plies", limits::PLIES));
        }
        self.game.push(Kind::Move, text, line);
    }

    fn note_stray(&mut self, word: &str, line: u64) {
        if self.plies == 0 {
            self.stray.get_or_insert_with(|| (line, excerpt(word)));
        }
    }
}
