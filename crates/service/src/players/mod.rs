//! The people who use this device: their ratings, and their way up the ladders.

pub(crate) mod ladder;
pub(crate) mod rating;
pub(crate) mod stake;
pub mod view;

use sixfold_board::Army;
use sixfold_table::Seat;

/// The name of the profile that a seat counts for. Among several people, only the named have one.
pub(crate) fn profile_name(seats: &[Seat], army: Army) -> Option<&str> {
    let is_alone = seats.iter().filter(|seat| seat.level.is_none()).count() == 1;
    let seat = seats.get(army.index()).filter(|seat| seat.level.is_none())?;
    Some(seat.name.trim()).filter(|name| is_alone || !name.is_empty())
}
