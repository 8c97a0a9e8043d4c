//! The positions by which the front end names the openings of saved matches.

use sixfold_store::MatchId;
use sixfold_table::History;

use super::library::MOST_ROWS;
use crate::{Fault, Service};

impl Service {
    pub fn opening_paths(&self, ids: Vec<u32>) -> Result<Vec<Vec<String>>, Fault> {
        let path = |id| self.opening_path(MatchId(id)).unwrap_or_default();
        Ok(ids.into_iter().take(MOST_ROWS as usize).map(path).collect())
    }

    fn opening_path(&self, id: MatchId) -> Result<Vec<String>, Fault> {
        let record = self.saves.with(|store| store.document(id))?.replay.into_record();
        Ok(History::of(record)?.1.opening_path())
    }
}
