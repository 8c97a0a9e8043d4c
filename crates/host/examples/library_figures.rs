//! Measures the library with 100,000 seeded games, and its import beside `pgn-extract`.
//!
//!     cargo run --release -p sixfold-host --example library_figures [FOLDER]
//!
//! The games are kept in FOLDER, if one is given, and used again by the next run.

use std::{
    env,
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use fastrand::Rng;
use sixfold_board::BoardId;
use sixfold_host::Host;
use sixfold_notation::write_move;
use sixfold_pgn::Document;
use sixfold_rules::{Outcome, Reason};
use sixfold_service::estimate_percentages;
use sixfold_store::{Query, ResultFilter, Slot, Sort, Store};
use sixfold_table::{Event, Replay, Seat, Start};

const GAMES: u32 = 100_000;

fn random_match(board: BoardId, plies: u32, rng: &mut Rng) -> Replay {
    let seat = |_| Seat::person(format!("Player {}", rng.u32(..5_000)));
    let seats = board.board().armies().map(seat).collect();
    let start = Start::new(board, seats);
    let mut replay = Replay::new(start).unwrap();
    while replay.plies() < plies
        && let Some(chosen) = rng.choice(replay.position().legal_moves())
    {
        let text = write_move(board.board(), chosen);
        let estimates = if board == BoardId::Classic {
            Vec::new()
        } else {
            estimate_percentages(replay.position())
        };
        replay.apply(Event::Move { text, clock: None, estimates }).unwrap();
    }
    replay
}

/// Games of 40 to 120 plies. The Round tag makes each distinct.
fn write_games(path: &Path) {
    let (mut out, mut rng) = (BufWriter::new(File::create(path).unwrap()), Rng::with_seed(1));
    for round in 1..=GAMES {
        let mut replay = random_match(BoardId::Classic, rng.u32(40..=120), &mut rng);
        if replay.game().outcome().is_none() && round % 10 != 0 {
            let winner = replay.position().board().armies().nth(rng.usize(..3));
            replay
                .apply(Event::End(Outcome::new(Vec::from_iter(winner), Reason::Recorded)))
                .unwrap();
        }
        let tags = [
            ("Event", format!("Open tournament {}", round / 500)),
            (
                "Date",
                format!("{}.{:02}.{:02}", rng.u32(1950..2026), rng.u8(1..=12), rng.u8(1..=28)),
            ),
            ("Round", round.to_string()),
            ("ECO", format!("B{:02}", round % 100)),
            ("Opening", format!("Sicilian Defense: Najdorf Variation {}", round % 100)),
        ];
        let tags = tags.map(|(name, value)| (name.into(), value)).into();
        let text = sixfold_pgn::write(&Document::new(replay, tags));
        out.write_all(text.as_bytes()).unwrap();
    }
    out.flush().unwrap();
}

fn time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let value = work();
    (began.elapsed(), value)
}

fn median_of_five<T>(work: impl Fn() -> T) -> Duration {
    let mut times = [(); 5].map(|()| time(&work).0);
    times.sort();
    times[2]
}

async fn import(host: &Host, games: &Path, scratch: &Path) {
    let bytes = fs::metadata(games).unwrap().len();
    let (files, began) = (vec![host.files.add_path(games.into())], Instant::now());
    let report = host.ask(|it| it.import_files(files)).await.unwrap();
    let ours = began.elapsed();
    assert_eq!((report.imported, report.failed), (GAMES, 0));
    println!("import of {GAMES} games ({} MB): {ours:.2?}", bytes / 1_000_000);

    let rewrite = |program: &str| {
        let mut command = Command::new(program);
        command.args(["-s", "--quiet", "-o"]).arg(scratch.join("rewritten.pgn")).arg(games);
        let (taken, status) = time(|| command.stderr(Stdio::null()).status());
        status.ok()?.success().then_some(taken)
    };
    match ["pgn-extract", "/usr/games/pgn-extract"].into_iter().find_map(rewrite) {
        Some(theirs) => println!(
            "pgn-extract: {theirs:.2?}, {:.2} times as long",
            theirs.div_duration_f64(ours)
        ),
        None => println!("pgn-extract did not run"),
    }
}

fn searches(host: &Host) {
    // As a screen does, for these words are tried on each match that lacks the search's own.
    let vocabulary = sixfold_store::Vocabulary {
        boards: BoardId::ALL.iter().map(|&id| (id, id.title().into())).collect(),
        armies: BoardId::Radial6.board().armies().map(|army| army.name().into()).collect(),
        unfinished: "Unfinished".into(),
        ..Default::default()
    };
    let page = Query { limit: 50, vocabulary, ..Query::default() };
    println!(
        "first page, first time: {:.1?}",
        time(|| host.with(|it| it.list_matches(page.clone())).unwrap()).0
    );
    let mut times = Vec::new();
    for search in ["", "e", "player 42", "nobody", "open tournament najdorf"] {
        for sort in [Sort::Recent, Sort::Newest, Sort::Oldest, Sort::Longest, Sort::Name] {
            for (board, result, offset) in
                [(None, None, 0), (Some(BoardId::Classic), Some(ResultFilter::Finished), 50_000)]
            {
                let query =
                    Query { search: search.into(), board, result, sort, offset, ..page.clone() };
                times.push((
                    median_of_five(|| host.with(|it| it.list_matches(query.clone())).unwrap()),
                    query,
                ));
            }
        }
    }
    times.sort_by_key(|&(taken, _)| taken);
    let (slowest, query) = &times[times.len() - 1];
    println!(
        "{} searches: median {:.1?}, slowest {slowest:.1?} for {query:?}",
        times.len(),
        times[times.len() / 2].0
    );
    println!(
        "players' records: {:.1?}",
        median_of_five(|| host
            .with(|it| it.list_players(String::new(), Default::default()))
            .unwrap())
    );
}

fn long_match(host: &Host, database: &Path) {
    let mut candidates =
        (0..).map(|seed| random_match(BoardId::Arm6, 2_000, &mut Rng::with_seed(seed)));
    let replay = candidates.find(|replay| replay.plies() == 2_000).unwrap();
    let mut store = Store::open(database).unwrap();
    let mut slot = Slot::default();
    let id = store.save(&mut slot, &replay, 0).unwrap();
    let open = median_of_five(|| {
        serde_json::to_string(&host.with(|it| it.open_replay(id.0)).unwrap()).unwrap()
    });
    let jump = |step| {
        median_of_five(|| {
            serde_json::to_string(
                &host.with(|it| it.replay_frame(id.0, vec![step], vec![])).unwrap(),
            )
            .unwrap()
        })
    };
    let slowest = (0..=2_000).step_by(20).map(jump).max().unwrap();
    println!("2,000-ply Six-arm match: opened in {open:.1?}, slowest jump {slowest:.1?}");
    let save = |_| store.save(&mut slot, &replay, 1_999).and_then(|_| store.flush()).unwrap();
    let (saves, ()) = time(|| (0..200).for_each(save));
    println!("saving and flushing its last move: {:.1?}", saves / 200);
}

#[tokio::main]
async fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = env::args_os().nth(1).map_or(scratch.path().into(), PathBuf::from);
    let (games, database) = (folder.join("games.pgn"), scratch.path().join("matches.db"));
    if !games.exists() {
        fs::create_dir_all(&folder).expect("the folder for the games can be made");
        write_games(&games);
    }
    let host = Host::new(tokio::runtime::Handle::current(), database.clone(), drop);
    import(&host, &games, scratch.path()).await;
    println!("database: {} MB", fs::metadata(&database).unwrap().len() / 1_000_000);
    searches(&host);
    long_match(&host, &database);
}
