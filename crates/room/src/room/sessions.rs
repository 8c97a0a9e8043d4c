//! Each connection's conversation with the room: its beginning, its rate and its end.

use std::time::Duration;

use serde::Deserialize;
use sixfold_service::room::RoomProblem::{Malformed, TooFast};

use super::{Errand, Room};
use crate::{
    Closing, Entrance, Incoming, Output, PeerId,
    guest::{Guest, GuestId, checked_name},
    peer::{Peer, encode},
    protocol::{GuestMessage, Refused, RoomAnswer, RoomMessage},
    rate::{MALFORMED_COST, Rate, Verdict, cost},
    refused::Result,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Door,
    List,
    Table(u32),
}

pub struct Session {
    pub guest: Option<Guest>,
    pub place: Place,
    rate: Rate,
    opened: Duration,
}

impl Session {
    pub fn is_mute(&self, now: Duration, silence: Duration) -> bool {
        self.guest.is_none() && now >= self.opened + silence
    }
}

/// On failure it gives the message's id too, if that much can be read.
fn read(text: &str) -> std::result::Result<GuestMessage, (Option<u32>, Refused)> {
    #[derive(Deserialize)]
    struct Numbered {
        id: u32,
    }
    serde_json::from_str(text).map_err(|error| {
        let id = serde_json::from_str::<Numbered>(text).ok().map(|numbered| numbered.id);
        (id, Malformed { detail: error.to_string() }.into())
    })
}

impl Room {
    pub fn connect(&mut self, entrance: Entrance, now: Duration) -> PeerId {
        self.advance(now);
        self.last_peer = self.last_peer.wrapping_add(1);
        let (id, now) = (PeerId(self.last_peer), self.commons.now);
        let rate = Rate::new(&self.commons.limits, now);
        self.sessions.insert(id, Session { guest: None, place: Place::Door, rate, opened: now });
        let (heard, round_trip) = (Some(now), Duration::ZERO);
        let peer = Peer { entrance, guest: None, heard, round_trip, collects: false };
        self.commons.peers.open.insert(id, peer);
        id
    }

    /// The carrier has lost the connection.
    pub fn disconnect(&mut self, peer: PeerId, now: Duration) {
        self.advance(now);
        self.forget(peer);
    }

    /// An errand's frame is to be sent before the connection's next message is read.
    #[must_use]
    pub fn receive(&mut self, peer: PeerId, incoming: Incoming, now: Duration) -> Option<Errand> {
        self.advance(now);
        let sender = self.commons.peers.open.get_mut(&peer)?;
        sender.heard = Some(self.commons.now);
        let message = match incoming {
            Incoming::Text(text) => read(text),
            Incoming::Binary => {
                Err((None, Malformed { detail: "messages are JSON text".into() }.into()))
            }
            Incoming::RoundTrip(time) => {
                sender.round_trip = time;
                let _ = self.at_table(peer, |table, room| {
                    table.allow_lag(room);
                    Ok(())
                });
                return None;
            }
            Incoming::Noise => return self.spend(peer, 1).and(None),
        };
        let cost = message.as_ref().map_or(MALFORMED_COST, |message| cost(&message.request));
        let (id, error) = match (self.spend(peer, cost)?, message) {
            (true, Ok(message)) => return self.handle(peer, message),
            (false, Ok(message)) => (Some(message.id), TooFast.into()),
            (_, Err(refusal)) => refusal,
        };
        self.commons.peers.send(peer, encode(&RoomMessage::Refused { id, error }));
        None
    }

    /// Whether the guest could afford it, or none if the connection has been closed for its debt.
    fn spend(&mut self, peer: PeerId, cost: u32) -> Option<bool> {
        let verdict = self.sessions.get_mut(&peer)?.rate.spend(cost, self.commons.now);
        if verdict == Verdict::Disconnect {
            self.close(peer, Closing::TooFast);
            return None;
        }
        Some(verdict == Verdict::Go)
    }

    /// A stale token or an unfit name costs the visitor nothing: the room gives new ones.
    pub(super) fn welcome(
        &mut self,
        peer: PeerId,
        token: Option<String>,
        name: Option<String>,
    ) -> Result<RoomAnswer> {
        let known = token.and_then(|token| self.keys.verify(&token));
        let known = known.filter(|&id| id != GuestId::HOST);
        let entrance = self.commons.peers.open[&peer].entrance.clone();
        if let Entrance::Invitation { secret } = &entrance {
            self.check_invited(secret, known)?;
        }
        let id = match entrance {
            Entrance::Host => GuestId::HOST,
            _ => known.unwrap_or_else(|| GuestId::random(&mut self.commons.chance)),
        };
        let name = name.and_then(|name| checked_name(&name).ok());
        let name = name.unwrap_or_else(|| id.first_name());
        self.session(peer).guest = Some(Guest { id, name: name.clone() });
        self.commons.peers.open.entry(peer).and_modify(|peer| peer.guest = Some(id));
        if id == GuestId::HOST {
            self.tell_host();
        }
        Ok(RoomAnswer::Welcome { token: self.keys.issue(id), name })
    }

    pub(super) fn session(&mut self, peer: PeerId) -> &mut Session {
        self.sessions.get_mut(&peer).expect("only an open connection's requests are handled")
    }

    pub(super) fn go(&mut self, peer: PeerId, place: Place) {
        match std::mem::replace(&mut self.session(peer).place, place) {
            Place::Door => {}
            Place::List => self.commons.directory.unfollow(peer),
            Place::Table(key) => _ = self.visit(key, |table, room| table.leave(room, peer)),
        }
    }

    fn forget(&mut self, peer: PeerId) {
        let Some(forgotten) = self.commons.peers.open.remove(&peer) else { return };
        if let Some(guest) = forgotten.guest {
            self.commons.summoner.forget(guest, peer);
        }
        self.go(peer, Place::Door);
        self.sessions.remove(&peer);
    }

    pub(super) fn close(&mut self, peer: PeerId, why: Closing) {
        self.commons.peers.output.push(Output::Close(peer, why));
        self.forget(peer);
    }

    pub(super) fn close_all(&mut self, fits: impl Fn(&Peer) -> bool, why: Closing) {
        self.commons.peers.matching(fits).into_iter().for_each(|peer| self.close(peer, why));
    }
}
