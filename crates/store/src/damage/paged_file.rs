//! An SQLite file as numbered pages, whatever state its header is in. See "Database File Format" in
//! SQLite's manual.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

use super::btree::{Node, Pages, unsigned};
use crate::files::beside;

const PAGE_SIZES: [usize; 8] = [512, 1024, 2048, 4096, 8192, 16384, 32768, LARGEST_PAGE];
const LARGEST_PAGE: usize = 65536;
const SIGNATURE: &[u8] = b"SQLite format 3\0";
const LOG_SIGNATURE: &[u8] = b"\x37\x7f\x06";
const LOG_HEADER: usize = 32;
const FRAME_HEADER: usize = 24;

/// Fills the buffer from an offset, as far as it can.
type ReadAt<'a> = Box<dyn Fn(u64, &mut [u8]) + 'a>;

pub struct Bytes<'a> {
    pub size: u64,
    pub read_at: ReadAt<'a>,
}

impl Bytes<'_> {
    fn of_file(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        let read_at = Box::new(move |offset, mut into: &mut [u8]| {
            let mut part = (&file).take(into.len() as u64);
            _ = (&file).seek(SeekFrom::Start(offset)).and_then(|_| io::copy(&mut part, &mut into));
        });
        Ok(Self { size, read_at })
    }

    /// What the disk cannot give reads as zeros.
    fn at(&self, offset: u64, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        (self.read_at)(offset, &mut bytes);
        bytes
    }

    /// The size at which most pages make sense. The header's word only settles a tie.
    fn page_size(&self) -> usize {
        let mut sound = PAGE_SIZES.map(|size| (0, size));
        for offset in (0..self.size).step_by(LARGEST_PAGE) {
            let block = self.at(offset, LARGEST_PAGE);
            for (count, size) in &mut sound {
                let nodes = block.chunks(*size).filter_map(|page| Node::of(page, false));
                *count += nodes.filter(Node::fills_its_page).count();
            }
        }
        let stated = unsigned(&self.at(16, 2)) as usize;
        sound.into_iter().max_by_key(|&(count, size)| (count, size == stated)).map_or(0, |it| it.1)
    }
}

/// The write-ahead log, and where it holds a newer copy of a page.
struct Log<'a> {
    bytes: Bytes<'a>,
    page_size: usize,
    places: HashMap<u32, u64>,
}

impl<'a> Log<'a> {
    /// Finds the committed frames of its present round.
    fn read(bytes: Bytes<'a>) -> Option<Self> {
        let header = Some(bytes.at(0, LOG_HEADER)).filter(|it| it.starts_with(LOG_SIGNATURE))?;
        let page_size = PAGE_SIZES.into_iter().find(|&it| it as u64 == unsigned(&header[8..12]))?;
        let (mut places, mut pending) = (HashMap::new(), Vec::new());
        let frame_size = FRAME_HEADER + page_size;
        for offset in (LOG_HEADER as u64..).step_by(frame_size) {
            let frame = bytes.at(offset, FRAME_HEADER);
            if offset + frame_size as u64 > bytes.size || frame[8..16] != header[16..24] {
                break;
            }
            pending.push((unsigned(&frame[..4]) as u32, offset + FRAME_HEADER as u64));
            if unsigned(&frame[4..8]) != 0 {
                places.extend(pending.drain(..));
            }
        }
        Some(Self { bytes, page_size, places })
    }
}

pub struct PagedFile<'a> {
    bytes: Bytes<'a>,
    log: Option<Log<'a>>,
    pub page_size: usize,
    /// They are numbered from 1.
    pub pages: u32,
}

impl<'a> PagedFile<'a> {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self::new(Bytes::of_file(path)?, Bytes::of_file(&beside(path, "-wal")).ok()))
    }

    pub fn new(bytes: Bytes<'a>, log: Option<Bytes<'a>>) -> Self {
        let log = log.and_then(Log::read);
        let page_size = log.as_ref().map_or_else(|| bytes.page_size(), |log| log.page_size);
        let stored = bytes.size.div_ceil(page_size as u64) as u32;
        // A garbled frame could name any page.
        let most = |log: &Log| stored.saturating_add(log.places.len() as u32);
        let logged = log.iter().flat_map(|log| log.places.keys().filter(|&&it| it <= most(log)));
        let pages = logged.copied().fold(stored, u32::max);
        Self { bytes, log, page_size, pages }
    }

    fn header_field(&self, offset: usize) -> Option<u32> {
        let header = self.page(1).filter(|page| page.starts_with(SIGNATURE))?;
        Some(unsigned(&header[offset..offset + 4]) as u32)
    }

    pub fn is_cut_short(&self) -> bool {
        const PAGE_COUNT: usize = 28;
        !self.bytes.size.is_multiple_of(self.page_size as u64)
            || self.header_field(PAGE_COUNT).is_some_and(|count| count > self.pages)
    }

    /// The pages that are not in use, which may still hold old rows. None if the list is damaged.
    pub fn free_pages(&self) -> Option<Vec<u32>> {
        const FIRST_TRUNK: usize = 32;
        const FREE_COUNT: usize = 36;
        let count = self.header_field(FREE_COUNT).filter(|&count| count < self.pages)? as usize;
        let (mut free, mut trunk) = (Vec::new(), self.header_field(FIRST_TRUNK)?);
        while trunk != 0 && free.len() < count {
            let page = self.page(trunk)?;
            let mut numbers = page.chunks(4).map(|bytes| unsigned(bytes) as u32);
            free.push(std::mem::replace(&mut trunk, numbers.next()?));
            let leaves = numbers.next()? as usize;
            free.extend(numbers.take(leaves));
        }
        (free.len() == count && trunk == 0).then_some(free)
    }
}

impl Pages for PagedFile<'_> {
    fn count(&self) -> u32 {
        self.pages
    }

    fn page(&self, number: u32) -> Option<Vec<u8>> {
        if let Some((log, &place)) =
            self.log.as_ref().and_then(|log| Some((log, log.places.get(&number)?)))
        {
            return Some(log.bytes.at(place, self.page_size));
        }
        let place = u64::from(number.checked_sub(1)?) * self.page_size as u64;
        (number <= self.pages).then(|| self.bytes.at(place, self.page_size))
    }
}
