//! Taking, leaving and giving away seats.

use sixfold_board::Army;
use sixfold_service::room::RoomProblem::{CreatorOnly, NoSuchSeat};
use sixfold_table::{Command, Seat};

use super::{HostedTable, absence::STAND_IN_LEVEL};
use crate::{
    commons::Commons,
    guest::{Guest, GuestId},
    protocol::{Substitute, TablePhase},
    refused::{Result, require},
    seating::{Holder, Seating},
};

impl HostedTable {
    /// Stores a new seating, and only then adopts it. A full table begins its next match.
    pub(super) fn reseat(&mut self, room: &mut Commons, mut seating: Seating) -> Result {
        if seating.is_full() {
            seating.begin_round(&mut room.chance);
        }
        room.storage.update(self.key, &seating, true)?;
        self.seating = seating;
        self.forget_match();
        self.begin_if_due(room)?;
        self.allow_lag(room);
        self.changed(room);
        Ok(())
    }

    /// Follows a change of who holds which seat in a match that goes on.
    pub(super) fn follow_holders(&mut self, room: &mut Commons) -> Result {
        let kept = self.kept_seats();
        self.adjust(room, |table| table.keep_seats(kept));
        self.allow_lag(room);
        self.changed(room);
        room.storage.update(self.key, &self.seating, false)
    }

    pub fn sit(&mut self, room: &mut Commons, army: Army, guest: &Guest) -> Result {
        let mut seating = self.seating.clone();
        seating.take(army, Holder::Guest(self.seating.told_apart(guest)))?;
        if !self.seating.involves(guest.id) {
            room.directory.check_guest(guest.id, &room.limits)?;
        }
        self.reseat(room, seating)
    }

    pub fn stand(&mut self, room: &mut Commons, army: Army, guest: GuestId) -> Result {
        let mut seating = self.seating.clone();
        seating.stand(army, guest)?;
        self.reseat(room, seating)
    }

    pub fn fill(&mut self, room: &mut Commons, ai: Substitute, by: GuestId) -> Result {
        Seat { level: ai.level, rating: ai.rating, ..Seat::default() }.check()?;
        if self.vacatable(by).contains(&ai.army) {
            return self.vacate(room, ai, by);
        }
        self.seating.check_creator(by)?;
        let mut seating = self.seating.clone();
        seating.take(ai.army, Holder::substitute(&ai))?;
        self.check_ai(room)?;
        self.reseat(room, seating)
    }

    pub(super) fn check_ai(&self, room: &Commons) -> Result {
        if self.ai_at_work() { Ok(()) } else { room.directory.check_ai(&room.limits) }
    }

    pub fn close(&mut self, room: &mut Commons, guest: GuestId) -> Result {
        self.seating.check_creator(guest)?;
        self.remove(room)
    }

    /// Absent guests' seats are the creator's to give away, but not during a match. Any player may,
    /// if the creator has gone too; but a host who waits for friends has only stepped aside.
    pub(super) fn vacatable(&self, guest: GuestId) -> Vec<Army> {
        let creator = self.seating.creator;
        let may = match self.phase() {
            TablePhase::Playing => false,
            TablePhase::Waiting if creator == GuestId::HOST => guest == creator,
            _ if self.is_present(creator) => guest == creator,
            _ => self.seating.seats(guest),
        };
        self.absent().map(|(army, _)| army).filter(|_| may).collect()
    }

    /// Frees a seat, or gives it to an AI. After a match, it asks for a rematch so.
    pub fn vacate(&mut self, room: &mut Commons, substitute: Substitute, by: GuestId) -> Result {
        require(self.vacatable(by).contains(&substitute.army), CreatorOnly)?;
        if self.phase() == TablePhase::Ended {
            return self.ask_rematch(room, by, Some(substitute));
        }
        if substitute.level.is_some() {
            self.check_ai(room)?;
        }
        // Somebody must be able to fill the seats that are left.
        let mut seating = self.seating.clone();
        seating.creator = by;
        seating.holders[substitute.army.index()] = Holder::substitute(&substitute);
        self.reseat(room, seating)
    }

    pub fn guest_at(&self, army: Army) -> Result<GuestId> {
        let found = self.seating.seated().find(|&(seat, _)| seat == army);
        Ok(found.ok_or(NoSuchSeat { army })?.1.id)
    }

    /// Takes away all that a guest has here. Once a match has begun, the seats go to AIs for good.
    pub fn expel(&mut self, room: &mut Commons, guest: GuestId) -> Result {
        if !self.seating.involves(guest) {
            return Ok(());
        }
        let (mut seating, has_begun) = (self.seating.clone(), self.running.is_some());
        if seating.creator == guest {
            seating.creator = GuestId::HOST;
        }
        for army in self.seating.armies_played_by(guest) {
            let seat = Seat::ai(STAND_IN_LEVEL);
            seating.holders[army.index()] =
                if has_begun { Holder::Ai(seat.clone()) } else { Holder::Open };
            // A fallen army too, since a takeback may bring it back.
            if self.phase() == TablePhase::Playing {
                self.command(room, Command::SetSeat { army, seat });
            }
        }
        if !has_begun {
            return self.reseat(room, seating);
        }
        self.seating = seating;
        self.follow_holders(room)
    }
}
