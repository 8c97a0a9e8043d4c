//! A match's row in `matches`.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardId, BoardSpec};
use sixfold_notation::{write_fen, write_position};
use sixfold_openings::Opening;
use sixfold_pgn::MATCH_ID;
use sixfold_rules::{Outcome, RULES_VERSION};
use sixfold_table::{Event, Record, Replay, Seat, Start};
use uuid::Uuid;
use web_time::{SystemTime, UNIX_EPOCH};

use crate::{MatchId, StoreError, error::Result, pages};

/// The format of a match's start, events and tags.
pub const MATCH_FORMAT: u32 = 3;

/// Where a match stands, so that a list replays nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub board: BoardSpec,
    pub seats: Vec<Seat>,
    pub plies: u32,
    pub result: Option<Outcome>,
    pub position: String,
    pub fen: Option<String>,
    /// Only for a drawn multiplayer match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fallen_before_draw: Option<Vec<Army>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
}

fn opening(Record { start, events }: &Record) -> Option<Opening> {
    let first = (start.board == BoardId::Classic).then(|| start.first_position().ok())??;
    let moves = events.iter().filter_map(|event| match event {
        Event::Move { text, .. } => Some(text.as_str()),
        _ => None,
    });
    Opening::reached(first, moves).cloned()
}

impl Summary {
    pub(crate) fn of(replay: &Replay) -> Self {
        let position = replay.position();
        let (board, options) = (position.board(), position.options());
        let side_stands = |army| position.active_armies().any(|other| options.allied(army, other));
        let fallen = || board.armies().filter(|&army| !side_stands(army)).collect();
        let is_draw = position.outcome().is_some_and(Outcome::is_draw);
        Self {
            board: board.spec(),
            seats: replay.seats().to_vec(),
            plies: replay.plies(),
            result: position.outcome().cloned(),
            position: write_position(position),
            fen: write_fen(position),
            fallen_before_draw: (board.is_multiplayer() && is_draw).then(fallen),
            opening: opening(replay.record()),
        }
    }
}

#[derive(Clone)]
pub struct Row {
    pub revision: i64,
    pub events: usize,
    pub imported: bool,
    pub touched: i64,
    pub deleted: Option<i64>,
    pub title: String,
    pub start: Start,
    pub tags: Vec<(String, String)>,
    pub summary: Summary,
}

/// Milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as i64)
}

impl Row {
    pub fn new(replay: &Replay, tags: Vec<(String, String)>) -> Self {
        Self {
            revision: 0,
            events: replay.record().events.len(),
            imported: false,
            touched: now(),
            deleted: None,
            title: String::new(),
            start: replay.record().start.clone(),
            tags,
            summary: Summary::of(replay),
        }
    }

    /// The next revision, with the match as it now stands.
    pub fn revised(self, replay: &Replay) -> Self {
        let Record { start, events } = replay.record();
        Self {
            revision: self.revision.wrapping_add(1),
            events: events.len(),
            start: start.clone(),
            summary: Summary::of(replay),
            ..self
        }
    }

    /// The id that the match has in every library.
    pub fn uuid(&self) -> Option<Uuid> {
        self.tag(MATCH_ID)?.parse().ok()
    }

    pub fn set_uuid(&mut self, uuid: Uuid) {
        self.tags.retain(|(name, _)| name != MATCH_ID);
        self.tags.push((MATCH_ID.into(), uuid.to_string()));
    }

    /// Reads the row, deleted or not.
    pub fn read(connection: &Connection, id: MatchId) -> Result<Self> {
        let mut select = connection.prepare_cached(
            "SELECT format, rules, revision, events, imported, touched, deleted, title, start,
             tags, summary FROM matches WHERE id = ?1",
        )?;
        let found = select.query_row([id.0], |row| Ok(Self::decode(row))).optional()?;
        let decoded = found.ok_or(StoreError::NotFound(id))?;
        decoded
            .map_err(|cause| StoreError::unreadable(id, cause))?
            .ok_or(StoreError::NewerMatch(id))
    }

    /// Gives none for a match of a format or rules that this release does not know.
    fn decode(row: &rusqlite::Row) -> Result<Option<Self>, Box<dyn std::error::Error>> {
        if row.get::<_, u32>(0)? > MATCH_FORMAT || row.get::<_, u32>(1)? > RULES_VERSION {
            return Ok(None);
        }
        Ok(Some(Self {
            revision: row.get(2)?,
            events: row.get::<_, u32>(3)? as usize,
            imported: row.get(4)?,
            touched: row.get(5)?,
            deleted: row.get(6)?,
            title: row.get(7)?,
            start: serde_json::from_str(row.get_ref(8)?.as_str()?)?,
            tags: serde_json::from_str(row.get_ref(9)?.as_str()?)?,
            summary: serde_json::from_str(row.get_ref(10)?.as_str()?)?,
        }))
    }

    /// Reads the row of a match that is not deleted.
    pub fn read_listed(connection: &Connection, id: MatchId) -> Result<Self> {
        Some(Self::read(connection, id)?)
            .filter(|row| row.deleted.is_none())
            .ok_or(StoreError::NotFound(id))
    }

    /// Plays the match's events, which must lead to the position that was saved with them.
    pub fn replay(&self, connection: &Connection, id: MatchId) -> Result<Replay> {
        // Version 1 is the only one so far. A second must choose its rules here, by `rules`.
        const { assert!(RULES_VERSION == 1) };
        let events = pages::read(connection, id)?;
        if events.len() != self.events {
            return Err(StoreError::unreadable(
                id,
                format!("event {} is damaged", events.len() + 1),
            ));
        }
        let replay = Replay::of(Record { start: self.start.clone(), events })
            .map_err(|cause| StoreError::unreadable(id, cause))?;
        if write_position(replay.position()) != self.summary.position {
            return Err(StoreError::unreadable(id, "its moves do not lead to its saved position"));
        }
        Ok(replay)
    }

    /// Writes the row, under a new id if none is given. A match keeps the rules version that it
    /// began with.
    pub fn write(&self, connection: &Connection, id: Option<MatchId>) -> Result<MatchId> {
        let mut upsert = connection.prepare_cached(
            "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
             ON CONFLICT DO UPDATE SET (format, revision, events, imported, touched, deleted,
             title, start, tags, summary) = (?2, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
        )?;
        upsert.execute(params![
            id.map(|id| id.0),
            MATCH_FORMAT,
            RULES_VERSION,
            self.revision,
            self.events as i64,
            self.imported,
            self.touched,
            self.deleted,
            self.title,
            serde_json::to_string(&self.start)?,
            serde_json::to_string(&self.tags)?,
            serde_json::to_string(&self.summary)?,
        ])?;
        let fresh = || u32::try_from(connection.last_insert_rowid()).ok().map(MatchId);
        id.or_else(fresh).ok_or_else(|| StoreError::Database("no id is left".into()))
    }

    pub fn tag(&self, wanted: &str) -> Option<&str> {
        let known = self
            .tags
            .iter()
            .find(|(name, value)| name == wanted && !matches!(value.as_str(), "" | "?"));
        known.map(|(_, value)| value.as_str())
    }
}
