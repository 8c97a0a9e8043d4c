//! What a match at this table does to its people's ratings and ladders.

use sixfold_ai::{Character, Family};
use sixfold_board::{Army, BoardSpec};
use sixfold_rules::{Position, Reason};
use sixfold_store::{
    MatchId, Player, Rating, RatingChange, RatingEffect, Store, StoreError, Unrated,
};
use sixfold_table::{Event, Replay, Seat};

use super::{ladder, rating};

/// A new match counts for its players, who have now met its board. Several people are rated only if they have asked.
pub fn open(
    store: &mut Store,
    id: MatchId,
    board: BoardSpec,
    seats: &[Seat],
    asked: bool,
) -> Result<(), StoreError> {
    if seats.iter().all(|seat| !seat.is_person()) {
        return Ok(());
    }
    let is_friendly = !asked && seats.iter().filter(|seat| seat.is_person()).count() > 1;
    store.change_rating_effect(id, seats, |effect, players| {
        effect.unrated = is_friendly.then_some(Unrated::Friendly);
        for player in players.iter_mut().flatten().filter(|_| !board.is_designed()) {
            player.profile.boards.insert(board.id());
        }
    })
}

/// An undo opens a match again. What a fall or an end has done to a rating stands.
pub fn note_aid(store: &mut Store, id: MatchId, aid: Unrated) -> Result<(), StoreError> {
    let matters = |effect: RatingEffect| {
        if effect.settled { aid == Unrated::Undo } else { effect.unrated.is_none() }
    };
    if !store.rating_effect(id)?.is_some_and(matters) {
        return Ok(());
    }
    store.change_rating_effect(id, &[], |effect, _| {
        let changes = if effect.settled { Vec::new() } else { effect.changes.clone() };
        *effect = RatingEffect { unrated: Some(aid), changes, ..RatingEffect::default() };
    })
}

fn teams(position: &Position) -> Vec<Vec<Army>> {
    let mut teams: Vec<Vec<_>> =
        position.board().armies().map(|it| position.team(it).collect()).collect();
    teams.sort_unstable();
    teams.dedup();
    teams
}

/// Why the result says nothing of who is better, so that it does not even count on a ladder.
fn void_reason(replay: &Replay) -> Option<Unrated> {
    let (record, seats, teams) = (replay.record(), replay.seats(), teams(replay.position()));
    let mut in_play = record.events.iter().skip_while(|event| !event.is_action());
    let changes =
        |it: &Event| matches!(it, Event::Seat(..) | Event::Options(_) | Event::TakeOver { .. });
    let is_called = replay.game().outcome().is_some_and(|end| end.reason == Reason::Called);
    let has_ais = seats.iter().any(|seat| !seat.is_person());
    let people = || seats.iter().filter_map(Seat::person_id);
    [
        (
            Unrated::Position,
            record.start.position.is_some() && record.start.arrangement().is_none(),
        ),
        (Unrated::Changed, in_play.any(changes)),
        (Unrated::Called, is_called && has_ais && replay.last_round() != Some(&[])),
        (Unrated::TwoSeats, people().any(|id| people().filter(|&it| it == id).count() > 1)),
        (Unrated::UnevenTeams, teams.iter().any(|team| team.len() != teams[0].len())),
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
    let character = seat.character_id().and_then(|id| Character::with_id(id.as_str()));
    Some(rating::fixed(character.map(|it| it.rating).or(seat.ai_rating())?.into()))
}

/// Each army's place. Before the end, all who stand are ahead of the fallen.
fn places(position: &Position) -> Vec<u8> {
    let so_far = |army| {
        let since = position.falls().iter().rev().position(|fall| fall.army == army);
        since.map_or(1, |later_falls| 2 + later_falls as u8)
    };
    let armies = position.board().armies();
    if position.outcome().is_some() { position.places() } else { armies.map(so_far).collect() }
}

/// Each army's rating after the match, in seat order. Someone who is no player counts as a newcomer.
fn ratings_after(replay: &Replay, own: impl Fn(Army) -> Option<Rating>) -> Vec<Rating> {
    let (places, teams) = (places(replay.position()), teams(replay.position()));
    let before =
        |&army: &Army| ai_rating(&replay.seats()[army.index()]).or(own(army)).unwrap_or_default();
    let placed = |team: &Vec<Army>| {
        let place = team.iter().map(|army| places[army.index()]).min().unwrap_or_default();
        (team.iter().map(before).collect(), place)
    };
    let after = rating::after(&teams.iter().map(placed).collect::<Vec<_>>());
    let mut by_seat: Vec<_> = teams.concat().into_iter().zip(after.concat()).collect();
    by_seat.sort_unstable_by_key(|&(army, _)| army);
    by_seat.into_iter().map(|(_, rating)| rating).collect()
}

fn family(replay: &Replay) -> Family {
    ladder::family_of(replay.position().board().id())
}

/// Takes back what a fall has cost, since the end tells the true place.
fn refund(effect: &mut RatingEffect, players: &mut [Option<Player>], family: &str) {
    effect.changes.retain(|change| {
        let own = players.iter_mut().flatten().find(|it| change.player.as_ref() == Some(&it.id));
        let standing = own.and_then(|player| player.profile.standings.get_mut(family));
        let Some(Rating { mean, spread, results }) = standing.map(|it| &mut it.rating) else {
            return true;
        };
        *spread = (*spread + change.narrowed).min(Rating::default().spread);
        (*mean, *results) =
            (rating::within_range(*mean + change.from - change.to), results.saturating_sub(1));
        false
    });
}

/// Rates the players whose result is known. Those who are out of a match are rated at once, so that
/// leaving it escapes nothing.
fn rate(replay: &Replay, effect: &mut RatingEffect, players: &mut [Option<Player>]) {
    let (position, family) = (replay.position(), family(replay).name());
    if effect.settled {
        refund(effect, players, family);
    }
    let own = |army: Army| Some(players[army.index()].as_ref()?.profile.rating_in(family));
    let after = ratings_after(replay, own);
    for ((army, player), after) in position.board().armies().zip(players).zip(after) {
        let Some(Player { id, profile, .. }) = player else { continue };
        let is_out = !position.team(army).any(|ally| position.is_active(ally));
        let is_rated = effect.changes.iter().any(|change| change.player.as_ref() == Some(id));
        if (effect.settled || is_out) && !is_rated {
            let (name, from) = (profile.settings.name.clone(), profile.rating_in(family));
            effect.changes.push(RatingChange {
                player: Some(id.clone()),
                name,
                from: from.mean,
                to: after.mean,
                narrowed: from.spread.saturating_sub(after.spread),
            });
            let standing = profile.standings.entry(family.into()).or_default();
            (standing.rating, standing.aided) = (after, None);
        }
    }
}

/// An aided match is not rated, but tells which opponents suit its players.
fn note_strength(replay: &Replay, players: &mut [Option<Player>]) {
    let family = family(replay).name();
    let own = |army: Army| Some(players[army.index()].as_ref()?.profile.strength_in(family));
    let after = ratings_after(replay, own);
    for (player, after) in players.iter_mut().zip(after) {
        if let Some(Player { profile, .. }) = player {
            profile.standings.entry(family.into()).or_default().aided = Some(after);
        }
    }
}

/// Notes the characters that each player finished ahead of. Tells whether that opened a rung.
fn climb(replay: &Replay, players: &mut [Option<Player>]) -> bool {
    let (position, family, mut has_climbed) = (replay.position(), family(replay), false);
    let places = position.places();
    for (army, player) in position.board().armies().zip(players) {
        let Some(Player { profile, .. }) = player else { continue };
        let is_beaten = |&other: &Army| {
            !position.options().allied(army, other) && places[army.index()] < places[other.index()]
        };
        let beaten = position.board().armies().filter(is_beaten);
        let characters = beaten.filter_map(|other| replay.seats()[other.index()].character_id());
        let before = ladder::next(profile, family);
        profile.latest_family = Some(family.name().into());
        profile
            .standings
            .entry(family.name().into())
            .or_default()
            .beaten
            .extend(characters.cloned());
        has_climbed |= ladder::next(profile, family) != before;
    }
    has_climbed
}

fn count(replay: &Replay, effect: &mut RatingEffect, players: &mut [Option<Player>]) {
    let void = void_reason(replay);
    let unrated = void.or(effect.unrated).or(has_odds(replay).then_some(Unrated::Odds));
    effect.falls = replay.position().falls().len();
    effect.settled = replay.game().outcome().is_some();
    match unrated {
        None => rate(replay, effect, players),
        Some(Unrated::Help | Unrated::Hint | Unrated::Odds) if effect.settled => {
            note_strength(replay, players);
        }
        Some(_) => {}
    }
    if effect.settled {
        effect.unrated = unrated;
        effect.climbed = void.is_none() && climb(replay, players);
    }
}

/// Counts each fall of a match, and its end, once.
pub fn settle(store: &mut Store, id: MatchId, replay: &Replay) -> Result<(), StoreError> {
    let (falls, has_ended) = (replay.position().falls().len(), replay.game().outcome().is_some());
    let is_due = |effect: RatingEffect| !effect.settled && (has_ended || effect.falls != falls);
    if !(has_ended || falls > 0) || !store.rating_effect(id)?.is_some_and(is_due) {
        return Ok(());
    }
    store.change_rating_effect(id, replay.seats(), |effect, players| count(replay, effect, players))
}
