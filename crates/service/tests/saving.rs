//! No move is lost, whatever the disk and other programs do.

mod driver;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use driver::Driver;
use rusqlite::Connection;
use sixfold_board::BoardId;
use sixfold_service::{
    Fault, Machine, News, RunningTable, Saver, Saves, Service, Thinker, estimate_percentages,
    view::Pace,
};
use sixfold_store::{MatchId, Query, Store};
use sixfold_table::{Actor, Command, Replay, Seat, Start, Table, TimeControl};
use tempfile::TempDir;

fn classic(level: Option<u8>) -> Start {
    Start::new(BoardId::Classic, vec![Seat { level, ..Seat::default() }; 2])
}

fn play(service: &mut Service, moves: &str) {
    for text in moves.split(' ') {
        let turn = service.view().unwrap().unwrap().turn_id;
        service.act(Command::Move { text: text.into(), turn }).unwrap();
    }
}

fn saved_plies(service: &Service) -> Vec<u32> {
    let mut rows = service.list_matches(Query { limit: 10, ..Query::default() }).unwrap().rows;
    rows.sort_by_key(|row| row.id);
    rows.into_iter().map(|row| row.card.unwrap().plies).collect()
}

struct Disk(TempDir);

impl Disk {
    fn with_app() -> (Self, Driver) {
        let disk = Self(tempfile::tempdir().unwrap());
        let app = Driver::on(Saves::at(disk.0.path().join("matches.db")));
        (disk, app)
    }

    fn refuse_writes(&self, refuses: bool) {
        let refuse =
            "CREATE TRIGGER refuse BEFORE INSERT ON matches BEGIN SELECT RAISE(ABORT, 'full'); END";
        let connection = Connection::open(self.0.path().join("matches.db")).unwrap();
        connection.execute_batch(if refuses { refuse } else { "DROP TRIGGER refuse" }).unwrap();
    }
}

#[test]
fn unsaved_matches_wait_until_they_are_saved_whichever_is_open() {
    let (disk, mut app) = Disk::with_app();
    app.service.start(classic(None)).unwrap();
    play(&mut app.service, "e2e4");
    disk.refuse_writes(true);
    play(&mut app.service, "e7e5 g1f3");
    app.service.start(classic(None)).unwrap();
    play(&mut app.service, "d2d4");
    app.service.start(classic(None)).unwrap();
    assert!(app.service.take_news().contains(&News::Unsaved { matches: 3 }));

    assert!(!app.service.may_end());
    assert!(app.service.take_news().contains(&News::EndingHeld));
    let exported = app.service.unsaved_pgn().unwrap();
    let plies = |game: sixfold_pgn::Reading| game.document.unwrap().replay.plies();
    assert_eq!(sixfold_pgn::read(exported.as_bytes()).map(plies).collect::<Vec<_>>(), [3, 1, 0]);
    let newest = app.service.view().unwrap().unwrap().table;
    let reopened = app.service.open(1).unwrap();
    assert!(reopened.plies == 3 && reopened.table > newest, "{reopened:?}");

    disk.refuse_writes(false);
    while app.service.unsaved_matches() != Ok(0) {
        app.service.take_news();
        app.advance();
    }
    assert_eq!(saved_plies(&app.service), [3, 1, 0]);
    assert!(app.service.may_end());
}

#[test]
fn showing_home_does_not_hide_that_another_program_changed_the_open_match() {
    let (disk, mut app) = Disk::with_app();
    app.service.start(classic(None)).unwrap();
    play(&mut app.service, "e2e4");
    let mut other = Driver::on(Saves::at(disk.0.path().join("matches.db")));
    other.service.open(1).unwrap();
    play(&mut other.service, "e7e5 g1f3 b8c6");

    app.service.home().unwrap();
    play(&mut app.service, "c7c5");
    assert_eq!(saved_plies(&app.service), [4, 2]);
    let store = Store::open(&disk.0.path().join("matches.db")).unwrap();
    assert!(sixfold_pgn::write(&store.document(MatchId(1)).unwrap()).contains("Nc6"));
}

#[test]
fn undo_in_a_resumed_import_changes_only_a_copy() {
    let mut app = Driver::new();
    app.import("1. e4 {best} e5 {safe} *");
    let before = app.service.match_pgn(1).unwrap();
    assert_eq!((app.service.open(1).unwrap().match_id, saved_plies(&app.service)), (None, vec![2]));
    app.service.act(Command::Undo).unwrap();
    assert_eq!(
        (app.service.match_pgn(1).unwrap(), saved_plies(&app.service)),
        (before, vec![2, 1])
    );
}

/// The plies saved, and those of them that a power cut would leave.
#[derive(Clone, Default)]
struct Cache(Arc<Mutex<(u32, u32)>>);

impl Saver for Cache {
    fn save(&mut self, replay: &Replay, _: usize) -> Result<u32, Fault> {
        self.0.lock().unwrap().0 = replay.plies();
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), Fault> {
        let mut plies = self.0.lock().unwrap();
        plies.1 = plies.0;
        Ok(())
    }
}

fn cached_table(level: Option<u8>) -> (RunningTable, impl Fn() -> (u32, u32)) {
    let (cache, pace) = (Cache::default(), Pace { delay_ms: 0, hurry: true });
    let table = Table::new(classic(level), estimate_percentages).unwrap();
    let running =
        RunningTable::new(table, (Box::new(cache.clone()), None), pace, 1, Duration::ZERO);
    (running, move || *cache.0.lock().unwrap())
}

#[test]
fn a_persons_move_is_flushed_at_once_and_a_burst_of_ai_moves_within_a_second() {
    let (mut table, plies) = cached_table(None);
    let command = Command::Move { text: "e2e4".into(), turn: table.table().turn_id() };
    table.act(&Actor::Owner, command, Duration::ZERO).unwrap();
    assert_eq!(plies(), (1, 1));

    let ((mut table, plies), mut thinker) = (cached_table(Some(1)), Thinker::new(1, 16));
    for millis in 1..=6 {
        let job = table.wanted().unwrap().clone();
        let finding = thinker.think(&job, &std::sync::atomic::AtomicBool::new(false));
        table.answer(job.id, finding, Duration::from_millis(millis));
    }
    assert_eq!(plies(), (6, 0));
    let due = table.wake_at().unwrap();
    table.tick(due);
    assert!(due < Duration::from_secs(1) && plies() == (6, 6), "{due:?}");
}

#[test]
fn the_time_used_on_a_turn_is_saved_with_nobody_acting() {
    let (disk, mut app) = Disk::with_app();
    let clock = Some(TimeControl { minutes: 1, increment: 0 });
    let id = app.service.start(Start { clock, ..classic(None) }).unwrap().match_id.unwrap();
    play(&mut app.service, "e4");
    while let Some(due) = app.service.wake_at().filter(|due| due.as_secs() <= 16) {
        app.service.take_news();
        app.service.tick(due);
    }
    let mut after_a_kill = Driver::on(Saves::at(disk.0.path().join("matches.db")));
    assert_eq!(after_a_kill.service.open(id).unwrap().clock.unwrap().left, [60_000, 45_000]);
}

#[test]
fn a_match_from_a_room_keeps_one_row_however_often_it_ends() {
    let (_disk, app) = Disk::with_app();
    let pgn = |digit: u8, moves: &str| {
        format!("[SixfoldId \"c92c1487-e847-42ad-b9fd-fcaa13ad8a4{digit}\"] {moves}")
    };
    let keep = |pgn: String, earlier| app.service.keep_room_match(pgn, earlier);
    let id = keep(pgn(1, "1. f3 e5 *"), None).unwrap();
    for _ in 0..2 {
        assert_eq!(keep(pgn(1, "1. f3 e5 2. g4 Qh4#"), None), Ok(id));
    }
    assert_eq!(keep(pgn(1, "1. f3 e5 2. a3 a6 3. g4 Qh4#"), Some(id)), Ok(id));
    // The library has been replaced, and that number is another match's.
    assert_ne!(keep(pgn(2, "1. e4 1-0"), Some(id)), Ok(id));
    assert!(matches!(keep(String::new(), None), Err(Fault::NotImportable { .. })));
    assert_eq!(saved_plies(&app.service), [6, 1]);
}

#[test]
fn a_match_from_a_room_is_the_same_in_every_library() {
    let pgn =
        "[Date \"2024.03.09\"] [SixfoldId \"c92c1487-e847-42ad-b9fd-fcaa13ad8a47\"] 1. e4 1-0";
    let [ours, theirs] = [(); 2].map(|()| {
        let app = Driver::new();
        app.service.match_pgn(app.service.keep_room_match(pgn.into(), None).unwrap()).unwrap()
    });
    assert!(ours == theirs && ours.contains("c92c1487") && ours.contains("2024.03.09"), "{ours}");
}
