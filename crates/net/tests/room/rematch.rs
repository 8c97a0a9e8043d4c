use sixfold_board::BoardId;
use sixfold_room::protocol::{ErrorCode::*, *};
use sixfold_rules::Options;
use sixfold_table::{Command, Seat};

use crate::harness::*;

const ASK: RoomRequest = RoomRequest::Rematch { wanted: true };

async fn ended(venue: &Venue) -> [Visitor; 2] {
    let mut players = venue.pair(duel(|_| ())).await;
    play(&mut players, &FOOLS_MATE).await;
    players
}

#[tokio::test]
async fn a_rematch_can_be_declined_and_lapses_when_its_asker_leaves() {
    let venue = Venue::open();
    let [mut gold, mut crimson] = ended(&venue).await;
    assert_eq!(crimson.refused(RoomRequest::DeclineRematch).await, Invalid);
    gold.ok(ASK).await;
    crimson.ok(RoomRequest::DeclineRematch).await;
    let state = gold.sync().await.state();
    assert_eq!((state.rematch.len(), state.rematch_declined_by), (0, Some(CRIMSON)));

    gold.ok(ASK).await;
    assert_eq!(gold.state().rematch_declined_by, None);
    gold.ok(RoomRequest::List).await;
    crimson.ok(ASK).await;
    assert_eq!((crimson.state().round, &crimson.state().rematch), (1, &vec![CRIMSON]));
}

#[tokio::test]
async fn the_creator_gives_away_a_waiting_seat_only_once_its_guest_has_gone() {
    let venue = Venue::open();
    let [mut gold, mut crimson] =
        venue.pair(plan(BoardId::Radial3, &[MINE, OPEN, OPEN], |_| ())).await;
    let (id, free) = (gold.state().summary.id.clone(), RoomRequest::Free { army: CRIMSON });
    assert_eq!(gold.refused(free.clone()).await, NotAllowed);
    crimson.ok(RoomRequest::List).await;
    assert_eq!(venue.resume("", &id).await.refused(free.clone()).await, NotAllowed);
    gold.ok(free).await;
    crimson.watch(&id).await;
    crimson.ok(RoomRequest::Sit { army: CRIMSON }).await;
    crimson.ok(RoomRequest::List).await;
    gold.ok(RoomRequest::Fill { army: CRIMSON, level: 2, rating: None }).await;
    assert_eq!(
        gold.state().summary.seats[1..],
        [Occupant::Ai { level: 2, rating: None, character: None }, Occupant::Open]
    );
}

#[tokio::test]
async fn no_seat_is_given_away_during_a_match() {
    let venue = Venue::open();
    let [mut gold, mut crimson] = venue.pair(duel(|_| ())).await;
    crimson.ok(RoomRequest::List).await;
    assert_eq!(gold.refused(RoomRequest::Free { army: CRIMSON }).await, NotAllowed);
    assert_eq!(
        gold.refused(RoomRequest::Fill { army: CRIMSON, level: 1, rating: None }).await,
        NotAllowed
    );
}

#[tokio::test]
async fn a_freed_seat_waits_for_a_newcomer_through_a_restart() {
    let venue = Venue::open();
    let [mut gold, mut crimson] = ended(&venue).await;
    // With the creator gone, it falls to those who are left.
    gold.ok(RoomRequest::List).await;
    crimson.ok(RoomRequest::Free { army: GOLD }).await;
    assert_eq!((crimson.state().summary.phase, &crimson.view), (TablePhase::Waiting, &None));
    assert!(crimson.state().summary.creator);

    let (token, id) = crimson.vanish();
    let venue = venue.restart().await;
    let (mut stayer, mut newcomer) = (venue.resume(&token, &id).await, venue.resume("", &id).await);
    newcomer.ok(RoomRequest::Sit { army: CRIMSON }).await;
    assert_eq!((newcomer.state().round, &newcomer.view().yours), (2, &vec![CRIMSON]));
    assert_eq!((stayer.sync().await.view().plies, stayer.view().can_move), (0, true));
}

#[tokio::test]
async fn an_ai_takes_a_gone_guests_seat_once_the_others_agree() {
    let venue = Venue::open();
    let [mut gold, mut crimson] =
        venue.pair(plan(BoardId::Radial3, &[MINE, OPEN, OPEN], |_| ())).await;
    let id = gold.state().summary.id.clone();
    let mut azure = venue.resume("", &id).await;
    azure.ok(RoomRequest::Sit { army: AZURE }).await;
    azure.ok(act(Command::Resign { army: AZURE })).await;
    crimson.ok(act(Command::Resign { army: CRIMSON })).await;
    let fill = RoomRequest::Fill { army: AZURE, level: 1, rating: None };

    azure.ok(RoomRequest::List).await;
    assert_eq!(crimson.refused(fill.clone()).await, NotAllowed);
    gold.ok(fill.clone()).await;
    assert_eq!(
        gold.state().substitutes,
        [Substitute { army: AZURE, level: Some(1), rating: None }]
    );
    azure.watch(&id).await;
    assert_eq!(azure.state().substitutes, [], "a guest who returns keeps the seat");

    azure.ok(RoomRequest::List).await;
    gold.ok(fill).await;
    crimson.ok(ASK).await;
    assert_eq!((crimson.state().round, crimson.view().seats[0].level), (2, Some(1)));
}

#[tokio::test]
async fn a_rematch_keeps_the_names_and_rules_that_were_set() {
    let venue = Venue::open();
    let mut tablet = venue.guest().await;
    tablet.create(plan(BoardId::Radial3, &[MINE, MINE, MINE], |_| ())).await;
    let ann = Seat::person("Ann");
    let robot = Seat::from_label("Robot", Some(1));
    let mut options = Options::default();
    options.conquest = !options.conquest;
    for command in [
        Command::SetSeat { army: GOLD, seat: ann.clone() },
        Command::SetSeat { army: CRIMSON, seat: robot.clone() },
        Command::SetOptions { options },
        Command::Call,
    ] {
        tablet.ok(act(command)).await;
    }
    tablet.ok(ASK).await;
    assert_eq!(
        (&tablet.view().seats[1..], tablet.view().scene.options),
        (&[ann, robot][..], options)
    );
}
