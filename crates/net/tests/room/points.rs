use sixfold_board::BoardId;
use sixfold_room::protocol::{ErrorCode::*, *};
use sixfold_rules::Reason;
use sixfold_table::Command;

use crate::harness::*;

#[tokio::test]
async fn a_fallen_guest_takes_over_an_ai_and_has_the_old_seat_back_in_the_rematch() {
    let venue = Venue::open();
    let ahead = |terms: &mut TableTerms| terms.options.points = "5,0,0".parse().ok();
    let [mut gold, mut crimson] =
        venue.pair(plan(BoardId::Radial3, &[MINE, OPEN, AI], ahead)).await;
    gold.ok(act(Command::Resign { army: GOLD })).await;
    assert_eq!(gold.sync().await.view().unseated, [GOLD]);
    let take = |army| act(Command::TakeOver { from: GOLD, army });
    assert_eq!(gold.refused(take(CRIMSON)).await, NotAllowed);
    assert_eq!(crimson.refused(take(AZURE)).await, NotAllowed);
    gold.ok(take(AZURE)).await;
    assert_eq!(gold.sync().await.view().yours, [AZURE]);

    gold.ok(act(Command::AgreeCall { army: AZURE })).await;
    assert_eq!(crimson.sync().await.view().call.agreed, [AZURE]);
    crimson.ok(act(Command::AgreeCall { army: CRIMSON })).await;
    let result = gold.sync().await.view().scene.result.clone().unwrap();
    assert_eq!((result.is_draw(), result.reason), (true, Reason::Called));

    for guest in [&mut gold, &mut crimson] {
        guest.ok(RoomRequest::Rematch { wanted: true }).await;
    }
    let view = gold.sync().await.view();
    assert_eq!((&view.yours[..], view.scene.scores[0].points), (&[GOLD][..], 5));
}

#[test]
fn terms_in_the_first_releases_form_are_still_read() {
    let terms = r#"{"board":"cross","position":null,"clock":null,"shuffle":false,"unlisted":false,
        "assist":false,"graceSeconds":600,"forfeit":"resign","options":{"draws":"casual",
        "conquest":true,"fallen":"freeze","victory":"last-standing","teams":0}}"#;
    let read: TableTerms = serde_json::from_str(terms).unwrap();
    assert_eq!(read, plan(BoardId::Cross, &[], |_| ()).terms);
}
