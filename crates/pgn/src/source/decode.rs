//! The one place where bytes become text. A file has one encoding: that of its mark, the one that
//! the user names, or else chardetng's guess. encoding_rs does the rest.

use std::{
    collections::VecDeque,
    io::{self, Read},
    str::FromStr,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, UTF_8};

use super::Bytes;
use crate::{FileProblem, error::excerpt};

const BLOCK_BYTES: usize = 256 << 10;
/// The guess is made from this much, counted from the block in which the text stops being ASCII.
const GUESSED_BYTES: usize = 1 << 20;

/// An encoding that the user names, in place of the guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = FileProblem;

    fn from_str(name: &str) -> Result<Self, FileProblem> {
        let spellings = [name.into(), name.replace('_', "-"), name.replace(['-', '_'], "")];
        let known =
            |label: &String| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let unknown = || FileProblem::UnknownEncoding { name: excerpt(name) };
        spellings.iter().find_map(known).map(Self).ok_or_else(unknown)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The first character beyond ASCII, in an encoding that was guessed.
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
    /// None while the text is ASCII, which reads alike in every encoding that can be guessed.
    decoder: Option<encoding_rs::Decoder>,
}

fn guess(bytes: &[u8], is_whole: bool) -> &'static encoding_rs::Encoding {
    // chardetng says the same of valid UTF-8, but tries every other encoding first.
    if str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none()) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    detector.guess(None, Utf8Detection::Deny)
}

impl<'a> Decoder<'a> {
    pub fn new(source: Bytes<'a>, named: Option<Encoding>) -> Self {
        // Such a decoder follows a mark, if there is one.
        Self { source, decoder: named.map(|Encoding(encoding)| encoding.new_decoder()) }
    }

    fn read_more(&mut self, most: usize, block: &mut Vec<u8>) -> io::Result<usize> {
        self.source.by_ref().take(most as u64).read_to_end(block)
    }

    /// Appends more text, and gives the number of bytes read: 0 at the end. What came before an
    /// error is appended too.
    pub fn read(&mut self, text: &mut Text) -> io::Result<usize> {
        let mut block = Vec::new();
        let mut read = self.read_more(BLOCK_BYTES, &mut block);
        if self.decoder.is_none() && !block.is_ascii() {
            read =
                read.and_then(|_| self.read_more(GUESSED_BYTES, &mut block)).map(|_| block.len());
            let marked = encoding_rs::Encoding::for_bom(&block).map(|(encoding, _)| encoding);
            let is_whole = read.is_ok() && block.len() < GUESSED_BYTES;
            let encoding = marked.unwrap_or_else(|| guess(&block, is_whole));
            if marked.is_none() && encoding != UTF_8 {
                let at = text.string.len() + encoding_rs::Encoding::ascii_valid_up_to(&block);
                text.doubts.push_back((at, Doubt::Guessed(encoding.name())));
            }
            self.decoder = Some(encoding.new_decoder());
        }
        match &mut self.decoder {
            Some(decoder) => text.append(decoder, &block, !matches!(read, Ok(1..))),
            None => text.append(&mut UTF_8.new_decoder(), &block, true),
        }
        read
    }
}
