//! A message on the wire: its length in four bytes, and then its text, deflated. A table's view
//! would otherwise take seven packets, each of them encrypted and relayed by itself.

use std::io::{self, Read};

use flate2::{
    Compression,
    bufread::{DeflateDecoder, DeflateEncoder},
};
use tokio_util::{
    bytes::BytesMut,
    codec::{Decoder, Encoder, LengthDelimitedCodec},
};

pub fn encode(text: &str) -> io::Result<BytesMut> {
    let (mut deflated, mut frame) = (Vec::new(), BytesMut::new());
    DeflateEncoder::new(text.as_bytes(), Compression::default()).read_to_end(&mut deflated)?;
    LengthDelimitedCodec::new().encode(&deflated[..], &mut frame)?;
    Ok(frame)
}

pub struct Frames(LengthDelimitedCodec);

impl Frames {
    /// The limit holds for a frame, and for its text.
    pub fn up_to(bytes: usize) -> Self {
        Self(LengthDelimitedCodec::builder().max_frame_length(bytes).new_codec())
    }
}

impl Decoder for Frames {
    type Item = String;
    type Error = io::Error;

    fn decode(&mut self, bytes: &mut BytesMut) -> io::Result<Option<String>> {
        let Some(frame) = self.0.decode(bytes)? else { return Ok(None) };
        let most = self.0.max_frame_length();
        let text = io::read_to_string(DeflateDecoder::new(&frame[..]).take(most as u64 + 1))?;
        if text.len() > most { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(Some(text)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_come_back_whole_however_the_bytes_arrive() {
        let texts = ["", "Köhler\n♞", &"e2e4 ".repeat(200)];
        let (mut frames, mut arrived, mut heard) = (Frames::up_to(1000), BytesMut::new(), vec![]);
        for byte in texts.iter().flat_map(|text| encode(text).unwrap()) {
            arrived.extend([byte]);
            heard.extend(frames.decode(&mut arrived).unwrap());
        }
        assert_eq!(heard, texts);
    }

    #[test]
    fn a_small_frame_cannot_hold_a_text_past_the_limit() {
        let mut frame = encode(&" ".repeat(1001)).unwrap();
        assert!(frame.len() < 100 && Frames::up_to(1000).decode(&mut frame).is_err());
    }
}
