//! Matches that travel as links. A link only ever adds to the copy that is here: one that
//! disagrees with it is kept apart, until the player chooses to trust it.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use sixfold_pgn::{
    BY_LINK, Document,
    link::{ByLink, Kinship, kinship},
};
use sixfold_table::{Record, Replay};
use specta::Type;
use uuid::Uuid;

use crate::{
    MatchId, Store, StoreError,
    deleting::{delete, restore},
    error::Result,
    index::{self, APART_TAG},
    keys::Keys,
    pages,
    row::{Row, now},
    stored::{Stored, find},
};

/// Home lists no more.
const MOST_OPEN: u32 = 50;

/// What came of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reception {
    /// The match was not here, or had been deleted.
    New,
    Continued,
    Same,
    Older,
    /// It tells the past otherwise after `shared` plies, and is kept as the match `apart`.
    Rewrites {
        apart: u32,
        shared: u32,
    },
    /// It goes on, but with something that only this device could have done.
    Oversteps {
        apart: u32,
    },
}

fn write_row(connection: &Connection, id: Option<MatchId>, row: &Row) -> Result<MatchId> {
    let id = row.write(connection, id)?;
    index::add(connection, id).map(|()| id)
}

fn add(connection: &Connection, row: &Row, replay: &Replay) -> Result<MatchId> {
    let id = write_row(connection, None, row)?;
    pages::write(connection, id, &replay.record().events, 0).map(|()| id)
}

/// The id of a version that is kept apart, which is the same each time that it comes.
fn apart_id(version: &Document) -> Result<Uuid> {
    Ok(Keys::of(version)?.derived_id(&version.id().unwrap_or_default().to_string()))
}

fn set_apart(mut row: Row, uuid: Uuid) -> Row {
    row.tags.retain(|(name, _)| name != BY_LINK);
    row.tags.push((APART_TAG.into(), "1".into()));
    row.set_uuid(uuid);
    Row { imported: true, revision: row.revision.wrapping_add(1), ..row }
}

fn keep_apart(connection: &Connection, theirs: &Document) -> Result<u32> {
    let uuid = apart_id(theirs)?;
    if let Some(Stored { id, .. }) = find(connection, uuid)? {
        return restore(connection, id).map(|()| id.0);
    }
    let row = set_apart(Row::new(&theirs.replay, theirs.tags.clone()), uuid);
    Ok(add(connection, &row, &theirs.replay)?.0)
}

/// How the match stands once their link is taken in. Nobody agrees to a draw for an army here.
fn after_link(here: &ByLink, theirs: &Document, events: usize) -> ByLink {
    let mut draw = ByLink::of(&theirs.tags).unwrap_or_default().draw;
    draw.retain(|army| !here.armies.contains(army) || here.draw.contains(army));
    ByLink { armies: here.armies.clone(), draw, sent: Some(events) }
}

fn go_on(connection: &Connection, ours: Stored, theirs: &Document, from: usize) -> Result<()> {
    let Stored { id, row, replay } = ours;
    let here = ByLink::of(&row.tags).unwrap_or_default();
    let (Record { start, mut events }, told) = (replay.into_record(), theirs.replay.record());
    let (mut start, unchanged) = (start.untimed(), events.len());
    events.extend_from_slice(&told.events[from..]);
    for (army, named) in start.board.board().armies().zip(&told.start.seats) {
        if !here.armies.contains(&army) && !named.name.is_empty() {
            start.seats[army.index()].name.clone_from(&named.name);
        }
    }
    pages::write(connection, id, &events, unchanged)?;
    let replay =
        Replay::of(Record { start, events }).map_err(|it| StoreError::unreadable(id, it))?;
    let mut row = Row { touched: now(), ..row.revised(&replay) };
    after_link(&here, theirs, row.events).write_to(&mut row.tags);
    write_row(connection, Some(id), &row).map(drop)
}

/// Their version becomes the match, and ours is the one that is kept apart.
fn give_way(connection: &Connection, ours: Stored, theirs: &Document) -> Result<MatchId> {
    let Stored { id, row: old, replay } = ours;
    let mut row = Row { title: old.title.clone(), ..Row::new(&theirs.replay, theirs.tags.clone()) };
    let here = ByLink::of(&old.tags).unwrap_or_default();
    after_link(&here, theirs, row.events).write_to(&mut row.tags);
    let uuid = apart_id(&Document::new(replay, old.tags.clone()))?;
    write_row(connection, Some(id), &set_apart(old, uuid))?;
    add(connection, &row, &theirs.replay)
}

/// Gives the match that is played on, which for a version that is kept apart is the one here.
pub fn receive(
    connection: &Connection,
    theirs: &Document,
    trusted: bool,
) -> Result<(MatchId, Reception)> {
    let Some(mut ours) = find(connection, theirs.id().unwrap_or_default())? else {
        let imported = theirs.tag(BY_LINK).is_none();
        let row = Row { imported, ..Row::new(&theirs.replay, theirs.tags.clone()) };
        return Ok((add(connection, &row, &theirs.replay)?, Reception::New));
    };
    let (id, was_deleted) = (ours.id, ours.row.deleted.take().is_some());
    if was_deleted {
        restore(connection, id)?;
    }
    if trusted
        && let Some(apart) = find(connection, apart_id(theirs)?)?
        && apart.row.deleted.is_none()
    {
        delete(connection, apart.id)?;
    }
    let here = ByLink::of(&ours.row.tags).unwrap_or_default();
    let reception = match kinship(&ours.replay, &here, theirs.replay.record()) {
        Kinship::Same if was_deleted => Reception::New,
        Kinship::Same => Reception::Same,
        Kinship::Older => Reception::Older,
        Kinship::GoesOn { from, fair } if fair || trusted => {
            go_on(connection, ours, theirs, from).map(|()| Reception::Continued)?
        }
        Kinship::GoesOn { .. } => Reception::Oversteps { apart: keep_apart(connection, theirs)? },
        Kinship::Rewrites { .. } if trusted => {
            return Ok((give_way(connection, ours, theirs)?, Reception::Continued));
        }
        Kinship::Rewrites { shared } => {
            Reception::Rewrites { apart: keep_apart(connection, theirs)?, shared }
        }
    };
    Ok((id, reception))
}

impl Store {
    /// Takes in the match that a link holds. If it is `trusted`, it counts even where it disagrees.
    pub fn receive_link(&mut self, link: &Document, trusted: bool) -> Result<(MatchId, Reception)> {
        self.writing(|connection| receive(connection, link, trusted))
    }

    /// It is no new revision, so a table can go on saving the match.
    pub fn set_by_link(&mut self, id: MatchId, by_link: &ByLink) -> Result<()> {
        self.writing(|connection| {
            let mut row = Row::read_listed(connection, id)?;
            by_link.write_to(&mut row.tags);
            write_row(connection, Some(id), &row).map(drop)
        })
    }

    /// Makes that army the one that is played here, under that name.
    pub fn take_link_seat(&mut self, id: MatchId, army: Army, name: &str) -> Result<()> {
        self.writing(|connection| {
            let mut row = Row::read_listed(connection, id)?;
            let by_link = ByLink::of(&row.tags).unwrap_or_default();
            ByLink { armies: vec![army], ..by_link }.write_to(&mut row.tags);
            for seats in [&mut row.start.seats, &mut row.summary.seats] {
                if let Some(seat) = seats.get_mut(army.index()).filter(|seat| seat.name != name) {
                    (seat.name, seat.id) = (name.into(), None);
                }
            }
            write_row(connection, Some(id), &row).map(drop)
        })
    }

    /// The matches by link in which someone here plays or has a result to send, the latest first.
    pub fn open_by_link(&self) -> Result<Vec<MatchId>> {
        let query =
            format!("SELECT id FROM listing WHERE by_link ORDER BY touched DESC LIMIT {MOST_OPEN}");
        self.reading(|connection| index::ids(connection, &query))
    }
}
