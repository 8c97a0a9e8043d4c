//! Who is at the table, and what follows when a seated guest is not.

use std::{sync::Arc, time::Duration};

use sixfold_board::Army;
use sixfold_table::{Actor, Command, Seat, Table};
use tokio::time::Instant;

use super::{Away, HostedTable, Watcher};
use crate::{
    RoomError,
    RoomErrorCode::Limit,
    guest::{Guest, GuestId},
    peer::Peer,
    protocol::{Absence, Forfeit, TablePhase},
};

const STAND_IN_LEVEL: u8 = 4;

impl HostedTable {
    pub fn join(&mut self, guest: GuestId, peer: &Arc<Peer>) -> Result<(), RoomError> {
        self.check_open()?;
        self.watchers.retain(|watcher| !Arc::ptr_eq(&watcher.peer, peer));
        let most = self.commons.limits.watchers_per_table;
        if self.spectators() >= most && !self.seating.involves(guest) {
            return Err(Limit.because(format!("at most {most} guests can watch one table")));
        }
        self.watchers.push(Watcher { guest, peer: peer.clone(), since: None });
        self.awaited.retain(|&awaited| awaited != guest);
        if self.seating.owner() == Some(guest) {
            // A page that went away with its settings open cannot close them.
            self.held = true;
        } else {
            for army in self.seating.armies_of(guest) {
                self.hand_seat_to(army, None);
            }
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
            running.adjust(|table| table.allow_lag(army, allowance));
        }
    }

    pub(super) fn spectators(&self) -> usize {
        self.watchers.iter().filter(|watcher| !self.seating.seats(watcher.guest)).count()
    }

    fn is_present(&self, guest: GuestId) -> bool {
        self.watchers.iter().any(|watcher| watcher.guest == guest)
    }

    /// Whether a person has yet to make moves for the army.
    fn is_needed(&self, army: Army) -> bool {
        let needed = |table: &Table| {
            let position = table.position();
            position.outcome().is_none()
                && position.is_active(army)
                && table.ai_level(army).is_none()
        };
        self.read(needed).unwrap_or(false)
    }

    fn hand_seat_to(&self, army: Army, level: Option<u8>) {
        let seat = self.read(|table| table.replay().seats()[army.index()].clone());
        if let Some(seat) = seat.filter(|seat| seat.level != level)
            && self.phase() == TablePhase::Playing
        {
            self.command(Command::SetSeat { army, seat: Seat { level, ..seat } });
        }
    }

    pub(super) fn settle(&mut self) {
        self.count_grace();
        let hold = self.should_hold();
        if std::mem::replace(&mut self.held, hold) != hold {
            self.command(Command::Suspend { suspended: hold });
        }
    }

    /// Grace runs out only while another player is kept waiting, so when the network fails for
    /// everyone, nobody loses a seat.
    fn count_grace(&mut self) {
        let someone_waits = self.seating.seated().any(|(_, guest)| self.is_present(guest.id));
        let missed = self.seating.seated().filter(|&(army, guest)| {
            someone_waits && !self.is_present(guest.id) && self.is_needed(army)
        });
        let grace = Duration::from_secs(self.seating.terms.grace_seconds.into());
        let away = |guest| Away {
            guest,
            deadline: self.deadline(guest).unwrap_or_else(|| Instant::now() + grace),
        };
        self.away = missed.map(|(_, guest)| away(guest.id)).collect();
    }

    fn deadline(&self, guest: GuestId) -> Option<Instant> {
        self.away.iter().find(|away| away.guest == guest).map(|away| away.deadline)
    }

    /// A match waits for a mover who is not back from a restart. With nobody there it waits too,
    /// unless separate guests are still playing each other: leaving is no way to pause.
    fn should_hold(&self) -> bool {
        let Some(mover) = self.read(|table| table.position().turn()) else { return false };
        let mut needed = self.seating.seated().filter(|&(army, _)| self.is_needed(army));
        let uncontested = self.seating.owner().is_some() || needed.clone().next().is_none();
        (uncontested && self.watchers.is_empty())
            || needed.any(|(army, guest)| army == mover && self.awaited.contains(&guest.id))
    }

    pub(super) fn absences(&self) -> Vec<Absence> {
        let absent = self.seating.seated().filter(|(_, guest)| !self.is_present(guest.id));
        let absence = |(army, guest): (Army, &Guest)| Absence {
            army,
            grace_ms: self.deadline(guest.id).filter(|_| self.is_needed(army)).map(|deadline| {
                deadline.saturating_duration_since(Instant::now()).as_millis() as u32
            }),
            replaced: self.seating.owner().is_none()
                && self.read(|table| table.ai_level(army)).flatten().is_some(),
        };
        absent.map(absence).collect()
    }

    pub fn sweep(&mut self) {
        let now = Instant::now();
        if let Some(guest) = self.away.iter().find(|away| away.deadline <= now).map(|it| it.guest) {
            self.forfeit(guest);
            self.changed();
        }
        if self.watchers.is_empty() && !self.closed {
            let limits = &self.commons.limits;
            let in_play = self.phase() == TablePhase::Playing;
            let lasts = if in_play { limits.idle_match } else { limits.idle_table };
            if now.saturating_duration_since(self.last_watched) >= lasts && self.remove().is_err() {
                self.last_watched = now;
            }
        }
    }

    fn forfeit(&self, guest: GuestId) {
        let Some(running) = &self.running else { return };
        for army in self.seating.armies_of(guest).into_iter().filter(|&army| self.is_needed(army)) {
            match self.seating.terms.forfeit {
                Forfeit::Ai => self.hand_seat_to(army, Some(STAND_IN_LEVEL)),
                // It is refused only if the army's flag has just fallen.
                Forfeit::Resign => drop(running.act(&Actor::Owner, Command::Resign { army })),
            }
        }
    }
}
