//! Cuts a game's movetext into moves, signs, comments and brackets, as far as its end.

use super::{
    Kind, Number, RawGame, Score,
    lexer::{GLANCE, Lexer},
    score, sign, word,
};
use crate::{FileProblem, error::excerpt, limits, tag_names::POSITION};

/// A longer word is no move, and is cut to this for its message.
const WORD_BYTES: usize = 64;

struct Movetext<'r, 'a> {
    lexer: &'r mut Lexer<'a>,
    game: &'r mut RawGame,
    /// The token and the line of each open bracket, as deep as the limit.
    open: Vec<(usize, u64)>,
    plies: usize,
    numbered: bool,
    /// Whether a number has had its full stop, so that one without is no move number.
    dotted: bool,
    /// The number of the next move.
    number: Option<Number>,
    /// Signs that were written in front of the next move.
    held: Vec<u8>,
    /// The last word, if it was a result within a variation.
    inner_score: Option<String>,
    /// A result that more moves followed.
    early_result: Option<String>,
    /// The first word that may have been meant as a move but is none of the main line.
    stray: Option<(u64, String)>,
}

/// Whether a line right below the tags can be their game's movetext.
pub fn may_begin(line: &str) -> bool {
    let is_result = |word| Score::parse(word).or(Score::forfeit(word)).is_some();
    word::begins_movetext(line) || line.split_whitespace().any(is_result)
}

pub fn read(lexer: &mut Lexer, game: &mut RawGame) {
    Movetext {
        lexer,
        game,
        open: Vec::new(),
        plies: 0,
        numbered: false,
        dotted: false,
        number: None,
        held: Vec::new(),
        inner_score: None,
        early_result: None,
        stray: None,
    }
    .read();
}

impl Movetext<'_, '_> {
    fn read(mut self) {
        let mut word = String::new();
        while let Some(first) = self.lexer.skip_blanks() {
            match first {
                _ if self.game.result.is_some() && !self.follows_result(first) => break,
                '{' | ';' => self.lexer.read_comment(self.game),
                '[' if self.lexer.at_tag() => break,
                '[' => self.read_aside(),
                '(' | ')' => self.read_bracket(first),
                _ if self.inner_score.is_some() && self.lexer.breaks > 1 => break,
                '1' if self.starts_over() => break,
                _ => self.read_word(&mut word),
            }
        }
        self.release_signs(self.lexer.input.line());
        self.game.result = self.game.result.take().or(self.early_result);
        if let Some(&(at, line)) = self.open.first() {
            self.game.break_off(at, line, FileProblem::VariationNotClosed);
            self.game.result = self.game.result.take().or(self.inner_score);
        }
        if let (0, Some((line, word)), None) = (self.plies, self.stray, &self.game.stray_bracket)
            && !self.game.tokens.windows(2).any(|pair| self.game.goes_onward(&pair[1..]))
        {
            self.game.fail(line, FileProblem::NoMainLine { text: word });
        }
    }

    /// Whether what comes after the result is still a part of this game.
    fn follows_result(&mut self, first: char) -> bool {
        let breaks = self.lexer.breaks;
        let is_numbered = |ahead: &str| ahead.ends_with(|digit: char| digit.is_ascii_digit());
        match first {
            '{' => breaks < 2,
            '*' if breaks == 0 => true,
            '0'..='9' if breaks < 2 && self.open.is_empty() => self.goes_on(),
            '(' => breaks == 0 || (breaks == 1 && is_numbered(self.lexer.input.peek(2))),
            ';' | '$' => breaks == 0,
            _ => !self.open.is_empty() && breaks < 2,
        }
    }

    /// Whether the result came too early: above the moves, or as a `*` that marks an adjournment or
    /// bold type.
    fn goes_on(&mut self) -> bool {
        let (is_open, breaks) = (self.game.result.as_deref() == Some("*"), self.lexer.breaks);
        let line = self.lexer.input.peek_line(GLANCE);
        let first = &line[..word::length(line)];
        let goes_on = match word::split_number(first).0 {
            _ if Score::parse(first).is_some() => is_open && breaks == 0,
            Some(1) if !first.contains("..") => {
                self.plies == 0 && (breaks == 0 || !is_open) && word::begins_movetext(line)
            }
            _ => is_open && word::begins_movetext(line),
        };
        if goes_on {
            self.early_result = self.game.result.take();
        }
        goes_on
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
        self.release_signs(line);
        (self.number, self.inner_score) = (None, None);
        if bracket == ')' {
            if self.open.pop().is_none() {
                self.game.break_off(self.game.tokens.len(), line, FileProblem::StrayBracket);
            }
            self.game.push(Kind::Close, ")", line);
        } else if self.open.len() < limits::NESTING {
            self.open.push((self.game.tokens.len(), line));
            self.game.push(Kind::Open, "(", line);
        } else {
            self.game.fail(line, limits::TOO_DEEP);
        }
    }

    /// Square brackets in the movetext that are no tag, such as `[#]`, are a comment.
    fn read_aside(&mut self) {
        let line = self.lexer.input.line();
        let ahead = self.lexer.input.peek_line(GLANCE);
        let aside = ahead[..ahead.find(']').map_or(1, |end| end + 1)].to_owned();
        self.lexer.skip(aside.len());
        if aside.len() == 1 {
            self.game.space();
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
        self.inner_score = None;
        self.game.space();
        if word::is_plain_move(word) {
            self.add_move(word, line);
        } else {
            self.sort_out(word, line);
        }
        if self.lexer.input.peek(1) == "," {
            self.game.pass(",");
        }
    }

    /// Takes a sign from the front of a word such as `$5.` or `⌓2.Nc3`, and tells if it had one.
    fn take_first_sign(&mut self, word: &str, line: u64) -> bool {
        let Some((sign, number, rest)) = sign::split_first(word) else { return false };
        let (round, played) = word::split_number(rest);
        let is_numbered = round.is_some() && rest.contains('.') && !sign::is_figure(word);
        if is_numbered || word::looks_like_move(played) {
            self.game.pass(sign);
            self.held.push(number);
        } else if sign.starts_with('$') {
            self.add_sign(number, sign, line);
        } else {
            return false;
        }
        if rest.bytes().all(|byte| b".:".contains(&byte)) {
            self.game.pass(rest);
        } else {
            self.sort_out(rest, line);
        }
        true
    }

    /// A sign between a move and its number belongs to that move.
    fn add_sign(&mut self, number: u8, text: &str, line: u64) {
        if self.number.is_some() && self.held.len() < limits::TOKENS {
            self.game.pass(text);
            self.held.push(number);
        } else {
            self.game.push(Kind::Nag(number), text, line);
        }
    }

    fn release_signs(&mut self, line: u64) {
        self.held.drain(..).for_each(|number| self.game.push(Kind::Nag(number), "", line));
    }

    /// `written` is the front of a word: a number, dots, or both.
    fn note_number(&mut self, round: Option<u32>, written: &str, line: u64) {
        self.game.pass(written);
        let has_ellipsis = written.contains("..") || written.contains('…');
        let Some(round) = round else {
            return self.number.iter_mut().for_each(|number| number.has_ellipsis |= has_ellipsis);
        };
        let is_dotted = has_ellipsis || written.contains('.');
        self.numbered |= self.open.is_empty() && round > 0;
        self.dotted |= is_dotted;
        if is_dotted || !self.dotted {
            self.number = Some(Number { round, has_ellipsis });
        }
        if round > 1 && !is_dotted {
            self.note_stray(written, line);
        }
    }

    fn sort_out(&mut self, whole: &str, line: u64) {
        if !whole.starts_with(|first: char| first.is_ascii_alphanumeric()) {
            if self.take_first_sign(whole, line) {
                return;
            } else if whole.starts_with('$') {
                return self.game.push(Kind::Comment, whole, line);
            }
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
        if text.len() < whole.len() {
            self.note_number(number, &whole[..whole.len() - text.len()], line);
        }
        if !text.is_empty() {
            self.sort_out_unnumbered(text, line);
        }
    }

    fn sort_out_unnumbered(&mut self, text: &str, line: u64) {
        if Score::parse(text).is_some() || self.is_forfeit(text) {
            if !self.open.is_empty() {
                self.game.pass(text);
                self.inner_score = Some(text.into());
            // A result before anything else repeats that of the game before.
            } else if self.plies + self.game.tags.len() > 0
                && (text != "*" || self.game.result.is_none())
            {
                self.game.result = Some(text.into());
            }
        } else if word::is_filler(text) {
            self.game.pass(text);
            // `12. - Nf6` is a way to write `12... Nf6`.
            self.number.iter_mut().for_each(|number| number.has_ellipsis |= text == "-");
        } else if word::is_null_move(text) {
            self.add_move(text, line);
        } else if sign::is_remark(text) {
            self.game.push(Kind::Comment, text, line);
        } else if let Some(number) = sign::number(text) {
            self.note_stray(text, line);
            self.add_sign(number, text, line);
        } else if sign::is_figure(text) {
            self.note_stray(text, line);
            self.game.push(Kind::Comment, text, line);
        } else if !self.take_first_sign(text, line) {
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
            && self.number.is_none()
            && self.lexer.skip_blanks().is_none_or(|next| next == '[' && self.lexer.at_tag())
    }

    fn add_signed_move(&mut self, word: &str, line: u64) {
        // A full stop may end the sentence that a sign ends.
        let signed = word.strip_suffix('.').filter(|rest| sign::split_last(rest).is_some());
        let (mut played, mut signs) = (signed.unwrap_or(word), Vec::new());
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
        if self.open.is_empty() {
            self.plies += 1;
        } else if self.plies == 0 && self.game.result.is_none() && word::looks_like_move(text) {
            self.note_stray(text, line);
        }
        if self.plies > limits::PLIES && self.game.fault.is_none() {
            self.game.fail(line, limits::TOO_MANY_PLIES);
        }
        self.game.push_numbered(Kind::Move, self.number.take(), text, line);
        self.release_signs(line);
    }

    fn note_stray(&mut self, word: &str, line: u64) {
        if self.plies == 0 {
            self.stray.get_or_insert_with(|| (line, excerpt(word)));
        }
    }
}
