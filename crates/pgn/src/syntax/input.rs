//! A window on the text of a file, with line numbers.

use std::io;

use crate::{
    FileProblem, limits,
    source::{Decoder, Doubt, Text, refusal, too_large},
};

/// The furthest that the reader looks ahead.
pub const WINDOW: usize = 64 << 10;

pub struct Input<'a> {
    decoder: Decoder<'a>,
    text: Text,
    at: usize,
    line: u64,
    /// Bytes of the file so far, those of an archive's earlier members included.
    total: u64,
    total_at_last_game: u64,
    ended: bool,
    error: Option<io::Error>,
    /// The first of each kind since the last game, with its line.
    doubts: Vec<(u64, Doubt)>,
}

impl<'a> Input<'a> {
    pub fn new(decoder: Decoder<'a>, total: u64) -> Self {
        Self {
            decoder,
            text: Text::default(),
            at: 0,
            line: 1,
            total,
            total_at_last_game: total,
            ended: false,
            error: None,
            doubts: Vec::new(),
        }
    }

    /// The line of the next character, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    /// Why the input ended early, if it did.
    pub fn take_error(&mut self) -> Option<io::Error> {
        self.error.take()
    }

    /// Marks the end of a game, and gives the doubts about its text.
    pub fn end_game(&mut self) -> Vec<(u64, Doubt)> {
        self.total_at_last_game = self.total;
        self.collect_doubts();
        std::mem::take(&mut self.doubts)
    }

    fn collect_doubts(&mut self) {
        while let Some((_, doubt)) = self.text.doubts.pop_front_if(|(at, _)| *at < self.at) {
            if self.doubts.iter().all(|&(_, known)| known != doubt) {
                self.doubts.push((self.line, doubt));
            }
        }
    }

    /// The whole characters within the next `bytes`.
    #[inline]
    pub fn peek(&mut self, bytes: usize) -> &str {
        while self.text.string.len() - self.at < bytes && !self.ended {
            self.refill();
        }
        &self.text.string[self.at..self.text.string.floor_char_boundary(self.at + bytes)]
    }

    #[inline]
    pub fn peek_char(&mut self) -> Option<char> {
        self.peek(char::MAX_LEN_UTF8).chars().next()
    }

    #[cold]
    fn refill(&mut self) {
        self.collect_doubts();
        self.text.string.drain(..self.at);
        self.text.doubts.iter_mut().for_each(|(at, _)| *at -= self.at);
        self.at = 0;
        let read = self.decoder.read(&mut self.text);
        self.total += *read.as_ref().unwrap_or(&0) as u64;
        self.ended = matches!(read, Ok(0));
        self.error = if self.total > limits::FILE_BYTES {
            Some(too_large())
        } else if self.total - self.total_at_last_game > limits::STRETCH_BYTES {
            let mib = (limits::STRETCH_BYTES >> 20) as u32;
            Some(refusal(FileProblem::NoGameEnds { mib }))
        } else {
            read.err()
        };
        self.ended |= self.error.is_some();
    }

    /// The rest of the line, as far as `most` bytes.
    pub fn peek_line(&mut self, most: usize) -> &str {
        let ahead = self.peek(most);
        &ahead[..ahead.find(is_line_end).unwrap_or(ahead.len())]
    }

    /// Passes bytes that were peeked at and hold no line end.
    #[inline]
    pub fn skip(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Passes one line end of any kind. CR CR LF is a CR LF that was converted twice.
    pub fn skip_line_end(&mut self) {
        self.collect_doubts();
        self.at += match self.peek(3).as_bytes() {
            [b'\r', b'\r', b'\n'] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        self.line += 1;
    }

    /// Hands over the text before the next `stop`, line end or end of file, a piece at a time.
    pub fn take_until(&mut self, stop: char, mut sink: impl FnMut(&str)) {
        loop {
            let ahead = self.peek(WINDOW);
            let end = ahead.find(|symbol| symbol == stop || is_line_end(symbol));
            let count = end.unwrap_or(ahead.len());
            sink(&ahead[..count]);
            self.skip(count);
            if end.is_some() || count == 0 {
                return;
            }
        }
    }
}

pub fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r')
}
