use std::time::Duration;

use sixfold_board::BoardId;
use sixfold_room::protocol::{ErrorCode::*, *};
use sixfold_table::TimeControl;

use crate::harness::*;

#[tokio::test]
async fn the_list_follows_a_table_from_creation_to_its_end() {
    let venue = Venue::open();
    let (mut onlooker, mut gold, mut crimson) =
        (venue.guest().await, venue.guest().await, venue.guest().await);
    onlooker.ok(RoomRequest::List).await;
    let clock = Some(TimeControl { minutes: 5, increment: 3 });
    let id = gold.create(duel(|terms| terms.clock = clock)).await;
    let listed = &onlooker.sync().await.list[&id];
    assert_eq!((listed.terms.clock, listed.phase), (clock, TablePhase::Waiting));
    let creator = Occupant::Guest { name: gold.name.clone(), yours: false };
    assert_eq!(listed.seats, [creator, Occupant::Open]);

    crimson.watch(&id).await;
    assert_eq!(crimson.refused(RoomRequest::Sit { army: GOLD }).await, SeatTaken);
    assert_eq!(crimson.refused(RoomRequest::Sit { army: AZURE }).await, Invalid);
    crimson.ok(RoomRequest::Sit { army: CRIMSON }).await;
    assert_eq!(onlooker.sync().await.list[&id].phase, TablePhase::Playing);
    assert_eq!(crimson.refused(RoomRequest::Stand { army: CRIMSON }).await, NotAllowed);

    gold.sync().await;
    play(&mut [gold, crimson], &FOOLS_MATE).await;
    assert!(onlooker.sync().await.list.is_empty());
}

#[tokio::test]
async fn every_board_seats_a_guest_for_each_army() {
    let venue = Venue::open();
    for &board in BoardId::ALL.iter() {
        let armies = board.board().armies();
        let open = plan(board, &vec![OPEN; armies.len()], |_| ());
        let id = venue.guest().await.create(open).await;
        let mut players = Vec::new();
        for army in armies.clone() {
            let mut player = venue.guest().await;
            player.watch(&id).await;
            player.ok(RoomRequest::Sit { army }).await;
            players.push(player);
        }
        for (army, player) in armies.zip(&mut players) {
            let view = player.sync().await.view();
            assert_eq!((&view.yours, view.can_move), (&vec![army], true), "{board}");
            let text = format!("{}{}", view.scene.legal[0].from, view.scene.legal[0].to);
            player.ok(player.move_request(&text)).await;
        }
        assert_eq!(players[0].sync().await.moves().len(), players.len());
    }
}

#[tokio::test]
async fn an_unlisted_table_is_found_by_its_link_alone() {
    let venue = Venue::open();
    let (mut stranger, mut creator) = (venue.guest().await, venue.guest().await);
    stranger.ok(RoomRequest::List).await;
    let id = creator.create(duel(|terms| terms.unlisted = true)).await;
    let mut friend = venue.guest().await;
    friend.watch(&id).await;
    friend.ok(RoomRequest::Sit { army: CRIMSON }).await;
    stranger.ok(RoomRequest::List).await;
    assert!(!stranger.heard.contains(&id));
    friend.ok(RoomRequest::List).await;
    assert!(friend.list.contains_key(&id));
}

#[tokio::test]
async fn only_the_creator_fills_seats_and_closes_the_table() {
    let venue = Venue::open();
    let (mut creator, mut other) = (venue.guest().await, venue.guest().await);
    other.watch(&creator.create(plan(BoardId::Radial3, &[MINE, OPEN, OPEN], |_| ())).await).await;
    let fill = |level| RoomRequest::Fill { army: AZURE, level, rating: None };
    for request in [fill(2), RoomRequest::Close, RoomRequest::Stand { army: GOLD }] {
        assert_eq!(other.refused(request).await, NotAllowed);
    }
    assert_eq!(creator.refused(fill(9)).await, Invalid);
    creator.ok(fill(2)).await;
    creator.ok(RoomRequest::Stand { army: GOLD }).await;
    let seats =
        [Occupant::Open, Occupant::Open, Occupant::Ai { level: 2, rating: None, character: None }];
    assert_eq!(other.sync().await.state().summary.seats, seats);
    creator.ok(RoomRequest::Close).await;
    assert_eq!(other.refused(RoomRequest::Sit { army: GOLD }).await, NoTable);
    assert!(other.table.is_none());
}

#[tokio::test]
async fn an_ai_can_be_seated_by_its_rating() {
    let venue = Venue::open();
    let mut creator = venue.guest().await;
    let rated = SeatPlan::Ai { level: 1, rating: Some(450) };
    creator.create(plan(BoardId::Radial3, &[MINE, rated, OPEN], |_| ())).await;
    let fill = |rating| RoomRequest::Fill { army: AZURE, level: 2, rating: Some(rating) };
    assert_eq!(creator.refused(fill(199)).await, Invalid);
    creator.ok(fill(1300)).await;
    assert_eq!(
        creator.state().summary.seats[1],
        Occupant::Ai { level: 1, rating: Some(450), character: None }
    );
    let ratings: Vec<_> = creator.view().seats.iter().map(|seat| seat.rating).collect();
    assert_eq!(ratings, [None, Some(450), Some(1300)]);
}

#[tokio::test]
async fn shuffled_seats_fall_both_ways() {
    let venue = Venue::open();
    let mut dealt = Vec::new();
    // Forty deals all fall one way once in 2^39 runs.
    for _ in 0..40 {
        let [creator, _] = venue.pair(duel(|terms| terms.shuffle = true)).await;
        dealt.extend(creator.view().yours.clone());
    }
    assert!(dealt.contains(&GOLD) && dealt.contains(&CRIMSON));
}

#[tokio::test]
async fn unfit_plans_are_refused_with_their_cause() {
    let clock = |minutes, increment| duel(|it| it.clock = Some(TimeControl { minutes, increment }));
    let position = |text: &str| duel(|terms| terms.position = Some(text.into()));
    let named = |name: &str| SeatPlan::Mine { name: Some(name.into()) };
    let classic = |seats: &[SeatPlan]| plan(BoardId::Classic, seats, |_| ());
    let venue = Venue::open();
    for (plan, cause) in [
        (clock(0, 0), "1 to 60"),
        (clock(61, 0), "1 to 60"),
        (clock(5, 31), "0 to 30"),
        (duel(|terms| terms.grace_seconds = 601), "grace"),
        (duel(|terms| terms.options.teams = 2), "team"),
        (position("k7/8/K7/8/8/8/8/8 w - - 0 1"), "already over"),
        (classic(&[MINE]), "2 seats"),
        (classic(&[MINE, SeatPlan::Ai { level: 0, rating: None }]), "1 to 8"),
        (classic(&[named(&"x".repeat(41)), OPEN]), "40 characters"),
        (classic(&[named("a\u{202e}b"), OPEN]), "control"),
        (classic(&[named("  "), OPEN]), "empty"),
        (classic(&[named("\u{200b}\u{3164} \u{2800}\u{fe0f}"), OPEN]), "invisible"),
    ] {
        let error = venue.guest().await.ask(RoomRequest::Create { plan }).await.unwrap_err();
        assert!(error.message.contains(cause), "{error} should name {cause}");
    }
}

#[tokio::test]
async fn an_abandoned_table_expires_for_good_and_a_watched_one_stays() {
    let venue = Venue::with(|limits| {
        limits.idle_table = Duration::from_secs(2);
        limits.idle_match = Duration::from_secs(2);
    });
    let (mut onlooker, mut patient) = (venue.guest().await, venue.guest().await);
    let kept = patient.create(duel(|_| ())).await;
    let abandoned =
        (venue.pair(duel(|_| ())).await, venue.guest().await.create(duel(|_| ())).await);
    onlooker.ok(RoomRequest::List).await;
    drop(abandoned.0);
    onlooker.until(|onlooker| onlooker.list.keys().eq([&kept])).await;
    let venue = venue.restart().await;
    assert_eq!(venue.guest().await.refused(watch(&abandoned.1)).await, NoTable);
}
