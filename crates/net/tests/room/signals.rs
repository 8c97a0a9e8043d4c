use sixfold_board::{Army, BoardId};
use sixfold_room::protocol::{ErrorCode::*, *};
use sixfold_service::study::view::{ShapeColour, ShapeView};

use crate::harness::*;

#[tokio::test]
async fn a_players_reactions_reach_everyone_but_not_in_quick_succession() {
    let venue = Venue::with(|limits| limits.reaction_gap = PATIENCE);
    let [mut gold, mut crimson] = venue.pair(duel(|_| ())).await;
    let mut watcher = venue.resume("", &gold.state().summary.id).await;
    let (reaction, react) = (Reaction::Oops, RoomRequest::React { reaction: Reaction::Oops });
    gold.ok(react.clone()).await;
    assert_eq!(gold.refused(react.clone()).await, TooFast);
    crimson.ok(react.clone()).await;
    assert_eq!(watcher.refused(react).await, NotAllowed);
    assert_eq!(
        watcher.signals,
        [GOLD, CRIMSON].map(|army| RoomMessage::Reaction { army, reaction })
    );
}

#[tokio::test]
async fn arrows_reach_teammates_alone() {
    let venue = Venue::open();
    let teams = plan(BoardId::Radial4, &[MINE, OPEN, OPEN, OPEN], |it| it.options.teams = 2);
    let [mut gold, mut crimson] = venue.pair(teams).await;
    let id = gold.state().summary.id.clone();
    let (mut azure, mut watcher) = (venue.resume("", &id).await, venue.resume("", &id).await);
    azure.ok(RoomRequest::Sit { army: AZURE }).await;
    crimson.ok(RoomRequest::Sit { army: Army::from_number(4).unwrap() }).await;
    let arrow =
        |to: &str| ShapeView { from: "e12".into(), to: to.into(), colour: ShapeColour::Red };
    let draw = |shapes| RoomRequest::Draw { shapes };
    gold.ok(draw(vec![arrow("e14")])).await;
    assert_eq!(gold.refused(draw(vec![arrow("hello")])).await, Invalid);
    assert_eq!(gold.refused(draw(vec![arrow("e14"); 33])).await, Limit);

    let (turn, shapes) = (gold.view().turn_id, vec![arrow("e14")]);
    assert_eq!(azure.sync().await.signals, [RoomMessage::Drawn { army: GOLD, turn, shapes }]);
    assert!(crimson.sync().await.signals.is_empty() && watcher.sync().await.signals.is_empty());
}

#[tokio::test]
async fn a_screen_that_plays_for_both_sides_draws_for_neither() {
    let venue = Venue::open();
    let seats = [MINE, OPEN, AI, MINE];
    let [mut both, _] = venue.pair(plan(BoardId::Radial4, &seats, |it| it.options.teams = 2)).await;
    assert_eq!(both.refused(RoomRequest::Draw { shapes: Vec::new() }).await, NotAllowed);
}
