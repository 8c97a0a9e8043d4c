//! Carries a room through a relay.

use std::sync::Arc;

use sixfold_relay::{Event, Heard, Limits, Line, Listener, RelayUrl, listen, relays_to_try};
use sixfold_room::{Entrance, Incoming, Room};

use crate::driver::{Driver, Visit};

/// None if the room has stopped.
pub fn invite(driver: &Arc<Driver>, chosen: Option<RelayUrl>) -> Option<Listener> {
    let (key, relays) = driver.change(|room, now| {
        room.begin_inviting(now);
        (room.host_key(), relays_to_try(chosen, room.last_relay()))
    })?;
    let sixfold_room::Limits { message_bytes, backlog_bytes, .. } = driver.limits;
    let driver = driver.clone();
    let hear = move |event| match event {
        Event::Reached { host, relay } => {
            driver.change(|room, now| room.relay_reached(host, relay, now));
        }
        Event::CutOff => _ = driver.change(Room::relay_lost),
        Event::Arrived { line, secret } => {
            if let Some(visit) = driver.admit(Entrance::Invitation { secret }) {
                tokio::spawn(carry(*line, visit));
            }
        }
    };
    Some(listen(key, relays, Limits { message_bytes, backlog_bytes }, hear))
}

async fn carry(mut line: Line, mut visit: Visit) {
    loop {
        tokio::select! {
            biased;
            delivery = visit.next() => match delivery {
                Ok(frame) => line.sender.send(&frame),
                Err(_) => return,
            },
            heard = line.receive() => match heard {
                Some(Heard::Text(text)) => visit.tell_room(Incoming::Text(&text)).await,
                Some(Heard::RoundTrip(time)) => visit.tell_room(Incoming::RoundTrip(time)).await,
                None => return,
            },
        }
    }
}
