//! Imports files, a batch of games at each step.

use std::{
    io::{self, Read},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    vec,
};

use sixfold_pgn::{Failure, limits};
use sixfold_store::{Import, Reading, Store, StoreError};

use super::view::{ImportFailure, ImportProgress, ImportReport};
use crate::{Fault, Input, Source};

const LISTED_FAILURES: usize = 200;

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

fn narrow(count: u64) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}

pub struct Importing {
    waiting: vec::IntoIter<Source>,
    /// The name of the latest file, and the file itself until it ends.
    name: String,
    reading: Option<Reading<'static>>,
    import: Option<Import>,
    read: Arc<AtomicU64>,
    total: u64,
    report: ImportReport,
}

impl Importing {
    pub fn of(sources: Vec<Source>) -> Self {
        Self {
            total: sources.iter().fold(0, |sum, source| source.bytes.saturating_add(sum)),
            waiting: sources.into_iter(),
            name: String::new(),
            reading: None,
            import: None,
            read: Arc::default(),
            report: ImportReport::default(),
        }
    }

    /// Whether there is more to do. A file that cannot be read costs no other.
    pub fn step(&mut self, store: &mut Store) -> Result<bool, StoreError> {
        let stepped = match self.reading.take() {
            Some(reading) => self.read_on(store, reading),
            None => self.open_next(),
        };
        match stepped {
            Err(unreadable @ StoreError::Input(_)) => self.fail(0, 0, unreadable.into()),
            other => other?,
        }
        Ok(self.reading.is_some() || self.waiting.len() > 0)
    }

    fn open_next(&mut self) -> Result<(), StoreError> {
        let Some(Source { name, bytes, reader }) = self.waiting.next() else { return Ok(()) };
        self.name = name;
        let reader =
            if bytes > limits::FILE_BYTES { Err(sixfold_pgn::too_large()) } else { reader };
        let metered =
            Metered { reader: reader.map_err(StoreError::Input)?, read: self.read.clone() };
        self.reading = Some(Reading::new(metered)?);
        Ok(())
    }

    fn read_on(&mut self, store: &mut Store, mut file: Reading<'static>) -> Result<(), StoreError> {
        let import = match &mut self.import {
            Some(import) => import,
            unbegun => unbegun.insert(store.begin_import()?),
        };
        let Some(failures) = store.import_batch(import, &mut file)? else { return Ok(()) };
        (self.report.imported, self.report.skipped) =
            (narrow(import.imported), narrow(import.skipped));
        self.report.first = import.first.or(import.first_twin).map(|id| id.0);
        for Failure { game, line, message } in failures {
            self.fail(game, line, Fault::NotImportable { problem: message });
        }
        self.reading = Some(file);
        Ok(())
    }

    fn fail(&mut self, game: u64, line: u64, fault: Fault) {
        self.report.failed = self.report.failed.saturating_add(1);
        if self.report.failures.len() < LISTED_FAILURES {
            let (file, game, line) = (self.name.clone(), narrow(game), narrow(line));
            self.report.failures.push(ImportFailure { file, game, line, fault });
        }
    }

    pub fn progress(&self) -> ImportProgress {
        let ImportReport { imported, skipped, failed, .. } = self.report;
        let read = self.read.load(Ordering::Relaxed);
        let percent = (read.saturating_mul(100) / self.total.max(1)).min(100) as u8;
        ImportProgress { percent, imported, skipped, failed }
    }

    pub fn into_report(self) -> ImportReport {
        self.report
    }
}
