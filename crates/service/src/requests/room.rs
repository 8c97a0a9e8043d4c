//! The way into a room, and what a screen brings back from one.

use sixfold_store::MatchId;

use crate::{Fault, Service, room::Invitation};

impl Service {
    pub fn read_invitation(&self, text: String) -> Result<Invitation, Fault> {
        Ok(text.parse::<Invitation>()?)
    }

    pub fn keep_room_match(&self, pgn: String, earlier: Option<u32>) -> Result<u32, Fault> {
        let game = sixfold_pgn::read(pgn.as_bytes()).next().and_then(|game| game.document);
        let problem = sixfold_pgn::FileProblem::NotPgn;
        let game = game.ok_or(Fault::NotImportable { problem })?;
        Ok(self.saves.with(|store| store.keep_from_room(&game, earlier.map(MatchId)))?.0)
    }
}
