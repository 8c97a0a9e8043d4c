//! Carries one WebSocket: reads requests, writes what is queued, and notices silence.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use sixfold_room::{Closing, Entrance, Incoming};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};

use crate::{
    driver::{Driver, Visit},
    server::random_bytes,
};

pub const FAREWELL_TIME: Duration = Duration::from_secs(1);

/// Why a connection ends: a WebSocket close code and its reason.
struct End(u16, &'static str);

const LEFT: End = End(close_code::NORMAL, "");
const SILENT: End = End(close_code::POLICY, "no answer");
const SLOW: End = End(close_code::AGAIN, "reading too slowly");

impl From<Closing> for End {
    fn from(why: Closing) -> Self {
        match why {
            Closing::TooFast => Self(close_code::POLICY, "too many requests"),
            Closing::Silent => SILENT,
            Closing::Unwelcome => Self(close_code::POLICY, "removed by the host"),
            Closing::Stopped => Self(close_code::AWAY, "the room has stopped"),
        }
    }
}

struct Connection {
    socket: WebSocket,
    visit: Visit,
    silence: Duration,
    /// The ping that is out. Its content is random, so it cannot be answered ahead of time.
    ping: Option<([u8; 4], Instant)>,
}

pub async fn serve(socket: WebSocket, driver: &Arc<Driver>, address: Option<IpAddr>) {
    let _until_farewell = driver.farewells.subscribe();
    let Some(visit) = driver.admit(Entrance::Network(address)) else { return };
    let backlog = visit.backlog.clone();
    let mut connection = Connection { socket, visit, silence: driver.limits.silence, ping: None };
    let End(code, reason) = tokio::select! {
        biased;
        () = backlog.overflowed.notified() => SLOW,
        Err(end) = connection.run() => end,
    };
    let Connection { mut socket, visit, .. } = connection;
    drop(visit);
    let farewell = socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() })));
    let _ = timeout(FAREWELL_TIME, farewell).await;
}

impl Connection {
    /// The queue is emptied before the next request is read, so replies cannot pile up.
    async fn run(&mut self) -> Result<(), End> {
        let mut beat = interval(self.silence / 3);
        beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                frame = self.visit.next() => self.write(Message::text(&*frame?)).await?,
                message = self.socket.recv() => {
                    self.receive(message.ok_or(LEFT)?.map_err(unreadable)?).await?;
                }
                // Last, so that a busy room reads a waiting pong before it calls a guest silent.
                _ = beat.tick() => self.beat().await?,
            }
        }
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        timeout(self.silence, self.socket.send(message)).await.map_err(|_| SLOW)?.map_err(|_| LEFT)
    }

    async fn beat(&mut self) -> Result<(), End> {
        match self.ping {
            Some((_, sent)) if sent.elapsed() > self.silence / 2 => Err(SILENT),
            Some(_) => Ok(()),
            None => {
                let (content, _) = *self.ping.insert((random_bytes(), Instant::now()));
                self.write(Message::Ping(content.to_vec().into())).await
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), End> {
        let incoming = match (&message, self.ping) {
            (Message::Text(text), _) => Incoming::Text(text),
            (Message::Binary(_), _) => Incoming::Binary,
            (Message::Close(_), _) => return Err(LEFT),
            (Message::Pong(content), Some((expected, sent))) if **content == expected => {
                self.ping = None;
                Incoming::RoundTrip(sent.elapsed())
            }
            (Message::Ping(_) | Message::Pong(_), _) => Incoming::Noise,
        };
        self.visit.tell_room(incoming).await;
        Ok(())
    }
}

fn unreadable(error: axum::Error) -> End {
    use tokio_tungstenite::tungstenite::Error;
    match error.into_inner().downcast_ref() {
        Some(Error::Capacity(_)) => End(close_code::SIZE, "the message is too long"),
        Some(Error::Utf8(_)) => End(close_code::INVALID, "the message is not UTF-8"),
        _ => End(close_code::PROTOCOL, "not a WebSocket message"),
    }
}
