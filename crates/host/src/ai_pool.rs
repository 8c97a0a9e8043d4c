use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::Instant,
};

use sixfold_ai::{Engine, Report, Request};
use sixfold_rules::Game;
use tokio::sync::Semaphore;

use crate::lock;

/// A fixed number of engines that all seats and tables share, so memory and threads do not grow
/// with the number of AIs. Searches wait their turn in order.
pub struct AiPool {
    permits: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Engine>>>,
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
    /// Up to `engines` searches at once, each on `threads` threads. An engine is made on first use.
    pub fn new(engines: usize, threads: usize, hash_megabytes: usize) -> Self {
        Self {
            permits: Arc::new(Semaphore::new(engines)),
            idle: Arc::default(),
            hash_megabytes,
            threads,
        }
    }

    /// One engine that leaves a core for the window, and spares a battery on a phone or tablet.
    pub fn for_this_device() -> Self {
        let most = if cfg!(any(target_os = "android", target_os = "ios")) { 2 } else { 8 };
        Self::new(1, sixfold_ai::spare_threads().min(most), 32)
    }

    /// Searches on a worker thread. Dropping the future stops the search.
    pub async fn search(&self, game: Game, mut request: Request) -> Option<Report> {
        let asked = Instant::now();
        let permit = self.permits.clone().acquire_owned().await.ok()?;
        request.threads = self.threads;
        if let Some((left, _)) = &mut request.clock {
            *left = left.saturating_sub(asked.elapsed());
        }
        let stop = StopOnDrop(Arc::default());
        let (flag, idle, hash_megabytes) = (stop.0.clone(), self.idle.clone(), self.hash_megabytes);
        let worker = tokio::task::spawn_blocking(move || {
            let engine = lock(&idle).pop();
            let mut engine = engine.unwrap_or_else(|| Engine::new(hash_megabytes));
            let report = engine.search(&game, &request, &flag);
            lock(&idle).push(engine);
            drop(permit);
            report
        });
        worker.await.inspect_err(|error| tracing::error!("a search failed: {error}")).ok()?
    }
}
