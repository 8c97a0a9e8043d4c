//! Sends a table's state to those who watch it, and its card to the list.

use std::sync::Arc;

use sixfold_host::view::TableView;

use super::HostedTable;
use crate::{
    directory::Card,
    guest::GuestId,
    peer::{Frame, Peer, encode},
    protocol::{RoomMessage, TableStatus},
};
use sixfold_table::Actor;

pub struct Watcher {
    pub guest: GuestId,
    pub peer: Arc<Peer>,
    /// The revision of the last view that it was sent.
    pub since: Option<u32>,
}

/// All that a message depends on besides the table. Spectators have no id, and so share one.
#[derive(Clone, Copy, PartialEq)]
struct Audience {
    guest: Option<GuestId>,
    since: Option<u32>,
}

impl HostedTable {
    pub(super) fn publish(&mut self) {
        let card = self.card();
        self.number += 1;
        let mut made: Vec<(Audience, Frame, Option<u32>)> = Vec::new();
        for index in 0..self.watchers.len() {
            let Watcher { guest, since, .. } = self.watchers[index];
            let guest = Some(guest).filter(|&guest| self.seating.involves(guest));
            let audience = Audience { guest, since };
            let known = made.iter().position(|(made_for, ..)| *made_for == audience);
            let (_, frame, revision) = match known {
                Some(known) => &made[known],
                None => {
                    let (frame, revision) = self.message(&card, audience);
                    made.push((audience, frame, revision));
                    &made[made.len() - 1]
                }
            };
            self.watchers[index].peer.send(frame.clone());
            self.watchers[index].since = *revision;
        }
        if self.listed.as_ref() != Some(&card) {
            self.hall.directory().update(self.key, card.clone());
            self.listed = Some(card);
        }
    }

    fn message(&self, card: &Card, audience: Audience) -> (Frame, Option<u32>) {
        let view = self.view(audience).map(Box::new);
        let revision = view.as_ref().map(|view| view.revision);
        let table = Box::new(self.state(card, audience.guest));
        (encode(&RoomMessage::Table { number: self.number, table, view }), revision)
    }

    fn view(&self, audience: Audience) -> Option<TableView> {
        let spectator = Actor::Guest(Vec::new());
        let actor = audience.guest.map_or(spectator, |guest| self.actor(guest));
        let mut view = self.running.as_ref()?.view(&actor, audience.since);
        view.match_id = None;
        if !self.assists() {
            view.scene.checks.iter_mut().for_each(|check| check.mated = false);
        }
        Some(view)
    }

    fn state(&self, card: &Card, viewer: Option<GuestId>) -> TableStatus {
        let wanting = self.seating.seated().filter(|(_, guest)| self.rematch.contains(&guest.id));
        TableStatus {
            summary: card.summary(viewer),
            round: self.seating.round,
            away: self.absences(),
            rematch: wanting.map(|(army, _)| army).collect(),
            spectators: self.spectators() as u32,
            assist: self.assists(),
        }
    }

    pub(super) fn announce_closing(&self) {
        let frame = encode(&RoomMessage::Gone { table: self.id.clone() });
        self.watchers.iter().for_each(|watcher| watcher.peer.send(frame.clone()));
    }
}
