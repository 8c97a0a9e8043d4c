//! A zstd file as one stream. Lichess's are many frames, with frames to skip between them.

use std::io::{self, BufRead, Read};

use ruzstd::decoding::{
    BlockDecodingStrategy, FrameDecoder,
    errors::{FrameDecoderError, ReadFrameHeaderError},
};

use crate::FileProblem;

pub struct Frames<R> {
    packed: R,
    frame: FrameDecoder,
}

impl<R: BufRead> Frames<R> {
    pub fn new(packed: R) -> Self {
        Self { packed, frame: FrameDecoder::new() }
    }

    /// Checks the frame that has ended, and begins the next. False at the end of the file.
    fn next_frame(&mut self) -> io::Result<bool> {
        let written = self.frame.get_checksum_from_data();
        if written.is_some() && written != self.frame.get_calculated_checksum() {
            return Err(io::Error::other("its checksum is wrong"));
        }
        while !self.packed.fill_buf()?.is_empty() {
            match self.frame.reset(&mut self.packed) {
                Ok(()) => return Ok(true),
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => _ = io::copy(&mut (&mut self.packed).take(length.into()), &mut io::sink())?,
                Err(FrameDecoderError::WindowSizeTooBig { requested, max }) => {
                    let [mib, most] = [requested, max].map(|bytes| (bytes >> 20) as u32);
                    let advice = FileProblem::WindowTooLarge { mib, most };
                    return Err(io::Error::new(io::ErrorKind::FileTooLarge, advice));
                }
                Err(error) => return Err(io::Error::other(error)),
            }
        }
        Ok(false)
    }
}

impl<R: BufRead> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.can_collect() == 0 {
            if !self.frame.is_finished() {
                let one_block = BlockDecodingStrategy::UptoBlocks(1);
                self.frame.decode_blocks(&mut self.packed, one_block).map_err(io::Error::other)?;
            } else if !self.next_frame()? {
                return Ok(0);
            }
        }
        self.frame.read(buffer)
    }
}
