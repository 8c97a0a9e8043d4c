//! The cast as a ladder, for each family of boards.

use sixfold_ai::{CAST, Family};
use sixfold_board::BoardId;
use sixfold_store::{PlayerSettings, Profile};
use sixfold_table::{Handicap, Seat, Start};

use super::{
    opponents,
    view::{Challenge, Ladder},
};
use crate::show::usual_race;

/// The families that have a rating and a ladder, each with the board on which its challenges are played.
pub const LADDERS: [(Family, BoardId); 6] = [
    (Family::Classic, BoardId::Classic),
    (Family::Donut, BoardId::Donut),
    (Family::Mobius, BoardId::Mobius),
    (Family::Radial, BoardId::Radial4),
    (Family::Arm, BoardId::Arm3),
    (Family::Cross, BoardId::Cross),
];

/// Four-player is rated with the Cross. Designed boards have no rating.
pub fn family_of(board: BoardId) -> Family {
    if board == BoardId::FourPlayer { Family::Cross } else { Family::of(board) }
}

pub fn board_of(family: Family) -> BoardId {
    LADDERS.iter().find(|ladder| ladder.0 == family).map_or(BoardId::Classic, |ladder| ladder.1)
}

/// The rungs up to that of the strongest character that the person has beaten.
pub fn climbed(profile: &Profile, family: Family) -> usize {
    let beaten = profile.standings.get(family.name()).into_iter().flat_map(|it| &it.beaten);
    beaten.filter_map(|id| opponents::rung_of(id.as_str())).max().map_or(0, |rung| rung + 1)
}

/// Nobody has to climb the rungs far below what they said they can do. At the top, the last stays.
pub fn next(profile: &Profile, family: Family) -> Challenge {
    const FIRST_RUNG_BELOW: i32 = 200;
    let first = |rating| opponents::nearest_rung(i32::from(rating) - FIRST_RUNG_BELOW);
    let rung = climbed(profile, family).max(profile.first_rating.map_or(0, first));
    Challenge { board: board_of(family), rung: rung.min(CAST.len() - 1) as u8 }
}

pub fn view(profile: &Profile, family: Family) -> Ladder {
    let rating = profile.rating_in(family.name());
    Ladder {
        family: family.name().into(),
        next: next(profile, family),
        rating: (rating.results > 0).then_some(rating.mean),
        matches: rating.results,
        climbed: climbed(profile, family) as u8,
    }
}

pub fn latest_family(profile: &Profile) -> Family {
    let is_latest = |family: &Family| profile.latest_family.as_deref() == Some(family.name());
    LADDERS.into_iter().map(|(family, _)| family).find(is_latest).unwrap_or(Family::Classic)
}

/// The person moves first, with their handicap. Where there are more seats, those from the rungs
/// below fill them, and the match is a race. None if there is no such rung.
pub fn start(person: Seat, settings: &PlayerSettings, challenge: Challenge) -> Option<Start> {
    let (board, rung) = (challenge.board, usize::from(challenge.rung));
    CAST.get(rung)?;
    let armies = board.board().armies().len();
    let seats = [person].into_iter().chain(opponents::down_from(rung)).take(armies);
    let mut start = Start::new(board, seats.collect());
    if settings.handicap != Handicap::default() {
        start.handicaps = vec![Handicap::default(); armies];
        start.handicaps[0] = settings.handicap.clone();
    }
    if board.board().is_multiplayer() {
        start.options = usual_race();
        let points = format!("{}{}", settings.head_start, ",0".repeat(armies - 1));
        start.options.points = points.parse().ok().filter(|_| settings.head_start > 0);
    }
    Some(start)
}
