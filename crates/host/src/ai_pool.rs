use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use parking_lot::Mutex;
use sixfold_service::{Finding, Job, Thinker};
use tokio::{sync::Semaphore, time::Instant};

/// A fixed number of thinkers that all seats and tables share, so memory and threads do not grow
/// with the number of AIs. Jobs wait their turn in order.
pub struct AiPool {
    permits: Arc<Semaphore>,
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
        Self {
            permits: Arc::new(Semaphore::new(thinkers)),
            idle: Arc::default(),
            hash_megabytes,
            threads,
        }
    }

    /// One thinker that leaves a core for the window, and spares a battery on a phone or tablet.
    pub fn for_this_device() -> Self {
        let most = if cfg!(any(target_os = "android", target_os = "ios")) { 2 } else { 8 };
        Self::new(1, sixfold_ai::spare_threads().min(most), 32)
    }

    /// Thinks on a worker thread. Dropping the future stops it.
    pub(crate) async fn think(&self, mut job: Job) -> Finding {
        let asked = Instant::now();
        let permit = self.permits.clone().acquire_owned().await;
        job.delay(asked.elapsed());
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
            Finding::Nothing
        })
    }
}
