//! A window on the file, with line numbers and the repair of encodings.

use std::io::{self, Cursor, Read};

use encoding_rs::WINDOWS_1252;

use super::utf_16::{self, Utf16};
use crate::limits;

/// The furthest that the reader looks ahead.
pub const WINDOW: usize = 64 << 10;

pub struct Input<'a> {
    source: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    at: usize,
    total: u64,
    ended: bool,
    error: Option<io::Error>,
    line: u64,
}

/// Refuses the files that people pick by mistake, by name.
fn refuse_other_formats(head: &[u8]) -> io::Result<()> {
    let format = match head {
        [b'P', b'K', 3, 4, ..] => "a zip archive; unpack it first",
        [0x1F, 0x8B, ..] => "compressed with gzip; unpack it first",
        [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50, 0x2A, 0x4D, 0x18, ..] => {
            "compressed with zstd; unpack it first"
        }
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => "compressed with bzip2; unpack it first",
        [b'7', b'z', 0xBC, 0xAF, ..] => "a 7z archive; unpack it first",
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "UTF-32 text; save it as UTF-8",
        [b'%', b'P', b'D', b'F', b'-', ..] => "a PDF document, not PGN",
        [b'{', b'\\', b'r', b't', b'f', ..] => "rich text; save it as plain text",
        _ if head.starts_with(b"SQLite format 3\0") => "a database, not PGN",
        _ => return Ok(()),
    };
    Err(io::Error::new(io::ErrorKind::InvalidData, format!("the file is {format}")))
}

pub fn too_large() -> io::Error {
    let limit = limits::FILE_BYTES >> 30;
    io::Error::new(io::ErrorKind::FileTooLarge, format!("the file is larger than {limit} GiB"))
}

impl<'a> Input<'a> {
    pub fn new(mut source: impl Read + Send + 'a) -> io::Result<Self> {
        let mut head = Vec::new();
        source.by_ref().take(256).read_to_end(&mut head)?;
        refuse_other_formats(&head)?;
        let wide = utf_16::detect(&head);
        let whole = Cursor::new(head).chain(source);
        let source: Box<dyn Read + Send> = match wide {
            Some(encoding) => Box::new(Utf16::new(whole, encoding)),
            None => Box::new(whole),
        };
        Ok(Self { source, buffer: Vec::new(), at: 0, total: 0, ended: false, error: None, line: 1 })
    }

    /// The line of the next byte, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Why the input ended early, if it did.
    pub fn take_error(&mut self) -> Option<io::Error> {
        self.error.take()
    }

    /// The next `wanted` bytes, or fewer at the end of the file.
    #[inline]
    pub fn peek(&mut self, wanted: usize) -> &[u8] {
        while self.buffer.len() - self.at < wanted && !self.ended {
            self.refill();
        }
        &self.buffer[self.at..self.buffer.len().min(self.at + wanted)]
    }

    #[cold]
    fn refill(&mut self) {
        const STEP: u64 = 2 * WINDOW as u64;
        self.buffer.drain(..self.at);
        self.at = 0;
        match self.source.by_ref().take(STEP).read_to_end(&mut self.buffer) {
            Ok(read) => {
                self.total += read as u64;
                self.ended = (read as u64) < STEP;
                self.error = (self.total > limits::FILE_BYTES).then(too_large);
            }
            Err(error) => self.error = Some(error),
        }
        self.ended |= self.error.is_some();
        // Without its zeros, UTF-16 that was appended to an 8-bit file reads as Latin-1.
        if self.buffer.contains(&0) {
            self.buffer.retain(|&byte| byte != 0);
        }
    }

    /// The rest of the line, as far as `most` bytes.
    pub fn peek_line(&mut self, most: usize) -> &[u8] {
        let ahead = self.peek(most);
        &ahead[..ahead.iter().position(|&byte| is_line_end(byte)).unwrap_or(ahead.len())]
    }

    /// Passes bytes that were peeked at and hold no line end.
    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.at += count;
    }

    /// Passes one line end of any kind. CR CR LF is a CR LF that was converted twice.
    pub fn skip_line_end(&mut self) {
        self.at += match self.peek(3) {
            [b'\r', b'\r', b'\n'] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        self.line += 1;
    }

    /// Hands over the bytes before the next `stop`, line end or end of file, a piece at a time.
    pub fn take_until(&mut self, stop: u8, mut sink: impl FnMut(&[u8])) {
        loop {
            let ahead = self.peek(WINDOW);
            let end = ahead.iter().position(|&byte| byte == stop || is_line_end(byte));
            let count = end.unwrap_or(ahead.len());
            sink(&ahead[..count]);
            self.skip(count);
            if end.is_some() || count == 0 {
                return;
            }
        }
    }
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Appends text that is UTF-8 where it can be and Windows-1252 (a superset of Latin-1) elsewhere,
/// so files joined from many sources read correctly.
pub fn decode_into(text: &mut String, bytes: &[u8]) {
    if let Ok(valid) = str::from_utf8(bytes) {
        return text.push_str(valid);
    }
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        if !chunk.invalid().is_empty() {
            text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
        }
    }
}
