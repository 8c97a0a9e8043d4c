//! The saved matches: list, replay, review, import and export.

use std::sync::Arc;

use sixfold_store::{MatchId, Page, Slot, Store, StoreError};
use sixfold_table::{Actor, Table};

use super::types::*;
use crate::{
    Fault, Later, Service, estimate_percentages,
    later::promise,
    library::{Reel, Reviewing, card},
};

pub(super) const MOST_ROWS: u32 = 200;
const MOST_PLAYERS: usize = 200;
const TITLE_CHARS: u32 = 120;

fn show_page(page: Page, store: &mut Store) -> LibraryPage {
    let row = |(id, entry): (MatchId, Result<_, StoreError>)| match entry {
        Ok(entry) => LibraryRow { id: id.0, card: Some(card(entry)), problem: None },
        Err(error) => LibraryRow { id: id.0, card: None, problem: Some(error.into()) },
    };
    LibraryPage {
        total: page.total,
        rows: page.entries.into_iter().map(row).collect(),
        notice: store.take_recovery().map(Fault::from),
    }
}

impl Service {
    pub fn list_matches(&self, query: Query) -> Result<LibraryPage, Fault> {
        let query = Query { limit: query.limit.min(MOST_ROWS), ..query };
        Ok(self.saves.with(|store| Ok(show_page(store.list(&query)?, store)))?)
    }

    pub fn list_deleted(&self, offset: u32, limit: u32) -> Result<LibraryPage, Fault> {
        let limit = limit.min(MOST_ROWS);
        Ok(self.saves.with(|store| Ok(show_page(store.list_deleted(offset, limit)?, store)))?)
    }

    pub fn list_players(&self, search: String) -> Result<Vec<PlayerRecord>, Fault> {
        let mut records = self.saves.with(|store| store.players(&search))?;
        records.truncate(MOST_PLAYERS);
        Ok(records)
    }

    pub fn rename_match(&self, id: u32, title: String) -> Result<(), Fault> {
        if title.chars().nth(TITLE_CHARS as usize).is_some() {
            return Err(Fault::TitleTooLong { most: TITLE_CHARS });
        }
        Ok(self.saves.with(|store| store.rename(MatchId(id), &title))?)
    }

    pub fn delete_match(&mut self, id: u32) -> Result<(), Fault> {
        if self.table.as_ref().is_some_and(|table| table.match_id() == Some(id)) {
            self.close_table();
        }
        self.reel.take_if(|reel| reel.id == id);
        Ok(self.saves.with(|store| store.delete(MatchId(id)))?)
    }

    pub fn restore_match(&self, id: u32) -> Result<(), Fault> {
        Ok(self.saves.with(|store| store.restore(MatchId(id)))?)
    }

    pub fn open_replay(&mut self, id: u32) -> Result<ReplayView, Fault> {
        let entry = self.saves.with(|store| store.entry(MatchId(id)))?;
        self.reel = None;
        self.reel(id)?.view(card(entry))
    }

    fn reel(&mut self, id: u32) -> Result<Arc<Reel>, Fault> {
        if let Some(reel) = self.reel.clone().filter(|reel| reel.id == id) {
            return Ok(reel);
        }
        let document = self.saves.with(|store| store.document(MatchId(id)))?;
        Ok(self.reel.insert(Arc::new(Reel::of(id, document)?)).clone())
    }

    pub fn replay_frame(&mut self, id: u32, step: u32) -> Result<ReplayFrame, Fault> {
        self.reel(id)?.frame(step)
    }

    pub fn play_from_here(
        &mut self,
        id: u32,
        step: u32,
        seats: Vec<Seat>,
    ) -> Result<TableView, Fault> {
        let mut table = Table::open(self.reel(id)?.branch(step)?, estimate_percentages)?;
        for (army, seat) in table.position().board().armies().zip(seats) {
            if table.replay().seats()[army.index()] != seat {
                table.act(&Actor::Owner, Command::SetSeat { army, seat }, self.now)?;
            }
        }
        table.act(&Actor::Owner, Command::PauseAi { paused: false }, self.now)?;
        // Taking a seat is not yet worth a copy. The first save stores all of the record.
        table.mark_saved();
        Ok(self.seat(table, Slot::tryout()))
    }

    pub fn review_match(&mut self, id: u32) -> Later<Review> {
        let begun = self.cancel_review().and_then(|()| {
            let (promise, later) = promise();
            self.review = Reviewing::begin(self.reel(id)?, promise)?;
            Ok(later)
        });
        begun.into()
    }

    pub fn cancel_review(&mut self) -> Result<(), Fault> {
        if let Some(review) = self.review.take() {
            review.cancel();
        }
        Ok(())
    }

    pub fn import_files(&mut self, files: Vec<FileId>) -> Later<ImportReport> {
        self.transfers.import(&*self.files, files, None)
    }

    pub fn import_again(&mut self, files: Vec<FileId>, encoding: String) -> Later<ImportReport> {
        let encoding = encoding.parse().map_err(|problem| Fault::NotImportable { problem });
        encoding.map(|encoding| self.transfers.import(&*self.files, files, Some(encoding))).into()
    }

    pub fn cancel_import(&mut self) -> Result<(), Fault> {
        self.transfers.cancel_imports();
        Ok(())
    }

    pub fn match_pgn(&self, id: u32) -> Result<String, Fault> {
        Ok(sixfold_pgn::write(&self.saves.with(|store| store.document(MatchId(id)))?))
    }

    pub fn export_matches(&mut self, query: Query, file: FileId) -> Later<ExportReport> {
        let query = Query { offset: 0, limit: u32::MAX, ..query };
        let found = self.saves.with(|store| store.find(&query)).map_err(Fault::from);
        let begun = found.and_then(|ids| {
            let out = self.files.create(file).map_err(Fault::cannot_write)?;
            Ok(self.transfers.export(ids, out))
        });
        begun.into()
    }
}
