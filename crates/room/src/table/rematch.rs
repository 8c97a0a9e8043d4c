//! Agreeing on the next match, and doing without guests who have gone.

use sixfold_board::Army;
use sixfold_table::{Actor, Table};

use super::HostedTable;
use crate::{
    RoomError,
    RoomErrorCode::NotAllowed,
    guest::GuestId,
    protocol::{Substitute, TablePhase},
    seating::Holder,
};

#[derive(Default)]
pub struct Rematch {
    pub wanted_by: Vec<GuestId>,
    pub declined_by: Option<Army>,
    pub substitutes: Vec<Substitute>,
}

impl HostedTable {
    /// A request lapses when its guest leaves, and a substitute when the seat's guest returns.
    pub(super) fn review_rematch(&mut self) {
        let mut rematch = std::mem::take(&mut self.rematch);
        if self.phase() == TablePhase::Ended {
            rematch.wanted_by.retain(|&guest| self.is_present(guest));
            let is_asked = !rematch.wanted_by.is_empty();
            let is_absent = |army| self.absent().any(|(absent, _)| absent == army);
            rematch.substitutes.retain(|substitute| is_asked && is_absent(substitute.army));
            self.rematch = rematch;
        }
    }

    fn check_may_answer(&self, guest: GuestId) -> Result<(), RoomError> {
        if self.actor(guest) == Actor::Guest(Vec::new()) {
            return Err(NotAllowed.because("only the players have a say in a rematch"));
        }
        if self.phase() != TablePhase::Ended {
            return Err(NotAllowed.because("the match has not ended"));
        }
        Ok(())
    }

    pub fn rematch(&mut self, guest: GuestId, wanted: bool) -> Result<(), RoomError> {
        self.check_may_answer(guest)?;
        if wanted {
            return self.ask_rematch(guest, None);
        }
        self.rematch.wanted_by.retain(|&other| other != guest);
        self.changed();
        Ok(())
    }

    pub fn decline_rematch(&mut self, guest: GuestId) -> Result<(), RoomError> {
        self.check_may_answer(guest)?;
        if self.rematch.wanted_by.is_empty() {
            return Err(
                sixfold_table::Refusal::NothingTo(sixfold_table::TableAction::Decline).into()
            );
        }
        let declined_by = self.seating.armies_of(guest).first().copied();
        self.rematch = Rematch { declined_by, ..Rematch::default() };
        self.changed();
        Ok(())
    }

    /// The next match is set up when every seat's guest wants it or has a substitute.
    fn ask_rematch(&mut self, guest: GuestId, new: Option<Substitute>) -> Result<(), RoomError> {
        let mut substitutes = self.rematch.substitutes.clone();
        substitutes.retain(|old| new.as_ref().is_none_or(|new| new.army != old.army));
        substitutes.extend(new);
        let mut next = self.seating.rematch(self.running()?.read(Table::rematch), &substitutes);
        // Somebody must be able to fill the seats that are freed.
        if !self.is_present(next.creator) && !next.is_full() {
            next.creator = guest;
        }
        self.commons.directory().check_guest(guest, &self.commons.limits)?;
        if next.has_ai() {
            self.check_ai()?;
        }
        let mut wanted_by = std::mem::take(&mut self.rematch.wanted_by);
        wanted_by.retain(|&other| other != guest);
        wanted_by.push(guest);
        let is_agreed = self.seating.seated().all(|(army, seated)| {
            wanted_by.contains(&seated.id) || substitutes.iter().any(|it| it.army == army)
        });
        self.rematch = Rematch { wanted_by, declined_by: None, substitutes };
        if is_agreed {
            return self.reseat(next);
        }
        self.changed();
        Ok(())
    }

    /// Absent guests' seats are the creator's to give away, but not during a match. After one,
    /// any player may, if the creator has gone too.
    pub(super) fn vacatable(&self, guest: GuestId) -> Vec<Army> {
        let creator = self.seating.creator;
        let may = match self.phase() {
            TablePhase::Playing => false,
            TablePhase::Ended if !self.is_present(creator) => self.seating.seats(guest),
            TablePhase::Waiting | TablePhase::Ended => guest == creator,
        };
        self.absent().map(|(army, _)| army).filter(|_| may).collect()
    }

    /// Frees a seat, or gives it to an AI. After a match, it asks for a rematch so.
    pub fn vacate(&mut self, substitute: Substitute, by: GuestId) -> Result<(), RoomError> {
        if !self.vacatable(by).contains(&substitute.army) {
            return Err(NotAllowed.because(
                "only the creator can give away a seat, between matches and while its guest is away",
            ));
        }
        if self.phase() == TablePhase::Ended {
            return self.ask_rematch(by, Some(substitute));
        }
        if substitute.level.is_some() {
            self.check_ai()?;
        }
        let mut seating = self.seating.clone();
        seating.holders[substitute.army.index()] = Holder::substitute(&substitute);
        self.reseat(seating)
    }
}
