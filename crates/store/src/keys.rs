//! A match's id, and the other keys by which import knows a game that the library holds.
//!
//! Keys are stored, so the way they are made is part of the library's format.

use rusqlite::{Connection, params};
use siphasher::sip128::SipHasher13;
use sixfold_pgn::{BY_LINK, Date, Document, MATCH_ID, PLAYER_IDS};
use sixfold_table::Event;
use unicode_normalization::UnicodeNormalization;
use uuid::{Builder, Uuid, Version};

use crate::{MatchId, error::Result};

/// These change as a game goes on.
const TAGS_OF_PROGRESS: [&str; 5] = ["Result", "Termination", "PlyCount", "ECO", "Opening"];
/// Matches with one key beyond this many are not looked at.
pub const MOST_HOLDERS: usize = 64;
/// A game's keys begin with so many bytes of its heading, and so lie side by side.
const HEADING_BYTES: usize = 6;

struct Words(Vec<u8>);

impl Words {
    fn add(&mut self, text: &str) {
        if text.is_ascii() {
            self.0.extend_from_slice(text.as_bytes());
        } else {
            self.0.extend_from_slice(String::from_iter(text.nfc()).as_bytes());
        }
        self.0.push(0xFF);
    }

    fn add_tag(&mut self, (name, value): &(&str, String)) {
        let date = (*name == "Date").then(|| Date::parse(value)).flatten();
        self.add(name);
        self.add(date.map(Date::to_tag).as_ref().unwrap_or(value));
    }

    fn key(&self, heading: Option<Uuid>) -> Uuid {
        let mut bytes = SipHasher13::new().hash(&self.0).as_bytes();
        if let Some(heading) = heading {
            bytes[..HEADING_BYTES].copy_from_slice(&heading.as_bytes()[..HEADING_BYTES]);
        }
        Builder::from_custom_bytes(bytes).into_uuid()
    }
}

/// What follows from a game as it stands. Its id, its players' ids and its title play no part.
#[derive(Clone, Copy)]
pub struct Keys {
    /// Equal for games with the same tags, start and moves.
    pub fingerprint: Uuid,
    /// Equal for games with the same tags and start, however far they have come.
    pub heading: Uuid,
    /// Whether import stopped at an illegal move or the like.
    pub is_cut_short: bool,
    /// Whether a later copy may have more moves: it is cut short, or it is a line of study.
    may_grow: bool,
}

impl Keys {
    pub fn of(game: &Document) -> Result<Self> {
        let mut tags = game.header();
        tags.retain(|(name, _)| ![MATCH_ID, PLAYER_IDS, BY_LINK].contains(name));
        tags.sort_unstable();
        let is_progress = |tag: &&(&str, String)| TAGS_OF_PROGRESS.contains(&tag.0);
        let mut words = Words(Vec::with_capacity(1000));
        tags.iter().filter(|tag| !is_progress(tag)).for_each(|tag| words.add_tag(tag));
        let heading = words.key(None);
        words.add("");
        tags.iter().filter(is_progress).for_each(|tag| words.add_tag(tag));
        for event in &game.replay.record().events {
            match event {
                Event::Move { text, .. } => words.add(text),
                Event::End(_) => {}
                Event::Seat(army, seat) => {
                    words.add(&serde_json::to_string(&(army, &seat.name, seat.level))?);
                }
                other => words.add(&serde_json::to_string(other)?),
            }
        }
        let is_study = game.replay.position().outcome().is_none() && !game.notes.is_bare();
        let is_cut_short = game.unplayed().is_some();
        let may_grow = is_study || is_cut_short;
        Ok(Self { fingerprint: words.key(Some(heading)), heading, is_cut_short, may_grow })
    }

    /// The id of a game that came without one, which is the same in every library. The chapters of
    /// a study may differ in nothing but their `notes`.
    pub fn derived_id(&self, notes: &str) -> Uuid {
        if notes.is_empty() {
            return self.fingerprint;
        }
        let mut words = Words(self.fingerprint.as_bytes().into());
        words.add(notes);
        words.key(Some(self.heading))
    }

    /// Lets the match be found by these keys and by an id, besides those that it had.
    pub fn write(&self, connection: &Connection, id: MatchId, uuid: Option<Uuid>) -> Result<()> {
        let mut insert =
            connection.prepare_cached("INSERT OR IGNORE INTO match_keys VALUES (?1, ?2)")?;
        let uuid = uuid.filter(|&uuid| uuid != self.fingerprint);
        for key in [Some(self.fingerprint), uuid, self.may_grow.then_some(self.heading)] {
            key.map(|key| insert.execute(params![key.as_bytes(), id.0])).transpose()?;
        }
        Ok(())
    }
}

/// For a match that begins here.
pub fn random_id(connection: &Connection) -> Result<Uuid> {
    let bytes = connection.query_row("SELECT randomblob(16)", [], |row| row.get(0))?;
    Ok(Builder::from_random_bytes(bytes).into_uuid())
}

/// Whether two ids were each given to a match as it began. Such matches are two, however alike.
pub fn began_apart(one: Option<Uuid>, other: Option<Uuid>) -> bool {
    let is_random = |id: Option<Uuid>| id.and_then(|id| id.get_version()) == Some(Version::Random);
    one != other && is_random(one) && is_random(other)
}

fn holders_between(connection: &Connection, keys: [[u8; 16]; 2]) -> Result<Vec<MatchId>> {
    // With a LIMIT as a parameter, SQLite would compile this again for every game.
    let query = "SELECT match_id FROM match_keys WHERE key BETWEEN ?1 AND ?2";
    let mut select = connection.prepare_cached(query)?;
    let found = select.query_map(keys, |row| row.get(0).map(MatchId))?;
    Ok(found.take(MOST_HOLDERS).collect::<Result<_, _>>()?)
}

/// The matches that are known by a key, oldest first.
pub fn holders(connection: &Connection, key: Uuid) -> Result<Vec<MatchId>> {
    holders_between(connection, [key.into_bytes(); 2])
}

/// The matches that have been seen with a heading, each once for every form.
pub fn with_heading(connection: &Connection, heading: Uuid) -> Result<Vec<MatchId>> {
    let bounds = [u8::MIN, u8::MAX].map(|rest| {
        let mut key = heading.into_bytes();
        key[HEADING_BYTES..].fill(rest);
        key
    });
    holders_between(connection, bounds)
}
