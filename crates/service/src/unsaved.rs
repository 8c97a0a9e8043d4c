//! The matches that could not be saved. They stay in memory until they can be.

use sixfold_pgn::Document;
use sixfold_table::{Actor, Command};

use crate::{Fault, News, RunningTable, Service};

impl Service {
    fn unsaved(&self) -> impl Iterator<Item = &RunningTable> {
        self.stranded.iter().chain(&self.table).filter(|table| table.is_unsaved())
    }

    pub(crate) fn unsaved_count(&self) -> u32 {
        self.unsaved().count() as u32
    }

    /// Closes the open table. If it is not saved, it waits among the stranded.
    pub(crate) fn close_table(&mut self) {
        let Some(mut table) = self.table.take() else { return };
        // The owner may always leave.
        let _ = table.act(&Actor::Owner, Command::Leave, self.now);
        self.stranded.extend(Some(table).filter(RunningTable::is_unsaved));
    }

    /// Whether the app may end at once, after one more try at saving. If not, the page is to ask.
    pub fn may_end(&mut self) -> bool {
        let now = self.now;
        self.stranded.iter_mut().chain(&mut self.table).for_each(|table| table.secure(now));
        let is_safe = self.unsaved_count() == 0;
        self.news.extend((!is_safe).then_some(News::EndingHeld));
        is_safe
    }

    pub fn unsaved_matches(&self) -> Result<u32, Fault> {
        Ok(self.unsaved_count())
    }

    pub fn unsaved_pgn(&self) -> Result<String, Fault> {
        let document =
            |table: &RunningTable| Document::new(table.table().replay().clone(), Vec::new());
        Ok(self.unsaved().map(|table| sixfold_pgn::write(&document(table))).collect())
    }
}
