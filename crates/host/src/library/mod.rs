//! The saved matches as the app's screens use them: list, replay, review, import and export.

mod card;
mod import;
mod job;
mod replay;
mod review;
pub mod view;

use std::{
    io::Write,
    sync::{Arc, Mutex},
};

pub use import::Source;
use sixfold_store::{MatchId, PlayerRecord, Query, Store, StoreError};
use sixfold_table::Table;
use view::{ExportReport, LibraryPage, LibraryRow, ReplayFrame, ReplayView};

use crate::{ErrorCode, Host, HostError, Saves, estimate_percentages, lock, view::TableView};

const MOST_ROWS: u32 = 200;
const MOST_PLAYERS: usize = 200;
const TITLE_CHARS: usize = 120;

/// Its methods wait for the disk or the AI, so call them off the window's thread. It has
/// connections of its own, so that no move waits for a search or an export.
pub struct Library {
    saves: Arc<Saves>,
    /// The match that was last opened for replay.
    open: Mutex<Option<Arc<replay::Reel>>>,
    reviewing: job::Latest,
    importer: Arc<import::Importer>,
}

fn invalid(message: impl ToString) -> HostError {
    HostError::new(ErrorCode::Invalid, message)
}

impl Library {
    pub fn of(host: &Host) -> Self {
        let path = host.saves().path();
        Self {
            saves: Saves::at(path.into()),
            open: Mutex::default(),
            reviewing: job::Latest::default(),
            importer: Arc::new(import::Importer::at(path.into())),
        }
    }

    pub fn list(&self, query: Query) -> Result<LibraryPage, HostError> {
        let query = Query { limit: query.limit.min(MOST_ROWS), ..query };
        let (page, notice) = self.saves.with(|store| {
            Ok((store.list(&query)?, store.take_recovery().map(|it| it.to_string())))
        })?;
        let row = |(id, entry): (MatchId, Result<_, StoreError>)| LibraryRow {
            id: id.0,
            problem: entry.as_ref().err().map(StoreError::to_string),
            card: entry.ok().map(card::card),
        };
        Ok(LibraryPage {
            total: page.total,
            rows: page.entries.into_iter().map(row).collect(),
            notice,
        })
    }

    /// The records of the named players that fit a search, the busiest first.
    pub fn players(&self, search: &str) -> Result<Vec<PlayerRecord>, HostError> {
        let mut records = self.saves.with(|store| store.players(search))?;
        records.truncate(MOST_PLAYERS);
        Ok(records)
    }

    pub fn rename(&self, id: u32, title: &str) -> Result<(), HostError> {
        if title.chars().nth(TITLE_CHARS).is_some() {
            return Err(invalid(format!("a match's name has at most {TITLE_CHARS} characters")));
        }
        Ok(self.saves.with(|store| store.rename(MatchId(id), title))?)
    }

    /// A match that is open at the table is closed first.
    pub fn delete(&self, host: &Host, id: u32) -> Result<(), HostError> {
        host.close(id);
        lock(&self.open).take_if(|reel| reel.id == id);
        Ok(self.saves.with(|store| store.delete(MatchId(id)))?)
    }

    pub fn restore(&self, id: u32) -> Result<(), HostError> {
        Ok(self.saves.with(|store| store.restore(MatchId(id)))?)
    }

    /// Reads a match afresh for replay.
    pub fn replay(&self, id: u32) -> Result<ReplayView, HostError> {
        let entry = self.saves.with(|store| store.entry(MatchId(id)))?;
        self.load(id)?.view(card::card(entry))
    }

    fn load(&self, id: u32) -> Result<Arc<replay::Reel>, HostError> {
        let document = self.saves.with(|store| store.document(MatchId(id)))?;
        Ok(lock(&self.open).insert(Arc::new(replay::Reel::of(id, document)?)).clone())
    }

    fn reel(&self, id: u32) -> Result<Arc<replay::Reel>, HostError> {
        let open = lock(&self.open).clone().filter(|reel| reel.id == id);
        open.map_or_else(|| self.load(id), Ok)
    }

    pub fn frame(&self, id: u32, step: u32) -> Result<ReplayFrame, HostError> {
        self.reel(id)?.frame(step)
    }

    /// Opens a new match at the table, untimed, with the moves up to that step as its history.
    pub fn play_from(&self, host: &Host, id: u32, step: u32) -> Result<TableView, HostError> {
        let table = Table::open(self.reel(id)?.branch(step)?, estimate_percentages)?;
        // If it cannot be saved now, the table warns of that and tries again.
        let saved = host.saves().with(|store| store.create(table.replay())).ok();
        Ok(host.seat(table, saved))
    }

    /// Every match that fits a query, whatever its offset and limit.
    pub fn find(&self, query: Query) -> Result<Vec<u32>, HostError> {
        let query = Query { offset: 0, limit: u32::MAX, ..query };
        Ok(self.saves.with(|store| store.find(&query))?.into_iter().map(|id| id.0).collect())
    }

    /// One match as PGN.
    pub fn pgn(&self, id: u32) -> Result<String, HostError> {
        Ok(sixfold_pgn::write(&self.saves.with(|store| store.document(MatchId(id)))?))
    }

    /// Writes matches as PGN. One that cannot be read costs no other.
    pub fn export(&self, ids: &[u32], mut out: impl Write) -> Result<ExportReport, HostError> {
        let store = Store::open(self.saves.path())?;
        let unwritten =
            |error| HostError::new(ErrorCode::Storage, format!("cannot write the file: {error}"));
        let mut report = ExportReport { exported: 0, problems: Vec::new() };
        for &id in ids {
            match store.document(MatchId(id)) {
                Ok(document) => {
                    out.write_all(sixfold_pgn::write(&document).as_bytes()).map_err(unwritten)?;
                    report.exported += 1;
                }
                Err(error) if error.concerns_one_match() => report.problems.push(error.to_string()),
                Err(error) => return Err(error.into()),
            }
        }
        out.flush().map_err(unwritten)?;
        Ok(report)
    }
}
