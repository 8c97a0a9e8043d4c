//! Internal. Runs tables, their timers and the AI workers on tokio, and owns the typed views and
//! errors that the app and the rooms both send.

mod ai_pool;
mod api;
mod error;
pub mod library;
mod running;
mod saves;
pub mod show;
pub mod view;

pub use ai_pool::AiPool;
pub use api::Host;
pub use error::{ErrorCode, HostError};
pub use running::{RunningTable, Saver, estimate_percentages};
pub use saves::Saves;

/// A panic elsewhere must not stop play, and no lock here guards a half-made change.
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
