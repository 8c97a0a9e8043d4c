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

use crate::{FileProblem, limits, problem::OtherFormat};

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
    PassedOver(FileProblem),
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
        let mib = (limits::PIPED_ZIP_BYTES >> 20) as u32;
        return Err(refusal(FileProblem::PipedZipTooLarge { mib }));
    }
    Ok(Cursor::new(bytes))
}

pub fn refusal(problem: FileProblem) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, problem)
}

pub fn too_large() -> io::Error {
    refusal(FileProblem::TooLarge { gib: (limits::FILE_BYTES >> 30) as u32 })
}

fn damaged(format: &str, cause: impl ToString) -> io::Error {
    refusal(FileProblem::Damaged { format: format.into(), detail: cause.to_string() })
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
            io::ErrorKind::Interrupted | io::ErrorKind::FileTooLarge => cause,
            io::ErrorKind::UnexpectedEof => {
                refusal(FileProblem::CutShort { format: self.format.into() })
            }
            _ => damaged(self.format, cause),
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
                    Some(format) => Err(refusal(FileProblem::OtherFormat { format })),
                    None => Ok(Box::new(packed)),
                };
            }
        };
    }
    Err(refusal(FileProblem::PackedTooOften { most: MOST_LAYERS as u32 }))
}

fn other_format(head: &[u8]) -> Option<OtherFormat> {
    Some(match head {
        _ if zip::begins(head) => OtherFormat::InnerZip,
        [b'7', b'z', 0xBC, 0xAF, ..] => OtherFormat::SevenZip,
        [b'R', b'a', b'r', b'!', 0x1A, ..] => OtherFormat::Rar,
        [0xFD, b'7', b'z', b'X', b'Z', ..] => OtherFormat::Xz,
        [.., 0, b'u', b's', b't', b'a', b'r'] => OtherFormat::Tar,
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => OtherFormat::WideText,
        [b'%', b'P', b'D', b'F', b'-', ..] => OtherFormat::Pdf,
        [b'{', b'\\', b'r', b't', b'f', ..] => OtherFormat::RichText,
        _ if head.starts_with(b"SQLite format 3\0") => OtherFormat::Database,
        _ => return None,
    })
}
