//! A move that was shown survives the death of the process, whenever it comes.

use std::{
    env,
    ffi::OsString,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use sixfold_board::BoardId;
use sixfold_host::Host;
use sixfold_notation::write_position;
use sixfold_service::{
    News,
    view::{Pace, TableView},
};
use sixfold_store::{MatchId, Store};
use sixfold_table::{Event, Replay, Seat, Start};

const DATABASE: &str = "SIXFOLD_KILL_DATABASE";
const BOARD: &str = "SIXFOLD_KILL_BOARD";

/// The process to be killed: AIs play as fast as they can, and each view is printed.
#[tokio::main]
async fn be_victim(database: OsString, board: String) {
    println!("\nopening");
    let show = |view: TableView| {
        println!("shown {} {} {}", view.match_id.unwrap_or(0), view.plies, view.scene.text);
    };
    let host = Host::new(tokio::runtime::Handle::current(), database.into(), move |news| {
        if let News::Table { view } = news {
            show(*view)
        }
    });
    host.with(|it| it.set_pace(Pace { delay_ms: 0, hurry: false })).unwrap();
    let board: BoardId = board.parse().unwrap();
    let seats = board.board().armies().map(|_| Seat::ai(1)).collect();
    show(host.with(|it| it.start(Start::new(board, seats))).unwrap());
    tokio::time::sleep(Duration::from_secs(30)).await;
}

/// Kills a victim some time after it has printed that many lines, and gives its last view.
fn last_shown(database: &Path, board: BoardId, lines: usize, then: Duration) -> Option<String> {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args(["--exact", "shown_moves_survive_a_kill_on_every_board", "--nocapture"])
        .envs([(DATABASE, database.as_os_str()), (BOARD, board.as_str().as_ref())])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let output = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut output = output.skip_while(|line| line != "opening");
    let early: Vec<_> = output.by_ref().take(lines).collect();
    thread::sleep(then);
    victim.kill().unwrap();
    victim.wait().unwrap();
    early
        .into_iter()
        .chain(output)
        .filter_map(|line| line.strip_prefix("shown ").map(String::from))
        .last()
}

/// Checks that the saved match passes through the position shown, and gives its plies.
fn check(store: &mut Store, shown: &str) -> u32 {
    let [id, plies, position] = shown.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        panic!("{shown}")
    };
    let (id, plies): (MatchId, u32) = (id.parse().unwrap(), plies.parse().unwrap());
    let (mut record, _) = store.load(id).unwrap();
    record.events.retain(|event| matches!(event, Event::Move { .. }));
    record.events.truncate(plies as usize);
    let replay = Replay::of(record).unwrap();
    assert_eq!((replay.plies(), write_position(replay.position()).as_str()), (plies, position));
    plies
}

fn kill(times: usize) {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = fastrand::Rng::with_seed(9);
    let (mut with_moves, mut moves) = (0, 0);
    for (round, &board) in BoardId::ALL.iter().cycle().take(times).enumerate() {
        // Every tenth kill falls near the making of a new database.
        let database = folder.path().join(format!("{}.db", round / 10));
        let (lines, micros) = if round % 10 == 0 { (1, 20_000) } else { (3, 150_000) };
        let shown = last_shown(&database, board, lines, Duration::from_micros(rng.u64(..micros)));
        let mut store = Store::open(&database).unwrap();
        assert_eq!(store.take_recovery(), None);
        store.ids().unwrap().into_iter().for_each(|id| drop(store.load(id).unwrap()));
        let plies = shown.map_or(0, |shown| check(&mut store, &shown));
        (with_moves, moves) = (with_moves + usize::from(plies > 0), moves + plies);
    }
    println!("{times} kills, {with_moves} of them during play: all {moves} moves shown were kept");
    assert!(with_moves >= times * 3 / 4);
}

/// Started again with the two variables set, this test is the victim.
#[test]
fn shown_moves_survive_a_kill_on_every_board() {
    match (env::var_os(DATABASE), env::var(BOARD)) {
        (Some(database), Ok(board)) => be_victim(database, board),
        _ => kill(12),
    }
}

#[test]
#[ignore = "takes a minute"]
fn shown_moves_survive_200_kills() {
    kill(200);
}
