//! The one place where bytes become text: encoding_rs decodes, and chardetng guesses.
//!
//! Files are often joined from several sources, so the guess is made for each game.

use std::{
    collections::VecDeque,
    io::{self, Read},
    ops::Range,
    str::FromStr,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, UTF_8};

use super::Bytes;
use crate::error::excerpt;

const BLOCK_BYTES: usize = 256 << 10;
/// A game with fewer bytes beyond ASCII gives too little to go by, and is judged with its like.
const TELLING_BYTES: usize = 8;
/// Where Windows-1252 has its symbols.
const SYMBOLS: Range<u8> = 0xA0..0xC0;

/// An encoding that the user names, in place of the guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let spellings = [name.into(), name.replace('_', "-"), name.replace(['-', '_'], "")];
        let known =
            |label: &String| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        spellings.iter().find_map(known).map(Self).ok_or_else(|| {
            format!(
                "`{}` is not an encoding such as utf-8, utf-16le or windows-1251",
                excerpt(name)
            )
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The first use of an encoding that was guessed.
    Guessed(&'static str),
    /// Bytes that mean nothing in that encoding.
    Undecodable(&'static str),
}

#[derive(Default)]
pub struct Text {
    pub string: String,
    /// Each with its offset in the string.
    pub doubts: VecDeque<(usize, Doubt)>,
}

impl Text {
    fn append(&mut self, decoder: &mut encoding_rs::Decoder, mut bytes: &[u8], last: bool) {
        loop {
            self.string.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(BLOCK_BYTES));
            let (result, read) =
                decoder.decode_to_string_without_replacement(bytes, &mut self.string, last);
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => {
                    let doubt = Doubt::Undecodable(decoder.encoding().name());
                    self.doubts.push_back((self.string.len(), doubt));
                    self.string.push(char::REPLACEMENT_CHARACTER);
                }
            }
        }
    }
}

pub struct Decoder<'a> {
    source: Bytes<'a>,
    undecoded: Vec<u8>,
    /// For the rest of the file, once the user or a UTF-16 mark has named its encoding.
    named: Option<encoding_rs::Decoder>,
    /// Has seen every 8-bit game so far that tells little by itself.
    pooled: Box<EncodingDetector>,
    guessed: Vec<&'static encoding_rs::Encoding>,
}

fn has_wide_mark(bytes: &[u8]) -> bool {
    encoding_rs::Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// Roughly the games of a block, up to any UTF-16. The last may go on in the next block.
fn games(block: &[u8]) -> Vec<Range<usize>> {
    let (mut games, mut start, mut at, mut after_tag) = (Vec::new(), 0, 0, false);
    let lines = block.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    for line in lines.take_while(|line| !has_wide_mark(line)) {
        let words = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line).trim_ascii_start();
        let is_tag = matches!(words, [b'[', b'A'..=b'Z', ..]);
        if at > start && !after_tag && (is_tag || words.starts_with(b"1.")) {
            games.push(start..at);
            start = at;
        }
        after_tag = is_tag || (after_tag && words.is_empty());
        at += line.len();
    }
    games.push(start..at);
    games
}

/// A few broken characters among many whole ones are damage, not another encoding.
fn is_utf_8(game: &[u8]) -> bool {
    let whole = |text: &str| text.chars().filter(|symbol| !symbol.is_ascii()).count();
    let broken = || game.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    str::from_utf8(game).is_ok()
        || game.utf8_chunks().map(|chunk| whole(chunk.valid())).sum::<usize>() > 2 * broken()
}

/// Where a game that is too long to wait for can be cut. No encoding has a space within a
/// character, and UTF-8 has only bytes from 80 to BF there.
fn whole_characters(bytes: &[u8]) -> usize {
    let last = |begins: fn(&u8) -> bool| bytes.iter().rposition(begins).filter(|&at| at > 0);
    let utf_8_start = || last(|byte| !(0x80..0xC0).contains(byte));
    last(u8::is_ascii_whitespace).or_else(utf_8_start).unwrap_or(bytes.len())
}

fn detector() -> Box<EncodingDetector> {
    Box::new(EncodingDetector::new(Iso2022JpDetection::Deny))
}

/// The words that can tell a language. Signs and figurines, as in `e5±` and `¤f3`, would mislead.
fn evidence(game: &[u8]) -> Vec<u8> {
    let is_notation = |word: &[u8]| {
        word.iter().all(|byte| byte.is_ascii() || SYMBOLS.contains(byte))
            && (word.iter().any(u8::is_ascii_digit) || !word.iter().any(u8::is_ascii_alphabetic))
    };
    let words = game.split_inclusive(u8::is_ascii_whitespace);
    words.filter(|word| !word.is_ascii() && !is_notation(word)).flatten().copied().collect()
}

impl<'a> Decoder<'a> {
    pub fn new(source: Bytes<'a>, named: Option<Encoding>) -> Self {
        let named = named.map(|Encoding(encoding)| encoding.new_decoder());
        Self { source, undecoded: Vec::new(), named, pooled: detector(), guessed: Vec::new() }
    }

    /// Appends more text, and gives the number of bytes read: 0 at the end. What came before an
    /// error is appended too.
    pub fn read(&mut self, text: &mut Text) -> io::Result<usize> {
        let mut block = std::mem::take(&mut self.undecoded);
        let read = self.source.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut block);
        let last = !matches!(read, Ok(1..));
        let done = if self.named.is_none() { self.guess(&block, last, text) } else { 0 };
        match &mut self.named {
            Some(decoder) => text.append(decoder, &block[done..], last),
            None => self.undecoded = block.split_off(done),
        }
        read
    }

    /// Decodes the whole games of a block, and gives their length.
    fn guess(&mut self, block: &[u8], last: bool, text: &mut Text) -> usize {
        let mut games = games(block);
        let end = games.last().map_or(0, |game| game.end);
        if end < block.len() {
            // This decoder follows the mark that it meets first.
            self.named = Some(UTF_8.new_decoder());
        } else if !last
            && let Some(unfinished) = games.pop()
            && unfinished.len() > BLOCK_BYTES
        {
            games.push(unfinished.start..unfinished.start + whole_characters(&block[unfinished]));
        }
        let own: Vec<_> = games.iter().map(|game| self.judge(&block[game.clone()])).collect();
        for (game, own) in games.iter().zip(own) {
            let (bytes, start) = (&block[game.clone()], text.string.len());
            let encoding = own.unwrap_or_else(|| self.pooled.guess(None, Utf8Detection::Deny));
            if encoding != UTF_8 && !self.guessed.contains(&encoding) {
                self.guessed.push(encoding);
                let at = start + encoding_rs::Encoding::ascii_valid_up_to(bytes);
                text.doubts.push_back((at, Doubt::Guessed(encoding.name())));
            }
            text.append(&mut encoding.new_decoder_without_bom_handling(), bytes, true);
        }
        games.last().map_or(0, |game| game.end)
    }

    /// A game's encoding, unless that is left to the pool.
    fn judge(&mut self, game: &[u8]) -> Option<&'static encoding_rs::Encoding> {
        if is_utf_8(game) {
            return Some(UTF_8);
        }
        let words = evidence(game);
        if words.iter().filter(|byte| !byte.is_ascii()).count() < TELLING_BYTES {
            self.pooled.feed(&words, false);
            return None;
        }
        let mut alone = detector();
        alone.feed(&words, false);
        Some(alone.guess(None, Utf8Detection::Deny))
    }
}
