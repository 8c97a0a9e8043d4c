//! A saved match cut into steps, any of which can be shown.

use sixfold_board::Army;
use sixfold_pgn::Document;
use sixfold_rules::Reason;
use sixfold_table::{Event, History, Record, Replay};

use super::view::{MatchCard, ReplayFrame, ReplayStep, ReplayView};
use crate::{Fault, estimate_percentages, show};

pub struct Reel {
    pub id: u32,
    pub record: Record,
    tags: Vec<(String, String)>,
    history: History,
    /// For each step, how many events have happened by its end.
    ends: Vec<usize>,
}

/// A draw that a move brings about belongs to that move's step.
fn begins_step(event: &Event) -> bool {
    match event {
        Event::End(outcome) => {
            matches!(
                outcome.reason,
                Reason::Agreement | Reason::Called | Reason::Recorded | Reason::TimeUnwinnable
            )
        }
        other => other.is_action(),
    }
}

fn tells_clock(event: &Event) -> bool {
    matches!(event, Event::Move { clock: Some(_), .. })
}

fn sign(event: &Event) -> Option<&'static str> {
    let Event::Annotation(text) = event else { return None };
    sixfold_pgn::glyph(text.strip_prefix('$')?.parse().ok()?)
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

impl Reel {
    pub fn of(id: u32, document: Document) -> Result<Self, Fault> {
        let (replay, history) = History::of(document.replay.into_record())?;
        let record = replay.into_record();
        let starts = (0..record.events.len()).filter(|&index| begins_step(&record.events[index]));
        let ends = starts.chain([record.events.len()]).collect();
        Ok(Self { id, record, tags: document.tags, history, ends })
    }

    /// A step's own events, the action first.
    pub fn step(&self, step: u32) -> Option<&[Event]> {
        let end = *self.ends.get(step as usize)?;
        let start = step.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        Some(&self.record.events[start..end])
    }

    pub fn view(&self, card: MatchCard) -> Result<ReplayView, Fault> {
        let mut replay = Replay::new(self.record.start.clone())?;
        let mut steps = Vec::with_capacity(self.ends.len());
        for events in (0..).map_while(|step| self.step(step)) {
            events.iter().try_for_each(|event| replay.apply(event.clone()))?;
            steps.push(ReplayStep {
                ply: replay.plies(),
                estimates: estimates(events, &replay),
                signs: events.iter().filter_map(sign).collect(),
            });
        }
        let entries = self.history.entries();
        let step_of = |events| self.ends.partition_point(|&end| end < events) as u32;
        Ok(ReplayView {
            id: self.id,
            card,
            options: self.record.start.options,
            clock: self.record.start.clock,
            tags: self.tags.clone(),
            steps,
            history: show::history(entries),
            history_steps: entries.iter().map(|entry| step_of(entry.events)).collect(),
        })
    }

    fn events_up_to(&self, step: u32) -> Result<&[Event], Fault> {
        let end = self.ends.get(step as usize).ok_or(Fault::NoSuchStep)?;
        Ok(&self.record.events[..*end])
    }

    /// Playing the moves again is quick enough that no position need be kept.
    pub fn frame(&self, step: u32) -> Result<ReplayFrame, Fault> {
        let events = self.events_up_to(step)?;
        let mut replay = Replay::new(self.record.start.clone())?;
        // A clock is known only while its army's moves tell it.
        let mut known = [self.record.events.iter().any(tells_clock); Army::MAX];
        for event in events {
            if matches!(event, Event::Move { .. }) {
                known[replay.position().turn().index()] = tells_clock(event);
            }
            replay.apply(event.clone())?;
        }
        let clock =
            |army: Army| replay.clock(army).filter(|&left| known[army.index()] || left == 0);
        let own_events = self.step(step).unwrap_or_default();
        let (mut comments, mut variations) = (Vec::new(), Vec::new());
        for event in own_events {
            match event {
                Event::Comment(text) => comments.push(text.clone()),
                Event::Annotation(text) if text.starts_with('(') => variations.push(text.clone()),
                _ => {}
            }
        }
        let position = replay.position();
        let mut scene = show::scene(position, self.history.up_to(events.len()));
        for (shown, percent) in
            scene.estimates.iter_mut().flatten().zip(estimates(own_events, &replay))
        {
            shown.percent = percent;
        }
        Ok(ReplayFrame {
            step,
            scene,
            seats: replay.seats().to_vec(),
            clocks: position.board().armies().map(clock).collect(),
            comments,
            variations,
            // The record is played a second time only at a match's end.
            can_play_on: position.outcome().is_none() || self.branch(step).is_ok(),
        })
    }

    /// The match up to a step, without its clocks, notes or any result that the board did not
    /// force.
    pub fn branch(&self, step: u32) -> Result<Record, Fault> {
        let kept = |event: &Event| match event.clone() {
            Event::Move { text, estimates, .. } => {
                Some(Event::Move { text, clock: None, estimates })
            }
            Event::End(_) if begins_step(event) => None,
            Event::Comment(_) | Event::Annotation(_) => None,
            Event::Elapsed(_) | Event::Spent(_) | Event::LastRound => None,
            other => Some(other),
        };
        let events = self.events_up_to(step)?.iter().filter_map(kept).collect();
        let replay = Replay::of(Record { start: self.record.start.clone().untimed(), events })?;
        match replay.game().outcome() {
            Some(_) => Err(Fault::MatchOverHere),
            None => Ok(replay.into_record()),
        }
    }
}
