//! Tells guests of the matches that go on without them, wherever in the room they are.

use std::{collections::HashMap, time::Duration};

use sixfold_table::millis;

use crate::{
    guest::GuestId,
    peer::{PeerId, Peers, encode},
    protocol::{RoomMessage, Summons},
};

/// A summons as it is kept. Its grace is counted from the deadline each time that it is sent.
#[derive(Clone, PartialEq)]
pub struct Call {
    pub guest: GuestId,
    pub summons: Summons,
    pub deadline: Option<Duration>,
}

pub fn millis_until(deadline: Duration, now: Duration) -> u32 {
    millis(deadline.saturating_sub(now))
}

#[derive(Default)]
pub struct Summoner {
    calls: HashMap<GuestId, Vec<Call>>,
    listeners: HashMap<GuestId, Vec<PeerId>>,
}

/// Keeps those of a guest's entries that fit, and no empty list.
fn retain<T>(map: &mut HashMap<GuestId, Vec<T>>, guest: GuestId, fits: impl Fn(&T) -> bool) {
    let kept: Vec<_> = map.remove(&guest).into_iter().flatten().filter(fits).collect();
    if !kept.is_empty() {
        map.insert(guest, kept);
    }
}

impl Summoner {
    pub fn listen(&mut self, guest: GuestId, peer: PeerId, peers: &mut Peers, now: Duration) {
        self.forget(guest, peer);
        self.listeners.entry(guest).or_default().push(peer);
        self.tell(guest, peers, now);
    }

    pub fn forget(&mut self, guest: GuestId, peer: PeerId) {
        retain(&mut self.listeners, guest, |&listener| listener != peer);
    }

    /// Puts a table's new calls in the place of its old ones.
    pub fn replace(&mut self, old: &[Call], new: &[Call], peers: &mut Peers, now: Duration) {
        let ended = old.iter().filter(|call| !new.contains(call));
        let begun = new.iter().filter(|call| !old.contains(call));
        for call in ended.clone() {
            retain(&mut self.calls, call.guest, |kept| kept != call);
        }
        for call in begun.clone() {
            self.calls.entry(call.guest).or_default().push(call.clone());
        }
        let renewed = |call: &&Call| new.iter().any(|other| other.guest == call.guest);
        ended
            .filter(|call| !renewed(call))
            .chain(begun)
            .for_each(|call| self.tell(call.guest, peers, now));
    }

    fn tell(&self, guest: GuestId, peers: &mut Peers, now: Duration) {
        let Some(listeners) = self.listeners.get(&guest) else { return };
        let summons = |call: &Call| {
            let mut summons = call.summons.clone();
            summons.absence.grace_ms = call.deadline.map(|deadline| millis_until(deadline, now));
            summons
        };
        let tables = self.calls.get(&guest).into_iter().flatten().map(summons).collect();
        let frame = encode(&RoomMessage::Summons { tables });
        listeners.iter().for_each(|&peer| peers.send(peer, frame.clone()));
    }
}
