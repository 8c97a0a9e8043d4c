//! From a file to its texts: one for a plain or compressed file, and one for each member of a zip
//! archive.

mod decode;
mod zip;
mod zstd;

use std::{
    io::{self, BufReader, Cursor, Read, Seek},
    iter,
};

use bzip2::read::MultiBzDecoder;
pub use decode::{Decoder, Doubt, Encoding, Text};
use flate2::read::MultiGzDecoder;

use crate::limits;

/// Enough of a file to tell its format.
const HEAD_BYTES: u64 = 262;
/// A download may be compressed once more on its way.
const MOST_LAYERS: usize = 2;

pub type Bytes<'a> = Box<dyn Read + Send + 'a>;

trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

enum Access<'a> {
    File(Box<dyn Seekable + 'a>),
    Stream(Bytes<'a>),
}

/// The bytes of a file to import.
pub struct Source<'a>(io::Result<Access<'a>>);

/// One text of a file.
pub enum Part<'a> {
    Text {
        member: Option<String>,
        bytes: io::Result<Bytes<'a>>,
    },
    /// Says which members of an archive were not read.
    PassedOver(String),
}

pub type Parts<'a> = Box<dyn Iterator<Item = Part<'a>> + Send + 'a>;

impl<'a> Source<'a> {
    /// A file, or the reason why it cannot be opened.
    pub fn file(opened: io::Result<impl Read + Seek + Send + 'a>) -> Self {
        Self(opened.map(|file| Access::File(Box::new(file))))
    }

    /// Bytes that can be read only once, such as those of a pipe.
    pub fn stream(bytes: impl Read + Send + 'a) -> Self {
        Self(Ok(Access::Stream(Box::new(bytes))))
    }

    pub(crate) fn parts(self) -> Parts<'a> {
        self.0.and_then(Access::parts).unwrap_or_else(|error| whole(Err(error)))
    }
}

impl<'a> Access<'a> {
    fn parts(self) -> io::Result<Parts<'a>> {
        let (head, rest): (_, Bytes) = match self {
            Self::Stream(mut bytes) => (read_head(&mut bytes)?, bytes),
            Self::File(mut file) => {
                // A named pipe is opened as a file, but has no length.
                let length =
                    file.seek(io::SeekFrom::End(0)).and_then(|end| file.rewind().map(|()| end));
                let head = read_head(&mut file)?;
                match length {
                    Ok(length) if length > limits::FILE_BYTES => return Err(too_large()),
                    Ok(_) if zip::begins(&head) => return zip::members(file),
                    _ => (head, Box::new(file)),
                }
            }
        };
        let is_zip = zip::begins(&head);
        let bytes = Cursor::new(head).chain(rest);
        if is_zip {
            zip::members(Box::new(hold(bytes)?))
        } else {
            Ok(whole(unpack(Box::new(bytes))))
        }
    }
}

fn whole(bytes: io::Result<Bytes<'_>>) -> Parts<'_> {
    Box::new(iter::once(Part::Text { member: None, bytes }))
}

fn read_head(bytes: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    bytes.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(head)
}

/// A zip archive's table of contents is at its end.
fn hold(stream: impl Read) -> io::Result<Cursor<Vec<u8>>> {
    let mut bytes = Vec::new();
    if stream.take(limits::PIPED_ZIP_BYTES + 1).read_to_end(&mut bytes)? as u64
        > limits::PIPED_ZIP_BYTES
    {
        let limit = limits::PIPED_ZIP_BYTES >> 20;
        return Err(refusal(format!("a zip archive of over {limit} MiB must be given as a file")));
    }
    Ok(Cursor::new(bytes))
}

pub fn refusal(message: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message.into())
}

pub fn too_large() -> io::Error {
    refusal(format!("the file holds more than {} GiB", limits::FILE_BYTES >> 30))
}

/// Names the format in a decompressor's errors, which are terse.
struct Unpacking<R> {
    format: &'static str,
    bytes: R,
}

fn unpacking<'a>(format: &'static str, bytes: impl Read + Send + 'a) -> Bytes<'a> {
    Box::new(Unpacking { format, bytes })
}

impl<R: Read> Read for Unpacking<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer).map_err(|cause| match cause.kind() {
            io::ErrorKind::Interrupted => cause,
            io::ErrorKind::FileTooLarge => refusal(cause.to_string()),
            io::ErrorKind::UnexpectedEof => {
                refusal(format!("the {} file is cut short", self.format))
            }
            _ => refusal(format!("the {} file is cut short or damaged ({cause})", self.format)),
        })
    }
}

/// An error that waits until what came before it has been read.
struct Broken(Option<io::Error>);

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

/// Takes off any compression, and refuses by name the files that people pick by mistake.
fn unpack(mut bytes: Bytes<'_>) -> io::Result<Bytes<'_>> {
    for _ in 0..=MOST_LAYERS {
        let mut head = Vec::new();
        if let Err(error) = bytes.by_ref().take(HEAD_BYTES).read_to_end(&mut head) {
            bytes = Box::new(Broken(Some(error)));
        }
        let packed = Cursor::new(head.clone()).chain(bytes);
        bytes = match head[..] {
            [0x1F, 0x8B, ..] => unpacking("gzip", MultiGzDecoder::new(packed)),
            [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, ..] => {
                unpacking("bzip2", MultiBzDecoder::new(packed))
            }
            [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
                unpacking("zstd", zstd::Frames::new(BufReader::new(packed)))
            }
            _ => {
                return match other_format(&head) {
                    Some(format) => Err(refusal(format!("the file is {format}"))),
                    None => Ok(Box::new(packed)),
                };
            }
        };
    }
    Err(refusal(format!("the file is compressed more than {MOST_LAYERS} times over")))
}

fn other_format(head: &[u8]) -> Option<&'static str> {
    Some(match head {
        _ if zip::begins(head) => "a zip archive within an archive; unpack the outer one first",
        [b'7', b'z', 0xBC, 0xAF, ..] => "a 7z archive; unpack it first",
        [b'R', b'a', b'r', b'!', 0x1A, ..] => "a RAR archive; unpack it first",
        [0xFD, b'7', b'z', b'X', b'Z', ..] => "compressed with xz; unpack it first",
        [.., 0, b'u', b's', b't', b'a', b'r'] => "a tar archive; unpack it first",
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "UTF-32 text; save it as UTF-8",
        [b'%', b'P', b'D', b'F', b'-', ..] => "a PDF document, not PGN",
        [b'{', b'\\', b'r', b't', b'f', ..] => "rich text; save it as plain text",
        _ if head.starts_with(b"SQLite format 3\0") => "a database, not PGN",
        _ => return None,
    })
}
