//! One table of a room: its seats, its match, and who is looking on.

mod absence;
mod presence;
mod publish;
mod rematch;
mod requests;
mod seats;
mod signals;

use std::time::Duration;

use sixfold_service::{RunningTable, estimate_percentages, room::RoomProblem, view::Pace};
use sixfold_table::{Actor, Command, Record, Table};

use crate::{
    commons::Commons,
    directory::Card,
    guest::GuestId,
    peer::PeerId,
    protocol::{RoomMessage, TablePhase},
    refused::Result,
    seating::Seating,
    summons::Call,
};

struct Away {
    guest: GuestId,
    deadline: Duration,
}

struct Watcher {
    guest: GuestId,
    peer: PeerId,
    /// The revision of the last view that it was sent.
    since: Option<u32>,
}

pub struct HostedTable {
    key: u32,
    id: String,
    seating: Seating,
    pub running: Option<RunningTable>,
    closed: bool,
    watchers: Vec<Watcher>,
    away: Vec<Away>,
    /// The seated guests who are watching, and whose connections answer.
    in_reach: Vec<GuestId>,
    /// Seated guests who have not been back since all the players were last out of reach.
    awaited: Vec<GuestId>,
    /// When the AIs stop waiting for the last person, who has fallen, to choose what to do.
    choice_deadline: Option<Duration>,
    /// The room itself has suspended the match.
    held: bool,
    last_watched: Duration,
    rematch: rematch::Rematch,
    /// Who has reacted lately, and when.
    reacted: Vec<(GuestId, Duration)>,
    /// The number of the latest message, and the revision of the match in it.
    number: u32,
    shown: Option<u32>,
    /// The card that the list has, and the calls that are out.
    listed: Option<Card>,
    calls: Vec<Call>,
}

impl HostedTable {
    pub fn new(key: u32, id: String, seating: Seating, now: Duration) -> Self {
        Self {
            key,
            id,
            seating,
            running: None,
            closed: false,
            watchers: Vec::new(),
            away: Vec::new(),
            in_reach: Vec::new(),
            awaited: Vec::new(),
            choice_deadline: None,
            held: false,
            last_watched: now,
            rematch: Default::default(),
            reacted: Vec::new(),
            number: 0,
            shown: None,
            listed: None,
            calls: Vec::new(),
        }
    }

    /// Starts the match of a seating whose round has just begun.
    pub fn begin_if_due(&mut self, room: &mut Commons) -> Result {
        if self.seating.is_full() {
            self.run(room, Table::new(self.seating.start(), estimate_percentages)?);
        }
        Ok(())
    }

    /// Takes up a stored match. No guest's clock runs until that guest is back.
    pub fn restore(&mut self, room: &mut Commons, record: Record) -> Result {
        let mut table = Table::open(record, estimate_percentages)?;
        table.pause_ai(false);
        self.run(room, table);
        // An owner may have paused on purpose, and can resume as in the app.
        if self.seating.owner().is_none() {
            self.command(room, Command::Pause { paused: false });
        }
        Ok(())
    }

    fn run(&mut self, room: &mut Commons, mut table: Table) {
        // It starts held, so that no AI thinks before anyone is there.
        let _ = table.act(&Actor::Owner, Command::Suspend { suspended: true }, room.now);
        table.limit_events(room.limits.events_per_match);
        table.keep_seats(self.kept_seats());
        let (saver, seed) = ((room.storage.saver(self.key), None), room.chance.number());
        self.running = Some(RunningTable::new(table, saver, Pace::USUAL, seed, room.now));
        self.held = true;
        self.settle(room);
        self.summon(room);
    }

    fn forget_match(&mut self) {
        (self.running, self.rematch, self.away, self.awaited) = Default::default();
        self.watchers.iter_mut().for_each(|watcher| watcher.since = None);
    }

    /// The room's own command. It is refused only where the match has moved on.
    fn command(&mut self, room: &Commons, command: Command) {
        if let Some(running) = &mut self.running
            && let Err(error) = running.act(&Actor::Owner, command, room.now)
        {
            tracing::debug!("table {}: {error}", self.id);
        }
    }

    fn adjust(&mut self, room: &Commons, adjust: impl FnOnce(&mut Table)) {
        if let Some(running) = &mut self.running {
            running.adjust(adjust, room.now);
        }
    }

    fn read<T>(&self, read: impl FnOnce(&Table) -> T) -> Option<T> {
        self.running.as_ref().map(|running| read(running.table()))
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    fn running(&mut self) -> Result<&mut RunningTable> {
        Ok(self.running.as_mut().ok_or(RoomProblem::NotBegun)?)
    }

    fn phase(&self) -> TablePhase {
        match self.read(|table| table.game().outcome().is_some()) {
            None => TablePhase::Waiting,
            Some(false) => TablePhase::Playing,
            Some(true) => TablePhase::Ended,
        }
    }

    fn actor(&self, guest: GuestId) -> Actor {
        if self.seating.owner() == Some(guest) {
            Actor::Owner
        } else {
            Actor::Guest(self.seating.armies_of(guest))
        }
    }

    fn assists(&self) -> bool {
        self.seating.terms.assist || self.seating.owner().is_some()
    }

    fn ai_at_work(&self) -> bool {
        let in_play = |table: &Table| {
            let has_ai = table.replay().seats().iter().any(|seat| seat.level.is_some());
            has_ai && table.game().outcome().is_none()
        };
        !self.watchers.is_empty() && self.read(in_play).unwrap_or_else(|| self.seating.has_ai())
    }

    pub fn card(&self) -> Card {
        Card {
            id: self.id.clone(),
            seating: self.seating.clone(),
            phase: self.phase(),
            ai_at_work: self.ai_at_work(),
        }
    }

    /// After any change: draws its consequences, then tells everyone.
    fn changed(&mut self, room: &mut Commons) {
        self.settle(room);
        self.hand_out(room);
        self.publish(room);
        self.summon(room);
    }

    /// Shows what the match has done by itself, such as an AI's move or a fallen flag.
    pub fn follow_match(&mut self, room: &mut Commons) {
        if !self.closed && self.shown != self.read(Table::revision) {
            self.changed(room);
        }
    }

    /// Leaves an ended match for each of its players to collect.
    fn hand_out(&mut self, room: &mut Commons) {
        let ended = self.phase() == TablePhase::Ended;
        if ended == self.seating.handed_out {
            return;
        }
        if ended && let Err(error) = self.store_for_players(room) {
            return tracing::warn!("the match cannot be collected yet: {error}");
        }
        self.seating.handed_out = ended;
        // At worst it is handed out again after a restart.
        let _ = room.storage.update(self.key, &self.seating, false);
    }

    fn store_for_players(&mut self, room: &mut Commons) -> Result {
        let pgn = sixfold_pgn::write(&self.document(room)?);
        let mut players: Vec<_> = self.seating.seated().map(|(_, guest)| guest.id).collect();
        players.sort();
        players.dedup();
        room.storage.hand_out(&players, &self.id, self.seating.round, &pgn)?;
        players.into_iter().try_for_each(|guest| room.offer_ended(guest))
    }

    /// Stopping the clock saves the time that the turn has taken.
    pub fn stop(&mut self, room: &Commons) {
        self.command(room, Command::Suspend { suspended: true });
        (self.running, self.closed) = (None, true);
    }

    fn remove(&mut self, room: &mut Commons) -> Result {
        self.hand_out(room);
        room.storage.delete(self.key)?;
        (self.running, self.closed) = (None, true);
        room.directory.remove(self.key, &mut room.peers);
        self.announce(room, &RoomMessage::Gone { table: self.id.clone() }, |_| true);
        self.summon(room);
        Ok(())
    }
}
