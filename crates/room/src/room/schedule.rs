//! The room's time, and the thinking that its tables want.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use sixfold_service::{Finding, JobId, Machine, RunningTable};

use super::Room;
use crate::{Closing, Output, peer::Peer};

const SWEEP_EVERY: Duration = Duration::from_millis(250);

/// What a table last asked for.
#[derive(Clone, Copy, Default, PartialEq)]
struct Wishes {
    wake_at: Option<Duration>,
    job: Option<JobId>,
}

#[derive(Default)]
pub struct Schedule {
    wishes: HashMap<u32, Wishes>,
    /// Tables' keys, by when each is to wake.
    alarms: BTreeSet<(Duration, u32)>,
    /// Tables' keys, by the ids of their jobs.
    jobs: HashMap<u32, u32>,
    next_sweep: Duration,
    /// How far the room's time is behind the driver's.
    slept: Duration,
}

impl Schedule {
    pub fn follow(&mut self, key: u32, running: Option<&RunningTable>, output: &mut Vec<Output>) {
        let job = running.and_then(Machine::wanted);
        let new = Wishes { wake_at: running.and_then(Machine::wake_at), job: job.map(|it| it.id) };
        let old = self.wishes.remove(&key).unwrap_or_default();
        if new != Wishes::default() {
            self.wishes.insert(key, new);
        }
        if old.wake_at != new.wake_at {
            if let Some(time) = old.wake_at {
                self.alarms.remove(&(time, key));
            }
            self.alarms.extend(new.wake_at.map(|time| (time, key)));
        }
        if let Some(id) = old.job.filter(|_| old.job != new.job)
            && self.jobs.remove(&id.0).is_some()
        {
            output.push(Output::Forget(id));
        }
        if let Some(job) = job
            && self.jobs.insert(job.id.0, key).is_none()
        {
            output.push(Output::Think(job.clone()));
        }
    }
}

impl Room {
    /// The room is woken several times a second, so a long gap means that its device has slept.
    /// No clock is charged for that.
    pub(super) fn advance(&mut self, now: Duration) {
        let gap = now.saturating_sub(self.schedule.slept + self.commons.now);
        if gap > self.commons.limits.silence / 3 + SWEEP_EVERY {
            self.schedule.slept += gap;
            self.await_everyone();
        } else {
            self.commons.now += gap;
        }
    }

    /// For a driver whose own clock stands still while the device sleeps.
    pub fn has_slept(&mut self, now: Duration) {
        self.advance(now);
        self.await_everyone();
    }

    fn await_everyone(&mut self) {
        self.commons.peers.open.values_mut().for_each(|peer| peer.heard = None);
        self.visit_all(|table, room| table.await_everyone(room));
    }

    pub fn wake_at(&self) -> Duration {
        let Schedule { alarms, next_sweep, slept, .. } = &self.schedule;
        alarms.first().map_or(*next_sweep, |&(time, _)| time.min(*next_sweep)) + *slept
    }

    /// Does what has fallen due.
    pub fn tick(&mut self, now: Duration) {
        self.advance(now);
        let now = self.commons.now;
        let due: Vec<_> = self.schedule.alarms.range(..=(now, u32::MAX)).copied().collect();
        for (_, key) in due {
            self.drive(key, RunningTable::tick);
        }
        if self.schedule.next_sweep <= now {
            self.schedule.next_sweep = now + SWEEP_EVERY;
            self.sweep();
        }
    }

    /// Tables come first, since they give back the time of connections that have fallen silent.
    fn sweep(&mut self) {
        self.visit_all(|table, room| table.sweep(room));
        let (now, silence) = (self.commons.now, self.commons.limits.silence);
        let is_lost = |peer: &Peer| peer.is_invited() && !peer.is_in_reach(now, silence);
        self.close_all(is_lost, Closing::Silent);
        let mute = self.sessions.iter().filter(|(_, session)| session.is_mute(now, silence));
        for peer in mute.map(|(&peer, _)| peer).collect::<Vec<_>>() {
            self.close(peer, Closing::Silent);
        }
    }

    fn drive(&mut self, key: u32, step: impl FnOnce(&mut RunningTable, Duration)) {
        self.visit(key, |table, room| table.running.as_mut().map(|it| step(it, room.now)));
    }

    /// The job begins or ceases to wait for a thinker.
    pub fn set_queued(&mut self, job: JobId, queued: bool, now: Duration) {
        self.advance(now);
        if let Some(&key) = self.schedule.jobs.get(&job.0) {
            self.drive(key, |running, now| running.set_queued(queued, now));
        }
    }

    pub fn answer(&mut self, job: JobId, finding: Finding, now: Duration) {
        self.advance(now);
        if let Some(key) = self.schedule.jobs.remove(&job.0) {
            self.drive(key, |running, now| running.answer(job, finding, now));
        }
    }
}
