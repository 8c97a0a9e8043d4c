//! Imports with progress and cancel, from files or from bytes that the page sends piece by piece.

use std::{
    io::{self, Cursor, Read},
    ops::ControlFlow,
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use sixfold_pgn::{Failure, limits};
use sixfold_store::{Import, Store, StoreError};

use super::{
    Library, invalid,
    job::{Cancel, Latest},
    view::{ImportFailure, ImportProgress, ImportReport},
};
use crate::{HostError, lock};

const LISTED_FAILURES: usize = 200;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// A file to import.
pub struct Source {
    pub name: String,
    /// Its length, for the progress and the limit.
    pub bytes: u64,
    pub reader: io::Result<Box<dyn Read + Send>>,
}

pub struct Importer {
    database: PathBuf,
    running: Latest,
    /// Imports take turns, so that the later sees what the earlier added.
    turn: Mutex<()>,
    upload: Mutex<Option<Upload>>,
}

struct Upload {
    pieces: SyncSender<Vec<u8>>,
    worker: JoinHandle<ImportReport>,
}

/// An empty piece ends the file. If the sender just goes, the game that was cut short is not kept.
struct Pieces {
    receiver: Receiver<Vec<u8>>,
    present: Cursor<Vec<u8>>,
    ended: bool,
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.ended && self.present.position() == self.present.get_ref().len() as u64 {
            let piece =
                self.receiver.recv().map_err(|_| io::Error::other("the file was cut short"))?;
            (self.ended, self.present) = (piece.is_empty(), Cursor::new(piece));
        }
        self.present.read(buffer)
    }
}

/// Counts the bytes read, and stops at a cancellation even where there is no game for long.
struct Metered<'a> {
    reader: Box<dyn Read + Send>,
    read: &'a AtomicU64,
    cancel: &'a Cancel,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.read.fetch_add(count as u64, Ordering::Relaxed);
        if self.cancel.is_set() { Err(io::Error::other("cancelled")) } else { Ok(count) }
    }
}

fn narrow(count: u64) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}

impl ImportReport {
    fn fail(&mut self, file: &str, Failure { game, line, message }: Failure) {
        self.failed = self.failed.saturating_add(1);
        if self.failures.len() < LISTED_FAILURES {
            self.failures.push(ImportFailure {
                file: file.into(),
                game: narrow(game),
                line: narrow(line),
                message,
            });
        }
    }

    fn count(&mut self, import: &Import) {
        (self.imported, self.skipped) = (narrow(import.imported), narrow(import.skipped));
        self.first = import.first.or(import.first_twin).map(|id| id.0);
    }

    fn progress(&self, read: u64, total: u64) -> ImportProgress {
        let percent = (read.saturating_mul(100) / total.max(1)).min(100) as u8;
        ImportProgress {
            percent,
            imported: self.imported,
            skipped: self.skipped,
            failed: self.failed,
        }
    }
}

impl Importer {
    pub fn at(database: PathBuf) -> Self {
        Self {
            database,
            running: Latest::default(),
            turn: Mutex::default(),
            upload: Mutex::default(),
        }
    }

    fn run(
        &self,
        sources: Vec<Source>,
        cancel: &Cancel,
        progress: impl FnMut(ImportProgress),
    ) -> ImportReport {
        let _turn = lock(&self.turn);
        let mut report = ImportReport::default();
        let stopped = self.fill(&mut report, sources, cancel, progress).err();
        ImportReport {
            cancelled: cancel.is_set(),
            stopped: stopped.map(|error| error.to_string()),
            ..report
        }
    }

    fn fill(
        &self,
        report: &mut ImportReport,
        sources: Vec<Source>,
        cancel: &Cancel,
        mut progress: impl FnMut(ImportProgress),
    ) -> Result<(), StoreError> {
        let mut store = Store::open(&self.database)?;
        let mut import = store.begin_import()?;
        let total = sources.iter().fold(0, |sum, source| source.bytes.saturating_add(sum));
        let (read, mut next_report) = (AtomicU64::new(0), Instant::now());
        for Source { name, bytes, reader } in sources {
            let reader =
                if bytes > limits::FILE_BYTES { Err(sixfold_pgn::too_large()) } else { reader };
            let observe = |import: &Import, failures: Vec<Failure>| {
                failures.into_iter().for_each(|failure| report.fail(&name, failure));
                if Instant::now() >= next_report {
                    next_report = Instant::now() + PROGRESS_INTERVAL;
                    report.count(import);
                    progress(report.progress(read.load(Ordering::Relaxed), total));
                }
                if cancel.is_set() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let ending = reader.map_err(StoreError::Input).and_then(|reader| {
                store.import(&mut import, Metered { reader, read: &read, cancel }, observe)
            });
            report.count(&import);
            match ending {
                Ok(()) | Err(StoreError::Input(_)) if cancel.is_set() => break,
                Err(StoreError::Input(error)) => {
                    report.fail(&name, Failure { game: 0, line: 0, message: error.to_string() })
                }
                other => other?,
            }
        }
        Ok(())
    }
}

impl Library {
    pub fn import(
        &self,
        sources: Vec<Source>,
        progress: impl FnMut(ImportProgress),
    ) -> ImportReport {
        self.importer.run(sources, &self.importer.running.begin(), progress)
    }

    /// Begins to import a file whose bytes will follow. One that was left unfinished is dropped.
    pub fn begin_upload(
        &self,
        name: String,
        bytes: u64,
        progress: impl FnMut(ImportProgress) + Send + 'static,
    ) {
        let (pieces, receiver) = sync_channel(1);
        let reader = Box::new(Pieces { receiver, present: Cursor::default(), ended: false });
        let (importer, cancel) = (self.importer.clone(), self.importer.running.begin());
        let worker = thread::spawn(move || {
            importer.run(vec![Source { name, bytes, reader: Ok(reader) }], &cancel, progress)
        });
        *lock(&self.importer.upload) = Some(Upload { pieces, worker });
    }

    /// Waits until there is room for the piece. False means that no more is wanted.
    pub fn upload(&self, piece: Vec<u8>) -> bool {
        let pieces = lock(&self.importer.upload).as_ref().map(|upload| upload.pieces.clone());
        pieces.is_some_and(|pieces| piece.is_empty() || pieces.send(piece).is_ok())
    }

    pub fn finish_upload(&self) -> Result<ImportReport, HostError> {
        let upload =
            lock(&self.importer.upload).take().ok_or_else(|| invalid("no import has begun"))?;
        // An import that has stopped already needs no end.
        _ = upload.pieces.send(Vec::new());
        upload.worker.join().map_err(|_| invalid("the import failed unexpectedly"))
    }

    /// Stops the imports under way. What they have stored so far is kept.
    pub fn cancel_import(&self) {
        self.importer.running.cancel();
    }
}
