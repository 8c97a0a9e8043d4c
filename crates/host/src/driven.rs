//! Gives a machine its time and its answers. Its task sleeps unless something is due or wanted.

use std::{future::pending, pin::pin, sync::Arc, time::Duration};

// It hands over fairly, so a request is served between two steps of an import.
use parking_lot::Mutex;
use sixfold_service::{Finding, Job, JobId, Machine};
use tokio::{runtime::Handle, sync::watch, task::JoinHandle, time::sleep};

use crate::{AiPool, epoch::Epoch};

/// What the machine last asked for, so that the task needs no lock to know it.
#[derive(Clone, Default)]
struct Wishes {
    job: Option<Job>,
    wake_at: Option<Duration>,
}

fn id_of(job: Option<&Job>) -> Option<JobId> {
    job.map(|job| job.id)
}

struct Shared<M> {
    machine: Mutex<M>,
    epoch: Epoch,
    wishes: watch::Sender<Wishes>,
    after_change: Box<dyn Fn(&mut M) + Send + Sync>,
}

impl<M: Machine> Shared<M> {
    fn change<T>(&self, change: impl FnOnce(&mut M, Duration) -> T) -> T {
        let mut machine = self.machine.lock();
        let result = change(&mut machine, self.epoch.elapsed());
        (self.after_change)(&mut machine);
        let (job, wake_at) = (machine.wanted(), machine.wake_at());
        self.wishes.send_if_modified(|known| {
            let changed = (id_of(known.job.as_ref()), known.wake_at) != (id_of(job), wake_at);
            *known = Wishes { job: job.cloned(), wake_at };
            changed
        });
        result
    }
}

/// Dropping it stops the machine's thinking and its timers.
pub struct Driven<M> {
    shared: Arc<Shared<M>>,
    task: JoinHandle<()>,
}

impl<M: Machine + Send + 'static> Driven<M> {
    /// The machine's clock starts from zero now. `after_change` sees every change, in order.
    pub fn spawn(
        runtime: &Handle,
        machine: M,
        ai: Arc<AiPool>,
        after_change: impl Fn(&mut M) + Send + Sync + 'static,
    ) -> Self {
        let shared = Arc::new(Shared {
            machine: Mutex::new(machine),
            epoch: Epoch::now(),
            wishes: watch::Sender::default(),
            after_change: Box::new(after_change),
        });
        shared.change(|_, _| ());
        Self { task: runtime.spawn(drive(shared.clone(), ai)), shared }
    }

    /// `change` is also given the time. It may wait for the disk.
    pub fn change<T>(&self, change: impl FnOnce(&mut M, Duration) -> T) -> T {
        self.shared.change(change)
    }
}

impl<M> Drop for Driven<M> {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn drive<M: Machine>(shared: Arc<Shared<M>>, ai: Arc<AiPool>) {
    let mut wishes = shared.wishes.subscribe();
    let mut begun = None;
    let mut thinking = pin!(think(&shared, &ai, None));
    loop {
        let Wishes { job, wake_at } = wishes.borrow_and_update().clone();
        if id_of(job.as_ref()) != begun {
            begun = id_of(job.as_ref());
            thinking.set(think(&shared, &ai, job));
        }
        let wait = wake_at.unwrap_or_default().saturating_sub(shared.epoch.elapsed());
        tokio::select! {
            _ = wishes.changed() => {}
            () = sleep(wait), if wake_at.is_some() => shared.change(M::tick),
            (id, finding) = &mut thinking => {
                begun = None;
                thinking.set(think(&shared, &ai, None));
                shared.change(|machine, now| machine.answer(id, finding, now));
            }
        }
    }
}

/// With no job it never finishes.
async fn think<M: Machine>(shared: &Shared<M>, ai: &AiPool, job: Option<Job>) -> (JobId, Finding) {
    let Some(job) = job else { return pending().await };
    let on_queue = |queued| shared.change(|machine, now| machine.set_queued(queued, now));
    (job.id, ai.think(job, on_queue).await)
}
