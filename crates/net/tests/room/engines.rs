use sixfold_board::BoardId;
use sixfold_room::protocol::*;
use sixfold_table::Command;

use crate::harness::*;

const FULL_STRENGTH: SeatPlan = SeatPlan::Ai { level: 8, rating: None };
/// A room has at most four engines for long searches.
const MORE_THAN_THE_ENGINES: usize = 6;

#[tokio::test]
async fn a_weak_ai_passes_the_queue_and_a_strong_ones_clock_stands_in_it() {
    let venue = Venue::open();
    let mut busy = Vec::new();
    for _ in 0..MORE_THAN_THE_ENGINES {
        let mut guest = venue.guest().await;
        guest.create(plan(BoardId::Arm6, &vec![FULL_STRENGTH; 6], |_| ())).await;
        busy.push(guest);
    }
    let against = async |ai| {
        let mut guest = venue.guest().await;
        guest.create(plan(BoardId::Classic, &[MINE, ai], |terms| terms.clock = ONE_MINUTE)).await;
        guest.ok(guest.move_request("e4")).await;
        guest
    };
    let mut queued = against(FULL_STRENGTH).await;
    queued.until(|it| it.view().thinking.is_some() && it.running_clock().is_none()).await;
    against(AI).await.until(|guest| guest.view().plies == 2).await;
    assert_eq!(queued.sync().await.view().plies, 1, "the weak AI was served first");
}

#[tokio::test]
async fn ais_keep_to_the_limit_on_events() {
    let venue = Venue::with(|limits| limits.events_per_match = 2);
    let mut guest = venue.guest().await;
    guest.create(plan(BoardId::Classic, &[AI, AI], |_| ())).await;
    guest.until(|guest| guest.state().full).await;
    guest.ok(act(Command::Step)).await;
    assert_eq!((guest.view().plies, guest.view().thinking), (2, None));
}
