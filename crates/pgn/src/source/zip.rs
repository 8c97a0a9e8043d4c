//! The members of a zip archive that hold games.
//!
//! The `zip` crate finds them. Its own readers borrow the archive, so they could not be kept from
//! one step of an import to the next.

use std::{
    io::{self, BufReader, Read, SeekFrom},
    sync::{Arc, Mutex, PoisonError},
};

use bzip2::read::MultiBzDecoder;
use flate2::{CrcReader, read::DeflateDecoder};
use zip::{CompressionMethod, ZipArchive, result::ZipResult};

use super::{Bytes, Part, Parts, Seekable, refusal, too_large, unpack, unpacking, zstd};
use crate::{error::excerpt, limits};

pub fn begins(head: &[u8]) -> bool {
    matches!(head, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

type Shared<'a> = Arc<Mutex<Box<dyn Seekable + 'a>>>;

/// The archive from some place on.
struct Tail<'a> {
    archive: Shared<'a>,
    at: u64,
}

impl Read for Tail<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        archive.seek(SeekFrom::Start(self.at))?;
        archive.read(buffer).inspect(|&count| self.at += count as u64)
    }
}

struct Verified<'a> {
    bytes: CrcReader<Bytes<'a>>,
    checksum: u32,
}

impl Read for Verified<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.bytes.read(buffer)? {
            0 if !buffer.is_empty() && self.bytes.crc().sum() != self.checksum => {
                Err(io::Error::other("its checksum is wrong"))
            }
            count => Ok(count),
        }
    }
}

struct Member {
    name: String,
    start: u64,
    packed_bytes: u64,
    bytes: u64,
    method: CompressionMethod,
    checksum: u32,
    encrypted: bool,
}

impl Member {
    fn open<'a>(&self, archive: Shared<'a>) -> io::Result<Bytes<'a>> {
        if self.encrypted {
            return Err(refusal("the zip archive has a password; unpack it first"));
        }
        let packed = Tail { archive, at: self.start }.take(self.packed_bytes);
        let bytes: Bytes = match self.method {
            CompressionMethod::STORE => Box::new(packed),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed)),
            CompressionMethod::BZIP2 => Box::new(MultiBzDecoder::new(packed)),
            CompressionMethod::ZSTD => Box::new(zstd::Frames::new(BufReader::new(packed))),
            _ => return Err(refusal("the zip archive is packed in a rare way; unpack it first")),
        };
        unpack(unpacking("zip", Verified { bytes: CrcReader::new(bytes), checksum: self.checksum }))
    }
}

/// Every file of the archive, but for those in which macOS keeps icons and the like.
fn list(archive: &mut Box<dyn Seekable + '_>) -> ZipResult<Vec<Member>> {
    let mut archive = ZipArchive::new(BufReader::new(archive))?;
    let mut members = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index)?;
        let name = file.name()?.replace(char::is_control, " ");
        if file.is_file() && !name.rsplit('/').next().is_some_and(|last| last.starts_with("._")) {
            members.push(Member {
                name,
                start: file.data_start().unwrap_or_default(),
                packed_bytes: file.compressed_size(),
                bytes: file.size(),
                method: file.compression(),
                checksum: file.crc32(),
                encrypted: file.encrypted(),
            });
        }
    }
    Ok(members)
}

/// The members that are named as PGN or, if none is, all.
pub fn members<'a>(mut archive: Box<dyn Seekable + 'a>) -> io::Result<Parts<'a>> {
    let all = list(&mut archive)
        .map_err(|cause| refusal(format!("the zip file is cut short or damaged ({cause})")))?;
    let (mut chosen, mut others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|member| member.name.to_lowercase().contains(".pgn"));
    if chosen.is_empty() {
        chosen.append(&mut others);
    }
    if chosen.iter().fold(0, |sum, member| member.bytes.saturating_add(sum)) > limits::FILE_BYTES {
        return Err(too_large());
    }
    let passed_over = match &others[..] {
        [] if chosen.is_empty() => Some("the zip archive is empty".into()),
        [] => None,
        [only] => {
            Some(format!("`{}` is not named as PGN, and was passed over", excerpt(&only.name)))
        }
        [first, more @ ..] => Some(format!(
            "`{}` and {} more are not named as PGN, and were passed over",
            excerpt(&first.name),
            more.len()
        )),
    };
    let archive = Arc::new(Mutex::new(archive));
    let text = move |member: Member| Part::Text {
        bytes: member.open(archive.clone()),
        member: Some(member.name),
    };
    Ok(Box::new(chosen.into_iter().map(text).chain(passed_over.map(Part::PassedOver))))
}
