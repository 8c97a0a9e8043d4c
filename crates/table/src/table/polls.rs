//! What needs everyone's consent: a draw, and a takeback or a call between guests.

use sixfold_board::Army;
use sixfold_rules::{PlayError, Reason};

use super::Table;
use crate::{Event, Happening, Refusal, TableAction};

#[derive(
    Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize, specta::Type,
)]
#[serde(rename_all = "camelCase")]
pub struct Poll {
    /// Who has agreed, beginning with the army that asked. Empty when nothing is asked.
    pub agreed: Vec<Army>,
    /// Who turned down the last request. It is forgotten at the next move.
    pub declined_by: Option<Army>,
}

impl Poll {
    fn agree(&mut self, army: Army) {
        self.declined_by = None;
        if !self.agreed.contains(&army) {
            self.agreed.push(army);
        }
    }

    pub(super) fn decline(&mut self, army: Army) -> Result<(), Refusal> {
        if self.agreed.is_empty() {
            return Err(Refusal::NothingTo(TableAction::Decline));
        }
        *self = Self { agreed: Vec::new(), declined_by: Some(army) };
        Ok(())
    }
}

impl Table {
    pub fn draw_poll(&self) -> &Poll {
        &self.draw
    }

    pub fn takeback_poll(&self) -> &Poll {
        &self.takeback
    }

    pub fn call_poll(&self) -> &Poll {
        &self.call
    }

    /// An AI that has yet to answer the draw on offer.
    pub fn ai_to_answer(&self) -> Option<Army> {
        let undecided = |&army: &Army| !self.is_person(army) && !self.draw.agreed.contains(&army);
        self.position().active_armies().find(undecided).filter(|_| !self.draw.agreed.is_empty())
    }

    pub(super) fn check_active(&self, army: Army) -> Result<(), Refusal> {
        self.check_live()?;
        if self.position().is_active(army) { Ok(()) } else { Err(PlayError::Inactive(army).into()) }
    }

    /// Nobody can consent for a guest whose army a stand-in plays.
    fn check_all_here(&self) -> Result<(), Refusal> {
        let absent = self.position().active_armies().find(|&army| self.has_stand_in(army));
        absent.map_or(Ok(()), |army| Err(Refusal::PlayerAway(army)))
    }

    pub(super) fn agree_draw(&mut self, army: Army) -> Result<(), Refusal> {
        self.check_active(army)?;
        self.check_all_here()?;
        if self.draw.agreed.is_empty() && !self.is_person(army) {
            return Err(Refusal::NothingTo(TableAction::Accept));
        }
        self.draw.agree(army);
        if self.position().active_armies().all(|army| self.draw.agreed.contains(&army)) {
            self.end_in_draw(Reason::Agreement)?;
        }
        Ok(())
    }

    /// AIs always consent to these, so only the people still playing are asked.
    fn people_consent(&self, poll: &Poll) -> bool {
        self.active_people().all(|army| poll.agreed.contains(&army))
    }

    /// A person who has fallen may ask too.
    pub(super) fn agree_call(&mut self, army: Army) -> Result<(), Refusal> {
        self.game().clone().call()?;
        self.check_all_here()?;
        self.call.agree(army);
        if self.people_consent(&self.call) { self.call() } else { Ok(()) }
    }

    pub(super) fn agree_takeback(&mut self, army: Army) -> Result<(), Refusal> {
        self.check_active(army)?;
        self.check_all_here()?;
        let asker = self.takeback.agreed.first().copied().unwrap_or(army);
        let latest_move = self.history.entries().iter().rev().find(|entry| {
            matches!(&entry.happening, Happening::Move(played) if played.army == asker)
                && self.was_person(asker, entry.events)
        });
        let cut = latest_move.ok_or(Refusal::NothingTo(TableAction::TakeBack))?.events - 1;
        // Bringing back an army that gave up would seat a player who has gone.
        if self.events()[cut..]
            .iter()
            .any(|event| matches!(event, Event::Resign(_) | Event::Time(_)))
        {
            return Err(Refusal::NothingTo(TableAction::TakeBack));
        }
        if !self.clocks_allow_cut(cut) {
            return Err(Refusal::NothingTo(TableAction::TakeBackOnTheClock));
        }
        self.takeback.agree(army);
        if self.people_consent(&self.takeback) {
            self.undone = Default::default();
            self.rewrite(self.events()[..cut].to_vec())?;
        }
        Ok(())
    }
}
