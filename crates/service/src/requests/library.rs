//! The saved matches: list, import and export.

use sixfold_store::{MatchId, Page, Store, StoreError};

use super::types::*;
use crate::{Fault, Later, Service, library::card};

const MOST_ROWS: u32 = 200;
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

pub(super) fn check_title(title: &str) -> Result<(), Fault> {
    let is_too_long = title.chars().nth(TITLE_CHARS as usize).is_some();
    if is_too_long { Err(Fault::TitleTooLong { most: TITLE_CHARS }) } else { Ok(()) }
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

    pub fn list_players(
        &self,
        search: String,
        vocabulary: Vocabulary,
    ) -> Result<Vec<PlayerRecord>, Fault> {
        let mut records = self.saves.with(|store| store.find_records(&search, vocabulary))?;
        records.retain(|record| !record.name.is_empty());
        records.truncate(MOST_PLAYERS);
        Ok(records)
    }

    pub fn rename_match(&self, id: u32, title: String) -> Result<(), Fault> {
        check_title(&title)?;
        Ok(self.saves.with(|store| store.rename(MatchId(id), &title))?)
    }

    pub fn delete_match(&mut self, id: u32) -> Result<(), Fault> {
        if self.table.as_ref().is_some_and(|table| table.match_id() == Some(id)) {
            self.close_table();
        }
        self.study.studied.take_if(|studied| studied.id == id);
        if self.study.review.as_ref().is_some_and(|review| review.match_id() == id) {
            self.cancel_review()?;
        }
        Ok(self.saves.with(|store| store.delete(MatchId(id)))?)
    }

    pub fn restore_match(&self, id: u32) -> Result<(), Fault> {
        Ok(self.saves.with(|store| store.restore(MatchId(id)))?)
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

    pub fn match_pgn4(&self, id: u32) -> Result<Option<String>, Fault> {
        Ok(sixfold_pgn::write_pgn4(&self.saves.with(|store| store.document(MatchId(id)))?))
    }

    pub fn export_matches(&mut self, query: Query, file: FileId) -> Later<ExportReport> {
        self.all_found(query).and_then(|ids| self.export("", ids, file)).into()
    }

    pub fn back_up(&mut self, file: FileId) -> Later<ExportReport> {
        let profiles = self.saves.with(|store| store.profile_lines()).map_err(Fault::from);
        let export = |lines: String| {
            let mut ids = self.all_found(Query::default())?;
            // The game that is imported last is listed first.
            ids.reverse();
            self.export(&lines, ids, file)
        };
        profiles.and_then(export).into()
    }

    fn all_found(&self, query: Query) -> Result<Vec<MatchId>, Fault> {
        let query = Query { offset: 0, limit: u32::MAX, ..query };
        Ok(self.saves.with(|store| store.find(&query))?)
    }

    fn export(
        &mut self,
        head: &str,
        ids: Vec<MatchId>,
        file: FileId,
    ) -> Result<Later<ExportReport>, Fault> {
        let mut out = self.files.create(file).map_err(Fault::cannot_write)?;
        out.write_all(head.as_bytes()).map_err(Fault::cannot_write)?;
        Ok(self.transfers.export(ids, out))
    }
}
