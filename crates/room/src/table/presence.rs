//! Who is at the table, and when the match waits for those who are not.

use sixfold_board::Army;
use sixfold_service::room::RoomProblem::Crowded;
use sixfold_table::{Command, Table};

use super::{HostedTable, Watcher};
use crate::{
    commons::Commons,
    guest::GuestId,
    peer::{Peer, PeerId},
    protocol::TablePhase,
    refused::{Result, require},
};

impl HostedTable {
    pub fn join(&mut self, room: &mut Commons, guest: GuestId, peer: PeerId) -> Result {
        self.watchers.retain(|watcher| watcher.peer != peer);
        let most = room.limits.watchers_per_table;
        let has_space = self.spectators() < most || self.seating.involves(guest);
        require(has_space, Crowded { most: most as u32 })?;
        self.watchers.push(Watcher { guest, peer, since: None });
        if self.seating.owner() == Some(guest) {
            // A page that went away with its settings open cannot close them.
            self.held = true;
        } else {
            self.dismiss_stand_ins(room, guest);
        }
        self.changed(room);
        self.allow_lag(room);
        Ok(())
    }

    pub fn leave(&mut self, room: &mut Commons, peer: PeerId) {
        self.watchers.retain(|watcher| watcher.peer != peer);
        self.last_watched = room.now;
        self.changed(room);
    }

    fn peers_of<'a>(&self, room: &'a Commons, guest: GuestId) -> impl Iterator<Item = &'a Peer> {
        let own = self.watchers.iter().filter(move |watcher| watcher.guest == guest);
        own.filter_map(|watcher| room.peers.open.get(&watcher.peer))
    }

    /// Gives each guest's turns an allowance for the connection's round trip.
    pub fn allow_lag(&mut self, room: &Commons) {
        if self.seating.terms.clock.is_none() {
            return;
        }
        let lags = self.seating.seated().filter_map(|(army, guest)| {
            let round_trip = self.peers_of(room, guest.id).last()?.round_trip;
            Some((army, round_trip.min(room.limits.lag_allowance)))
        });
        let lags: Vec<_> = lags.collect();
        self.adjust(room, |table| lags.iter().for_each(|&(army, lag)| table.allow_lag(army, lag)));
    }

    pub(super) fn spectators(&self) -> usize {
        self.watchers.iter().filter(|watcher| !self.seating.seats(watcher.guest)).count()
    }

    pub(super) fn is_present(&self, guest: GuestId) -> bool {
        self.watchers.iter().any(|watcher| watcher.guest == guest)
    }

    /// Whether a person has yet to make moves for the army.
    pub(super) fn is_needed(&self, army: Army) -> bool {
        let needed = |table: &Table| {
            let position = table.position();
            position.outcome().is_none()
                && position.is_active(army)
                && table.ai_level(army).is_none()
        };
        self.read(needed).unwrap_or(false)
    }

    /// A host who has lost the relay and all company is the one whose network has failed.
    fn guests_in_reach(&self, room: &Commons) -> Vec<GuestId> {
        let answers = |peer: &Peer| peer.is_in_reach(room.now, room.limits.silence);
        let seated = self.seating.seated().map(|(_, guest)| guest.id);
        let heard: Vec<_> = seated.filter(|&it| self.peers_of(room, it).any(answers)).collect();
        let is_stranded = room.cut_off
            && self.seating.owner().is_none()
            && heard.iter().all(|&guest| guest == GuestId::HOST);
        if is_stranded { Vec::new() } else { heard }
    }

    /// Notices a connection that has stalled, or has come to life again.
    pub(super) fn check_reach(&mut self, room: &mut Commons) {
        if self.running.is_some() && self.in_reach != self.guests_in_reach(room) {
            self.changed(room);
        }
    }

    /// Each guest's clock waits until that guest is heard again.
    pub fn await_everyone(&mut self, room: &mut Commons) {
        self.awaited = self.seating.seated().map(|(_, guest)| guest.id).collect();
        self.changed(room);
    }

    pub(super) fn settle(&mut self, room: &Commons) {
        self.in_reach = self.guests_in_reach(room);
        self.count_grace(room.now);
        self.count_time_to_choose(room.now);
        self.review_rematch();
        let needed = self.seating.seated().filter(|&(army, _)| self.is_needed(army));
        let needed: Vec<_> = needed.map(|(army, guest)| (army, guest.id)).collect();
        if needed.iter().all(|(_, guest)| !self.in_reach.contains(guest)) {
            self.awaited = needed.iter().map(|&(_, guest)| guest).collect();
        }
        self.awaited.retain(|guest| !self.in_reach.contains(guest));
        let hold = self.should_hold(&needed);
        if std::mem::replace(&mut self.held, hold) != hold {
            self.command(room, Command::Suspend { suspended: hold });
            if hold {
                self.give_back_silence(room, &needed);
            }
        }
    }

    /// AIs alone play for whoever looks on. People's match waits while none of them is in reach,
    /// and then for each on its turn. So one player's leaving is no way to pause.
    fn should_hold(&self, needed: &[(Army, GuestId)]) -> bool {
        let Some(mover) = self.read(|table| table.position().turn()) else { return false };
        if needed.is_empty() {
            return self.watchers.is_empty();
        }
        let mut awaited = needed.iter().filter(|(_, guest)| self.awaited.contains(guest));
        awaited.clone().count() == needed.len() || awaited.any(|&(army, _)| army == mover)
    }

    /// A failed network is noticed late, and the mover is not charged for that.
    fn give_back_silence(&mut self, room: &Commons, needed: &[(Army, GuestId)]) {
        let peers = needed.iter().flat_map(|&(_, guest)| self.peers_of(room, guest));
        let lately_there = peers.filter_map(|peer| peer.quiet_for(room.now)).min();
        let all_lost = needed.iter().all(|(_, guest)| !self.in_reach.contains(guest));
        if let Some(silence) = lately_there.filter(|_| all_lost) {
            self.adjust(room, |table| table.give_back(silence, room.now));
        }
    }

    /// Forfeits seats, and removes the table when its time has come.
    pub fn sweep(&mut self, room: &mut Commons) {
        self.check_reach(room);
        self.forfeit_if_due(room);
        self.play_on_if_due(room);
        if self.watchers.is_empty() {
            let in_play = self.phase() == TablePhase::Playing;
            let lasts = if in_play { room.limits.idle_match } else { room.limits.idle_table };
            if room.now >= self.last_watched + lasts && self.remove(room).is_err() {
                self.last_watched = room.now;
            }
        }
    }
}
