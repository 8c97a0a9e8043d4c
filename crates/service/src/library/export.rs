//! Writes matches as PGN, a few at each step. One that cannot be read costs no other.

use std::{
    io::{BufWriter, Write},
    vec,
};

use sixfold_store::MatchId;

use super::view::ExportReport;
use crate::{Fault, Saves};

const STEP_MATCHES: usize = 50;

pub struct Exporting {
    ids: vec::IntoIter<MatchId>,
    out: BufWriter<Box<dyn Write + Send>>,
    report: ExportReport,
}

impl Exporting {
    pub fn of(ids: Vec<MatchId>, out: Box<dyn Write + Send>) -> Self {
        let report = ExportReport { exported: 0, problems: Vec::new() };
        Self { ids: ids.into_iter(), out: BufWriter::new(out), report }
    }

    /// Whether there is more to do.
    pub fn step(&mut self, saves: &Saves) -> Result<bool, Fault> {
        for id in self.ids.by_ref().take(STEP_MATCHES) {
            match saves.with(|store| store.document(id)) {
                Ok(document) => {
                    let text = sixfold_pgn::write(&document);
                    self.out.write_all(text.as_bytes()).map_err(Fault::cannot_write)?;
                    self.report.exported += 1;
                }
                Err(error) if error.concerns_one_match() => self.report.problems.push(error.into()),
                Err(error) => return Err(error.into()),
            }
        }
        Ok(self.ids.len() > 0)
    }

    pub fn finish(mut self) -> Result<ExportReport, Fault> {
        self.out.flush().map_err(Fault::cannot_write)?;
        Ok(self.report)
    }
}
