//! The commands that add events.

use std::time::Duration;

use sixfold_notation::{parse_san, write_move};
use sixfold_rules::{Move, Options, Outcome, PlayError, Reason};

use super::{Poll, Table};
use crate::{Actor, Event, Refusal, ReplayError, clock::Stopwatch};

impl From<PlayError> for Refusal {
    fn from(error: PlayError) -> Self {
        ReplayError::from(error).into()
    }
}

impl Table {
    pub(super) fn check_live(&self) -> Result<(), Refusal> {
        self.game().outcome().map_or(Ok(()), |_| Err(PlayError::Ended.into()))
    }

    fn check_turn(&self, actor: &Actor, turn: u32) -> Result<(), Refusal> {
        self.check_live()?;
        if turn != self.turn_id {
            Err(Refusal::Stale)
        } else if !self.controls(actor, self.position().turn()) {
            Err(Refusal::NotYourTurn)
        } else if self.mover_is_held() {
            Err(Refusal::Paused)
        } else {
            Ok(())
        }
    }

    fn read_move(&self, text: &str) -> Result<Move, ReplayError> {
        Ok(parse_san(self.position(), text)?)
    }

    pub(super) fn play(
        &mut self,
        actor: &Actor,
        text: &str,
        turn: u32,
        now: Duration,
    ) -> Result<(), Refusal> {
        self.check_turn(actor, turn)?;
        let text = write_move(self.position().board(), self.read_move(text)?);
        self.perform(Event::Move { text, clock: self.clock_after_move(now), estimates: Vec::new() })
    }

    pub(super) fn claim(
        &mut self,
        actor: &Actor,
        with: Option<&str>,
        turn: u32,
        now: Duration,
    ) -> Result<(), Refusal> {
        self.check_turn(actor, turn)?;
        let claims = match with {
            Some(text) => self.game().claims_after(self.read_move(text)?),
            None => self.game().claims(),
        };
        let reason = *claims.first().ok_or(PlayError::NoClaim)?;
        if let Some(text) = with {
            self.play(actor, text, turn, now)?;
        }
        if self.game().outcome().is_none() {
            self.end_in_draw(reason)?;
        }
        Ok(())
    }

    pub(super) fn end_in_draw(&mut self, reason: Reason) -> Result<(), Refusal> {
        self.perform(Event::End(Outcome::new(Vec::new(), reason)))
    }

    pub(super) fn call(&mut self) -> Result<(), Refusal> {
        let mut called = self.game().clone();
        called.call()?;
        self.perform(Event::End(called.outcome().expect("a call ends the match").clone()))
    }

    /// Appends an action, and does all that follows from the position's changing.
    pub(super) fn perform(&mut self, action: Event) -> Result<(), Refusal> {
        let (mover, falls) = (self.position().turn(), self.position().falls().len());
        let leader = self.position().leader();
        let is_move = matches!(action, Event::Move { .. });
        if matches!(action, Event::Resign(_) | Event::End(_)) {
            self.charge_turn();
        }
        self.append(action)?;
        if is_move {
            let latest = (self.estimator)(self.position());
            if let Some(Event::Move { estimates, .. }) = self.replay.last_event_mut() {
                *estimates = latest;
            }
        }
        if let Some(outcome) = self.game().outcome()
            && (outcome.is_draw() || outcome.reason == Reason::Points)
            && outcome.reason != Reason::Stalemate
            && !matches!(self.events().last(), Some(Event::End(_)))
        {
            self.append(Event::End(outcome.clone()))?;
        }
        self.turn_id += 1;
        if is_move || self.position().turn() != mover {
            self.begin_turn();
        }
        let undisturbed = self.game().outcome().is_none() && self.position().falls().len() == falls;
        if !(undisturbed && self.draw.agreed.contains(&mover)) {
            self.draw = Poll::default();
        }
        // Playing on is a person's way to say no, and consent to one result is none to another.
        let plays_on = self.is_person(mover) && !self.call.agreed.contains(&mover);
        if !undisturbed || plays_on || self.position().leader() != leader {
            self.call = Poll::default();
        }
        self.takeback = Poll::default();
        self.keep_redo_if_retraced();
        if self.game().outcome().is_none() && self.replay.last_round() == Some(&[]) {
            self.call()?;
        }
        Ok(())
    }

    pub(super) fn begin_turn(&mut self) {
        self.stopwatch = Stopwatch::default();
        self.pauses.stepping = false;
    }

    pub(super) fn set_options(&mut self, options: Options) -> Result<(), Refusal> {
        if options != self.position().options() {
            self.append(Event::Options(options))?;
        }
        Ok(())
    }
}
