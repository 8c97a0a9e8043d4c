//! The time used on the turn in progress, which a save must hold as well as the finished turns'.

use std::time::Duration;

use super::Table;
use crate::Event;

/// The most of a turn that a crash can give back.
const NOTED_EVERY: Duration = Duration::from_secs(5);
const MILLISECOND: Duration = Duration::from_millis(1);

impl Table {
    fn unnoted(&self, now: Duration) -> Duration {
        let noted = Duration::from_millis(self.replay.spent().unwrap_or(0).into());
        self.stopwatch.spent(now).abs_diff(noted)
    }

    pub(super) fn until_turn_note(&self, now: Duration) -> Option<Duration> {
        self.stopwatch.is_running().then(|| NOTED_EVERY.saturating_sub(self.unnoted(now)))
    }

    /// Notes it now and then, and whenever the clock stops. Viewers see no change.
    pub(super) fn note_turn_time(&mut self, now: Duration) {
        let bearable = if self.stopwatch.is_running() { NOTED_EVERY } else { MILLISECOND };
        if self.game().outcome().is_none() && self.unnoted(now) >= bearable {
            // Rounded up, because the time that is left is shown rounded down.
            let millis = self.stopwatch.spent(now).as_nanos().div_ceil(MILLISECOND.as_nanos());
            let millis = u32::try_from(millis).unwrap_or(u32::MAX);
            self.append(Event::Spent(millis)).expect("time can be noted at any point");
        }
    }

    /// Takes time off the turn in progress, during which nobody could have moved.
    pub fn give_back(&mut self, time: Duration, now: Duration) {
        self.stopwatch.give_back(time, now);
        self.changed(now);
    }

    /// While the AIs wait for an engine, their clocks stand still.
    pub fn set_queued(&mut self, queued: bool, now: Duration) {
        self.queued = queued;
        if self.stopwatch.is_running() != self.clock_should_run() {
            self.changed(now);
        }
    }
}
