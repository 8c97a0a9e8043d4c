//! Turns a UTF-16 file into UTF-8, as far as any 8-bit text that was appended to it.

use std::io::{self, Cursor, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE};

/// Both are even, so that a block never begins within a code unit.
const BLOCK: usize = 64 << 10;
const HELD_BACK: usize = 1 << 10;

/// What 8-bit PGN holds near its start. As UTF-16, each is a jumble that no language writes.
const SIGNS_OF_8_BITS: [&[u8]; 3] = [b"[Event ", b"[White ", b"1. "];

/// UTF-16 shows itself by its mark, or else by the zero half of each ASCII character.
pub fn detect(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half| head.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let most = head.len() / 4;
    match head {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if zeros(1) > most && zeros(0) <= most / 4 => Some(UTF_16LE),
        _ if zeros(0) > most && zeros(1) <= most / 4 => Some(UTF_16BE),
        _ => None,
    }
}

/// Where 8-bit text begins: after the last code unit before its sign that has a zero half.
fn start_of_8_bits(bytes: &[u8]) -> Option<usize> {
    let is_sign = |at: &usize| SIGNS_OF_8_BITS.iter().any(|sign| bytes[*at..].starts_with(sign));
    let sign = (0..bytes.len()).filter(|&at| matches!(bytes[at], b'[' | b'1')).find(is_sign)?;
    Some(bytes[..sign].iter().rposition(|&byte| byte == 0).map_or(0, |zero| (zero + 2) & !1))
}

pub struct Utf16<R> {
    source: R,
    /// None once the UTF-16 has ended.
    decoder: Option<Decoder>,
    undecoded: Vec<u8>,
    ready: Cursor<Vec<u8>>,
}

impl<R: Read> Utf16<R> {
    pub fn new(source: R, encoding: &'static Encoding) -> Self {
        let decoder = Some(encoding.new_decoder_with_bom_removal());
        Self { source, decoder, undecoded: Vec::new(), ready: Cursor::default() }
    }

    fn decode_block(&mut self, mut decoder: Decoder) -> io::Result<()> {
        let bytes = &mut self.undecoded;
        let read = self.source.by_ref().take(BLOCK as u64).read_to_end(bytes)?;
        let end = start_of_8_bits(bytes).or((read < BLOCK).then_some(bytes.len()));
        let count = end.unwrap_or_else(|| bytes.len() - HELD_BACK);
        // Two bytes give at most three, and the block before may have left half a character.
        let mut text = String::with_capacity(2 * count + 16);
        _ = decoder.decode_to_string(&bytes[..count], &mut text, end.is_some());
        bytes.drain(..count);
        self.ready = Cursor::new(text.into_bytes());
        match end {
            Some(_) => self.ready.get_mut().append(bytes),
            None => self.decoder = Some(decoder),
        }
        Ok(())
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.position() == self.ready.get_ref().len() as u64 {
            let Some(decoder) = self.decoder.take() else { return self.source.read(buffer) };
            self.decode_block(decoder)?;
        }
        self.ready.read(buffer)
    }
}
