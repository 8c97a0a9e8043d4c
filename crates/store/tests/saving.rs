mod common;

use common::{new_match, play, random_match};
use fastrand::Rng;
use sixfold_board::{Army, BoardId};
use sixfold_store::{Store, StoreError};
use sixfold_table::{Event, Replay};

#[test]
fn moves_and_undos_across_pages_load_as_they_were_saved() {
    let (mut store, mut rng) = (Store::in_memory().unwrap(), Rng::with_seed(1));
    let mut replay = new_match(BoardId::Arm6, &[]);
    let id = store.create(&replay).unwrap();
    for (kept, added) in
        [(0, 1), (1, 127), (128, 1), (128, 0), (127, 200), (256, 3), (5, 0), (0, 0)]
    {
        let mut record = replay.into_record();
        record.events.truncate(kept);
        replay = Replay::of(record).unwrap();
        play(&mut replay, added, &mut rng);
        assert_eq!(replay.record().events.len(), kept + added);
        store.save(id, &replay, kept).unwrap();
        assert_eq!(&store.load(id).unwrap(), replay.record());
    }
}

#[test]
fn clocks_estimates_and_awkward_text_are_kept() {
    let mut replay = new_match(BoardId::Classic, &["'); DROP TABLE matches; --", "a\0\n\"b"]);
    let moved = |text: &str, clock, estimates: &[u8]| Event::Move {
        text: text.into(),
        clock,
        estimates: estimates.into(),
    };
    for event in [
        moved("e2e4", Some(61_000), &[55, 45]),
        moved("e7e5", None, &[50, 50]),
        moved("g1f3", Some(0), &[]),
        Event::Comment("two\nlines".into()),
        Event::Pass,
        Event::Resign(Army::GOLD),
    ] {
        replay.apply(event).unwrap();
    }
    let mut store = Store::in_memory().unwrap();
    let id = store.create(&replay).unwrap();
    assert_eq!(&store.load(id).unwrap(), replay.record());
    assert_eq!(store.latest_unfinished().unwrap(), None);
}

#[test]
fn a_match_changed_elsewhere_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new folder/matches.db");
    let (mut one, mut other) = (Store::open(&path).unwrap(), Store::open(&path).unwrap());
    let (ours, theirs) = (random_match(BoardId::Donut, 4, 1), random_match(BoardId::Donut, 6, 2));
    let id = one.create(&ours).unwrap();
    other.load(id).unwrap();
    other.save(id, &theirs, 0).unwrap();
    assert!(matches!(one.save(id, &ours, 4), Err(StoreError::Conflict)));

    let fresh = one.create(&ours).unwrap();
    assert_eq!(&one.load(id).unwrap(), theirs.record());
    assert_eq!(&other.load(fresh).unwrap(), ours.record());
    assert_eq!(other.latest_unfinished().unwrap(), Some(fresh));
}
