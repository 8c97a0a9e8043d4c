//! The room's side of its connections, whatever carries them.

use std::{collections::BTreeMap, net::IpAddr, sync::Arc, time::Duration};

use sixfold_service::{Job, JobId};

use crate::{guest::GuestId, protocol::RoomMessage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PeerId(pub u32);

/// How a connection has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Entrance {
    /// The player at the device that hosts the room.
    Host,
    /// There is no address where the limits by address do not apply.
    Network(Option<IpAddr>),
    Invitation {
        secret: String,
    },
}

/// What the limits by address count. Invited guests show no address, and so count as one.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Address(IpAddr),
    Invitation,
}

pub enum Incoming<'a> {
    Text(&'a str),
    Binary,
    /// The answer to a carrier's ping.
    RoundTrip(Duration),
    /// Any other sign of life.
    Noise,
}

/// An encoded message. Clones share their bytes.
pub type Frame = Arc<str>;

/// Why the room ends a connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Closing {
    TooFast,
    Silent,
    Unwelcome,
    Stopped,
}

/// What a driver is to do, in order.
pub enum Output {
    Send(PeerId, Frame),
    /// The room has forgotten the connection already.
    Close(PeerId, Closing),
    Think(Job),
    /// The job is no longer wanted.
    Forget(JobId),
}

pub fn encode(message: &RoomMessage) -> Frame {
    serde_json::to_string(message).expect("messages have only text keys").into()
}

pub struct Peer {
    pub entrance: Entrance,
    /// None until it has said hello.
    pub guest: Option<GuestId>,
    /// When anything last came from it, be it only the answer to a ping. None since a sleep.
    pub heard: Option<Duration>,
    pub round_trip: Duration,
    /// It puts its guest's ended matches in a library.
    pub collects: bool,
}

impl Peer {
    pub fn source(&self) -> Option<Source> {
        match self.entrance {
            Entrance::Host => None,
            Entrance::Network(address) => address.map(Source::Address),
            Entrance::Invitation { .. } => Some(Source::Invitation),
        }
    }

    pub fn is_invited(&self) -> bool {
        self.source() == Some(Source::Invitation)
    }

    pub fn quiet_for(&self, now: Duration) -> Option<Duration> {
        match self.entrance {
            Entrance::Host => Some(Duration::ZERO),
            _ => self.heard.map(|heard| now.saturating_sub(heard)),
        }
    }

    /// A socket is pinged in every third of the limit on `silence`, and a relay's line each second.
    pub fn is_in_reach(&self, now: Duration, silence: Duration) -> bool {
        let overdue = if self.is_invited() { silence * 3 / 10 } else { silence / 2 };
        self.quiet_for(now).is_some_and(|quiet| quiet < overdue)
    }
}

#[derive(Default)]
pub struct Peers {
    pub open: BTreeMap<PeerId, Peer>,
    pub output: Vec<Output>,
}

impl Peers {
    pub fn send(&mut self, peer: PeerId, frame: Frame) {
        self.output.push(Output::Send(peer, frame));
    }

    pub fn matching(&self, fits: impl Fn(&Peer) -> bool) -> Vec<PeerId> {
        self.open.iter().filter(|(_, peer)| fits(peer)).map(|(&id, _)| id).collect()
    }

    pub fn send_to_all(&mut self, fits: impl Fn(&Peer) -> bool, message: &RoomMessage) {
        let frame = encode(message);
        self.matching(fits).into_iter().for_each(|peer| self.send(peer, frame.clone()));
    }
}
