use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use parking_lot::Mutex;
use sixfold_service::{Finding, Job, Thinker};
use tokio::sync::Semaphore;

/// A fixed number of thinkers that all seats and tables share, so memory and threads do not grow
/// with the number of AIs. Each table has one job at a time, and they wait their turn in order.
pub struct AiPool {
    permits: Arc<Semaphore>,
    /// Brief jobs queue here, which may be the same queue.
    brief_permits: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Thinker>>>,
    hash_megabytes: usize,
    threads: usize,
}

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl AiPool {
    /// Up to `thinkers` jobs at once, each on `threads` threads. A thinker is made on first use.
    pub fn new(thinkers: usize, threads: usize, hash_megabytes: usize) -> Self {
        let permits = Arc::new(Semaphore::new(thinkers));
        Self {
            brief_permits: permits.clone(),
            permits,
            idle: Arc::default(),
            hash_megabytes,
            threads,
        }
    }

    /// Adds a thinker for brief jobs alone, so that they never wait behind a long search.
    pub fn with_brief_lane(self) -> Self {
        Self { brief_permits: Arc::new(Semaphore::new(1)), ..self }
    }

    /// One thinker that leaves a core for the window, and spares a battery on a phone or tablet.
    pub fn for_this_device() -> Self {
        let most = if cfg!(any(target_os = "android", target_os = "ios")) { 2 } else { 8 };
        Self::new(1, sixfold_ai::spare_threads().min(most), 32)
    }

    /// Thinks on a worker thread. Dropping the future stops it. `on_queue` is told when the job
    /// begins to wait for a thinker, and when it has one.
    pub async fn think(&self, job: Job, on_queue: impl Fn(bool)) -> Finding {
        let lane = if job.is_brief() { &self.brief_permits } else { &self.permits };
        let mut permit = lane.clone().try_acquire_owned().ok();
        if permit.is_none() {
            on_queue(true);
            permit = lane.clone().acquire_owned().await.ok();
        }
        on_queue(false);
        let stop = StopOnDrop(Arc::default());
        let (flag, idle) = (stop.0.clone(), self.idle.clone());
        let (threads, hash_megabytes) = (self.threads, self.hash_megabytes);
        let worker = tokio::task::spawn_blocking(move || {
            let thinker = idle.lock().pop();
            let mut thinker = thinker.unwrap_or_else(|| Thinker::new(threads, hash_megabytes));
            let finding = thinker.think(&job, &*flag);
            idle.lock().push(thinker);
            drop(permit);
            finding
        });
        worker.await.unwrap_or_else(|error| {
            tracing::error!("a search failed: {error}");
            Finding::default()
        })
    }
}
