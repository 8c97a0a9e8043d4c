//! Clocks and pauses.

use std::time::Duration;

use sixfold_board::Army;

use super::Table;
use crate::{Event, Refusal, TableAction, TimeControl, millis};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize, specta::Type,
)]
pub struct Pauses {
    /// The AIs and their clocks wait. People can still play.
    pub ai: bool,
    /// The paused AI is making the one move that it was allowed.
    pub stepping: bool,
    /// A timed match waits as a whole: no clock runs and no move is accepted.
    pub whole: bool,
    /// Settings or the guide is open.
    pub suspended: bool,
}

impl Table {
    pub fn pauses(&self) -> Pauses {
        self.pauses
    }

    /// Whether any seat has a clock, or the match a playing time.
    pub fn is_timed(&self) -> bool {
        let start = &self.replay.record().start;
        start.playing_minutes.is_some()
            || self.position().board().armies().any(|army| start.clock_of(army).is_some())
    }

    /// Whether a pause keeps the army to move from moving.
    pub fn mover_is_held(&self) -> bool {
        let Pauses { ai, stepping, whole, suspended } = self.pauses;
        if self.is_person(self.position().turn()) {
            whole || (suspended && self.is_timed())
        } else {
            whole || suspended || (!stepping && (ai || self.awaits_choice()))
        }
    }

    /// The AI that should be thinking now, and its level.
    pub fn ai_to_move(&self) -> Option<(Army, u8)> {
        let army = self.position().turn();
        let free = self.game().outcome().is_none() && !self.mover_is_held() && !self.is_full();
        self.ai_level(army).filter(|_| free).map(|level| (army, level))
    }

    pub(super) fn pause(&mut self, paused: bool) {
        if self.pauses.whole && !paused {
            self.pause_ai(false);
        }
        self.pauses.whole = paused && self.is_timed();
    }

    pub fn pause_ai(&mut self, paused: bool) {
        self.pauses = Pauses { ai: paused, stepping: false, ..self.pauses };
    }

    pub(super) fn step(&mut self) -> Result<(), Refusal> {
        self.check_live()?;
        if self.is_person(self.position().turn()) {
            return Err(Refusal::NothingTo(TableAction::Step));
        }
        self.pauses = Pauses { ai: true, stepping: true, ..self.pauses };
        Ok(())
    }

    pub(super) fn leave(&mut self) {
        let whole = self.is_timed() && self.game().outcome().is_none();
        self.pauses = Pauses { ai: true, whole, ..Pauses::default() };
    }

    pub(super) fn is_under_way(&self) -> bool {
        let waits = self.mover_is_held() || self.is_full();
        self.replay.plies() > 0 && self.game().outcome().is_none() && !waits
    }

    pub(super) fn clock_should_run(&self) -> bool {
        let mover = self.position().turn();
        self.control(mover).is_some()
            && self.is_under_way()
            && (self.is_person(mover) || !self.queued)
    }

    /// The army's time control, if it has a clock.
    pub fn control(&self, army: Army) -> Option<TimeControl> {
        self.replay.record().start.clock_of(army)
    }

    /// The army whose clock is running.
    pub fn running_clock(&self) -> Option<Army> {
        self.stopwatch.is_running().then(|| self.position().turn())
    }

    /// Each of the army's turns is charged this much less, to make up for a slow connection.
    pub fn allow_lag(&mut self, army: Army, allowance: Duration) {
        self.lag_allowances[army.index()] = allowance;
    }

    fn banked(&self, army: Army) -> Option<Duration> {
        self.replay
            .clock(army)
            .filter(|_| self.control(army).is_some())
            .map(|ms| Duration::from_millis(ms.into()))
    }

    pub fn time_left(&self, army: Army, now: Duration) -> Option<Duration> {
        let spent =
            if army == self.position().turn() { self.stopwatch.spent(now) } else { Duration::ZERO };
        Some(
            self.banked(army)?
                .saturating_sub(spent.saturating_sub(self.lag_allowances[army.index()])),
        )
    }

    pub(super) fn clock_after_move(&self, now: Duration) -> Option<u32> {
        let mover = self.position().turn();
        Some(millis(self.time_left(mover, now)? + self.increment(mover)))
    }

    pub(super) fn increment(&self, army: Army) -> Duration {
        Duration::from_secs(self.control(army).map_or(0, |control| control.increment.into()))
    }

    /// Puts it on record that the army has so much time, unless the record says so already.
    pub(super) fn set_clock(&mut self, army: Army, left: Duration) {
        if self.banked(army).is_some_and(|banked| millis(banked) != millis(left)) {
            self.append(Event::Clock(army, millis(left))).expect("time can be noted at any point");
        }
    }

    /// Takes the turn so far off the mover's clock, before something other than a move ends it.
    pub(super) fn charge_turn(&mut self) {
        let (mover, now) = (self.position().turn(), self.now);
        if let Some(left) = self.time_left(mover, now) {
            self.set_clock(mover, left);
            self.stopwatch.give_back(self.stopwatch.spent(now), now);
        }
    }

    /// How long until [`Table::tick`] has something to do.
    pub fn until_due(&self, now: Duration) -> Option<Duration> {
        let waits = [self.until_flag(now), self.until_last_round(now), self.until_turn_note(now)];
        waits.into_iter().flatten().min()
    }

    fn until_flag(&self, now: Duration) -> Option<Duration> {
        let army = self.running_clock()?;
        let granted = self.banked(army)? + self.lag_allowances[army.index()];
        Some(granted.saturating_sub(self.stopwatch.spent(now)))
    }

    /// Lets the army to move fall if its time is up, and announces the last round when it is due.
    pub fn tick(&mut self, now: Duration) {
        self.now = now;
        if self.until_last_round(now) == Some(Duration::ZERO) {
            self.append(Event::LastRound).expect("a live match can have a last round");
            self.changed(now);
        }
        if self.until_flag(now) == Some(Duration::ZERO) {
            self.perform(Event::Time(self.position().turn()))
                .expect("only an active army's clock runs");
            self.changed(now);
        }
        self.note_turn_time(now);
    }
}
