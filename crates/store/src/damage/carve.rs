//! Reads the rows of an SQLite file page by page. It needs no header, schema or intact tree, any
//! of which SQLite itself gives up without. See "Database File Format" in SQLite's manual.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

use rusqlite::types::Value;

use crate::{error::Result, files::beside};

/// SQLite's default, which the store never changes.
const PAGE: usize = 4096;
const TABLE_LEAF: u8 = 0x0D;
const LOG_HEADER: usize = 32;
const FRAME_HEADER: usize = 24;
const LONGEST_ROW: usize = 64 << 20;

pub struct Carver {
    file: File,
    log: Option<File>,
    /// Where the log holds a newer copy of a page.
    logged: HashMap<u32, u64>,
    pages: u32,
}

fn take<'a>(bytes: &mut &'a [u8], count: usize) -> Option<&'a [u8]> {
    bytes.split_off(..count)
}

fn unsigned(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |value, &byte| value << 8 | u64::from(byte))
}

fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | u64::from(byte & 0x7F);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | u64::from(*bytes.split_off_first()?))
}

/// The columns of a record. The store writes no negative number and no fraction.
fn columns(record: &[u8]) -> Option<Vec<Value>> {
    let (mut header, mut body) =
        record.split_at_checked(varint(&mut { record })?.try_into().ok()?)?;
    varint(&mut header)?;
    let mut values = Vec::new();
    while !header.is_empty() {
        values.push(match usize::try_from(varint(&mut header)?).ok()? {
            0 => Value::Null,
            kind @ 1..=6 => {
                Value::Integer(unsigned(take(&mut body, [1, 2, 3, 4, 6, 8][kind - 1])?) as i64)
            }
            kind @ 8..=9 => Value::Integer(kind as i64 - 8),
            kind @ 12.. => {
                Value::Text(String::from_utf8_lossy(take(&mut body, (kind - 12) / 2)?).into())
            }
            _ => return None,
        });
    }
    Some(values)
}

/// The committed frames of the log's present round.
fn index_log(log: &mut File) -> HashMap<u32, u64> {
    let (mut committed, mut pending) = (HashMap::new(), Vec::new());
    let (mut header, mut frame) = ([0; LOG_HEADER], [0; FRAME_HEADER + PAGE]);
    let mut offset = LOG_HEADER;
    _ = log.read_exact(&mut header);
    while log.read_exact(&mut frame).is_ok() && frame[8..16] == header[16..24] {
        pending.push((unsigned(&frame[..4]) as u32, (offset + FRAME_HEADER) as u64));
        if unsigned(&frame[4..8]) != 0 {
            committed.extend(pending.drain(..));
        }
        offset += frame.len();
    }
    committed
}

impl Carver {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let mut log = File::open(beside(path, "-wal")).ok();
        let logged = log.as_mut().map(index_log).unwrap_or_default();
        let pages = file.metadata()?.len().div_ceil(PAGE as u64) as u32;
        Ok(Self { file, log, logged, pages })
    }

    /// A page that the disk cannot give reads as zeros.
    fn page(&mut self, number: u32) -> Vec<u8> {
        let (file, offset) = match (self.logged.get(&number), &mut self.log) {
            (Some(&offset), Some(log)) => (log, offset),
            _ => (&mut self.file, u64::from(number.wrapping_sub(1)) * PAGE as u64),
        };
        let mut page = Vec::with_capacity(PAGE);
        _ = file
            .seek(SeekFrom::Start(offset))
            .and_then(|_| file.take(PAGE as u64).read_to_end(&mut page));
        page.resize(PAGE, 0);
        page
    }

    /// The rowid and columns of the cell that `bytes` begins with.
    fn row(&mut self, mut bytes: &[u8]) -> Option<(i64, Vec<Value>)> {
        const MOST_LOCAL: usize = PAGE - 35;
        const LEAST_LOCAL: usize = (PAGE - 12) * 32 / 255 - 23;
        let length =
            usize::try_from(varint(&mut bytes)?).ok().filter(|&length| length <= LONGEST_ROW)?;
        let rowid = varint(&mut bytes)? as i64;
        if length <= MOST_LOCAL {
            return Some((rowid, columns(take(&mut bytes, length)?)?));
        }
        let local = LEAST_LOCAL + (length - LEAST_LOCAL) % (PAGE - 4);
        let mut record =
            take(&mut bytes, if local <= MOST_LOCAL { local } else { LEAST_LOCAL })?.to_vec();
        let mut next = unsigned(take(&mut bytes, 4)?) as u32;
        while record.len() < length && next != 0 {
            let overflow = self.page(next);
            next = unsigned(&overflow[..4]) as u32;
            record.extend_from_slice(&overflow[4..]);
        }
        Some((rowid, columns(record.get(..length)?)?))
    }

    /// Visits every row of every table that can still be made out.
    pub fn for_each_row(
        &mut self,
        mut visit: impl FnMut(i64, Vec<Value>) -> Result<()>,
    ) -> Result<()> {
        let only_logged: Vec<_> =
            self.logged.keys().copied().filter(|&page| page > self.pages).collect();
        for number in (2..=self.pages).chain(only_logged) {
            let page = self.page(number);
            let cells = if page[0] == TABLE_LEAF { unsigned(&page[3..5]) as usize } else { 0 };
            for pointer in page[8..].chunks_exact(2).take(cells) {
                let cell = page.get(unsigned(pointer) as usize..);
                if let Some((rowid, values)) = cell.and_then(|cell| self.row(cell)) {
                    visit(rowid, values)?;
                }
            }
        }
        Ok(())
    }
}
