//! The list of tables, and the guests who follow it.

use std::{collections::BTreeMap, net::IpAddr, sync::Arc};

use crate::{
    Limits, RoomError,
    RoomErrorCode::{Limit, NoTable},
    guest::GuestId,
    peer::{Peer, encode},
    protocol::{RoomMessage, TablePhase, TableSummary},
    seating::Seating,
};

/// What the list knows of a table, so that it never needs the table's lock.
#[derive(Clone, PartialEq)]
pub struct Card {
    pub id: String,
    pub seating: Seating,
    pub phase: TablePhase,
    /// Its AIs are using the room's engines.
    pub ai_at_work: bool,
}

impl Card {
    pub fn summary(&self, viewer: Option<GuestId>) -> TableSummary {
        TableSummary {
            id: self.id.clone(),
            terms: self.seating.terms.clone(),
            phase: self.phase,
            seats: self.seating.occupants(viewer),
            creator: Some(self.seating.creator) == viewer,
        }
    }

    /// Unlisted and ended tables are listed for their own guests only.
    fn is_shown_to(&self, guest: GuestId) -> bool {
        let is_public = !self.seating.terms.unlisted && self.phase != TablePhase::Ended;
        is_public || self.seating.involves(guest)
    }
}

pub struct Entry {
    pub card: Card,
    /// Where it was created from, if that address is limited.
    pub address: Option<IpAddr>,
}

#[derive(Default)]
pub struct Directory {
    /// By storage key, which is the order of creation.
    entries: BTreeMap<u32, Entry>,
    followers: Vec<(GuestId, Arc<Peer>)>,
}

impl Directory {
    fn cards(&self) -> impl Iterator<Item = &Card> {
        self.entries.values().map(|entry| &entry.card)
    }

    pub fn follow(&mut self, guest: GuestId, peer: &Arc<Peer>) {
        let shown = self.cards().filter(|card| card.is_shown_to(guest));
        let tables = shown.map(|card| card.summary(Some(guest))).collect();
        peer.send(encode(&RoomMessage::List { tables }));
        self.followers.push((guest, peer.clone()));
    }

    pub fn unfollow(&mut self, peer: &Arc<Peer>) {
        self.followers.retain(|(_, follower)| !Arc::ptr_eq(follower, peer));
    }

    pub fn insert(&mut self, key: u32, entry: Entry) {
        self.announce(None, Some(&entry.card));
        self.entries.insert(key, entry);
    }

    pub fn update(&mut self, key: u32, card: Card) {
        let Some(entry) = self.entries.get_mut(&key) else { return };
        let old = std::mem::replace(&mut entry.card, card.clone());
        if (&old.seating, old.phase) != (&card.seating, card.phase) {
            self.announce(Some(&old), Some(&card));
        }
    }

    pub fn remove(&mut self, key: u32) {
        if let Some(entry) = self.entries.remove(&key) {
            self.announce(Some(&entry.card), None);
        }
    }

    fn announce(&self, old: Option<&Card>, new: Option<&Card>) {
        let listed =
            |card: &Card, viewer| encode(&RoomMessage::Listed { table: card.summary(viewer) });
        let (mut for_strangers, mut gone) = (None, None);
        for &(guest, ref peer) in &self.followers {
            let shown = |card: &&Card| card.is_shown_to(guest);
            let frame = match (new.filter(shown), old.filter(shown)) {
                (Some(card), _) if card.seating.involves(guest) => &listed(card, Some(guest)),
                (Some(card), _) => for_strangers.get_or_insert_with(|| listed(card, None)),
                (None, Some(card)) => gone
                    .get_or_insert_with(|| encode(&RoomMessage::Gone { table: card.id.clone() })),
                (None, None) => continue,
            };
            peer.send(frame.clone());
        }
    }

    pub fn check_space(&self, address: Option<IpAddr>, limits: &Limits) -> Result<(), RoomError> {
        let from_there = self.entries.values().filter(|entry| entry.address == address);
        if address.is_some() && from_there.count() >= limits.tables_per_address {
            let most = limits.tables_per_address;
            return Err(
                Limit.because(format!("one network address can open at most {most} tables"))
            );
        }
        if self.entries.len() >= limits.tables {
            return Err(Limit.because(format!("the room is full: it has {} tables", limits.tables)));
        }
        Ok(())
    }

    /// Whether the guest may be at one more table.
    pub fn check_guest(&self, guest: GuestId, limits: &Limits) -> Result<(), RoomError> {
        let unfinished = self.cards().filter(|card| card.phase != TablePhase::Ended);
        let most = limits.tables_per_guest;
        if unfinished.filter(|card| card.seating.involves(guest)).count() >= most {
            return Err(
                Limit.because(format!("a guest can be at {most} unfinished tables at most"))
            );
        }
        Ok(())
    }

    /// Whether one more table may have an AI.
    pub fn check_ai(&self, limits: &Limits) -> Result<(), RoomError> {
        if self.cards().filter(|card| card.ai_at_work).count() >= limits.ai_tables {
            return Err(Limit.because("the room's AI is busy at as many tables as it can play"));
        }
        Ok(())
    }
}

pub fn no_such_table() -> RoomError {
    NoTable.because("there is no such table; it may have closed or expired")
}
