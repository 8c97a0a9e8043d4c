//! Lets a stored match take what another copy of it has to add.

use rusqlite::Connection;
use sixfold_pgn::{Document, MATCH_ID, WrittenMoves};
use sixfold_table::{Event, Record, Replay};

use super::{batch::Arrival, twins::Twin};
use crate::{
    error::Result,
    index, notes, pages,
    row::{Row, now},
};

/// Gives the moves that two copies share the clocks and estimates that only the other has.
fn add_readings(record: &mut Record, other: &Record) {
    let is_move = |event: &Event| matches!(event, Event::Move { .. });
    let moves = record.events.iter_mut().filter(|event| is_move(event));
    for pair in moves.zip(other.events.iter().filter(|event| is_move(event))) {
        match pair {
            (
                Event::Move { text, clock, estimates },
                Event::Move { text: same, clock: told, estimates: made },
            ) if text == same => {
                *clock = clock.or(*told);
                if estimates.is_empty() {
                    estimates.clone_from(made);
                }
            }
            _ => break,
        }
    }
}

/// Whether their tags and moves take the place of ours. A match that was played here yields only to
/// its own finished game, as from a backup.
fn is_later(theirs: &Document, twin: &Twin) -> bool {
    let progress = |game: &Document| {
        let (replay, is_whole) = (&game.replay, game.unplayed().is_none());
        // PGN4 and other programs have no words for some events.
        let told = replay.record().events.iter().filter(|it| !matches!(it, Event::End(_))).count();
        (replay.position().outcome().is_some(), replay.plies(), is_whole, told)
    };
    let (our_progress, their_progress) = (progress(&twin.game), progress(theirs));
    let goes_on = || {
        let our_moves = WrittenMoves::of(&twin.game);
        our_moves.shared(&WrittenMoves::of(theirs)) == our_moves.plies()
    };
    match (twin.row.imported, twin.knows_copy) {
        (true, _) if twin.game.notes.is_open() => false,
        // Only damage leaves a match with less than a copy that it has seen.
        (true, true) => their_progress > our_progress && goes_on(),
        (true, false) => their_progress >= our_progress,
        (false, _) => (our_progress.0, their_progress.0) == (false, true) && goes_on(),
    }
}

/// The stored match with all that is new in theirs. Moves that only the outdated copy has become a
/// variation, unless it was cut short and they are a slip.
fn joined(twin: &mut Twin, mut theirs: Document) -> Option<Document> {
    let (mut ours, takes_theirs) = (twin.game.clone(), is_later(&theirs, twin));
    let is_descendant = theirs.exported_notes.is_some_and(|it| ours.notes.digest() == Some(it));
    theirs.lay_notes();
    let (latest, outdated) = if takes_theirs { (&theirs, &mut ours) } else { (&ours, &mut theirs) };
    let has_new_rest = takes_theirs && latest.unplayed().is_some();
    if latest.replay.plies() > outdated.replay.plies() || has_new_rest {
        outdated.drop_unplayed();
    }
    let mut record = latest.replay.record().clone();
    if twin.row.imported {
        add_readings(&mut record, outdated.replay.record());
    }
    if takes_theirs {
        // Who played is for this library to say, once it knows them.
        let seats = record.start.seats.iter_mut().zip(&ours.replay.record().start.seats);
        seats
            .filter(|(_, known)| known.id.is_some())
            .for_each(|(seat, known)| seat.clone_from(known));
        let own_id = ours.tag(MATCH_ID).unwrap_or_default().to_owned();
        ours.tags = theirs.tags;
        ours.tags
            .iter_mut()
            .filter(|tag| tag.0 == MATCH_ID)
            .for_each(|tag| tag.1.clone_from(&own_id));
        ours.notes = ours.notes.laid_on(&record);
    }
    let is_known = twin.knows_copy && !takes_theirs;
    let their_notes = if is_known { theirs.notes.trimmed() } else { theirs.notes };
    twin.memory.merge(record.start.board.board(), &mut ours.notes, their_notes, is_descendant);
    ours.replay = Replay::of(ours.notes.record(&record)).ok()?;
    ours.check_size().is_ok().then_some(ours)
}

/// Tells whether the match gained anything, or gives none if the two together would pass a limit.
pub fn absorb(connection: &Connection, mut twin: Twin, copy: &Arrival) -> Result<Option<bool>> {
    let (id, remembered) = (twin.id, twin.memory.clone());
    let Some(new) = joined(&mut twin, copy.document()?) else { return Ok(None) };
    let Twin { mut row, game: old, memory, .. } = twin;
    let is_revised = (new.replay.record(), new.header()) != (old.replay.record(), old.header());
    let has_gained = is_revised || new.notes != old.notes;
    copy.keys.write(connection, id, Some(copy.uuid))?;
    if has_gained || memory != remembered {
        notes::write(connection, id, &new, &memory)?;
    }
    if is_revised {
        pages::replace(connection, id, &new.replay.record().events)?;
        row = Row { tags: new.tags, ..row.revised(&new.replay) };
    }
    // A match that was played here keeps its place among those that Home offers to continue.
    if is_revised || (has_gained && row.imported) {
        row.touched = now();
        row.write(connection, Some(id))?;
        index::add(connection, id)?;
    }
    Ok(Some(has_gained))
}
