//! One connection. Each message is a [frame](crate::frames), and an empty one is a ping or its answer.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use iroh::endpoint::{Connection, RecvStream, SendStream};
use n0_future::{
    StreamExt,
    time::{Instant, timeout},
};
use tokio::sync::mpsc;
use tokio_util::codec::FramedRead;

use crate::{
    Limits,
    frames::{self, Frames},
};

/// iroh takes half a minute to notice a dead connection, so a host pings a guest this quiet.
const PING_AFTER: Duration = Duration::from_secs(1);
pub(crate) const FAREWELL_TIME: Duration = Duration::from_secs(1);

pub enum Heard {
    Text(String),
    /// A guest has answered a ping.
    RoundTrip(Duration),
}

#[derive(Clone)]
pub struct Sender {
    /// None comes last.
    queue: mpsc::UnboundedSender<Option<String>>,
    backlog: Arc<AtomicUsize>,
    most_backlog: usize,
    connection: Connection,
}

/// What a waiting message counts for, an empty one too.
fn weight(text: &str) -> usize {
    text.len() + 1
}

impl Sender {
    /// Never waits. A reader that has fallen too far behind loses its connection.
    pub fn send(&self, text: &str) {
        if self.backlog.fetch_add(weight(text), Relaxed) > self.most_backlog {
            self.connection.close(0_u8.into(), b"reading too slowly");
        }
        // It fails only when the connection has ended.
        let _ = self.queue.send(Some(text.into()));
    }

    /// Ends the connection, after what has been sent.
    pub fn close(&self) {
        let _ = self.queue.send(None);
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Guest,
    Host { pinged: Option<Instant> },
}

/// Dropping it ends the connection.
pub struct Line {
    pub sender: Sender,
    texts: FramedRead<RecvStream, Frames>,
    side: Side,
    quiet_since: Instant,
}

impl Line {
    /// The future does the writing, and finishes when the connection has ended.
    pub(crate) fn over(
        connection: Connection,
        (mut writing, reading): (SendStream, RecvStream),
        side: Side,
        limits: Limits,
    ) -> (Self, impl Future<Output = ()>) {
        let (queue, mut queued) = mpsc::unbounded_channel();
        let backlog = Arc::<AtomicUsize>::default();
        let sender = Sender {
            queue,
            backlog: backlog.clone(),
            most_backlog: limits.backlog_bytes,
            connection: connection.clone(),
        };
        let writer = async move {
            while let Some(Some(text)) = queued.recv().await
                && let Ok(frame) = frames::encode(&text)
                && writing.write_all(&frame).await.is_ok()
            {
                backlog.fetch_sub(weight(&text), Relaxed);
            }
            if writing.finish().is_ok() {
                let _ = timeout(FAREWELL_TIME, writing.stopped()).await;
            }
            connection.close(0_u8.into(), b"");
        };
        let texts = FramedRead::new(reading, Frames::up_to(limits.message_bytes));
        (Self { sender, texts, side, quiet_since: Instant::now() }, writer)
    }

    pub(crate) async fn next_text(&mut self) -> Option<String> {
        self.texts.next().await?.ok()
    }

    /// None when the connection has ended, or a message was too long. Safe to cancel.
    pub async fn receive(&mut self) -> Option<Heard> {
        loop {
            let wait = PING_AFTER.saturating_sub(self.quiet_since.elapsed());
            let heard = timeout(wait, self.next_text()).await;
            self.quiet_since = Instant::now();
            match (heard, self.side) {
                (Ok(Some(text)), Side::Guest) if text.is_empty() => self.sender.send(""),
                (Ok(Some(text)), Side::Host { pinged: Some(sent) }) if text.is_empty() => {
                    self.side = Side::Host { pinged: None };
                    return Some(Heard::RoundTrip(sent.elapsed()));
                }
                (Ok(text), _) => return text.map(Heard::Text),
                (Err(_), Side::Host { pinged: None }) => {
                    self.side = Side::Host { pinged: Some(Instant::now()) };
                    self.sender.send("");
                }
                (Err(_), _) => {}
            }
        }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.sender.close();
    }
}
