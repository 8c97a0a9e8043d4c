//! Which characters a person is offered.

use sixfold_ai::{CAST, Character};
use sixfold_table::Seat;

/// How far above the person the strongest of several opponents may be. The others are weaker.
const LEAD_AMONG_SEVERAL: i32 = 75;
/// A beginner has no weaker characters to make up for that, so the lead is at most this part of the rating.
const RATING_FOR_A_POINT_OF_LEAD: i32 = 8;

pub fn seat_of(character: &Character) -> Seat {
    let id = character.id.parse().ok();
    Seat { name: character.name.into(), id, ..Seat::rated(character.rating) }
}

/// The weakest first.
pub fn cast() -> Vec<Seat> {
    CAST.iter().map(seat_of).collect()
}

/// The character's place in the cast, from 0.
pub(crate) fn rung_of(id: &str) -> Option<usize> {
    CAST.iter().position(|it| it.id == id)
}

pub(crate) fn nearest_rung(rating: i32) -> usize {
    let distance = |&rung: &usize| rating.abs_diff(CAST[rung].rating.into());
    (0..CAST.len()).min_by_key(distance).unwrap_or(0)
}

/// That rung's character and those below. Below the lowest come its numbered twins.
pub(crate) fn down_from(rung: usize) -> impl Iterator<Item = Seat> {
    let twin = |number| Seat { name: format!("{} {number}", CAST[0].name), ..seat_of(&CAST[0]) };
    CAST.iter().take(rung + 1).rev().map(seat_of).chain((2..).map(twin))
}

/// That many opponents, against whom someone of that rating wins about their share.
pub fn suggested(rating: i16, count: usize) -> Vec<Seat> {
    let rating = i32::from(rating);
    let most_lead = if count > 1 { LEAD_AMONG_SEVERAL } else { 0 };
    let lead = most_lead.min(rating / RATING_FOR_A_POINT_OF_LEAD);
    down_from(nearest_rung(rating + lead)).take(count).collect()
}
