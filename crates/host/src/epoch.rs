//! A starting point, from which time is counted only while the computer is awake.

#[cfg(not(windows))]
pub use tokio::time::Instant as Epoch;

/// On Windows an `Instant` counts on through sleep, which would be charged to a running clock.
#[cfg(windows)]
pub struct Epoch(u64);

#[cfg(windows)]
impl Epoch {
    pub fn now() -> Self {
        Self(zeitstempel::now_awake())
    }

    pub fn elapsed(&self) -> std::time::Duration {
        std::time::Duration::from_nanos(zeitstempel::now_awake().saturating_sub(self.0))
    }
}
