//! What guests may do at a table.

use std::sync::Arc;

use sixfold_board::Army;
use sixfold_pgn::Document;
use sixfold_service::{
    show,
    view::{Help, Pace, Scene},
};
use sixfold_table::{Actor, Command, Seat, Table};

use super::HostedTable;
use crate::{
    RoomError,
    RoomErrorCode::{Invalid, Limit, NotAllowed, NotYourTurn, Storage},
    guest::{Guest, GuestId, checked_name},
    protocol::Substitute,
    running::Running,
    seating::{Holder, Seating},
};

/// Every move of an AI is saved and sent, so a table of AIs is kept from racing.
const LEAST_AI_DELAY_MS: u32 = 100;

impl HostedTable {
    /// Stores a new seating, and only then adopts it. A full table begins its next match.
    pub(super) fn reseat(&mut self, mut seating: Seating) -> Result<(), RoomError> {
        self.check_open()?;
        if seating.is_full() {
            seating.begin_round();
        }
        self.commons.storage.update(self.key, &seating, true)?;
        self.seating = seating;
        self.forget_match();
        self.begin_if_due()?;
        self.watchers.iter().for_each(|watcher| self.allow_lag(watcher.guest, &watcher.peer));
        self.changed();
        Ok(())
    }

    pub fn sit(&mut self, army: Army, guest: &Guest) -> Result<(), RoomError> {
        let mut seating = self.seating.clone();
        seating.take(army, Holder::Guest(guest.clone()))?;
        if !self.seating.involves(guest.id) {
            self.commons.directory().check_guest(guest.id, &self.commons.limits)?;
        }
        self.reseat(seating)
    }

    pub fn stand(&mut self, army: Army, guest: GuestId) -> Result<(), RoomError> {
        let mut seating = self.seating.clone();
        seating.stand(army, guest)?;
        self.reseat(seating)
    }

    pub fn fill(
        &mut self,
        army: Army,
        level: u8,
        rating: Option<u16>,
        guest: GuestId,
    ) -> Result<(), RoomError> {
        Seat { rating, ..Seat::ai(level) }.check()?;
        if self.vacatable(guest).contains(&army) {
            return self.vacate(Substitute { army, level: Some(level), rating }, guest);
        }
        self.seating.check_creator(guest)?;
        let mut seating = self.seating.clone();
        seating.take(army, Holder::ai(level, rating))?;
        self.check_ai()?;
        self.reseat(seating)
    }

    pub(super) fn check_ai(&self) -> Result<(), RoomError> {
        if self.ai_at_work() {
            Ok(())
        } else {
            self.commons.directory().check_ai(&self.commons.limits)
        }
    }

    pub fn close(&mut self, guest: GuestId) -> Result<(), RoomError> {
        self.seating.check_creator(guest)?;
        self.remove()
    }

    /// Succeeds only once the change is saved.
    pub fn act(&mut self, guest: GuestId, command: Command) -> Result<(), RoomError> {
        let (running, actor) = (self.running()?.clone(), self.actor(guest));
        self.check_reach();
        self.check_command(&actor, &command)?;
        let takeover = match command {
            Command::TakeOver { from, army } => Some((from, army)),
            _ => None,
        };
        if takeover.is_some_and(|(_, army)| self.seating.seated().any(|(held, _)| held == army)) {
            return Err(NotAllowed.because("that seat is kept for its player"));
        }
        let acted = running.act(&actor, command);
        if let (Ok(()), Some((from, army))) = (&acted, takeover) {
            self.follow_takeover(from, army)?;
        }
        self.follow_match();
        acted?;
        match running.read(Table::unsaved) {
            None => Ok(()),
            Some(_) => Err(Storage.because("that was played, but the room could not save it yet")),
        }
    }

    fn follow_takeover(&mut self, from: Army, army: Army) -> Result<(), RoomError> {
        self.seating.swap(from, army);
        let kept = self.kept_seats();
        self.running()?.adjust(|table, _| table.keep_seats(kept));
        self.watchers.iter().for_each(|watcher| self.allow_lag(watcher.guest, &watcher.peer));
        self.changed();
        self.commons.storage.update(self.key, &self.seating, false)
    }

    fn check_command(&self, actor: &Actor, command: &Command) -> Result<(), RoomError> {
        let most = self.commons.limits.events_per_match;
        let lengthens = matches!(
            command,
            Command::Move { .. } | Command::SetSeat { .. } | Command::SetOptions { .. }
        );
        if lengthens && self.read(Table::is_full) == Some(true) {
            return Err(Limit.because(format!("a match in a room holds at most {most} events")));
        }
        if let (Actor::Owner, Command::SetSeat { seat, .. }) = (actor, command) {
            if !seat.name.is_empty() {
                checked_name(&seat.name)?;
            }
            if seat.level.is_some() {
                self.check_ai()?;
            }
        }
        Ok(())
    }

    pub fn set_pace(&self, guest: GuestId, pace: Pace) -> Result<(), RoomError> {
        if self.actor(guest) != Actor::Owner {
            return Err(NotAllowed.because("the pace is fixed between separate guests"));
        }
        self.running()?.set_pace(Pace { delay_ms: pace.delay_ms.max(LEAST_AI_DELAY_MS), ..pace });
        Ok(())
    }

    /// The match so far, for writing as PGN.
    pub fn document(&self) -> Result<Document, RoomError> {
        let replay = self.running()?.read(|table| table.replay().clone());
        let mut tags = vec![
            ("Event".into(), "Sixfold Chess room".into()),
            ("Round".into(), self.seating.round.to_string()),
        ];
        tags.extend(self.commons.storage.first_day(self.key).map(|day| ("Date".into(), day)));
        Ok(Document::new(replay, tags))
    }

    /// The number of the match and its document, for one of its players.
    pub fn record_for(&self, guest: GuestId) -> Result<(u32, Document), RoomError> {
        if !self.seating.seats(guest) {
            return Err(NotAllowed.because("you have no seat at that table"));
        }
        Ok((self.seating.round, self.document()?))
    }

    pub fn help(&self, army: Army) -> Result<Help, RoomError> {
        if !self.assists() {
            return Err(NotAllowed.because("this table allows no help"));
        }
        Ok(self.running()?.read(|table| show::help(table, army)))
    }

    pub fn past(&self, ply: u32) -> Result<Scene, RoomError> {
        let scene = self.running()?.read(|table| show::past(table, ply));
        let mut scene = scene.ok_or_else(|| Invalid.because("that move has not been played"))?;
        self.withhold_warnings(&mut scene);
        Ok(scene)
    }

    /// The match to ask for a hint, if this guest may have one now.
    pub fn adviser(&self, guest: GuestId) -> Result<Arc<Running>, RoomError> {
        let running = self.running()?;
        if !self.assists() {
            return Err(NotAllowed.because("this table allows no hints"));
        }
        if !running.read(|table| table.controls(&self.actor(guest), table.position().turn())) {
            return Err(NotYourTurn.because("a hint is for the player to move"));
        }
        Ok(running.clone())
    }
}
