//! Tells guests of the matches that go on without them, wherever in the room they are.

use std::{collections::HashMap, sync::Arc};

use tokio::time::Instant;

use crate::{
    guest::GuestId,
    peer::{Peer, encode},
    protocol::{RoomMessage, Summons},
};

/// A summons as it is kept. Its grace is counted from the deadline each time that it is sent.
#[derive(Clone, PartialEq)]
pub struct Call {
    pub guest: GuestId,
    pub summons: Summons,
    pub deadline: Option<Instant>,
}

pub fn millis_until(deadline: Instant) -> u32 {
    deadline.saturating_duration_since(Instant::now()).as_millis() as u32
}

#[derive(Default)]
pub struct Summoner {
    calls: HashMap<GuestId, Vec<Call>>,
    listeners: HashMap<GuestId, Vec<Arc<Peer>>>,
}

/// Keeps those of a guest's entries that fit, and no empty list.
fn retain<T>(map: &mut HashMap<GuestId, Vec<T>>, guest: GuestId, fits: impl Fn(&T) -> bool) {
    let kept: Vec<_> = map.remove(&guest).into_iter().flatten().filter(fits).collect();
    if !kept.is_empty() {
        map.insert(guest, kept);
    }
}

impl Summoner {
    pub fn listen(&mut self, guest: GuestId, peer: &Arc<Peer>) {
        self.forget(guest, peer);
        self.listeners.entry(guest).or_default().push(peer.clone());
        self.tell(guest);
    }

    pub fn forget(&mut self, guest: GuestId, peer: &Arc<Peer>) {
        retain(&mut self.listeners, guest, |listener| !Arc::ptr_eq(listener, peer));
    }

    /// Puts a table's new calls in the place of its old ones.
    pub fn replace(&mut self, old: &[Call], new: &[Call]) {
        let ended = old.iter().filter(|call| !new.contains(call));
        let begun = new.iter().filter(|call| !old.contains(call));
        for call in ended.clone() {
            retain(&mut self.calls, call.guest, |kept| kept != call);
        }
        for call in begun.clone() {
            self.calls.entry(call.guest).or_default().push(call.clone());
        }
        let renewed = |call: &&Call| new.iter().any(|other| other.guest == call.guest);
        ended.filter(|call| !renewed(call)).chain(begun).for_each(|call| self.tell(call.guest));
    }

    fn tell(&self, guest: GuestId) {
        let Some(listeners) = self.listeners.get(&guest) else { return };
        let summons = |call: &Call| {
            let mut summons = call.summons.clone();
            summons.absence.grace_ms = call.deadline.map(millis_until);
            summons
        };
        let tables = self.calls.get(&guest).into_iter().flatten().map(summons).collect();
        let frame = encode(&RoomMessage::Summons { tables });
        listeners.iter().for_each(|peer| peer.send(frame.clone()));
    }
}
