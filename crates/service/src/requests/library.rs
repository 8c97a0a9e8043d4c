//! The saved matches: list, replay, review, import and export.

use std::sync::Arc;

use sixfold_store::{MatchId, StoreError};
use sixfold_table::Table;

use super::types::*;
use crate::{
    Fault, Later, Service, estimate_percentages,
    later::promise,
    library::{Reel, Reviewing, card},
};

const MOST_ROWS: u32 = 200;
const MOST_PLAYERS: usize = 200;
const TITLE_CHARS: u32 = 120;

impl Service {
    pub fn list_matches(&self, query: Query) -> Result<LibraryPage, Fault> {
        let query = Query { limit: query.limit.min(MOST_ROWS), ..query };
        let (page, recovery) =
            self.saves.with(|store| Ok((store.list(&query)?, store.take_recovery())))?;
        let row = |(id, entry): (MatchId, Result<_, StoreError>)| match entry {
            Ok(entry) => LibraryRow { id: id.0, card: Some(card(entry)), problem: None },
            Err(error) => LibraryRow { id: id.0, card: None, problem: Some(error.into()) },
        };
        Ok(LibraryPage {
            total: page.total,
            rows: page.entries.into_iter().map(row).collect(),
            notice: recovery.map(Fault::from),
        })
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
        self.table.take_if(|table| table.match_id() == Some(id));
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

    pub fn play_from_here(&mut self, id: u32, step: u32) -> Result<TableView, Fault> {
        let table = Table::open(self.reel(id)?.branch(step)?, estimate_percentages)?;
        // If it cannot be saved now, the table warns of that and tries again.
        let saved = self.saves.with(|store| store.create(table.replay())).ok();
        Ok(self.seat(table, saved))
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
        self.transfers.import(files.into_iter().map(|file| self.files.open(file)).collect())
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
