//! What a match at this table does to its people's ratings and ladders.

use sixfold_ai::{CAST, Family};
use sixfold_board::Army;
use sixfold_rules::Reason;
use sixfold_store::{MatchId, Profile, Rating, RatingChange, Stake, Store, StoreError, Unrated};
use sixfold_table::{Event, Replay, Seat};

use super::{ladder, profile_name, rating};

fn people(replay: &Replay) -> Vec<(Army, &str)> {
    let named = |army| Some((army, profile_name(replay.seats(), army)?));
    replay.position().board().armies().filter_map(named).collect()
}

/// A new match counts for its people, and each of them gets a profile.
pub fn open(store: &mut Store, id: MatchId, replay: &Replay) -> Result<(), StoreError> {
    let people = people(replay);
    if people.is_empty() {
        return Ok(());
    }
    store.change_stake(id, |_, profiles| {
        people.iter().for_each(|(_, name)| _ = Profile::among(profiles, name));
    })
}

/// An undo opens a match again. What its first end did to a rating stands.
pub fn note_aid(store: &mut Store, id: MatchId, aid: Unrated) -> Result<(), StoreError> {
    let matters =
        |stake: Stake| if stake.settled { aid == Unrated::Undo } else { stake.unrated.is_none() };
    if !store.stake(id)?.is_some_and(matters) {
        return Ok(());
    }
    store.change_stake(id, |stake, _| *stake = Stake { unrated: Some(aid), ..Stake::default() })
}

/// Why the result says nothing of who is better, so that it does not even count on a ladder.
fn void_reason(replay: &Replay) -> Option<Unrated> {
    let (record, people) = (replay.record(), people(replay));
    let mut in_play = record.events.iter().skip_while(|event| !event.is_action());
    let changes =
        |it: &Event| matches!(it, Event::Seat(..) | Event::Options(_) | Event::TakeOver { .. });
    let is_called = replay.game().outcome().is_some_and(|end| end.reason == Reason::Called);
    let has_ais = replay.seats().iter().any(|seat| seat.level.is_some());
    let sits_twice = |&(army, name): &(Army, &str)| {
        people.iter().any(|&(other, it)| other != army && Profile::named(name).is_called(it))
    };
    [
        (Unrated::Position, record.start.position.is_some()),
        (Unrated::Changed, in_play.any(changes)),
        (Unrated::Called, is_called && has_ais && replay.last_round() != Some(&[])),
        (Unrated::TwoSeats, people.iter().any(sits_twice)),
    ]
    .into_iter()
    .find_map(|(reason, holds)| holds.then_some(reason))
}

fn has_odds(replay: &Replay) -> bool {
    let start = &replay.record().start;
    let has_own_clock = start.handicaps.iter().any(|handicap| handicap.clock.is_some());
    let has_head_start = |army| start.options.points.is_some_and(|points| points.of(army) > 0);
    start.gives_odds() || has_own_clock || start.board.board().armies().any(has_head_start)
}

fn ai_rating(seat: &Seat) -> Option<Rating> {
    let plain = seat.ai_rating()?;
    Some(rating::fixed(ladder::rung_of(seat).map_or(plain, |rung| CAST[rung].rating).into()))
}

/// Each army's rating after the match. Someone without a profile counts as a newcomer.
fn ratings_after(replay: &Replay, family: Family, profiles: &[Profile]) -> Vec<(Army, Rating)> {
    let (position, seats, places) = (replay.position(), replay.seats(), replay.position().places());
    let before = |&army: &Army| {
        let profile = |name| profiles.iter().find(|it| it.is_called(name));
        let own =
            || Some(profile(profile_name(seats, army)?)?.standings.get(family.name())?.rating);
        ai_rating(&seats[army.index()]).or_else(own).unwrap_or_default()
    };
    let mut teams: Vec<Vec<_>> =
        position.board().armies().map(|it| position.team(it).collect()).collect();
    teams.sort_unstable();
    teams.dedup();
    let placed = |team: &Vec<Army>| {
        let place = team.iter().map(|army| places[army.index()]).min().unwrap_or_default();
        (team.iter().map(before).collect(), place)
    };
    let after = rating::after(&teams.iter().map(placed).collect::<Vec<_>>());
    let mut by_seat: Vec<_> = teams.concat().into_iter().zip(after.concat()).collect();
    by_seat.sort_unstable_by_key(|&(army, _)| army);
    by_seat
}

/// The rungs up to that of the strongest character that the army finished ahead of.
fn rungs_climbed(replay: &Replay, army: Army) -> u8 {
    let (position, places) = (replay.position(), replay.position().places());
    let is_beaten = |&other: &Army| {
        !position.options().allied(army, other) && places[army.index()] < places[other.index()]
    };
    let beaten = position.board().armies().filter(is_beaten);
    let rungs = beaten.filter_map(|other| ladder::rung_of(&replay.seats()[other.index()]));
    rungs.max().map_or(0, |rung| rung as u8 + 1)
}

fn count(replay: &Replay, stake: &mut Stake, profiles: &mut Vec<Profile>) {
    let (family, void) = (Family::of(replay.position().board().id()), void_reason(replay));
    stake.unrated = void.or(stake.unrated).or(has_odds(replay).then_some(Unrated::Odds));
    stake.settled = true;
    for (army, after) in ratings_after(replay, family, profiles) {
        let name = profile_name(replay.seats(), army).filter(|_| void.is_none());
        let Some(profile) = name.and_then(|name| Profile::among(profiles, name)) else { continue };
        profile.latest_family = Some(family.name().into());
        let standing = profile.standings.entry(family.name().into()).or_default();
        standing.climbed = standing.climbed.max(rungs_climbed(replay, army));
        if stake.unrated.is_none() {
            let name = profile.settings.name.clone();
            stake.changes.push(RatingChange { name, from: standing.rating.mean, to: after.mean });
            standing.rating = after;
        }
    }
}

/// Counts a match that has ended, once.
pub fn settle(store: &mut Store, id: MatchId, replay: &Replay) -> Result<(), StoreError> {
    if replay.game().outcome().is_none() || store.stake(id)?.is_none_or(|stake| stake.settled) {
        return Ok(());
    }
    store.change_stake(id, |stake, profiles| count(replay, stake, profiles))
}
