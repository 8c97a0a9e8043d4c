//! The list of tables, and the guests who follow it.

use std::collections::BTreeMap;

use sixfold_service::room::RoomProblem::{AiBusy, AtTooManyTables, RoomFull, TooManyTables};

use crate::{
    Limits,
    guest::GuestId,
    peer::{PeerId, Peers, Source, encode},
    protocol::{RoomMessage, TablePhase, TableSummary},
    refused::{Result, require},
    seating::Seating,
};

/// What the list knows of a table.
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
    /// Where it was created from, if that is limited.
    pub source: Option<Source>,
}

#[derive(Default)]
pub struct Directory {
    /// By storage key, which is the order of creation.
    entries: BTreeMap<u32, Entry>,
    followers: Vec<(GuestId, PeerId)>,
}

impl Directory {
    fn cards(&self) -> impl Iterator<Item = &Card> {
        self.entries.values().map(|entry| &entry.card)
    }

    pub fn follow(&mut self, guest: GuestId, peer: PeerId, peers: &mut Peers) {
        let shown = self.cards().filter(|card| card.is_shown_to(guest));
        let tables = shown.map(|card| card.summary(Some(guest))).collect();
        peers.send(peer, encode(&RoomMessage::List { tables }));
        self.followers.push((guest, peer));
    }

    pub fn unfollow(&mut self, peer: PeerId) {
        self.followers.retain(|&(_, follower)| follower != peer);
    }

    pub fn insert(&mut self, key: u32, entry: Entry, peers: &mut Peers) {
        self.announce(None, Some(&entry.card), peers);
        self.entries.insert(key, entry);
    }

    pub fn update(&mut self, key: u32, card: Card, peers: &mut Peers) {
        let Some(entry) = self.entries.get_mut(&key) else { return };
        let old = std::mem::replace(&mut entry.card, card.clone());
        if (&old.seating, old.phase) != (&card.seating, card.phase) {
            self.announce(Some(&old), Some(&card), peers);
        }
    }

    pub fn remove(&mut self, key: u32, peers: &mut Peers) {
        if let Some(entry) = self.entries.remove(&key) {
            self.announce(Some(&entry.card), None, peers);
        }
    }

    fn announce(&self, old: Option<&Card>, new: Option<&Card>, peers: &mut Peers) {
        let listed =
            |card: &Card, viewer| encode(&RoomMessage::Listed { table: card.summary(viewer) });
        let (mut for_strangers, mut gone) = (None, None);
        for &(guest, peer) in &self.followers {
            let shown = |card: &&Card| card.is_shown_to(guest);
            let frame = match (new.filter(shown), old.filter(shown)) {
                (Some(card), _) if card.seating.involves(guest) => &listed(card, Some(guest)),
                (Some(card), _) => for_strangers.get_or_insert_with(|| listed(card, None)),
                (None, Some(card)) => gone
                    .get_or_insert_with(|| encode(&RoomMessage::Gone { table: card.id.clone() })),
                (None, None) => continue,
            };
            peers.send(peer, frame.clone());
        }
    }

    /// Whether the guest has a seat that the host can find, and so can take away.
    pub fn seats_in_sight_of_host(&self, guest: GuestId) -> bool {
        self.cards().any(|card| card.seating.seats(guest) && card.is_shown_to(GuestId::HOST))
    }

    pub fn check_space(&self, source: Option<Source>, limits: &Limits) -> Result {
        let from_there = self.entries.values().filter(|entry| entry.source == source).count();
        let most = limits.tables_per_address;
        require(source.is_none() || from_there < most, TooManyTables { most: most as u32 })?;
        require(self.entries.len() < limits.tables, RoomFull)
    }

    /// Whether the guest may be at one more table.
    pub fn check_guest(&self, guest: GuestId, limits: &Limits) -> Result {
        let unfinished = self.cards().filter(|card| card.phase != TablePhase::Ended);
        let own = unfinished.filter(|card| card.seating.involves(guest)).count();
        let most = limits.tables_per_guest;
        require(own < most, AtTooManyTables { most: most as u32 })
    }

    /// Whether one more table may have an AI.
    pub fn check_ai(&self, limits: &Limits) -> Result {
        require(self.cards().filter(|card| card.ai_at_work).count() < limits.ai_tables, AiBusy)
    }
}
