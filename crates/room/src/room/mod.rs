//! The machine itself. Every `now` is a reading of the driver's monotonic clock.

mod invitation;
mod requests;
mod schedule;
mod sessions;

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
    time::Duration,
};

use sixfold_service::{Later, room::RoomProblem::NoSuchTable, view::Hint};

pub use self::requests::Errand;
use self::{schedule::Schedule, sessions::Session};
use crate::{
    Closing, Flusher, Limits, OpenError, Output, PeerId, RoomFile,
    chance::Chance,
    commons::Commons,
    directory::Entry,
    guest::{Guest, Keys},
    peer::Source,
    protocol::{Inviting, RoomMessage, TablePlan},
    refused::Result,
    seating::Seating,
    storage::StoredInvitation,
    table::HostedTable,
};

/// After each call a driver takes the [output](Self::take_output), and asks when to
/// [wake](Self::wake_at) the room.
pub struct Room {
    commons: Commons,
    keys: Keys,
    set_aside: Option<PathBuf>,
    /// By their keys in the room's file, which `ids` finds.
    tables: BTreeMap<u32, HostedTable>,
    ids: HashMap<String, u32>,
    sessions: HashMap<PeerId, Session>,
    last_peer: u32,
    /// With the id of the request that each answers.
    hints: Vec<(PeerId, u32, Later<Hint>)>,
    schedule: Schedule,
    invitation: StoredInvitation,
    inviting: Option<Inviting>,
}

/// Sixty bits, so that an unlisted table cannot be guessed, in letters that are not mistaken.
fn new_table_id(chance: &mut Chance) -> String {
    const LETTERS: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
    chance.bytes()[..12].iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect()
}

impl Room {
    /// Takes up the stored tables. `seed` must be secret and random: tokens and ids come from it.
    pub fn open(
        file: &RoomFile,
        limits: Limits,
        seed: [u8; 32],
        now: Duration,
    ) -> std::result::Result<Self, OpenError> {
        let mut chance = Chance::new(seed);
        let (storage, contents) = file.open(chance.bytes())?;
        let (peers, directory, summoner) = Default::default();
        let mut room = Self {
            commons: Commons {
                now,
                limits,
                chance,
                storage,
                peers,
                directory,
                summoner,
                cut_off: false,
            },
            keys: Keys::new(contents.secret),
            set_aside: contents.set_aside,
            tables: BTreeMap::new(),
            ids: HashMap::new(),
            sessions: HashMap::new(),
            last_peer: 0,
            hints: Vec::new(),
            schedule: Schedule::default(),
            invitation: contents.invitation,
            inviting: None,
        };
        for stored in contents.tables {
            let mut table = HostedTable::new(stored.key, stored.id, stored.seating, now);
            match stored.record.map_or(Ok(()), |it| table.restore(&mut room.commons, it)) {
                Ok(()) => room.insert(stored.key, table, None),
                Err(error) => tracing::warn!("table {} is left closed: {error}", table.id()),
            }
        }
        Ok(room)
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        self.answer_hints();
        std::mem::take(&mut self.commons.peers.output)
    }

    pub fn limits(&self) -> &Limits {
        &self.commons.limits
    }

    /// Where the room's file now is, if it was found damaged and the room began afresh.
    pub fn set_aside(&self) -> Option<&Path> {
        self.set_aside.as_deref()
    }

    pub fn flusher(&self) -> Flusher {
        self.commons.storage.flusher()
    }

    /// Lets go of the room's file. The next change opens it again.
    pub fn close_file(&self) {
        self.commons.storage.close();
    }

    /// Stops every table where it stands, and gives the last output. They resume when the room
    /// opens again.
    pub fn stop(mut self, now: Duration) -> Vec<Output> {
        self.advance(now);
        self.tables.values_mut().for_each(|table| table.stop(&self.commons));
        let peers = &mut self.commons.peers;
        peers.send_to_all(|_| true, &RoomMessage::Stopped);
        peers.output.extend(peers.open.keys().map(|&peer| Output::Close(peer, Closing::Stopped)));
        std::mem::take(&mut peers.output)
    }

    fn insert(&mut self, key: u32, table: HostedTable, source: Option<Source>) {
        let entry = Entry { card: table.card(), source };
        self.commons.directory.insert(key, entry, &mut self.commons.peers);
        self.ids.insert(table.id().into(), key);
        self.tables.insert(key, table);
        self.visit(key, |_, _| ());
    }

    fn find(&self, id: &str) -> Result<u32> {
        Ok(*self.ids.get(id).ok_or(NoSuchTable)?)
    }

    /// Every change to a table goes through here, so that what follows from it is never missed.
    fn visit<T>(
        &mut self,
        key: u32,
        change: impl FnOnce(&mut HostedTable, &mut Commons) -> T,
    ) -> Option<T> {
        let table = self.tables.get_mut(&key)?;
        let result = change(table, &mut self.commons);
        table.follow_match(&mut self.commons);
        self.schedule.follow(key, table.running.as_ref(), &mut self.commons.peers.output);
        if table.is_closed() {
            self.ids.remove(table.id());
            self.tables.remove(&key);
        }
        Some(result)
    }

    fn visit_all(&mut self, mut change: impl FnMut(&mut HostedTable, &mut Commons)) {
        for key in self.tables.keys().copied().collect::<Vec<_>>() {
            self.visit(key, &mut change);
        }
    }

    fn create(
        &mut self,
        plan: TablePlan,
        creator: &Guest,
        source: Option<Source>,
    ) -> Result<String> {
        let room = &mut self.commons;
        let mut seating = Seating::new(plan, creator, &room.limits)?;
        if seating.is_full() {
            seating.begin_round(&mut room.chance);
        }
        room.directory.check_guest(creator.id, &room.limits)?;
        room.directory.check_space(source, &room.limits)?;
        if seating.has_ai() {
            room.directory.check_ai(&room.limits)?;
        }
        let id = new_table_id(&mut room.chance);
        let key = room.storage.insert(&id, &seating)?;
        let mut table = HostedTable::new(key, id.clone(), seating, room.now);
        table.begin_if_due(room)?;
        self.insert(key, table, source);
        Ok(id)
    }
}
