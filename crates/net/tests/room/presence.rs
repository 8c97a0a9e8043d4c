use std::time::Duration;

use sixfold_board::BoardId;
use sixfold_room::protocol::{ErrorCode::*, *};
use sixfold_rules::Reason;
use sixfold_table::{Command, TimeControl};
use tokio::time::sleep;

use crate::harness::*;

#[tokio::test]
async fn a_guest_who_returns_is_back_in_the_seat_and_in_step() {
    let venue = Venue::open();
    let [mut gold, crimson] = venue.pair(duel(|_| ())).await;
    let (token, id) = crimson.vanish();
    gold.until(|gold| !gold.state().away.is_empty()).await;
    let away = &gold.state().away[0];
    assert_eq!(away.army, CRIMSON);
    assert!(away.grace_ms.is_some_and(|ms| (500_000..=600_000).contains(&ms)));
    gold.ok(gold.move_request("e4")).await;

    let crimson = venue.resume(&token, &id).await;
    assert_eq!((crimson.moves(), crimson.view().can_move), (vec!["e4"], true));
    assert!(gold.sync().await.state().away.is_empty());
}

#[tokio::test]
async fn a_token_that_the_room_did_not_issue_gets_no_seat() {
    let (venue, elsewhere) = (Venue::open(), Venue::open());
    let [gold, _crimson] = venue.pair(duel(|_| ())).await;
    let (token, id) = gold.vanish();
    let altered = format!("{}{}", &token[..17], "0".repeat(32));
    let (foreign, hosts) = (elsewhere.guest().await.token, venue.host().await.token);
    for wrong in [&altered, &token[..16], &token[..20], &foreign, &hosts, "é-é"] {
        let mut stranger = venue.resume(wrong, &id).await;
        assert_ne!(stranger.token[..16], token[..16]);
        assert_ne!(stranger.token, hosts);
        assert_eq!(stranger.refused(stranger.move_request("e4")).await, NotYourTurn);
    }
}

#[tokio::test]
async fn after_the_grace_the_seat_resigns() {
    let venue = Venue::open();
    let [mut gold, crimson] = venue.pair(duel(|terms| terms.grace_seconds = 1)).await;
    crimson.vanish();
    gold.until(|gold| gold.view().scene.result.is_some()).await;
    let result = gold.view().scene.result.clone().unwrap();
    assert_eq!((result.winners, result.reason), (vec![GOLD], Reason::Resignation));
}

#[tokio::test]
async fn after_the_grace_an_ai_plays_until_the_guest_returns() {
    let venue = Venue::open();
    let terms = |terms: &mut TableTerms| (terms.grace_seconds, terms.forfeit) = (1, Forfeit::Ai);
    let [gold, mut crimson] = venue.pair(duel(terms)).await;
    let (token, id) = gold.vanish();
    crimson.until(|crimson| crimson.view().plies == 1).await;
    assert_eq!(crimson.state().away, [Absence { army: GOLD, grace_ms: None, replaced: true }]);
    assert!(!crimson.view().owner);
    assert_eq!(crimson.view().seats[0].name, "");
    let gold = venue.resume(&token, &id).await;
    assert_eq!((&gold.view().yours, gold.view().seats[0].level), (&vec![GOLD], None));
    assert_eq!(gold.view().seats[0].name, gold.name);
}

#[tokio::test]
async fn the_ais_wait_for_the_last_fallen_guest_until_an_answer_or_the_end_of_the_grace() {
    let venue = Venue::open();
    for (grace_seconds, answers) in [(600, true), (1, false)] {
        let grace = |terms: &mut TableTerms| terms.grace_seconds = grace_seconds;
        let [mut gold, mut crimson] =
            venue.pair(plan(BoardId::Radial4, &[MINE, OPEN, AI, AI], grace)).await;
        gold.ok(act(Command::Resign { army: GOLD })).await;
        crimson.ok(act(Command::Resign { army: CRIMSON })).await;
        assert!(crimson.view().awaits_choice && crimson.view().thinking.is_none());
        if answers {
            crimson.ok(act(Command::Watch { army: CRIMSON })).await;
        }
        gold.until(|gold| gold.view().plies > 0).await;
        assert_eq!(gold.view().unseated, [GOLD]);
    }
}

#[tokio::test]
async fn a_stand_in_consents_to_nothing_even_after_a_restart() {
    let mut venue = Venue::open();
    let terms = |terms: &mut TableTerms| (terms.grace_seconds, terms.forfeit) = (1, Forfeit::Ai);
    let mut players = venue.pair(duel(terms)).await;
    play(&mut players, &["e4", "e5"]).await;
    let [mut gold, crimson] = players;
    crimson.vanish();
    gold.until(|gold| gold.state().away.iter().any(|away| away.replaced)).await;
    for _ in 0..2 {
        for command in [Command::AgreeTakeback { army: GOLD }, Command::AgreeDraw { army: GOLD }] {
            let error = gold.ask(act(command)).await.unwrap_err();
            assert!(error.message.contains("Crimson's player is away"), "{error}");
        }
        assert_eq!(gold.moves(), ["e4", "e5"]);
        let (token, id) = gold.vanish();
        venue = venue.restart().await;
        gold = venue.resume(&token, &id).await;
    }
}

#[tokio::test]
async fn a_player_elsewhere_is_told_of_the_start_the_grace_and_the_stand_in() {
    let venue = Venue::open();
    let (mut gold, mut crimson) = (venue.guest().await, venue.guest().await);
    let terms = |terms: &mut TableTerms| (terms.grace_seconds, terms.forfeit) = (2, Forfeit::Ai);
    let id = gold.create(duel(terms)).await;
    gold.ok(RoomRequest::Summons).await;
    gold.ok(RoomRequest::List).await;
    assert_eq!(gold.summons, []);
    crimson.watch(&id).await;
    crimson.ok(RoomRequest::Sit { army: CRIMSON }).await;
    gold.until(|gold| !gold.summons.is_empty()).await;
    let Summons { table, absence, your_turn, .. } = &gold.summons[0];
    assert_eq!((table, your_turn, absence.grace_ms.is_some()), (&id, &true, true));

    gold.until(|gold| gold.summons[0].absence.replaced).await;
    let mut reloaded =
        Visitor::arrive(venue.room.address().unwrap(), Some(gold.token.clone())).await;
    reloaded.ok(RoomRequest::Summons).await;
    assert_eq!(reloaded.summons.len(), 1);
    reloaded.watch(&id).await;
    assert_eq!(gold.sync().await.summons, []);
    assert!(!crimson.heard.contains("summons"));
}

#[tokio::test]
async fn a_watcher_keeps_no_clock_running() {
    let venue = Venue::open();
    let (mut tablet, mut watcher) = ([venue.guest().await], venue.guest().await);
    let own = plan(BoardId::Classic, &[MINE, MINE], |terms| terms.clock = ONE_MINUTE);
    watcher.watch(&tablet[0].create(own).await).await;
    play(&mut tablet, &["e4"]).await;
    assert_eq!(watcher.sync().await.running_clock(), Some(CRIMSON));
    let [(token, id)] = tablet.map(Visitor::vanish);
    watcher.until(|watcher| watcher.running_clock().is_none()).await;
    assert_eq!(venue.resume(&token, &id).await.running_clock(), Some(CRIMSON));
}

#[tokio::test]
async fn one_players_leaving_stops_no_clock_but_after_everyones_each_is_waited_for() {
    let venue = Venue::open();
    let mut players = venue.pair(duel(|terms| terms.clock = ONE_MINUTE)).await;
    play(&mut players, &["e4"]).await;
    let [mut gold, crimson] = players;
    let (crimson, id) = crimson.vanish();
    gold.until(|gold| !gold.state().away.is_empty()).await;
    assert_eq!(gold.running_clock(), Some(CRIMSON));
    gold.ok(RoomRequest::List).await;
    gold.watch(&id).await;
    assert_eq!(gold.running_clock(), None);
    assert!(gold.state().away[0].grace_ms.is_some());
    assert_eq!(venue.resume(&crimson, &id).await.running_clock(), Some(CRIMSON));
}

#[tokio::test]
async fn a_network_that_falls_silent_for_all_costs_the_mover_nothing() {
    let venue = Venue::with(|limits| limits.silence = Duration::from_secs(6));
    let mut players = venue.pair(duel(|terms| terms.clock = ONE_MINUTE)).await;
    let mut watcher = venue.resume("", &players[0].state().summary.id).await;
    let began = std::time::Instant::now();
    play(&mut players, &["e4"]).await;
    let before_silence = began.elapsed().as_millis() as u32;
    watcher.until(|watcher| watcher.view().plies == 1 && watcher.running_clock().is_none()).await;
    // The silence is noticed after three seconds.
    assert!(60_000 - watcher.millis_left(CRIMSON) <= before_silence + 1000);
}

#[tokio::test]
async fn when_everyone_is_cut_off_nobody_forfeits() {
    let venue = Venue::open();
    let [gold, crimson] = venue.pair(duel(|terms| terms.grace_seconds = 2)).await;
    let ((token, id), _) = (gold.vanish(), crimson.vanish());
    sleep(Duration::from_secs(3)).await;
    assert_eq!(venue.resume(&token, &id).await.view().scene.result, None);
}

#[tokio::test]
async fn a_second_tab_keeps_the_guest_present() {
    let venue = Venue::open();
    let [mut gold, mut crimson] = venue.pair(duel(|_| ())).await;
    let _tab = venue.resume(&gold.token, &gold.state().summary.id).await;
    gold.ok(RoomRequest::List).await;
    assert!(crimson.sync().await.state().away.is_empty());
}

#[tokio::test]
async fn a_connection_that_falls_silent_counts_as_away() {
    let venue = Venue::with(|limits| limits.silence = Duration::from_secs(3));
    // A client answers pings only while it reads, and Crimson's no longer does.
    let [mut gold, _locked_phone] = venue.pair(duel(|_| ())).await;
    gold.until(|gold| gold.state().away.iter().any(|away| away.army == CRIMSON)).await;
}

#[tokio::test]
async fn a_slow_connection_is_forgiven_no_more_than_the_cap() {
    let venue = Venue::open();
    let clock = Some(TimeControl { minutes: 1, increment: 0 });
    let mut slow = [Visitor::connect(venue.room.address().unwrap()).await];
    // The room's first ping waits a second for its answer.
    sleep(Duration::from_secs(1)).await;
    slow[0].ok(RoomRequest::Hello { token: None, name: None }).await;
    slow[0].create(plan(BoardId::Classic, &[MINE, MINE], |terms| terms.clock = clock)).await;
    play(&mut slow, &["e4"]).await;
    let began = std::time::Instant::now();
    play(&mut slow, &["e5"]).await;
    sleep(Duration::from_millis(600)).await;
    play(&mut slow, &["d4"]).await;
    let charged = 60_000 - slow[0].view().clock.as_ref().unwrap().left[0];
    let most = began.elapsed().as_millis() as u32 - 248;
    assert!((350..=most).contains(&charged), "{charged} ms of at most {most}");
}
