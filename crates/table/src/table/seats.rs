//! Who sits where: changes of seat, and the AIs that stand in for guests.

use sixfold_board::Army;

use super::Table;
use crate::{Event, Refusal, Seat, Start};

impl Table {
    pub(super) fn is_person(&self, army: Army) -> bool {
        self.replay.seats().get(army.index()).is_some_and(|seat| seat.level.is_none())
    }

    pub(super) fn active_people(&self) -> impl Iterator<Item = Army> {
        self.position().active_armies().filter(|&army| self.is_person(army))
    }

    pub fn ai_level(&self, army: Army) -> Option<u8> {
        self.replay.seats().get(army.index())?.level
    }

    /// An AI in one of these seats only stands in for a guest: it moves, and agrees to nothing.
    pub fn keep_seats(&mut self, armies: Vec<Army>) {
        self.kept_seats = armies;
    }

    pub(super) fn has_stand_in(&self, army: Army) -> bool {
        self.kept_seats.contains(&army) && !self.is_person(army)
    }

    pub(super) fn set_seat(&mut self, army: Army, seat: Seat) -> Result<(), Refusal> {
        seat.check()?;
        if self.replay.seats().get(army.index()) != Some(&seat) {
            self.append(Event::Seat(army, seat))?;
        }
        if self.has_stand_in(army) {
            (self.draw, self.takeback, self.call) = Default::default();
        }
        Ok(())
    }

    /// Changes how its people are named, from the start on. It is no event of the match.
    pub fn relabel(&mut self, mut change: impl FnMut(&mut Seat)) {
        self.replay.relabel(&mut change);
        self.undone.relabel(change);
        self.touch();
    }

    /// The seats as they would be if nobody had taken one over.
    pub(super) fn own_seats(&self) -> Vec<Seat> {
        let mut seats = self.replay.seats().to_vec();
        for takeover in self.replay.takeovers().iter().rev() {
            seats[takeover.army.index()] = takeover.displaced.clone();
        }
        seats
    }

    /// The same match again, with the options and seats now in force.
    pub fn rematch(&self) -> Start {
        let (options, seats) = (self.position().options(), self.own_seats());
        Start { options, seats, ..self.replay.record().start.clone().reshuffled() }
    }
}
