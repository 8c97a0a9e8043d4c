//! How a saved match's seats show their players. A seat keeps the name that it was saved with, and
//! is shown with the one that its player has now.

use rusqlite::Connection;
use sixfold_table::{Replay, Seat};

use super::label;
use crate::error::Result;

/// Gives a seat the present id and name of its player.
fn relabel_seat(connection: &Connection, seat: &mut Seat) -> Result<()> {
    if let Some(id) = seat.person_id()
        && let Some((id, name)) = label(connection, id)?
    {
        (seat.id, seat.name) = (Some(id), name);
    }
    seat.recognise_character();
    Ok(())
}

pub fn relabel(connection: &Connection, seats: &mut [Seat]) -> Result<()> {
    seats.iter_mut().try_for_each(|seat| relabel_seat(connection, seat))
}

pub fn relabel_replay(connection: &Connection, replay: &mut Replay) -> Result<()> {
    let mut outcome = Ok(());
    replay.relabel(|seat| {
        if outcome.is_ok() {
            outcome = relabel_seat(connection, seat);
        }
    });
    outcome
}

/// Begins an AI's entry in `listing.ids`.
pub const AI_MARK: char = '*';
pub const ID_SEPARATOR: &str = " ";

/// The seats as `listing.ids` holds them.
pub fn listed_ids(seats: &[Seat]) -> String {
    let entry = |seat: &Seat| {
        let mut entry = String::from_iter((!seat.is_person()).then_some(AI_MARK));
        entry.extend(seat.id.as_ref().map(|id| id.as_str()));
        entry
    };
    seats.iter().map(entry).collect::<Vec<_>>().join(ID_SEPARATOR)
}
