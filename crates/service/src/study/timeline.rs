//! A match as it was played, without its notes, cut into steps.

use sixfold_board::Army;
use sixfold_notes::begins_step;
use sixfold_table::{Event, Happening, History, Record, Replay};

use super::view::ReplayStep;
use crate::{
    Fault,
    show::{self, estimate_percentages},
    view::Told,
};

pub struct Timeline {
    pub record: Record,
    pub steps: Vec<ReplayStep>,
    history: History,
    /// For each step, how many events have happened by its end.
    ends: Vec<usize>,
    /// The last step at which the match had not ended.
    last_undecided: Option<u32>,
}

fn tells_clock(event: &Event) -> bool {
    matches!(event, Event::Move { clock: Some(_), .. })
}

/// Those stored with a step's move, which are what the players saw, or else today's.
fn estimates(step: &[Event], after: &Replay) -> Vec<u8> {
    match step.first() {
        Some(Event::Move { estimates, .. })
            if !estimates.is_empty() && after.game().outcome().is_none() =>
        {
            estimates.clone()
        }
        _ => estimate_percentages(after.position()),
    }
}

impl Timeline {
    pub fn of(record: Record) -> Result<Self, Fault> {
        let (replay, history) = History::of(record)?;
        let record = replay.into_record();
        let starts = (0..record.events.len()).filter(|&index| begins_step(&record.events[index]));
        let ends = starts.chain([record.events.len()]).collect();
        let mut replay = Replay::new(record.start.clone())?;
        let mut timeline = Self { record, steps: Vec::new(), history, ends, last_undecided: None };
        for step in 0..timeline.ends.len() as u32 {
            let events = timeline.step(step).unwrap_or_default();
            events.iter().try_for_each(|event| replay.apply(event.clone()))?;
            let estimates = estimates(events, &replay);
            timeline.steps.push(ReplayStep { ply: replay.plies(), estimates });
            if replay.game().outcome().is_none() {
                timeline.last_undecided = Some(step);
            }
        }
        Ok(timeline)
    }

    /// A step's own events, the action first.
    pub fn step(&self, step: u32) -> Option<&[Event]> {
        let end = *self.ends.get(step as usize)?;
        let start = step.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        Some(&self.record.events[start..end])
    }

    /// Each move's step and text. Null moves are left out.
    pub fn moves(&self) -> impl Iterator<Item = (u32, &str)> {
        (0..self.ends.len() as u32).filter_map(|step| match self.step(step)?.first()? {
            Event::Move { text, .. } => Some((step, text.as_str())),
            _ => None,
        })
    }

    /// For each step, what happened at it.
    pub fn told(&self) -> Vec<Vec<Told>> {
        let (mut told, entries) = (vec![Vec::new(); self.ends.len()], self.history.entries());
        for (entry, shown) in entries.iter().zip(show::history(entries)) {
            told[self.ends.partition_point(|&end| end < entry.events)].push(shown.told);
        }
        told
    }

    /// The step that pieces can be moved from when this one is shown. An end that no move brought
    /// about leaves them where they were.
    pub fn playable_step(&self, step: u32) -> Option<u32> {
        let playable = step.min(self.last_undecided?);
        (self.steps[playable as usize].ply == self.steps.get(step as usize)?.ply)
            .then_some(playable)
    }

    fn events_up_to(&self, step: u32) -> Result<&[Event], Fault> {
        let end = self.ends.get(step as usize).ok_or(Fault::NoSuchStep)?;
        Ok(&self.record.events[..*end])
    }

    /// The match and its story up to a step, or up to its result if it is to go on all the same.
    /// Playing the moves again is quick enough that no position need be kept.
    pub fn up_to(&self, step: u32, goes_on: bool) -> Result<(Replay, History), Fault> {
        let is_wanted = |event: &&Event| !(goes_on && matches!(event, Event::End(_)));
        let events: Vec<_> =
            self.events_up_to(step)?.iter().take_while(is_wanted).cloned().collect();
        let mut history = self.history.clone();
        history.truncate(events.len(), 0);
        Ok((Replay::of(Record { start: self.record.start.clone(), events })?, history))
    }

    /// A clock is known only while its army's moves tell it.
    pub fn clocks(&self, replay: &Replay, history: &History) -> Vec<Option<u32>> {
        let mut known = [self.record.events.iter().any(tells_clock); Army::MAX];
        for entry in history.entries() {
            if let Happening::Move(played) = &entry.happening {
                known[played.army.index()] = tells_clock(&replay.record().events[entry.events - 1]);
            }
        }
        let clock =
            |army: Army| replay.clock(army).filter(|&left| known[army.index()] || left == 0);
        replay.position().board().armies().map(clock).collect()
    }
}
