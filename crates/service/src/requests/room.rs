//! What a screen brings back from another's room.

use crate::{Fault, Service};

impl Service {
    pub fn keep_room_match(&self, pgn: String, earlier: Option<u32>) -> Result<u32, Fault> {
        let game = sixfold_pgn::read(pgn.as_bytes()).next().and_then(|game| game.document);
        let problem = sixfold_pgn::FileProblem::NotPgn;
        Ok(self.saves.keep(&game.ok_or(Fault::NotImportable { problem })?.replay, earlier)?)
    }
}
