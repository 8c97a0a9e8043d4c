use sixfold_board::BoardId;
use sixfold_room::protocol::{ErrorCode::*, *};
use sixfold_rules::{Draws, Options, Reason};
use sixfold_service::view::Pace;
use sixfold_table::{Command, Seat};

use crate::harness::*;

fn reason(player: &Visitor) -> Option<Reason> {
    player.view().scene.result.as_ref().map(|result| result.reason)
}

#[tokio::test]
async fn a_match_is_played_to_mate_then_replayed_with_seats_swapped() {
    let venue = Venue::open();
    let mut players = venue.pair(duel(|_| ())).await;
    let rematch = || RoomRequest::Rematch { wanted: true };
    assert_eq!(players[0].refused(rematch()).await, NotAllowed);
    play(&mut players, &FOOLS_MATE).await;
    let mut spectator = venue.guest().await;
    spectator.watch(&players[0].state().summary.id).await;
    assert_eq!(spectator.moves(), ["f3", "e5", "g4", "Qh4#"]);
    assert_eq!(reason(&spectator), Some(Reason::Checkmate));
    let RoomAnswer::Pgn { pgn } = spectator.ok(RoomRequest::Pgn).await else { panic!() };
    assert!(pgn.contains(&format!("[White \"{}\"]", players[0].name)), "{pgn}");
    assert!(pgn.contains("[Result \"0-1\"]") && pgn.contains("Qh4#"), "{pgn}");
    assert!(pgn.contains("[Date \"2"), "{pgn}");

    assert_eq!(spectator.refused(rematch()).await, NotAllowed);
    players[0].ok(rematch()).await;
    assert_eq!(players[1].sync().await.state().rematch, [GOLD]);
    players[1].ok(rematch()).await;
    assert_eq!(players[0].sync().await.view().yours, [CRIMSON]);
    play(&mut players, &["d4"]).await;
    assert_eq!(spectator.sync().await.moves(), ["d4"]);
    assert_eq!((spectator.state().round, spectator.state().spectators), (2, 1));
}

#[tokio::test]
async fn a_move_sent_twice_is_played_once() {
    let venue = Venue::open();
    let mut players = venue.pair(duel(|_| ())).await;
    let first = players[0].move_request("g1f3");
    play(&mut players, &["Nf3", "e6", "Ng1", "e5"]).await;
    assert_eq!(players[0].refused(first).await, Stale);
    assert_eq!(players[0].view().plies, 4);
}

#[tokio::test]
async fn nobody_acts_for_another_seat_or_as_the_owner() {
    let venue = Venue::open();
    let [mut gold, mut crimson] = venue.pair(duel(|_| ())).await;
    let mut spectator = venue.guest().await;
    spectator.watch(&gold.state().summary.id).await;
    for intruder in [&mut crimson, &mut spectator] {
        assert_eq!(intruder.refused(intruder.move_request("e4")).await, NotYourTurn);
        for command in [Command::Resign { army: GOLD }, Command::AgreeDraw { army: GOLD }] {
            assert_eq!(intruder.refused(act(command)).await, NotAllowed);
        }
        assert!(!intruder.view().can_move && !intruder.view().yours.contains(&GOLD));
        assert!(!intruder.heard.contains(&gold.token[..16]));
    }
    assert_eq!(gold.refused(gold.move_request("e2e5")).await, IllegalMove);
    for request in [
        act(Command::Undo),
        act(Command::Pause { paused: true }),
        act(Command::Suspend { suspended: true }),
        act(Command::Leave),
        act(Command::SetOptions { options: Options::default() }),
        act(Command::SetSeat { army: CRIMSON, seat: Seat::ai(1) }),
        RoomRequest::Pace { pace: Pace { delay_ms: 0, hurry: true } },
        RoomRequest::Hint,
    ] {
        assert_eq!(gold.refused(request).await, NotAllowed);
    }
}

#[tokio::test]
async fn takebacks_and_draws_need_consent() {
    let venue = Venue::open();
    let mut players = venue.pair(duel(|_| ())).await;
    play(&mut players, &["e4", "e5"]).await;
    let [gold, crimson] = &mut players;
    gold.ok(act(Command::AgreeTakeback { army: GOLD })).await;
    assert_eq!(crimson.sync().await.moves(), ["e4", "e5"]);
    crimson.ok(act(Command::AgreeTakeback { army: CRIMSON })).await;
    assert!(gold.sync().await.moves().is_empty());

    gold.ok(act(Command::AgreeDraw { army: GOLD })).await;
    crimson.ok(act(Command::DeclineDraw { army: CRIMSON })).await;
    assert_eq!(gold.sync().await.view().draw.declined_by, Some(CRIMSON));
    crimson.ok(act(Command::AgreeDraw { army: CRIMSON })).await;
    gold.ok(act(Command::AgreeDraw { army: GOLD })).await;
    assert_eq!(reason(gold), Some(Reason::Agreement));
}

#[tokio::test]
async fn a_repetition_is_claimed_under_tournament_draws() {
    let venue = Venue::open();
    let mut players = venue.pair(duel(|terms| terms.options.draws = Draws::Tournament)).await;
    play(&mut players, &["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2)).await;
    let claim = Command::Claim { with: None, turn: players[0].view().turn_id };
    players[0].ok(act(claim)).await;
    assert_eq!(reason(players[1].sync().await), Some(Reason::Repetition));
}

#[tokio::test]
async fn a_guest_with_every_seat_plays_as_in_the_app() {
    let venue = Venue::open();
    let mut tablet = [venue.guest().await];
    tablet[0].create(plan(BoardId::Classic, &[MINE, MINE], |_| ())).await;
    play(&mut tablet, &["e4", "e5"]).await;
    tablet[0].ok(act(Command::Undo)).await;
    assert_eq!(tablet[0].moves(), ["e4"]);
    assert!(matches!(tablet[0].ok(RoomRequest::Hint).await, RoomAnswer::Hint { .. }));
}

#[tokio::test]
async fn hints_and_mate_warnings_come_only_where_the_table_allows() {
    // Gold is to move, and Azure stands mated.
    let position = "radial-3 Ke11,Rh31,Rh32/Ke21/Ka31 - 1 - - 0";
    let venue = Venue::open();
    for assist in [false, true] {
        let [mut gold, mut crimson] = venue
            .pair(plan(BoardId::Radial3, &[MINE, OPEN, AI], |terms| {
                (terms.position, terms.assist) = (Some(position.into()), assist);
            }))
            .await;
        assert_eq!(gold.view().scene.checks[0].mated, assist);
        assert_eq!(gold.ask(RoomRequest::Hint).await.is_ok(), assist);
        assert!(crimson.ask(RoomRequest::Hint).await.is_err());
    }
}

#[tokio::test]
async fn an_ended_match_waits_for_its_players_through_a_rematch_and_a_restart() {
    let venue = Venue::open();
    let mut players = venue.pair(duel(|_| ())).await;
    play(&mut players, &FOOLS_MATE).await;
    let [mut gold, crimson] = players;
    let (token, id) = crimson.vanish();
    gold.until(|gold| gold.state().vacatable == [CRIMSON]).await;
    gold.ok(RoomRequest::Fill { army: CRIMSON, level: 1, rating: None }).await;
    assert_eq!(gold.state().round, 2);

    let venue = venue.restart().await;
    let (mut crimson, mut stranger) = (venue.resume(&token, &id).await, venue.guest().await);
    crimson.ok(RoomRequest::Collect).await;
    let EndedMatch { number, round, pgn, .. } = crimson.ended.take().unwrap();
    assert!(round == 1 && pgn.contains("Qh4#"), "{pgn}");
    stranger.ok(RoomRequest::Collect).await;
    crimson.ok(RoomRequest::Collected { number }).await;
    assert_eq!((stranger.ended, crimson.ended), (None, None));
}

#[tokio::test]
async fn a_match_that_ends_again_replaces_its_earlier_self() {
    let venue = Venue::open();
    let mut host = [venue.host().await];
    host[0].ok(RoomRequest::Collect).await;
    host[0].create(plan(BoardId::Classic, &[MINE, MINE], |_| ())).await;
    play(&mut host, &FOOLS_MATE).await;
    let earlier = host[0].ended.take().unwrap();
    host[0].ok(act(Command::Undo)).await;
    play(&mut host, &["a6", "a3", "Qh4"]).await;
    host[0].ended = None;
    host[0].ok(RoomRequest::Collected { number: earlier.number }).await;
    assert!(host[0].ended.as_ref().unwrap().pgn.contains("a6"));
}

#[tokio::test]
async fn a_player_gets_the_record_from_anywhere_and_a_stranger_does_not() {
    let venue = Venue::open();
    let mut players = venue.pair(duel(|_| ())).await;
    play(&mut players, &FOOLS_MATE).await;
    let record = RoomRequest::Record { table: players[0].state().summary.id.clone() };
    players[0].ok(RoomRequest::List).await;
    let answer = players[0].ok(record.clone()).await;
    assert!(matches!(answer, RoomAnswer::Record { round: 1, pgn } if pgn.contains("Qh4#")));
    assert_eq!(venue.guest().await.refused(record).await, NotAllowed);
}
