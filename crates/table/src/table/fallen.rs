//! A person whose army has fallen chooses: to take over an AI's army, or to watch.

use sixfold_board::Army;

use super::Table;
use crate::{Event, Refusal, TableAction};

#[derive(Clone, Debug, Default)]
pub(super) struct Onlookers {
    /// The fallen armies whose people have chosen to watch.
    armies: Vec<Army>,
    /// Since the last person fell, someone has told the AIs to play on.
    ais_may_finish: bool,
}

impl Table {
    /// Whether the army is a fallen person's who has not taken another yet.
    fn may_take_over(&self, from: Army) -> bool {
        self.game().outcome().is_none()
            && self.is_person(from)
            && !self.position().is_active(from)
            && self.replay.takeovers().iter().all(|takeover| takeover.from != from)
    }

    /// The fallen armies whose people have yet to choose.
    pub fn undecided(&self) -> impl Iterator<Item = Army> {
        let has_chosen = |army| self.onlookers.armies.contains(&army);
        let armies = self.position().board().armies();
        armies.filter(move |&army| self.may_take_over(army) && !has_chosen(army))
    }

    /// The armies that can be taken over.
    pub fn free_armies(&self) -> impl Iterator<Item = Army> {
        self.position().active_armies().filter(|&army| self.is_free(army))
    }

    fn is_free(&self, army: Army) -> bool {
        !self.is_person(army) && !self.has_stand_in(army)
    }

    fn only_ais_are_left(&self) -> bool {
        self.position().active_armies().all(|army| self.is_free(army))
    }

    /// Whether the AIs wait, because the last person has fallen and has not chosen yet.
    pub fn awaits_choice(&self) -> bool {
        self.only_ais_are_left()
            && !self.onlookers.ais_may_finish
            && self.undecided().next().is_some()
    }

    pub(super) fn take_over(&mut self, from: Army, army: Army) -> Result<(), Refusal> {
        self.check_active(army)?;
        if !self.may_take_over(from) || self.is_person(army) {
            return Err(Refusal::NothingTo(TableAction::TakeOver));
        }
        Ok(self.append(Event::TakeOver { from, army })?)
    }

    /// The take-overs that stand, in their order: the fallen army, and the one that was taken.
    pub fn takeovers(&self) -> Vec<(Army, Army)> {
        self.replay.takeovers().iter().map(|takeover| (takeover.from, takeover.army)).collect()
    }

    /// Whether the army was a person's already when the event with that index happened.
    pub(super) fn was_person(&self, army: Army, index: usize) -> bool {
        let takes_it =
            |event: &Event| matches!(*event, Event::TakeOver { army: it, .. } if it == army);
        self.is_person(army) && !self.events()[index..].iter().any(takes_it)
    }

    pub(super) fn watch(&mut self, army: Army) -> Result<(), Refusal> {
        if !self.undecided().any(|undecided| undecided == army) {
            return Err(Refusal::NothingTo(TableAction::Answer));
        }
        if self.awaits_choice() {
            self.let_ais_play();
        }
        self.onlookers.armies.push(army);
        Ok(())
    }

    pub(super) fn let_ais_play(&mut self) {
        self.onlookers.ais_may_finish = true;
        self.pause_ai(false);
    }

    /// A person who is back in the match is asked again at their next fall.
    pub(super) fn update_onlookers(&mut self) {
        self.onlookers.ais_may_finish &= self.only_ais_are_left();
        let position = self.replay.position();
        self.onlookers.armies.retain(|&army| !position.is_active(army));
    }
}
