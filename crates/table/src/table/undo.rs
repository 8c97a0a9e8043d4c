//! Undo and Redo. Both rewrite the list of events, then append the options and seats in force, so
//! that every fall still replays under the options of its time.

use sixfold_rules::Reason;

use super::Table;
use crate::{Event, Happening, Record, Refusal, Replay, replay::Takeover};

#[derive(Clone, Debug, Default)]
pub(super) struct Undone {
    /// The events as they stood before the first Undo.
    line: Vec<Event>,
    /// How many actions each Redo restores the match to, the nearest last.
    stops: Vec<usize>,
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
    /// latest of anyone where only AIs play.
    fn undo_point(&self) -> Option<usize> {
        let counts = |army| self.is_person(army) || !self.has_people();
        let decided = self.history.entries().iter().rev().find(|entry| {
            let Some(cause) = entry.events.checked_sub(1).map(|index| &self.events()[index]) else {
                return false;
            };
            match (cause, &entry.happening) {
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

    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.stops.is_empty()
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let cut = self.undo_point().ok_or(Refusal::NothingTo("undo"))?;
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
        let wanted = self.undone.stops.pop().ok_or(Refusal::NothingTo("redo"))?;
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
        let takeovers = self.replay.takeovers().to_vec();
        let common = events.iter().zip(self.events()).take_while(|(new, old)| new == old).count();
        let rest = events.split_off(common);
        self.replay = Replay::of(Record { start: self.replay.record().start.clone(), events })?;
        self.history.truncate(common, self.revision + 1);
        self.rewritten_from(common);
        for event in rest {
            self.append(event)?;
        }
        self.replay.go_live();
        self.set_options(options)?;
        let restored = self.own_seats();
        for (army, seat) in self.position().board().armies().zip(seats) {
            if restored[army.index()] != seat {
                self.append(Event::Seat(army, seat))?;
            }
        }
        for Takeover { from, army, .. } in takeovers {
            // It is refused where it still stands, and where the person's own army is back.
            let _ = self.take_over(from, army);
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
