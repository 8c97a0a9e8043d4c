//! The members of a zip archive that hold games.
//!
//! The `zip` crate finds them. Its own readers borrow the archive, so they could not be kept from
//! one step of an import to the next.

use std::{
    io::{self, BufReader, Read, Seek, SeekFrom},
    sync::{Arc, Mutex, PoisonError},
};

use bzip2::read::MultiBzDecoder;
use flate2::{CrcReader, read::DeflateDecoder};
use zip::{CompressionMethod, ZipArchive, result::ZipResult};

use super::{Bytes, Part, Parts, Seekable, damaged, refusal, too_large, unpack, unpacking, zstd};
use crate::{FileProblem, error::excerpt, limits};

pub fn begins(head: &[u8]) -> bool {
    matches!(head, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// Seeks by steps. A buffered file keeps its buffer over a short step, but drops it at any other
/// seek, and would be read many times over.
struct Archive<'a> {
    file: Box<dyn Seekable + 'a>,
    at: u64,
}

impl Read for Archive<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&count| self.at += count as u64)
    }
}

impl Seek for Archive<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let place = match to {
            SeekFrom::Start(place) => Some(place),
            SeekFrom::Current(step) => self.at.checked_add_signed(step),
            SeekFrom::End(_) => return self.file.seek(to).inspect(|&place| self.at = place),
        };
        let step = place.and_then(|place| place.checked_signed_diff(self.at));
        let (place, step) = place.zip(step).ok_or(io::ErrorKind::InvalidInput)?;
        self.file.seek_relative(step)?;
        self.at = place;
        Ok(place)
    }
}

type Shared<'a> = Arc<Mutex<Archive<'a>>>;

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
            return Err(refusal(FileProblem::ZipHasPassword));
        }
        let packed = Tail { archive, at: self.start }.take(self.packed_bytes);
        let bytes: Bytes = match self.method {
            CompressionMethod::STORE => Box::new(packed),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed)),
            CompressionMethod::BZIP2 => Box::new(MultiBzDecoder::new(packed)),
            CompressionMethod::ZSTD => Box::new(zstd::Frames::new(BufReader::new(packed))),
            _ => return Err(refusal(FileProblem::ZipPackedRarely)),
        };
        unpack(unpacking("zip", Verified { bytes: CrcReader::new(bytes), checksum: self.checksum }))
    }
}

/// Every file of the archive, but for those in which macOS keeps icons and the like.
fn list(archive: &mut Archive) -> ZipResult<Vec<Member>> {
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
pub fn members<'a>(mut file: Box<dyn Seekable + 'a>) -> io::Result<Parts<'a>> {
    let mut archive = Archive { at: file.stream_position()?, file };
    let all = list(&mut archive).map_err(|cause| damaged("zip", cause))?;
    let (mut chosen, mut others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|member| member.name.to_lowercase().contains(".pgn"));
    if chosen.is_empty() {
        chosen.append(&mut others);
    }
    if chosen.iter().fold(0, |sum, member| member.bytes.saturating_add(sum)) > limits::FILE_BYTES {
        return Err(too_large());
    }
    let passed_over = match &others[..] {
        [] if chosen.is_empty() => Some(FileProblem::EmptyZip),
        [] => None,
        [only] => Some(FileProblem::MemberPassedOver { name: excerpt(&only.name) }),
        [first, more @ ..] => Some(FileProblem::MembersPassedOver {
            name: excerpt(&first.name),
            more: more.len() as u32,
        }),
    };
    let archive = Arc::new(Mutex::new(archive));
    let text = move |member: Member| Part::Text {
        bytes: member.open(archive.clone()),
        member: Some(member.name),
    };
    Ok(Box::new(chosen.into_iter().map(text).chain(passed_over.map(Part::PassedOver))))
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use zip::{ZipWriter, write::SimpleFileOptions};

    use super::*;

    struct Counted<'a>(Cursor<&'a [u8]>, &'a mut usize);

    impl Read for Counted<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer).inspect(|count| *self.1 += count)
        }
    }

    impl Seek for Counted<'_> {
        fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
            self.0.seek(to)
        }
    }

    #[test]
    fn a_buffered_archive_is_read_once_to_list_it_and_once_to_unpack_it() {
        const TEXT_BYTES: usize = 8 << 20;
        for count in [1, 1024] {
            let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
            for number in 0..count {
                writer.start_file(format!("{number}.pgn"), SimpleFileOptions::default()).unwrap();
                writer.write_all(&vec![b' '; TEXT_BYTES / count]).unwrap();
            }
            let packed = writer.finish().unwrap().into_inner();
            let (mut read, mut unpacked) = (0, 0);
            let file = BufReader::with_capacity(1 << 20, Counted(Cursor::new(&packed), &mut read));
            for part in members(Box::new(file)).unwrap() {
                let Part::Text { bytes, .. } = part else { panic!("a member was passed over") };
                unpacked += io::copy(&mut bytes.unwrap(), &mut io::sink()).unwrap();
            }
            assert_eq!(unpacked, TEXT_BYTES as u64);
            assert!(read < packed.len() * 5 / 2, "{read} of {} bytes", packed.len());
        }
    }
}
