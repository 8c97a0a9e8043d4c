//! The pages of SQLite's trees, and the rows in them. Nothing in them is trusted.

use rusqlite::types::Value;

const TABLE_LEAF: u8 = 0x0D;
const TABLE_BRANCH: u8 = 0x05;
const INDEX_LEAF: u8 = 0x0A;
const INDEX_BRANCH: u8 = 0x02;
const FILE_HEADER: usize = 100;

/// Where a long row goes on. Pages are numbered from 1.
pub trait Pages {
    fn count(&self) -> u32;
    fn page(&self, number: u32) -> Option<Vec<u8>>;
}

pub struct Row {
    /// None in an index, and in a table that is stored as one.
    pub rowid: Option<i64>,
    pub values: Vec<Value>,
    /// The further pages that held it.
    pub overflow: Vec<u32>,
}

pub fn unsigned(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |value, &byte| value << 8 | u64::from(byte))
}

fn take<'a>(bytes: &mut &'a [u8], count: usize) -> Option<&'a [u8]> {
    bytes.split_off(..count)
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

fn values(record: &[u8]) -> Option<Vec<Value>> {
    let (mut header, mut body) =
        record.split_at_checked(varint(&mut { record })?.try_into().ok()?)?;
    varint(&mut header)?;
    let mut values = Vec::new();
    while !header.is_empty() {
        values.push(match usize::try_from(varint(&mut header)?).ok()? {
            0 => Value::Null,
            kind @ 1..=6 => {
                let bytes = take(&mut body, [1, 2, 3, 4, 6, 8][kind - 1])?;
                let unused = 64 - 8 * bytes.len();
                Value::Integer((unsigned(bytes) << unused).cast_signed() >> unused)
            }
            7 => Value::Real(f64::from_bits(unsigned(take(&mut body, 8)?))),
            kind @ 8..=9 => Value::Integer(kind as i64 - 8),
            kind @ 12.. => match take(&mut body, (kind - 12) / 2)? {
                bytes if kind % 2 == 0 => Value::Blob(bytes.into()),
                bytes => Value::Text(String::from_utf8_lossy(bytes).into()),
            },
            _ => return None,
        });
    }
    body.is_empty().then_some(values)
}

pub struct Node<'a> {
    page: &'a [u8],
    header: &'a [u8],
    pointers: &'a [u8],
}

impl<'a> Node<'a> {
    /// The file's first page begins with the file's header.
    pub fn of(page: &'a [u8], is_first: bool) -> Option<Self> {
        let mut rest = &page[if is_first { FILE_HEADER } else { 0 }..];
        let header = match rest[0] {
            TABLE_LEAF | INDEX_LEAF => take(&mut rest, 8)?,
            TABLE_BRANCH | INDEX_BRANCH => take(&mut rest, 12)?,
            _ => return None,
        };
        let pointers = take(&mut rest, 2 * unsigned(&header[3..5]) as usize)?;
        Some(Self { page, header, pointers })
    }

    pub fn is_table_leaf(&self) -> bool {
        self.header[0] == TABLE_LEAF
    }

    fn is_branch(&self) -> bool {
        matches!(self.header[0], TABLE_BRANCH | INDEX_BRANCH)
    }

    fn places(&self) -> impl Iterator<Item = usize> {
        self.pointers.chunks(2).map(|pointer| unsigned(pointer) as usize)
    }

    /// Whether it has cells, and they all lie within the page.
    pub fn fills_its_page(&self) -> bool {
        let content = unsigned(&self.header[5..7]) as usize..self.page.len();
        !self.pointers.is_empty() && self.places().all(|place| content.contains(&place))
    }

    /// A number that cannot be read is given as 0, which is no page's.
    pub fn children(&self) -> Vec<u32> {
        let left = self.places().map(|place| self.page.get(place..place + 4).unwrap_or_default());
        let all = left.chain(self.header.get(8..)).take_while(|_| self.is_branch());
        all.map(|number| unsigned(number) as u32).collect()
    }

    /// None for each that cannot be made out.
    pub fn rows(&self, file: &impl Pages) -> Vec<Option<Row>> {
        let places = self.places().take_while(|_| self.header[0] != TABLE_BRANCH);
        places.map(|place| self.row(place, file)).collect()
    }

    fn row(&self, place: usize, file: &impl Pages) -> Option<Row> {
        let size = self.page.len();
        let mut cell = self.page.get(place + if self.is_branch() { 4 } else { 0 }..)?;
        let length = varint(&mut cell).filter(|it| it / size as u64 <= file.count().into())?;
        let length = usize::try_from(length).ok()?;
        let rowid = if self.is_table_leaf() { Some(varint(&mut cell)?) } else { None };

        // How much of it lies on this page, as the file format reckons it.
        let most = if self.is_table_leaf() { size - 35 } else { (size - 12) * 64 / 255 - 23 };
        let least = (size - 12) * 32 / 255 - 23;
        let spilling = least + length.saturating_sub(least) % (size - 4);
        let local = [length, spilling].into_iter().find(|&it| it <= most).unwrap_or(least);

        let (mut record, mut overflow) = (take(&mut cell, local)?.to_vec(), Vec::new());
        let mut next = if local < length { unsigned(take(&mut cell, 4)?) as u32 } else { 0 };
        while record.len() < length {
            let page = file.page(next)?;
            overflow.push(std::mem::replace(&mut next, unsigned(&page[..4]) as u32));
            record.extend_from_slice(&page[4..]);
        }
        let values = values(&record[..length]).filter(|_| next == 0)?;
        Some(Row { rowid: rowid.map(u64::cast_signed), values, overflow })
    }
}
