use std::{collections::VecDeque, io::Write};

use sixfold_store::MatchId;

use super::{
    export::Exporting,
    import::Importing,
    view::{ExportReport, ImportProgress, ImportReport},
};
use crate::{
    Later, Saves, Source,
    later::{Promise, promise},
};

/// The imports and exports under way. They take turns, so a later import sees what an earlier added.
#[derive(Default)]
pub struct Transfers {
    imports: VecDeque<(Importing, Promise<ImportReport>)>,
    exports: VecDeque<(Exporting, Promise<ExportReport>)>,
}

impl Transfers {
    pub fn is_empty(&self) -> bool {
        self.imports.is_empty() && self.exports.is_empty()
    }

    pub fn import(&mut self, sources: Vec<Source>) -> Later<ImportReport> {
        let (promise, later) = promise();
        self.imports.push_back((Importing::of(sources), promise));
        later
    }

    pub fn export(&mut self, ids: Vec<MatchId>, out: Box<dyn Write + Send>) -> Later<ExportReport> {
        let (promise, later) = promise();
        self.exports.push_back((Exporting::of(ids, out), promise));
        later
    }

    pub fn cancel_imports(&mut self) {
        for (import, promise) in self.imports.drain(..) {
            promise.keep(Ok(ImportReport { cancelled: true, ..import.into_report() }));
        }
    }

    /// Gives an import's progress, if the step was one of an import that goes on.
    pub fn step(&mut self, saves: &Saves) -> Option<ImportProgress> {
        if let Some((mut export, promise)) = self.exports.pop_front() {
            match export.step(saves) {
                Ok(true) => self.exports.push_front((export, promise)),
                ended => promise.keep(ended.and_then(|_| export.finish())),
            }
            return None;
        }
        let (mut import, promise) = self.imports.pop_front()?;
        match saves.with(|store| import.step(store)) {
            Ok(true) => {
                let progress = import.progress();
                self.imports.push_front((import, promise));
                Some(progress)
            }
            ended => {
                let stopped = ended.err().map(Into::into);
                promise.keep(Ok(ImportReport { stopped, ..import.into_report() }));
                None
            }
        }
    }
}
