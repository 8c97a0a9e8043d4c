//! Imports files, a batch of games at each step.

use std::{
    io::{self, Read, Seek, SeekFrom},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    vec,
};

use sixfold_pgn::{Encoding, Remark, Topic};
use sixfold_store::{Added, Import, Incoming, Remarks, Store, StoreError};

use super::view::{ImportProgress, ImportRemark, ImportReport};
use crate::{FileId, Input, Source};

/// Of failures, and again of warnings.
const MOST_LISTED: usize = 200;

/// Counts the bytes read.
struct Metered {
    reader: Box<dyn Input>,
    read: Arc<AtomicU64>,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.read.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }
}

fn narrow(count: u64) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}

/// A file that waits for its turn.
pub struct Waiting {
    pub file: FileId,
    pub source: Source,
    /// The games of an earlier reading, which this one replaces.
    pub replaced: Added,
}

struct Open {
    file: FileId,
    name: String,
    incoming: Incoming<'static>,
    /// Whether its encoding is the user's to choose.
    doubtful: bool,
}

impl Open {
    fn list(&mut self, remarks: Vec<Remark>, count: &mut u32, list: &mut Vec<ImportRemark>) {
        *count = count.saturating_add(narrow(remarks.len() as u64));
        self.doubtful |= remarks.iter().any(|remark| remark.topic == Topic::Encoding);
        let show = |Remark { member, game, line, problem, players, kept, .. }| ImportRemark {
            file: member
                .map_or_else(|| self.name.clone(), |member| format!("{}, {member}", self.name)),
            game: narrow(game),
            line: narrow(line),
            players,
            kept,
            fault: problem.into(),
        };
        list.extend(remarks.into_iter().take(MOST_LISTED - list.len()).map(show));
    }
}

pub struct Importing {
    waiting: vec::IntoIter<Waiting>,
    encoding: Option<Encoding>,
    open: Option<Open>,
    import: Import,
    read: Arc<AtomicU64>,
    total: u64,
    report: ImportReport,
    doubtful: Vec<(FileId, Added)>,
}

impl Importing {
    pub fn of(files: Vec<Waiting>, encoding: Option<Encoding>) -> Self {
        Self {
            total: files.iter().fold(0, |sum, file| file.source.bytes.saturating_add(sum)),
            waiting: files.into_iter(),
            encoding,
            open: None,
            import: Import::default(),
            read: Arc::default(),
            report: ImportReport::default(),
            doubtful: Vec::new(),
        }
    }

    /// Whether there is more to do. A file that cannot be read costs no other.
    pub fn step(&mut self, store: &mut Store) -> Result<bool, StoreError> {
        let Some(open) = &mut self.open else { return self.open_next(store) };
        match store.import_step(&mut self.import, &mut open.incoming)? {
            Some(Remarks { failures, warnings }) => {
                open.list(failures, &mut self.report.failed, &mut self.report.failures);
                open.list(warnings, &mut self.report.warned, &mut self.report.warnings);
            }
            None => self.close(),
        }
        Ok(true)
    }

    fn open_next(&mut self, store: &mut Store) -> Result<bool, StoreError> {
        let Some(Waiting { file, mut source, replaced }) = self.waiting.next() else {
            return Ok(false);
        };
        // The earlier games are all that is left of a file that has gone, or has been emptied.
        let can_be_read =
            |reader: &mut Box<dyn Input>| reader.read_exact(&mut [0]).and(reader.rewind()).is_ok();
        if self.encoding.is_some() && source.reader.as_mut().is_ok_and(can_be_read) {
            store.withdraw(&replaced)?;
        }
        let metered = source.reader.map(|reader| Metered { reader, read: self.read.clone() });
        let incoming = Incoming::new(sixfold_pgn::Source::file(metered), self.encoding);
        self.open =
            Some(Open { file, name: source.name, incoming, doubtful: self.encoding.is_some() });
        Ok(true)
    }

    fn close(&mut self) {
        let doubtful = self.open.take().filter(|open| open.doubtful);
        self.doubtful.extend(doubtful.map(|open| (open.file, open.incoming.added().clone())));
    }

    pub fn progress(&self) -> ImportProgress {
        let read = self.read.load(Ordering::Relaxed);
        ImportProgress {
            percent: (read.saturating_mul(100) / self.total.max(1)).min(100) as u8,
            imported: narrow(self.import.imported),
            skipped: narrow(self.import.skipped),
            failed: self.report.failed,
        }
    }

    /// The report, and what each file of doubtful encoding has added.
    pub fn finish(mut self) -> (ImportReport, Vec<(FileId, Added)>) {
        self.close();
        let Import { imported, skipped, annotated, profiles, first, first_twin, .. } = self.import;
        let report = ImportReport {
            imported: narrow(imported),
            skipped: narrow(skipped),
            annotated: narrow(annotated),
            profiles,
            first: first.or(first_twin).map(|id| id.0),
            doubtful_files: self.doubtful.iter().map(|&(file, _)| file).collect(),
            ..self.report
        };
        (report, self.doubtful)
    }
}
