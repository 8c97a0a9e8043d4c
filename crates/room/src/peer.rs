//! The room's side of one connection: what waits to be sent to it, and how slow it is.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use sixfold_host::lock;
use tokio::{
    sync::{Notify, mpsc},
    time::Instant,
};

use crate::protocol::RoomMessage;

/// An encoded message. Clones share their bytes.
pub type Frame = Utf8Bytes;

pub fn encode(message: &RoomMessage) -> Frame {
    serde_json::to_string(message).expect("messages have only text keys").into()
}

pub struct Peer {
    queue: mpsc::UnboundedSender<Frame>,
    backlog: AtomicUsize,
    most_backlog: usize,
    overflowed: Notify,
    round_trip_ms: AtomicU32,
    last_heard: Mutex<Instant>,
}

impl Peer {
    pub fn new(most_backlog: usize) -> (Arc<Self>, mpsc::UnboundedReceiver<Frame>) {
        let (queue, frames) = mpsc::unbounded_channel();
        let peer = Self {
            queue,
            backlog: AtomicUsize::new(0),
            most_backlog,
            overflowed: Notify::new(),
            round_trip_ms: AtomicU32::new(0),
            last_heard: Mutex::new(Instant::now()),
        };
        (Arc::new(peer), frames)
    }

    /// Never waits, so a slow reader holds up nobody else.
    pub fn send(&self, frame: Frame) {
        if self.backlog.fetch_add(frame.len(), Relaxed) > self.most_backlog {
            self.overflowed.notify_one();
        } else {
            // It fails only when the connection has ended.
            let _ = self.queue.send(frame);
        }
    }

    pub fn written(&self, bytes: usize) {
        self.backlog.fetch_sub(bytes, Relaxed);
    }

    /// Finishes when a frame has been left out, so the connection must end.
    pub async fn overflowed(&self) {
        self.overflowed.notified().await;
    }

    pub fn hear(&self) {
        *lock(&self.last_heard) = Instant::now();
    }

    /// How long ago anything came from it, be it only the answer to a ping.
    pub fn quiet_for(&self) -> Duration {
        lock(&self.last_heard).elapsed()
    }

    pub fn round_trip(&self) -> Duration {
        Duration::from_millis(self.round_trip_ms.load(Relaxed).into())
    }

    pub fn set_round_trip(&self, time: Duration) {
        self.round_trip_ms.store(time.as_millis().try_into().unwrap_or(u32::MAX), Relaxed);
    }
}
