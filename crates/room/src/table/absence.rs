//! What follows when a seated guest is away: a summons, the grace period, and then a stand-in.

use std::time::Duration;

use sixfold_board::Army;
use sixfold_table::{Command, Seat, Table};

use super::{Away, HostedTable};
use crate::{
    commons::Commons,
    guest::{Guest, GuestId},
    protocol::{Absence, Forfeit, Summons, TablePhase},
    summons::{Call, millis_until},
};

pub(super) const STAND_IN_LEVEL: u8 = 4;

impl HostedTable {
    /// The seats where an AI can only be a stand-in. An owner seats AIs at will.
    pub(super) fn kept_seats(&self) -> Vec<Army> {
        let seated = self.seating.seated().map(|(army, _)| army);
        seated.filter(|_| self.seating.owner().is_none()).collect()
    }

    fn has_stand_in(&self, army: Army) -> bool {
        self.seating.owner().is_none() && self.read(|it| it.ai_level(army)).flatten().is_some()
    }

    pub(super) fn dismiss_stand_ins(&mut self, room: &Commons, guest: GuestId) {
        let own = self.seating.seated().filter(|(_, seated)| seated.id == guest);
        let own: Vec<_> = own.map(|(army, seated)| (army, Seat::person(&seated.name))).collect();
        for (army, seat) in own {
            if self.has_stand_in(army) && self.phase() == TablePhase::Playing {
                self.command(room, Command::SetSeat { army, seat });
            }
        }
    }

    /// Grace runs out only while another player is kept waiting, so when the network fails for
    /// everyone, nobody loses a seat.
    pub(super) fn count_grace(&mut self, now: Duration) {
        let someone_waits = !self.in_reach.is_empty();
        let missed = self.seating.seated().filter(|&(army, guest)| {
            someone_waits && !self.is_present(guest.id) && self.is_needed(army)
        });
        let away = |guest| Away {
            guest,
            deadline: self.deadline(guest).unwrap_or_else(|| self.end_of_grace(now)),
        };
        self.away = missed.map(|(_, guest)| away(guest.id)).collect();
    }

    fn end_of_grace(&self, now: Duration) -> Duration {
        now + Duration::from_secs(self.seating.terms.grace_seconds.into())
    }

    /// A guest who has fallen may never answer, so the AIs wait for the grace period at most.
    pub(super) fn count_time_to_choose(&mut self, now: Duration) {
        let ais_wait = self.read(|table| table.awaits_choice() && !table.pauses().ai);
        let deadline = || self.choice_deadline.unwrap_or_else(|| self.end_of_grace(now));
        self.choice_deadline = (ais_wait == Some(true)).then(deadline);
    }

    pub(super) fn play_on_if_due(&mut self, room: &Commons) {
        if self.choice_deadline.take_if(|deadline| *deadline <= room.now).is_some() {
            self.command(room, Command::PauseAi { paused: false });
        }
    }

    fn deadline(&self, guest: GuestId) -> Option<Duration> {
        self.away.iter().find(|away| away.guest == guest).map(|away| away.deadline)
    }

    pub(super) fn absent(&self) -> impl Iterator<Item = (Army, &Guest)> {
        self.seating.seated().filter(|(_, guest)| !self.is_present(guest.id))
    }

    pub(super) fn absences(&self, now: Duration) -> Vec<Absence> {
        let absence = |(army, guest): (Army, &Guest)| Absence {
            army,
            grace_ms: self
                .deadline(guest.id)
                .filter(|_| self.is_needed(army))
                .map(|it| millis_until(it, now)),
            replaced: self.has_stand_in(army),
        };
        self.absent().map(absence).collect()
    }

    fn call(&self, army: Army, guest: GuestId) -> Option<Call> {
        let in_play = |it: &Table| it.game().outcome().is_none() && it.position().is_active(army);
        let mover = self.read(|table| in_play(table).then(|| table.position().turn()))??;
        let replaced = self.has_stand_in(army);
        let summons = Summons {
            table: self.id.clone(),
            board: self.seating.terms.board,
            forfeit: self.seating.terms.forfeit,
            absence: Absence { army, grace_ms: None, replaced },
            your_turn: !replaced && self.seating.armies_of(guest).contains(&mover),
        };
        Some(Call { guest, summons, deadline: self.deadline(guest) })
    }

    /// Calls each absent player once. A match that one guest has alone simply waits.
    pub(super) fn summon(&mut self, room: &mut Commons) {
        let mut calls: Vec<Call> = Vec::new();
        for (army, guest) in self.absent().filter(|_| self.seating.owner().is_none()) {
            if calls.iter().all(|call| call.guest != guest.id) {
                calls.extend(self.call(army, guest.id));
            }
        }
        if calls != self.calls {
            room.summoner.replace(&self.calls, &calls, &mut room.peers, room.now);
            self.calls = calls;
        }
    }

    pub(super) fn forfeit_if_due(&mut self, room: &mut Commons) {
        let due = self.away.iter().find(|away| away.deadline <= room.now);
        let Some(&Away { guest, .. }) = due else { return };
        for army in self.seating.armies_of(guest) {
            // It goes by its colour like any AI, so that nothing is done in the guest's name.
            let seat = Seat::ai(STAND_IN_LEVEL);
            let command = match self.seating.terms.forfeit {
                Forfeit::Ai => Command::SetSeat { army, seat },
                Forfeit::Resign => Command::Resign { army },
            };
            if self.is_needed(army) {
                self.command(room, command);
            }
        }
        self.changed(room);
    }
}
