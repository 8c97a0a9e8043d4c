//! Who is at the table, and when the match waits for those who are not.

use std::{sync::Arc, time::Duration};

use sixfold_board::Army;
use sixfold_table::{Command, Table};
use tokio::time::Instant;

use super::{HostedTable, Watcher};
use crate::{RoomError, RoomErrorCode::Limit, guest::GuestId, peer::Peer, protocol::TablePhase};

impl HostedTable {
    pub fn join(&mut self, guest: GuestId, peer: &Arc<Peer>) -> Result<(), RoomError> {
        self.check_open()?;
        self.watchers.retain(|watcher| !Arc::ptr_eq(&watcher.peer, peer));
        let most = self.commons.limits.watchers_per_table;
        if self.spectators() >= most && !self.seating.involves(guest) {
            return Err(Limit.because(format!("at most {most} guests can watch one table")));
        }
        self.watchers.push(Watcher { guest, peer: peer.clone(), since: None });
        if self.seating.owner() == Some(guest) {
            // A page that went away with its settings open cannot close them.
            self.held = true;
        } else {
            self.dismiss_stand_ins(guest);
        }
        self.changed();
        Ok(())
    }

    pub fn leave(&mut self, peer: &Arc<Peer>) {
        self.watchers.retain(|watcher| !Arc::ptr_eq(&watcher.peer, peer));
        self.last_watched = Instant::now();
        if !self.closed {
            self.changed();
        }
    }

    /// Gives the guest's turns an allowance for the connection's round trip.
    pub fn allow_lag(&self, guest: GuestId, peer: &Peer) {
        let Some(running) = self.running.as_ref().filter(|_| self.seating.terms.clock.is_some())
        else {
            return;
        };
        let allowance = peer.round_trip().min(self.commons.limits.lag_allowance);
        for army in self.seating.armies_of(guest) {
            running.adjust(|table, _| table.allow_lag(army, allowance));
        }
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

    /// None if the guest is not watching.
    fn quiet_for(&self, guest: GuestId) -> Option<Duration> {
        let own = self.watchers.iter().filter(|watcher| watcher.guest == guest);
        own.map(|watcher| watcher.peer.quiet_for()).min()
    }

    /// A sound connection answers a ping in every third of the limit on silence.
    fn guests_in_reach(&self) -> Vec<GuestId> {
        let overdue = self.commons.limits.silence / 2;
        let seated = self.seating.seated().map(|(_, guest)| guest.id);
        seated.filter(|&guest| self.quiet_for(guest).is_some_and(|time| time < overdue)).collect()
    }

    /// Notices a connection that has stalled, or has come to life again.
    pub(super) fn check_reach(&mut self) {
        if self.running.is_some() && self.in_reach != self.guests_in_reach() {
            self.changed();
        }
    }

    pub(super) fn settle(&mut self) {
        self.in_reach = self.guests_in_reach();
        self.count_grace();
        self.count_time_to_choose();
        self.review_rematch();
        let needed = self.seating.seated().filter(|&(army, _)| self.is_needed(army));
        let needed: Vec<_> = needed.map(|(army, guest)| (army, guest.id)).collect();
        if needed.iter().all(|(_, guest)| !self.in_reach.contains(guest)) {
            self.awaited = needed.iter().map(|&(_, guest)| guest).collect();
        }
        self.awaited.retain(|guest| !self.in_reach.contains(guest));
        let hold = self.should_hold(&needed);
        if std::mem::replace(&mut self.held, hold) != hold {
            self.command(Command::Suspend { suspended: hold });
            if hold {
                self.give_back_silence(&needed);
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
    fn give_back_silence(&self, needed: &[(Army, GuestId)]) {
        let lately_there = needed.iter().filter_map(|&(_, guest)| self.quiet_for(guest)).min();
        let all_lost = needed.iter().all(|(_, guest)| !self.in_reach.contains(guest));
        if let (Some(running), Some(silence), true) = (&self.running, lately_there, all_lost) {
            running.adjust(|table, now| table.give_back(silence, now));
        }
    }

    pub fn sweep(&mut self) {
        let now = Instant::now();
        self.check_reach();
        self.forfeit_if_due(now);
        self.play_on_if_due(now);
        if self.watchers.is_empty() && !self.closed {
            let limits = &self.commons.limits;
            let in_play = self.phase() == TablePhase::Playing;
            let lasts = if in_play { limits.idle_match } else { limits.idle_table };
            if now.saturating_duration_since(self.last_watched) >= lasts && self.remove().is_err() {
                self.last_watched = now;
            }
        }
    }
}
