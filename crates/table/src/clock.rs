use std::time::Duration;

/// A time as records and views give it.
pub fn millis(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
}

/// Time that passes only while it runs: a turn's, or the whole match's.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(banked: Duration) -> Self {
        Self { banked, running_since: None }
    }

    pub fn spent(&self, now: Duration) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn give_back(&mut self, time: Duration, now: Duration) {
        let banked = self.spent(now).saturating_sub(time);
        *self = Self { banked, running_since: self.running_since.and(Some(now)) };
    }

    pub fn set_running(&mut self, running: bool, now: Duration) {
        *self = Self { banked: self.spent(now), running_since: running.then_some(now) };
    }
}
