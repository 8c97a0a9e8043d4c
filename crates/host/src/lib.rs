//! Internal. Drives the service on tokio: timers, AI threads and files.

mod ai_pool;
mod driven;
mod epoch;
mod files;
mod host;

pub use ai_pool::AiPool;
use driven::Driven;
pub use epoch::Epoch;
pub use files::{Access, DiskFiles};
pub use host::Host;

/// A panic elsewhere must not stop play, and no lock here guards a half-made change.
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
