//! Files that are damaged, newer, foreign or shared.

mod common;

use std::{fs, path::PathBuf, thread};

use common::{play, random_match};
use fastrand::Rng;
use rusqlite::Connection;
use sixfold_board::BoardId;
use sixfold_store::{MatchId, PlayerSettings, Query, Slot, Store, StoreError};
use sixfold_table::{Event, Record};
use tempfile::TempDir;

const PAGE: usize = 4096;

struct Library {
    path: PathBuf,
    records: Vec<Record>,
    folder: TempDir,
}

impl Library {
    fn of(matches: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("matches.db");
        let mut store = Store::open(&path).unwrap();
        let record = |seed| {
            let mut replay = random_match(BoardId::Radial4, 140, seed);
            // Some rows then spill over several pages.
            let seat = sixfold_table::Seat::person("long ".repeat(10));
            let seated = Event::Seat(sixfold_board::Army::GOLD, seat);
            (0..seed % 7 * 15).for_each(|_| replay.apply(seated.clone()).unwrap());
            common::create(&mut store, &replay);
            replay.into_record()
        };
        Self { records: (0..matches).map(record).collect(), path, folder }
    }

    fn execute(&self, sql: &str) {
        Connection::open(&self.path).unwrap().execute_batch(sql).unwrap();
    }

    /// Opens a damaged copy, and gives how many matches came back whole.
    fn recover(&self, bytes: &[u8]) -> usize {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("matches.db");
        fs::write(&path, bytes).unwrap();
        let mut store = Store::open(&path).unwrap();
        assert!(store.take_recovery().unwrap().to_string().contains("matches.damaged.db"));
        assert!(fs::read(folder.path().join("matches.damaged.db")).unwrap() == bytes);
        let whole = self.whole(&store);
        common::create(&mut store, &random_match(BoardId::Classic, 2, 0));
        drop(store);
        assert_eq!(Store::open(&path).unwrap().take_recovery(), None);
        whole
    }

    fn whole(&self, store: &Store) -> usize {
        let same = |(id, record): &(u32, &Record)| {
            store.document(MatchId(*id)).is_ok_and(|found| found.replay.record() == *record)
        };
        (1..).zip(&self.records).filter(same).count()
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_what_is_left_of_it_is_kept() {
    let library = Library::of(30);
    let sound = fs::read(&library.path).unwrap();
    let spoiled = |range: std::ops::Range<usize>| {
        let mut bytes = sound.clone();
        bytes[range].fill(0xA5);
        bytes
    };
    assert_eq!(library.recover(&spoiled(0..100)), 30);
    assert_eq!(library.recover(&spoiled(44..48)), 30);
    assert_eq!(library.recover(&spoiled(60..72)), 30);
    let column = sound.windows(13).position(|text| text == b"words TEXT NO").unwrap();
    assert_eq!(library.recover(&spoiled(column..column + 1)), 30);
    assert_eq!(library.recover(&spoiled(200..PAGE)), 30);
    assert_eq!(library.recover(&spoiled(0..9 * PAGE)), 30);
    assert!((8..30).contains(&library.recover(&sound[..sound.len() / 2 + 5])));
    assert_eq!(library.recover(b"not a database at all"), 0);
    assert_eq!(library.recover(b"x"), 0);
    let last = sound.len() / PAGE - 1;
    for page in (9..last).step_by(4) {
        assert!(library.recover(&spoiled(page * PAGE..(page + 1) * PAGE)) >= 20, "page {page}");
    }
}

#[test]
fn notes_reviews_and_profiles_are_recovered_with_the_matches() {
    let library = Library::of(2);
    let mut store = Store::open(&library.path).unwrap();
    let mut noted = store.document(MatchId(2)).unwrap();
    noted.notes.node_mut(&[3]).unwrap().notes.set_comment("Kept beside the match.");
    store.save_notes(MatchId(2), &noted).unwrap();
    store.save_review(MatchId(2), "[]").unwrap();
    store.change_rating_effect(MatchId(2), &[], |effect, _| effect.settled = true).unwrap();
    store.save_player(None, PlayerSettings::named("Ann")).unwrap();
    let players = store.players().unwrap();
    drop(store);

    let mut bytes = fs::read(&library.path).unwrap();
    bytes[..100].fill(0xA5);
    fs::write(&library.path, bytes).unwrap();
    let mut store = Store::open(&library.path).unwrap();
    assert!(store.take_recovery().is_some());
    assert_eq!((library.whole(&store), store.review(MatchId(2)).unwrap()), (2, Some("[]".into())));
    assert_eq!(store.document(MatchId(2)).unwrap().notes, noted.notes);
    assert_eq!(store.players().unwrap(), players);
    assert!(store.rating_effect(MatchId(2)).unwrap().unwrap().settled);
}

#[test]
fn random_damage_never_stops_the_library_from_opening() {
    let library = Library::of(8);
    let sound = fs::read(&library.path).unwrap();
    let mut rng = Rng::with_seed(4);
    for round in 0..40 {
        let mut bytes = sound.clone();
        // The format's number is spared: a higher one is refused on purpose.
        (0..6).for_each(|_| bytes[rng.usize(72..sound.len())] = rng.u8(..));
        let path = library.folder.path().join(format!("{round}.db"));
        fs::write(&path, bytes).unwrap();
        let mut store = Store::open(&path).unwrap();
        store.list(&Query { limit: 10, ..Query::default() }).unwrap();
        assert!(library.whole(&store) > 0, "round {round}");
        common::create(&mut store, &random_match(BoardId::Classic, 2, 0));
    }
}

#[test]
fn moves_that_were_still_in_the_log_are_recovered_and_no_earlier_copy_is_replaced() {
    let mut library = Library::of(2);
    let mut store = Store::open(&library.path).unwrap();
    let late = random_match(BoardId::Mobius, 20, 5);
    common::create(&mut store, &late);
    library.records.push(late.into_record());
    let at = |name: &str| library.folder.path().join(name);
    let mut bytes = fs::read(&library.path).unwrap();
    bytes[..PAGE].fill(0);
    bytes[3 * PAGE..4 * PAGE].fill(0);
    fs::write(at("copy.db"), bytes).unwrap();
    fs::copy(at("matches.db-wal"), at("copy.db-wal")).unwrap();
    fs::write(at("copy.damaged.db"), "earlier").unwrap();

    let mut recovered = Store::open(&at("copy.db")).unwrap();
    assert!(recovered.take_recovery().unwrap().to_string().contains("copy.damaged-2.db"));
    assert_eq!(library.whole(&recovered), 3);
    assert_eq!(fs::read(at("copy.damaged.db")).unwrap(), b"earlier");
}

#[test]
fn an_unreadable_match_breaks_neither_the_list_nor_the_others() {
    let library = Library::of(5);
    library.execute(
        "UPDATE matches SET summary = '{' WHERE id = 1;
         UPDATE matches SET rules = 2 WHERE id = 2;
         UPDATE pages SET events = 'a11a14' || substr(events, 7) WHERE match_id = 3;
         DELETE FROM pages WHERE match_id = 4 AND page = 1",
    );
    let mut store = Store::open(&library.path).unwrap();
    let page = store.list(&Query { limit: 10, ..Query::default() }).unwrap();
    assert_eq!(
        page.entries.iter().map(|(_, entry)| entry.is_ok()).collect::<Vec<_>>(),
        [true, true, true, false, false]
    );
    assert!(matches!(store.load(MatchId(2)), Err(StoreError::NewerMatch(_))));
    assert_eq!(
        store.load(MatchId(3)).unwrap_err().to_string(),
        "match 3 cannot be read: event 1: the move is not legal"
    );
    assert_eq!(
        store.load(MatchId(4)).unwrap_err().to_string(),
        "match 4 cannot be read: event 129 is damaged"
    );
    assert_eq!(library.whole(&store), 1);
    store.delete(MatchId(1)).unwrap();
    store.restore(MatchId(1)).unwrap();
    assert_eq!(common::import(&mut store, "1. e4 *"), (1, 0));
    assert_eq!(store.ids().unwrap().len(), 6);
}

#[test]
fn a_newer_or_foreign_database_is_refused_untouched() {
    for (sql, cause) in [
        ("PRAGMA user_version = 99", "newer release"),
        ("PRAGMA application_id = 7; DROP TABLE pages", "another program"),
    ] {
        let library = Library::of(1);
        library.execute(sql);
        let before = fs::read(&library.path).unwrap();
        assert!(Store::open(&library.path).err().unwrap().to_string().contains(cause));
        assert!(fs::read(&library.path).unwrap() == before);
    }
}

#[test]
fn writers_that_start_together_on_a_new_file_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("matches.db");
    let write = |seed| {
        let (mut store, mut rng) = (Store::open(&path).unwrap(), Rng::with_seed(seed));
        let mut replay = random_match(BoardId::Cross, 0, seed);
        let mut slot = Slot::default();
        let id = store.save(&mut slot, &replay, 0).unwrap();
        for saved in 0..30 {
            play(&mut replay, 1, &mut rng);
            store.save(&mut slot, &replay, saved).unwrap();
        }
        (id, replay.into_record())
    };
    let written = thread::scope(|scope| {
        [1, 2, 3, 4]
            .map(|seed| scope.spawn(move || write(seed)))
            .map(|writer| writer.join().unwrap())
    });
    let mut store = Store::open(&path).unwrap();
    assert_eq!(store.take_recovery(), None);
    written.into_iter().for_each(|(id, record)| assert_eq!(store.load(id).unwrap().0, record));
}

#[cfg(unix)]
#[test]
fn a_read_only_library_can_be_read_and_takes_saves_again_once_it_is_writable() {
    use std::os::unix::fs::PermissionsExt;
    let library = Library::of(2);
    let set_mode = |mode| fs::set_permissions(&library.path, fs::Permissions::from_mode(mode));
    set_mode(0o444).unwrap();
    let mut store = Store::open(&library.path).unwrap();
    let replay = random_match(BoardId::Classic, 2, 0);
    // No mode binds the superuser.
    if fs::File::options().append(true).open(&library.path).is_err() {
        assert!(matches!(store.save(&mut Slot::default(), &replay, 0), Err(StoreError::ReadOnly)));
    }
    assert_eq!(library.whole(&store), 2);
    set_mode(0o644).unwrap();
    assert_eq!(common::create(&mut store, &replay), MatchId(3));
}
