mod common;

use common::{new_match, play, random_match};
use fastrand::Rng;
use sixfold_board::{Army, BoardId};
use sixfold_store::{MatchId, Slot, Store};
use sixfold_table::{Event, Replay};

#[test]
fn moves_and_undos_across_pages_load_as_they_were_saved() {
    let (mut store, mut rng) = (Store::in_memory().unwrap(), Rng::with_seed(1));
    let mut replay = new_match(BoardId::Arm6, &[]);
    let mut slot = Slot::default();
    let id = store.save(&mut slot, &replay, 0).unwrap();
    for (kept, added) in
        [(0, 1), (1, 127), (128, 1), (128, 0), (127, 200), (256, 3), (5, 0), (0, 0)]
    {
        let mut record = replay.into_record();
        record.events.truncate(kept);
        replay = Replay::of(record).unwrap();
        play(&mut replay, added, &mut rng);
        assert_eq!(replay.record().events.len(), kept + added);
        assert_eq!(store.save(&mut slot, &replay, kept).unwrap(), id);
        assert_eq!(&store.load(id).unwrap().0, replay.record());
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
        Event::Pass,
        Event::Resign(Army::GOLD),
    ] {
        replay.apply(event).unwrap();
    }
    let mut store = Store::in_memory().unwrap();
    let id = common::create(&mut store, &replay);
    assert_eq!(&store.load(id).unwrap().0, replay.record());
    assert_eq!(store.latest_unfinished().unwrap(), None);
}

#[test]
fn a_match_changed_elsewhere_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new folder/matches.db");
    let (mut one, mut other) = (Store::open(&path).unwrap(), Store::open(&path).unwrap());
    let (ours, theirs) = (random_match(BoardId::Donut, 4, 1), random_match(BoardId::Donut, 6, 2));
    let mut slot = Slot::default();
    let id = one.save(&mut slot, &ours, 0).unwrap();
    let (_, mut their_slot) = other.load(id).unwrap();
    assert_eq!(other.save(&mut their_slot, &theirs, 0).unwrap(), id);
    // Looking at the match, as Home does, must not pass for having seen the change.
    one.load(id).unwrap();

    let fresh = one.save(&mut slot, &ours, 4).unwrap();
    assert_eq!(&one.load(id).unwrap().0, theirs.record());
    assert_eq!(&other.load(fresh).unwrap().0, ours.record());
    assert_eq!(other.latest_unfinished().unwrap(), Some(fresh));
}

#[test]
fn playing_on_in_an_imported_game_changes_only_a_copy() {
    let mut store = Store::in_memory().unwrap();
    common::import(&mut store, "[Event \"Club\"] [PlyCount \"2\"] 1. e4 {best} e5 {safe} *");
    let before = sixfold_pgn::write(&store.document(MatchId(1)).unwrap());
    let (mut record, mut slot) = store.load(MatchId(1)).unwrap();
    record.events.truncate(1);
    let copy = store.save(&mut slot, &Replay::of(record.clone()).unwrap(), 1).unwrap();

    assert_eq!(sixfold_pgn::write(&store.document(MatchId(1)).unwrap()), before);
    assert_eq!(store.load(copy).unwrap().0, record);
    let [original, resumed] = [MatchId(1), copy].map(|id| store.document(id).unwrap());
    assert_ne!(original.id().unwrap(), resumed.id().unwrap());
    assert_eq!(common::movetext(&store, copy), "1. e4 {best} (1. e4 e5 {safe}) *");
    assert_eq!(store.entry(copy).unwrap().event.as_deref(), Some("Club"));
    assert_eq!(store.latest_unfinished().unwrap(), Some(copy));
}

#[test]
fn a_tryout_is_continued_only_where_no_other_match_waits() {
    let (mut store, replay) = (Store::in_memory().unwrap(), random_match(BoardId::Classic, 2, 1));
    let real = common::create(&mut store, &replay);
    let tryout = store.save(&mut Slot::tryout(), &replay, 0).unwrap();
    assert_eq!(store.latest_unfinished().unwrap(), Some(real));
    store.delete(real).unwrap();
    assert_eq!(store.latest_unfinished().unwrap(), Some(tryout));
}
