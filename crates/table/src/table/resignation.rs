//! A hopeless team of AIs offers to resign, so that nobody has to play out a won match.

use sixfold_board::Army;

use super::Table;
use crate::{Event, Refusal, TableAction};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Concession {
    #[default]
    None,
    Offered(Army),
    /// The people would rather play it out, and are not asked again.
    Declined,
}

impl Table {
    /// The AI that offers its team's resignation.
    pub fn resignation_offer(&self) -> Option<Army> {
        let Concession::Offered(army) = self.concession else { return None };
        self.may_concede(army).then_some(army)
    }

    /// Whether the army's team is all AIs in seats of their own, and one of the last two.
    fn may_concede(&self, army: Army) -> bool {
        let position = self.position();
        let (ours, theirs): (Vec<_>, Vec<_>) =
            position.active_armies().partition(|&other| position.options().allied(army, other));
        self.check_active(army).is_ok()
            && ours.iter().all(|&ally| !self.is_person(ally) && !self.has_stand_in(ally))
            && theirs.iter().all(|&enemy| position.options().allied(theirs[0], enemy))
    }

    /// With no person left to ask, the offer is accepted at once.
    pub(super) fn offer_resignation(&mut self, army: Army, offered: bool) -> Result<(), Refusal> {
        match (self.concession, offered) {
            (Concession::Offered(offerer), false) if offerer == army => {
                self.concession = Concession::None;
            }
            (_, true) if self.may_concede(army) && self.active_people().next().is_none() => {
                self.concede(army)?;
            }
            (Concession::None, true) if self.may_concede(army) => {
                self.concession = Concession::Offered(army);
            }
            _ => return Err(Refusal::NothingTo(TableAction::Offer)),
        }
        Ok(())
    }

    pub(super) fn answer_resignation(&mut self, army: Army, accepted: bool) -> Result<(), Refusal> {
        self.check_active(army)?;
        let offerer = self.resignation_offer().filter(|_| self.is_person(army));
        let offerer = offerer.ok_or(Refusal::NothingTo(TableAction::Answer))?;
        self.concession = if accepted { Concession::None } else { Concession::Declined };
        if accepted { self.concede(offerer) } else { Ok(()) }
    }

    fn concede(&mut self, army: Army) -> Result<(), Refusal> {
        for ally in self.position().team(army) {
            if self.check_active(ally).is_ok() {
                self.perform(Event::Resign(ally))?;
            }
        }
        Ok(())
    }
}
