//! What guests may do in a match, and ask about it.

use sha2::{Digest, Sha256};
use sixfold_board::Army;
use sixfold_pgn::{Document, MATCH_ID};
use sixfold_service::{
    Later,
    room::RoomProblem::*,
    show,
    view::{Help, Hint, Pace, Reach, Scene},
};
use sixfold_table::{Actor, Command, Refusal, Table};
use uuid::{Builder, Uuid};

use super::{HostedTable, signals::no_such_cell};
use crate::{
    commons::Commons,
    guest::{GuestId, checked_name},
    refused::{Result, require},
};

/// Every move of an AI is saved and sent, so a table of AIs is kept from racing.
const LEAST_AI_DELAY_MS: u32 = 100;

impl HostedTable {
    /// Succeeds only once the change is saved.
    pub fn act(&mut self, room: &mut Commons, guest: GuestId, command: Command) -> Result {
        let actor = self.actor(guest);
        self.check_reach(room);
        self.check_command(room, &actor, &command)?;
        self.running()?.act(&actor, command, room.now)?;
        let takeovers = self.running()?.table().takeovers();
        if takeovers != self.seating.swaps {
            self.seating.swap_only(takeovers);
            self.follow_holders(room)?;
        }
        require(self.running()?.table().unsaved().is_none(), NotSavedYet)
    }

    fn check_command(&self, room: &Commons, actor: &Actor, command: &Command) -> Result {
        let lengthens = matches!(
            command,
            Command::Move { .. } | Command::SetSeat { .. } | Command::SetOptions { .. }
        );
        let most = room.limits.events_per_match as u32;
        require(!lengthens || self.read(Table::is_full) != Some(true), MatchTooLong { most })?;
        match (actor, command) {
            (_, Command::TakeOver { army, .. }) => {
                require(!self.kept_seats().contains(army), SeatKept)?;
            }
            (Actor::Owner, Command::SetSeat { seat, .. }) => {
                if !seat.name.is_empty() {
                    checked_name(&seat.name)?;
                }
                if seat.level.is_some() {
                    self.check_ai(room)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn set_pace(&mut self, room: &Commons, guest: GuestId, pace: Pace) -> Result {
        require(self.actor(guest) == Actor::Owner, PaceFixed)?;
        let pace = Pace { delay_ms: pace.delay_ms.max(LEAST_AI_DELAY_MS), ..pace };
        self.running()?.set_pace(pace, room.now);
        Ok(())
    }

    /// The match so far, for writing as PGN.
    pub fn document(&mut self, room: &Commons) -> Result<Document> {
        let replay = self.running()?.table().replay().clone();
        let mut tags = vec![
            ("Event".into(), "Sixfold Chess room".into()),
            ("Round".into(), self.seating.round.to_string()),
            (MATCH_ID.into(), self.match_id().to_string()),
        ];
        tags.extend(room.storage.first_day(self.key).map(|day| ("Date".into(), day)));
        Ok(Document::new(replay, tags))
    }

    /// A digest, since the table's own id would let a reader of the match in.
    fn match_id(&self) -> Uuid {
        let digest = Sha256::digest(format!("{} {}", self.id, self.seating.round));
        Builder::from_random_bytes(std::array::from_fn(|index| digest[index])).into_uuid()
    }

    /// The number of the match and its document, for one of its players.
    pub fn record_for(&mut self, room: &Commons, guest: GuestId) -> Result<(u32, Document)> {
        require(self.seating.seats(guest), PlayersOnly)?;
        Ok((self.seating.round, self.document(room)?))
    }

    pub fn reach(&mut self, cell: &str) -> Result<Vec<Reach>> {
        self.running()?.reach(cell).ok_or_else(|| no_such_cell(cell))
    }

    pub fn help(&mut self, army: Army) -> Result<Help> {
        require(self.assists(), NoHelp)?;
        Ok(show::help(self.running()?.table(), army))
    }

    pub fn past(&mut self, ply: u32) -> Result<Scene> {
        let mut scene = show::past(self.running()?.table(), ply).ok_or(NotPlayed)?;
        self.withhold_warnings(&mut scene);
        Ok(scene)
    }

    pub fn hint(&mut self, guest: GuestId) -> Result<Later<Hint>> {
        require(self.assists(), NoHelp)?;
        let (actor, running) = (self.actor(guest), self.running()?);
        if !running.table().controls(&actor, running.table().position().turn()) {
            return Err(Refusal::NotYourTurn.into());
        }
        Ok(running.hint())
    }
}
