//! Agreeing on the next match, and doing without guests who have gone.

use sixfold_board::Army;
use sixfold_service::room::RoomProblem::{NotEnded, PlayersOnly};
use sixfold_table::Actor;

use super::HostedTable;
use crate::{
    commons::Commons,
    guest::GuestId,
    protocol::{Substitute, TablePhase},
    refused::{Result, require},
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

    fn check_may_answer(&self, guest: GuestId) -> Result {
        require(self.actor(guest) != Actor::Guest(Vec::new()), PlayersOnly)?;
        require(self.phase() == TablePhase::Ended, NotEnded)
    }

    pub fn rematch(&mut self, room: &mut Commons, guest: GuestId, wanted: bool) -> Result {
        self.check_may_answer(guest)?;
        if wanted {
            return self.ask_rematch(room, guest, None);
        }
        self.rematch.wanted_by.retain(|&other| other != guest);
        self.changed(room);
        Ok(())
    }

    pub fn decline_rematch(&mut self, room: &mut Commons, guest: GuestId) -> Result {
        self.check_may_answer(guest)?;
        if self.rematch.wanted_by.is_empty() {
            return Err(
                sixfold_table::Refusal::NothingTo(sixfold_table::TableAction::Decline).into()
            );
        }
        let declined_by = self.seating.armies_of(guest).first().copied();
        self.rematch = Rematch { declined_by, ..Rematch::default() };
        self.changed(room);
        Ok(())
    }

    /// The next match is set up when every seat's guest wants it or has a substitute.
    pub(super) fn ask_rematch(
        &mut self,
        room: &mut Commons,
        guest: GuestId,
        new: Option<Substitute>,
    ) -> Result {
        let mut substitutes = self.rematch.substitutes.clone();
        substitutes.retain(|old| new.as_ref().is_none_or(|new| new.army != old.army));
        substitutes.extend(new);
        let next = self.read(|table| self.seating.rematch(table, &substitutes));
        let mut next = next.ok_or(NotEnded)?;
        // Somebody must be able to fill the seats that are freed.
        if !self.is_present(next.creator) && !next.is_full() {
            next.creator = guest;
        }
        room.directory.check_guest(guest, &room.limits)?;
        if next.has_ai() {
            self.check_ai(room)?;
        }
        let mut wanted_by = std::mem::take(&mut self.rematch.wanted_by);
        wanted_by.retain(|&other| other != guest);
        wanted_by.push(guest);
        let is_agreed = self.seating.seated().all(|(army, seated)| {
            wanted_by.contains(&seated.id) || substitutes.iter().any(|it| it.army == army)
        });
        self.rematch = Rematch { wanted_by, declined_by: None, substitutes };
        if is_agreed {
            return self.reseat(room, next);
        }
        self.changed(room);
        Ok(())
    }
}
