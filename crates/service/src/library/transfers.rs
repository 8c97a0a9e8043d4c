use std::{collections::VecDeque, io::Write};

use sixfold_pgn::Encoding;
use sixfold_store::{Added, MatchId};

use super::{
    export::Exporting,
    import::{Importing, Waiting},
    view::{ExportReport, ImportProgress, ImportReport},
};
use crate::{
    FileId, Files, Later, Saves,
    later::{Promise, promise},
};

/// The imports and exports under way. They take turns, so a later import sees what an earlier added.
#[derive(Default)]
pub struct Transfers {
    imports: VecDeque<(Importing, Promise<ImportReport>)>,
    exports: VecDeque<(Exporting, Promise<ExportReport>)>,
    /// The files that may be read again in another encoding, with the games that they gave.
    doubtful: Vec<(FileId, Added)>,
}

impl Transfers {
    pub fn is_empty(&self) -> bool {
        self.imports.is_empty() && self.exports.is_empty()
    }

    /// With an encoding, the games of these files' last reading are replaced.
    pub fn import(
        &mut self,
        files: &dyn Files,
        chosen: Vec<FileId>,
        encoding: Option<Encoding>,
    ) -> Later<ImportReport> {
        let waiting = |file| {
            let earlier = self.doubtful.extract_if(.., |(known, _)| *known == file).last();
            let replaced =
                earlier.filter(|_| encoding.is_some()).map(|(_, added)| added).unwrap_or_default();
            Waiting { file, source: files.open(file), replaced }
        };
        let (importing, (promise, later)) =
            (Importing::of(chosen.into_iter().map(waiting).collect(), encoding), promise());
        self.imports.push_back((importing, promise));
        later
    }

    fn finish(&mut self, import: Importing) -> ImportReport {
        let (report, doubtful) = import.finish();
        self.doubtful.extend(doubtful);
        report
    }

    pub fn export(&mut self, ids: Vec<MatchId>, out: Box<dyn Write + Send>) -> Later<ExportReport> {
        let (promise, later) = promise();
        self.exports.push_back((Exporting::of(ids, out), promise));
        later
    }

    pub fn cancel_imports(&mut self) {
        while let Some((import, promise)) = self.imports.pop_front() {
            promise.keep(Ok(ImportReport { cancelled: true, ..self.finish(import) }));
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
                promise.keep(Ok(ImportReport { stopped, ..self.finish(import) }));
                None
            }
        }
    }
}
