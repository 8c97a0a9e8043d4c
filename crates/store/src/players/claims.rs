//! Keeps a player's matches theirs when their name or id changes.

use std::collections::HashMap;

use rusqlite::Connection;
use sixfold_table::{Event, PlayerId, Seat};

use crate::{
    MatchId,
    error::Result,
    index, pages,
    roster::{self, Player},
    row::Row,
    words::person,
};

/// Changes the seats of a saved match. It is no new revision, so a table can go on saving it.
fn reseat(connection: &Connection, id: MatchId, change: impl Fn(&mut Seat)) -> Result<()> {
    let mut row = match Row::read(connection, id) {
        Err(error) if error.concerns_one_match() => return Ok(()),
        row => row?,
    };
    if row.start.seats != row.summary.seats {
        let mut events = pages::read(connection, id)?;
        // Writing the events of a damaged match would erase those beyond the damage.
        if events.len() == row.events {
            events.iter_mut().filter_map(Event::seat_mut).for_each(&change);
            pages::write(connection, id, &events, 0)?;
        }
    }
    row.start.seats.iter_mut().chain(&mut row.summary.seats).for_each(change);
    row.write(connection, Some(id))?;
    index::add(connection, id)
}

/// The listed matches in which a seat ended with that id, and all the deleted ones.
fn matches_of(connection: &Connection, player: &PlayerId) -> Result<Vec<MatchId>> {
    let query = "SELECT id FROM listing WHERE instr(ids, ?1)
                 UNION SELECT id FROM matches WHERE deleted IS NOT NULL";
    let mut select = connection.prepare(query)?;
    Ok(select
        .query_map([player.as_str()], |row| row.get(0).map(MatchId))?
        .collect::<Result<_, _>>()?)
}

/// Lists again the matches that are listed with that id, whose label has changed.
pub fn relist(connection: &Connection, player: &PlayerId) -> Result<()> {
    matches_of(connection, player)?.into_iter().try_for_each(|id| index::add(connection, id))
}

/// Gives the player's id to the seats that count for them only by their name, before that changes.
pub fn claim_by_name(connection: &Connection, player: &Player) -> Result<()> {
    let own = person(player.name());
    if own.is_empty() {
        return Ok(());
    }
    let mut found = crate::deleting::deleted_ids(connection)?;
    let mut select = connection.prepare("SELECT id, names FROM listing")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let mut names = row.get_ref(1)?.as_str().unwrap_or_default().split(index::NAME_SEPARATOR);
        if names.any(|name| person(name) == own) {
            found.push(MatchId(row.get(0)?));
        }
    }
    let claim = |seat: &mut Seat| {
        if seat.is_person() && seat.id.is_none() && person(&seat.name) == own {
            seat.id = Some(player.id.clone());
        }
    };
    found.into_iter().try_for_each(|id| reseat(connection, id, claim))
}

/// Gives the players' ids to their seats in the matches that were begun here without ids. Whoever
/// played alone without a name is the nameless player.
pub fn claim_played(connection: &Connection) -> Result<()> {
    let ids: HashMap<_, _> = roster::ids_by_name(connection)?.into_iter().collect();
    for id in index::ids(connection, "SELECT match_id FROM stakes")? {
        let people = |row: Row| row.start.seats.iter().filter(|seat| seat.is_person()).count();
        let is_alone = Row::read(connection, id).is_ok_and(|row| people(row) == 1);
        reseat(connection, id, |seat| {
            let name = person(&seat.name);
            if seat.is_person() && seat.id.is_none() && (is_alone || !name.is_empty()) {
                seat.id = ids.get(&name).cloned();
            }
        })?;
    }
    Ok(())
}

/// Writes the player's present name into their matches, which keep it once the player is gone.
pub fn leave_name(connection: &Connection, player: &Player, ids: &[PlayerId]) -> Result<()> {
    let label = |seat: &mut Seat| {
        if seat.person_id().is_some_and(|id| ids.contains(id)) {
            (seat.id, seat.name) = (Some(player.id.clone()), player.name().into());
        }
    };
    matches_of(connection, &player.id)?.into_iter().try_for_each(|id| reseat(connection, id, label))
}
