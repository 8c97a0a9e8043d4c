//! The cast as a ladder, for each family of boards.

use sixfold_ai::{CAST, Character, Family};
use sixfold_board::BoardId;
use sixfold_rules::Victory;
use sixfold_store::{Profile, Standing};
use sixfold_table::{Seat, Start};

use super::view::{Challenge, Ladder};

/// The board on which a family's challenges are played.
fn board_of(family: Family) -> BoardId {
    match family {
        Family::Classic => BoardId::Classic,
        Family::Donut => BoardId::Donut,
        Family::Mobius => BoardId::Mobius,
        Family::Radial => BoardId::Radial4,
        Family::Arm => BoardId::Arm3,
        Family::Cross => BoardId::Cross,
    }
}

fn standing(profile: &Profile, family: Family) -> Standing {
    profile.standings.get(family.name()).copied().unwrap_or_default()
}

pub fn view(profile: &Profile, family: Family) -> Ladder {
    let Standing { rating, climbed } = standing(profile, family);
    Ladder {
        family: family.name().into(),
        board: board_of(family),
        rating: (rating.results > 0).then_some(rating.mean),
        matches: rating.results,
        climbed,
    }
}

/// At the top of the ladder, the last opponent stays.
pub fn next(profile: &Profile, family: Family) -> Challenge {
    let rung = standing(profile, family).climbed.min(CAST.len() as u8 - 1);
    Challenge { board: board_of(family), rung }
}

pub fn latest_family(profile: &Profile) -> Family {
    let is_latest = |family: &Family| profile.latest_family.as_deref() == Some(family.name());
    Family::ALL.into_iter().find(is_latest).unwrap_or(Family::Classic)
}

pub fn rung_of(seat: &Seat) -> Option<usize> {
    let id = seat.character_id()?;
    CAST.iter().position(|it| it.id == id.as_str())
}

/// The player moves first. Where there are more seats, those from the rungs below fill them, and the
/// match is a race. None if there is no such rung.
pub fn start(player: &str, Challenge { board, rung }: Challenge) -> Option<Start> {
    let seat = |it: &Character| Seat {
        name: it.name.into(),
        id: it.id.parse().ok(),
        ..Seat::rated(it.rating)
    };
    let beginner = Seat::rated(CAST[0].rating);
    let opponents = CAST.get(..=rung.into())?.iter().rev().map(seat);
    let seats = [Seat::person(player)].into_iter().chain(opponents);
    let seats = seats.chain(std::iter::repeat(beginner)).take(board.board().armies().len());
    let mut start = Start::new(board, seats.collect());
    if board.board().is_multiplayer() {
        start.options.victory = Victory::Points;
    }
    Some(start)
}
