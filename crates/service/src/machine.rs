use std::time::Duration;

use crate::{Finding, Job, JobId};

/// What a driver drives. `now` is always a reading of one monotonic clock. After any change the
/// driver asks again what is [wanted](Self::wanted) and when to [wake](Self::wake_at) it.
pub trait Machine {
    /// Does what has fallen due.
    fn tick(&mut self, now: Duration);

    fn wake_at(&self) -> Option<Duration>;

    /// The one job to be thinking about. Any other is to be stopped, and its finding dropped.
    fn wanted(&self) -> Option<&Job>;

    /// The wanted job begins or ceases to wait for a thinker that other machines are using.
    fn set_queued(&mut self, _queued: bool, _now: Duration) {}

    fn answer(&mut self, job: JobId, finding: Finding, now: Duration);
}
