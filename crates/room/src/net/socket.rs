//! Carries one WebSocket: reads requests, writes what is queued, and notices silence.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use serde::Deserialize;
use tokio::{
    sync::{mpsc::UnboundedReceiver, watch},
    time::{Instant, MissedTickBehavior, interval, timeout},
};

use super::rate::{MALFORMED_COST, Rate, Verdict, cost};
use crate::{
    RoomError,
    RoomErrorCode::{Malformed, TooFast},
    guest::random_bytes,
    hall::Hall,
    peer::{Frame, Peer, encode},
    protocol::{GuestMessage, RoomMessage},
    session::Session,
};

pub const FAREWELL_TIME: Duration = Duration::from_secs(1);

/// Why a connection ends: a WebSocket close code and its reason.
struct End(u16, &'static str);

const LEFT: End = End(close_code::NORMAL, "");
const SILENT: End = End(close_code::POLICY, "no answer");
const STOPPED: End = End(close_code::AWAY, "the room has stopped");
const SLOW: End = End(close_code::AGAIN, "reading too slowly");

struct Connection {
    socket: WebSocket,
    peer: Arc<Peer>,
    session: Session,
    rate: Rate,
    silence: Duration,
    opened: Instant,
    /// The ping that is out. Its content is random, so it cannot be answered ahead of time.
    ping: Option<([u8; 4], Instant)>,
}

pub async fn serve(
    socket: WebSocket,
    hall: Arc<Hall>,
    address: Option<IpAddr>,
    mut open: watch::Receiver<bool>,
) {
    let (peer, frames) = Peer::new(hall.commons.limits.backlog_bytes);
    let mut connection = Connection {
        socket,
        peer: peer.clone(),
        rate: Rate::new(&hall.commons.limits),
        silence: hall.commons.limits.silence,
        session: Session::new(hall, peer.clone(), address),
        opened: Instant::now(),
        ping: None,
    };
    let End(code, reason) = tokio::select! {
        biased;
        _ = open.wait_for(|open| !open) => STOPPED,
        () = peer.overflowed() => SLOW,
        Err(end) = connection.run(frames) => end,
    };
    let Connection { mut socket, session, .. } = connection;
    drop(session);
    let farewell = async {
        if code == STOPPED.0 {
            socket.feed(Message::Text(encode(&RoomMessage::Stopped))).await?;
        }
        socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await
    };
    let _ = timeout(FAREWELL_TIME, farewell).await;
}

/// On failure it gives the message's id too, if that much can be read.
fn read(text: &str) -> Result<GuestMessage, (Option<u32>, RoomError)> {
    #[derive(Deserialize)]
    struct Numbered {
        id: u32,
    }
    serde_json::from_str(text).map_err(|error| {
        let id = serde_json::from_str::<Numbered>(text).ok().map(|numbered| numbered.id);
        (id, Malformed.because(error))
    })
}

impl Connection {
    /// The queue is emptied before the next request is read, so replies cannot pile up.
    async fn run(&mut self, mut frames: UnboundedReceiver<Frame>) -> Result<(), End> {
        let mut beat = interval(self.silence / 3);
        beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                Some(frame) = frames.recv() => self.write(frame, &mut frames).await?,
                message = self.socket.recv() => match message.ok_or(LEFT)? {
                    Ok(message) => self.receive(message).await?,
                    Err(error) => return Err(unreadable(error)),
                },
                // Last, so that a busy room reads a waiting pong before it calls a guest silent.
                _ = beat.tick() => self.beat().await?,
            }
        }
    }

    async fn write(
        &mut self,
        first: Frame,
        rest: &mut UnboundedReceiver<Frame>,
    ) -> Result<(), End> {
        let writing = async {
            let mut next = Some(first);
            while let Some(frame) = next {
                let bytes = frame.len();
                self.socket.feed(Message::Text(frame)).await?;
                self.peer.written(bytes);
                next = rest.try_recv().ok();
            }
            self.socket.flush().await
        };
        timeout(self.silence, writing).await.map_err(|_| SLOW)?.map_err(|_| LEFT)
    }

    async fn beat(&mut self) -> Result<(), End> {
        if !self.session.has_said_hello() && self.opened.elapsed() >= self.silence {
            return Err(SILENT);
        }
        match self.ping {
            Some((_, sent)) if sent.elapsed() > self.silence / 2 => Err(SILENT),
            Some(_) => Ok(()),
            None => {
                let (content, _) = self.ping.insert((random_bytes(), Instant::now()));
                let sending = self.socket.send(Message::Ping(content.to_vec().into()));
                timeout(self.silence, sending).await.map_err(|_| SLOW)?.map_err(|_| LEFT)
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), End> {
        self.peer.hear();
        let message = match (message, self.ping) {
            (Message::Text(text), _) => read(&text),
            (Message::Binary(_), _) => Err((None, Malformed.because("messages are JSON text"))),
            (Message::Close(_), _) => return Err(LEFT),
            (Message::Pong(content), Some((expected, sent))) if *content == expected => {
                self.ping = None;
                self.peer.set_round_trip(sent.elapsed());
                self.session.round_trip_changed();
                return Ok(());
            }
            (Message::Ping(_) | Message::Pong(_), _) => return self.spend(1).map(drop),
        };
        let cost = message.as_ref().map_or(MALFORMED_COST, |message| cost(&message.request));
        let (id, error) = match (self.spend(cost)?, message) {
            (true, Ok(message)) => {
                self.session.handle(message).await;
                return Ok(());
            }
            (false, Ok(message)) => (Some(message.id), TooFast.because("too many requests")),
            (_, Err(refusal)) => refusal,
        };
        self.peer.send(encode(&RoomMessage::Refused { id, error }));
        Ok(())
    }

    /// Whether the guest could afford it.
    fn spend(&mut self, cost: u32) -> Result<bool, End> {
        match self.rate.spend(cost) {
            Verdict::Disconnect => Err(End(close_code::POLICY, "too many requests")),
            verdict => Ok(verdict == Verdict::Go),
        }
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
