//! Sends a table's state to those who watch it, and its card to the list.

use std::time::Duration;

use sixfold_service::view::{Scene, TableView};
use sixfold_table::{Actor, Table};

use super::{HostedTable, Watcher, rematch::Rematch};
use crate::{
    commons::Commons,
    directory::Card,
    guest::GuestId,
    peer::{Frame, encode},
    protocol::{RoomMessage, TableStatus},
};

/// What is made once for each key. A table has too few audiences for a map to pay.
fn once<K: PartialEq, V>(made: &mut Vec<(K, V)>, key: K, make: impl FnOnce() -> V) -> &V {
    let index = made.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
        made.push((key, make()));
        made.len() - 1
    });
    &made[index].1
}

impl HostedTable {
    pub(super) fn publish(&mut self, room: &mut Commons) {
        let (card, now) = (self.card(), room.now);
        self.number += 1;
        self.shown = self.read(Table::revision);
        let (mut views, mut frames) = (Vec::new(), Vec::new());
        for index in 0..self.watchers.len() {
            let Watcher { guest, peer, since } = self.watchers[index];
            let owns = self.seating.owner() == Some(guest);
            let view = once(&mut views, (owns, since), || self.view(owns, since, now));
            let viewer = Some(guest).filter(|&guest| self.seating.involves(guest));
            let frame = once(&mut frames, (viewer, since), || self.frame(&card, viewer, view, now));
            room.peers.send(peer, frame.clone());
            self.watchers[index].since = view.as_ref().map(|view| view.revision);
        }
        if self.listed.as_ref() != Some(&card) {
            room.directory.update(self.key, card.clone(), &mut room.peers);
            self.listed = Some(card);
        }
    }

    /// The owner's view, or that of a guest with every seat, which each guest's is cut from.
    fn view(&self, owns: bool, since: Option<u32>, now: Duration) -> Option<TableView> {
        let armies = self.seating.terms.board.board().armies();
        let actor = if owns { Actor::Owner } else { Actor::Guest(armies.collect()) };
        let mut view = self.running.as_ref()?.view(&actor, since, now);
        // That is the table's key in the room's file.
        view.match_id = None;
        self.withhold_warnings(&mut view.scene);
        Some(view)
    }

    pub(super) fn withhold_warnings(&self, scene: &mut Scene) {
        if !self.assists() {
            scene.checks.iter_mut().for_each(|check| check.mated = false);
        }
    }

    /// Spectators have no id here, and so share one frame.
    fn frame(
        &self,
        card: &Card,
        viewer: Option<GuestId>,
        view: &Option<TableView>,
        now: Duration,
    ) -> Frame {
        let mut view = view.clone().map(Box::new);
        if let Some(view) = view.as_mut().filter(|view| !view.owner) {
            let seats = viewer.map(|guest| self.seating.armies_of(guest)).unwrap_or_default();
            view.yours.retain(|army| seats.contains(army));
            view.unseated.retain(|army| seats.contains(army));
            view.can_move &= seats.contains(&view.scene.turn);
        }
        let table = Box::new(self.state(card, viewer, now));
        encode(&RoomMessage::Table { number: self.number, table, view })
    }

    fn state(&self, card: &Card, viewer: Option<GuestId>, now: Duration) -> TableStatus {
        let Rematch { wanted_by, declined_by, substitutes } = &self.rematch;
        let wanting = self.seating.seated().filter(|(_, guest)| wanted_by.contains(&guest.id));
        TableStatus {
            summary: card.summary(viewer),
            round: self.seating.round,
            away: self.absences(now),
            rematch: wanting.map(|(army, _)| army).collect(),
            rematch_declined_by: *declined_by,
            substitutes: substitutes.clone(),
            vacatable: viewer.map(|guest| self.vacatable(guest)).unwrap_or_default(),
            full: self.read(Table::is_full).unwrap_or(false),
            spectators: self.spectators() as u32,
            assist: self.assists(),
        }
    }

    pub(super) fn announce(
        &self,
        room: &mut Commons,
        message: &RoomMessage,
        to: impl Fn(GuestId) -> bool,
    ) {
        let frame = encode(message);
        for watcher in self.watchers.iter().filter(|watcher| to(watcher.guest)) {
            room.peers.send(watcher.peer, frame.clone());
        }
    }
}
