//! The agreed length of a match. When it is over, every army has one more turn, and then the match
//! is called.

use std::time::Duration;

use super::Table;
use crate::Event;

/// The most playing time that a crash can lose. Each note of it is an event in the record.
const NOTED_EVERY_SECONDS: u32 = 30;

impl Table {
    /// What is left of the agreed playing time.
    pub fn playing_time_left(&self, now: Duration) -> Option<Duration> {
        let minutes = self.replay.record().start.playing_minutes?;
        Some(Duration::from_secs(60 * u64::from(minutes)).saturating_sub(self.playing.spent(now)))
    }

    pub fn playing_time_runs(&self) -> bool {
        self.playing.is_running()
    }

    pub(super) fn until_last_round(&self, now: Duration) -> Option<Duration> {
        self.playing_time_left(now).filter(|_| self.playing.is_running())
    }

    /// Whether the playing time has yet to run out.
    pub(super) fn awaits_last_round(&self) -> bool {
        self.replay.record().start.playing_minutes.is_some()
            && self.replay.last_round().is_none()
            && self.game().outcome().is_none()
    }

    /// Starts or stops the playing time, and notes it now and then, and whenever it stops.
    pub(super) fn keep_playing_time(&mut self, now: Duration) {
        self.playing.set_running(self.awaits_last_round() && self.is_under_way(), now);
        let seconds = u32::try_from(self.playing.spent(now).as_secs()).unwrap_or(u32::MAX);
        let bearable = if self.playing.is_running() { NOTED_EVERY_SECONDS } else { 1 };
        if self.game().outcome().is_none() && seconds.abs_diff(self.replay.elapsed()) >= bearable {
            self.append(Event::Elapsed(seconds)).expect("time can be noted at any point");
        }
    }
}
