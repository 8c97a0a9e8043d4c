use sixfold_board::{Army, BoardId};
use sixfold_room::protocol::{ErrorCode::*, *};
use sixfold_table::Command;

use crate::harness::*;

#[tokio::test]
async fn a_name_that_is_at_the_table_already_gets_a_number() {
    let venue = Venue::open();
    let ada = SeatPlan::Mine { name: Some("Ada".into()) };
    let mut gold = venue.guest().await;
    let id = gold.create(plan(BoardId::Radial3, &[ada, OPEN, OPEN], |_| ())).await;
    for (army, name) in [(CRIMSON, "a\u{200b}da"), (AZURE, "Ada")] {
        let mut guest = venue.resume("", &id).await;
        guest.ok(RoomRequest::Rename { name: name.into() }).await;
        guest.ok(RoomRequest::Sit { army }).await;
    }
    let names: Vec<_> = gold.sync().await.view().seats.iter().map(|it| it.name.clone()).collect();
    assert_eq!(names, ["Ada", "a\u{200b}da 2", "Ada 3"]);
}

#[tokio::test]
async fn a_player_frees_the_seat_of_a_creator_who_has_gone_and_takes_charge() {
    let venue = Venue::open();
    let [gold, mut crimson] = venue.pair(plan(BoardId::Radial3, &[MINE, OPEN, OPEN], |_| ())).await;
    assert_eq!(crimson.refused(RoomRequest::Free { army: GOLD }).await, NotAllowed);
    gold.vanish();
    crimson.until(|crimson| crimson.state().vacatable == [GOLD]).await;
    crimson.ok(RoomRequest::Free { army: GOLD }).await;
    assert_eq!(crimson.state().summary.seats[0], Occupant::Open);
    crimson.ok(RoomRequest::Fill { army: AZURE, level: 1, rating: None }).await;
}

#[tokio::test]
async fn only_the_fallen_guest_is_offered_an_army_and_only_one_that_can_be_had() {
    let (venue, jade) = (Venue::open(), Army::from_number(4).unwrap());
    let terms = |terms: &mut TableTerms| (terms.grace_seconds, terms.forfeit) = (1, Forfeit::Ai);
    let [mut gold, mut crimson] =
        venue.pair(plan(BoardId::Radial4, &[MINE, OPEN, OPEN, AI], terms)).await;
    let id = gold.state().summary.id.clone();
    let (mut azure, mut watcher) = (venue.resume("", &id).await, venue.resume("", &id).await);
    azure.ok(RoomRequest::Sit { army: AZURE }).await;
    azure.vanish();
    crimson.until(|it| it.state().away.iter().any(|away| away.replaced)).await;
    crimson.ok(act(Command::Resign { army: CRIMSON })).await;
    let view = crimson.view();
    assert_eq!((&view.unseated, &view.free_armies), (&vec![CRIMSON], &vec![jade]));
    assert!(gold.sync().await.view().unseated.is_empty());
    assert!(watcher.sync().await.view().unseated.is_empty());
    crimson.ok(act(Command::TakeOver { from: CRIMSON, army: jade })).await;
}

#[tokio::test]
async fn a_character_takes_a_seat_by_its_id() {
    let venue = Venue::open();
    let mut guest = venue.guest().await;
    let RoomAnswer::Cast { cast } = guest.ok(RoomRequest::Cast).await else { panic!("no cast") };
    let against = |id| plan(BoardId::Classic, &[MINE, SeatPlan::Character { id }], |_| ());
    guest.create(against(cast[0].id.clone().unwrap())).await;
    assert_eq!(guest.view().seats[1], cast[0]);
    let plan = against("nobody".parse().unwrap());
    assert_eq!(guest.refused(RoomRequest::Create { plan }).await, Invalid);
}

#[tokio::test]
async fn a_takeback_of_the_mate_gives_a_guest_who_took_over_her_own_army_again() {
    let venue = Venue::open();
    let text = "radial-3 Kg11,Pf12,Pg12,Ph12/Ke21,Ra13/Ke31,Pa32 - 2 - - 0";
    let seats = plan(BoardId::Radial3, &[MINE, OPEN, AI], |it| it.position = Some(text.into()));
    let [mut ann, mut bob] = venue.pair(seats).await;
    bob.ok(bob.move_request("a13a11")).await;
    ann.until(|it| it.view().unseated == [GOLD]).await;
    ann.ok(act(Command::TakeOver { from: GOLD, army: AZURE })).await;
    bob.ok(act(Command::AgreeTakeback { army: CRIMSON })).await;
    ann.ok(act(Command::AgreeTakeback { army: AZURE })).await;
    assert_eq!(ann.view().yours, [GOLD]);
    assert!(matches!(ann.state().summary.seats[2], Occupant::Ai { .. }));
    ann.ok(act(Command::AgreeDraw { army: GOLD })).await;
}

#[tokio::test]
async fn the_ais_wait_for_a_fallen_guest_after_a_restart_too() {
    let venue = Venue::open();
    let mut gold = venue.guest().await;
    gold.create(plan(BoardId::Radial3, &[MINE, AI, AI], |_| ())).await;
    gold.ok(act(Command::Resign { army: GOLD })).await;
    let (token, id) = gold.vanish();
    assert!(venue.restart().await.resume(&token, &id).await.view().awaits_choice);
}
