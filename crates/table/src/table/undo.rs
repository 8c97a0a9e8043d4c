//! Undo and Redo. Both rewrite the list of events, then append the options and seats in force, so
//! that every fall still replays under the options of its time.
//!
//! Neither can win time. What a clock has used stays used, and an increment goes and comes back
//! with its move. So a move cannot be taken back once that would leave a clock with nothing.

use std::time::Duration;

use sixfold_board::Army;
use sixfold_rules::Reason;

use super::Table;
use crate::{Entry, Event, Happening, Record, Refusal, Replay, Seat, TableAction};

#[derive(Clone, Debug, Default)]
pub(super) struct Undone {
    /// The events as they stood before the first Undo.
    line: Vec<Event>,
    /// How many actions each Redo restores the match to, the nearest last.
    stops: Vec<usize>,
}

impl Undone {
    pub(super) fn relabel(&mut self, change: impl FnMut(&mut Seat)) {
        self.line.iter_mut().filter_map(Event::seat_mut).for_each(change);
    }
}

fn actions(events: &[Event]) -> impl Iterator<Item = &Event> {
    events.iter().filter(|event| event.is_action())
}

fn same_action(one: &Event, other: &Event) -> bool {
    match (one, other) {
        (Event::Move { text: one, .. }, Event::Move { text: other, .. }) => one == other,
        _ => one == other,
    }
}

impl Table {
    fn has_people(&self) -> bool {
        self.position().board().armies().any(|army| self.is_person(army))
    }

    /// The index of the event that Undo goes back before: the latest decision of a person, or the
    /// latest of anyone where only AIs play, that was made with at most `ply` played.
    fn undo_point(&self, ply: u32) -> Option<usize> {
        let decided = self.history.entries().iter().rev().find(|entry| {
            let Some(index) = entry.events.checked_sub(1) else { return false };
            if entry.ply - u32::from(matches!(entry.happening, Happening::Move(_))) > ply {
                return false;
            }
            let counts = |army| self.was_person(army, index) || !self.has_people();
            match (&self.events()[index], &entry.happening) {
                (_, Happening::Move(played)) => counts(played.army),
                (Event::Resign(army) | Event::Time(army), _) => counts(*army),
                // Any other ending goes with the move that led to it.
                (Event::End(outcome), _) => match outcome.reason {
                    Reason::Agreement | Reason::Recorded => true,
                    Reason::Called => self.replay.last_round() != Some(&[]),
                    Reason::TimeUnwinnable => counts(self.position().turn()),
                    _ => false,
                },
                _ => false,
            }
        });
        decided.map(|entry| entry.events - 1)
    }

    /// The increments that the army has had for its moves among the first `events` events.
    fn increments(&self, army: Army, events: usize) -> Duration {
        let is_its_move = |entry: &&Entry| matches!(&entry.happening, Happening::Move(played) if played.army == army);
        self.increment(army) * self.history.up_to(events).iter().filter(is_its_move).count() as u32
    }

    /// Each clock's time, with all the increments that it has had.
    fn clocks(&self) -> impl Iterator<Item = (Army, Duration, Duration)> {
        self.position().board().armies().filter_map(|army| {
            Some((army, self.time_left(army, self.now)?, self.increments(army, usize::MAX)))
        })
    }

    /// Whether every army that would still be playing would have time to play with.
    pub(super) fn clocks_allow_cut(&self, events: usize) -> bool {
        let is_its_fall = |army, entry: &Entry| matches!(entry.happening, Happening::Fall(fall, ..) if fall.army == army);
        let is_out = |army| self.history.up_to(events).iter().any(|entry| is_its_fall(army, entry));
        self.clocks()
            .all(|(army, left, had)| left + self.increments(army, events) > had || is_out(army))
    }

    pub fn can_undo(&self) -> bool {
        self.undo_point(u32::MAX).is_some_and(|cut| self.clocks_allow_cut(cut))
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.stops.is_empty()
    }

    pub(super) fn undo_to(&mut self, ply: u32) -> Result<(), Refusal> {
        let cut = self.undo_point(ply).ok_or(Refusal::NothingTo(TableAction::Undo))?;
        if !self.clocks_allow_cut(cut) {
            return Err(Refusal::NothingTo(TableAction::UndoOnTheClock));
        }
        if self.undone.stops.is_empty() {
            self.undone.line = self.events().to_vec();
        }
        self.undone.stops.push(actions(self.events()).count());
        self.rewrite(self.events()[..cut].to_vec())?;
        if !self.has_people() {
            self.pause_ai(true);
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        let wanted = self.undone.stops.pop().ok_or(Refusal::NothingTo(TableAction::Redo))?;
        let mut seen = 0;
        let restored = self.undone.line.iter().take_while(|event| {
            seen += usize::from(event.is_action());
            seen <= wanted
        });
        self.rewrite(restored.cloned().collect())
    }

    /// Redo stays on offer for as long as play retraces what was undone.
    pub(super) fn keep_redo_if_retraced(&mut self) {
        if self.undone.stops.is_empty() {
            return;
        }
        let played = actions(self.events()).count();
        let retraced =
            actions(self.events()).zip(actions(&self.undone.line)).all(|(a, b)| same_action(a, b));
        self.undone.stops.retain(|&stop| retraced && stop > played);
    }

    pub(super) fn rewrite(&mut self, mut events: Vec<Event>) -> Result<(), Refusal> {
        let (options, seats) = (self.position().options(), self.own_seats());
        let (takeovers, sitting) = (self.takeovers(), self.replay.seats().to_vec());
        let common = events.iter().zip(self.events()).take_while(|(new, old)| new == old).count();
        let rest = events.split_off(common);
        let clocks: Vec<_> = self.clocks().collect();
        self.replay = Replay::of(Record { start: self.replay.record().start.clone(), events })?;
        self.history.truncate(common, self.revision + 1);
        self.rewritten_from(common);
        for event in rest {
            self.append(event)?;
        }
        self.replay.go_live();
        for (army, left, had) in clocks {
            self.set_clock(army, (left + self.increments(army, usize::MAX)).saturating_sub(had));
        }
        self.set_options(options)?;
        let restored = self.own_seats();
        for (army, seat) in self.position().board().armies().zip(seats) {
            if restored[army.index()] != seat {
                self.append(Event::Seat(army, seat))?;
            }
        }
        for (from, army) in takeovers {
            // It is refused where it still stands, and where the person's own army is back.
            let _ = self.take_over(from, army);
            if self.takeovers().contains(&(from, army)) {
                self.set_seat(army, sitting[army.index()].clone())?;
            }
        }
        self.turn_id += 1;
        self.begin_turn();
        (self.draw, self.takeback, self.call) = Default::default();
        if self.resignation_offer().is_some() {
            self.concession = Default::default();
        }
        Ok(())
    }
}
