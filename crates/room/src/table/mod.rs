//! One table of a room: its seats, its match, and who is looking on.

mod absence;
mod presence;
mod publish;
mod rematch;
mod requests;

use std::sync::{Arc, Mutex, Weak};

use sixfold_host::lock;
use sixfold_service::estimate_percentages;
use sixfold_table::{Actor, Command, Record, Table};
use tokio::time::Instant;

use crate::{
    RoomError,
    RoomErrorCode::NotAllowed,
    commons::Commons,
    directory::{Card, no_such_table},
    guest::GuestId,
    peer::Peer,
    protocol::TablePhase,
    running::Running,
    seating::Seating,
    summons::Call,
};

struct Away {
    guest: GuestId,
    deadline: Instant,
}

struct Watcher {
    guest: GuestId,
    peer: Arc<Peer>,
    /// The revision of the last view that it was sent.
    since: Option<u32>,
}

pub type SharedTable = Arc<Mutex<HostedTable>>;

pub struct HostedTable {
    commons: Arc<Commons>,
    this: Weak<Mutex<Self>>,
    key: u32,
    id: String,
    seating: Seating,
    running: Option<Arc<Running>>,
    closed: bool,
    watchers: Vec<Watcher>,
    away: Vec<Away>,
    /// The seated guests who are watching, and whose connections answer.
    in_reach: Vec<GuestId>,
    /// Seated guests who have not been back since all the players were last out of reach.
    awaited: Vec<GuestId>,
    /// When the AIs stop waiting for the last person, who has fallen, to choose what to do.
    choice_deadline: Option<Instant>,
    /// The room itself has suspended the match.
    held: bool,
    last_watched: Instant,
    rematch: rematch::Rematch,
    /// The number of the latest message, the card that the list has, and the calls that are out.
    number: u32,
    listed: Option<Card>,
    calls: Vec<Call>,
}

impl HostedTable {
    pub fn new(commons: &Arc<Commons>, key: u32, id: String, seating: Seating) -> SharedTable {
        Arc::new_cyclic(|this| {
            Mutex::new(Self {
                commons: commons.clone(),
                this: this.clone(),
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
                last_watched: Instant::now(),
                rematch: Default::default(),
                number: 0,
                listed: None,
                calls: Vec::new(),
            })
        })
    }

    /// Starts the match of a seating whose round has just begun.
    pub fn begin_if_due(&mut self) -> Result<&Self, RoomError> {
        if self.seating.is_full() {
            self.run(Table::new(self.seating.start(), estimate_percentages)?);
        }
        Ok(self)
    }

    /// Takes up a stored match. No guest's clock runs until that guest is back.
    pub fn restore(&mut self, record: Record) -> Result<(), RoomError> {
        self.run(Table::open(record, estimate_percentages)?);
        self.command(Command::PauseAi { paused: false });
        // An owner may have paused on purpose, and can resume as in the app.
        if self.seating.owner().is_none() {
            self.command(Command::Pause { paused: false });
        }
        Ok(())
    }

    fn run(&mut self, mut table: Table) {
        // It starts held, so that no AI thinks before anyone is there.
        let _ = table.act(&Actor::Owner, Command::Suspend { suspended: true }, Default::default());
        table.limit_events(self.commons.limits.events_per_match);
        table.keep_seats(self.kept_seats());
        let (saver, ai) = (self.commons.storage.saver(self.key), self.commons.ai.clone());
        let ((running, mut revisions), this) =
            (Running::spawn(table, saver, ai), self.this.clone());
        tokio::spawn(async move {
            while let (Ok(()), Some(table)) = (revisions.changed().await, this.upgrade()) {
                lock(&table).follow_match();
            }
        });
        self.running = Some(Arc::new(running));
        self.held = true;
        self.settle();
        self.summon();
    }

    fn forget_match(&mut self) {
        (self.running, self.rematch, self.away, self.awaited) = Default::default();
        self.watchers.iter_mut().for_each(|watcher| watcher.since = None);
    }

    /// The room's own command. It is refused only where the match has moved on.
    fn command(&self, command: Command) {
        if let Some(Err(error)) = self.running.as_ref().map(|it| it.act(&Actor::Owner, command)) {
            tracing::debug!("table {}: {error}", self.id);
        }
    }

    fn read<T>(&self, read: impl FnOnce(&Table) -> T) -> Option<T> {
        self.running.as_ref().map(|running| running.read(read))
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn running(&self) -> Result<&Arc<Running>, RoomError> {
        self.check_open()?;
        self.running.as_ref().ok_or_else(|| NotAllowed.because("the match has not begun"))
    }

    fn check_open(&self) -> Result<(), RoomError> {
        if self.closed { Err(no_such_table()) } else { Ok(()) }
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
    fn changed(&mut self) {
        self.settle();
        self.archive();
        self.publish();
        self.summon();
    }

    /// An AI has moved or a flag has fallen, unless the revision has been shown already.
    fn follow_match(&mut self) {
        let revision = self.read(Table::revision);
        if !self.closed && self.watchers.first().is_none_or(|watcher| watcher.since != revision) {
            self.changed();
        }
    }

    /// Copies an ended match that the hosting player took part in to the app's library.
    fn archive(&mut self) {
        let Some(library) = &self.commons.library else { return };
        let Some(running) = self.running.as_ref().filter(|_| self.seating.seats(GuestId::HOST))
        else {
            return;
        };
        let ended = self.phase() == TablePhase::Ended;
        if ended == self.seating.archived {
            return;
        }
        if ended {
            match running.read(|table| library.keep(table.replay(), self.seating.library_id)) {
                Ok(id) => self.seating.library_id = Some(id),
                Err(error) => {
                    return tracing::warn!("the match is not in the library yet: {error}");
                }
            }
        }
        self.seating.archived = ended;
        // At worst the library gets the match again after a restart.
        let _ = self.commons.storage.update(self.key, &self.seating, false);
    }

    pub fn stop(&mut self) {
        // Stopping the clock saves the time that the turn has taken.
        self.command(Command::Suspend { suspended: true });
        self.closed = true;
        self.running = None;
        self.watchers.clear();
        self.summon();
    }

    fn remove(&mut self) -> Result<(), RoomError> {
        self.archive();
        self.commons.storage.delete(self.key)?;
        self.running = None;
        self.commons.directory().remove(self.key);
        self.announce_closing();
        self.stop();
        Ok(())
    }
}
