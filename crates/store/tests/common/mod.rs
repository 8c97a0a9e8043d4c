#![allow(dead_code, reason = "each test and benchmark uses its own part")]

use fastrand::Rng;
use sixfold_board::BoardId;
use sixfold_notation::write_move;
use sixfold_pgn::Source;
use sixfold_store::{Added, Import, Incoming, MatchId, Slot, Store};
use sixfold_table::{Event, Replay, Seat, Start};

pub fn new_match(board: BoardId, names: &[&str]) -> Replay {
    let seat = |index: usize| Seat::person(*names.get(index).unwrap_or(&""));
    let seats = (0..board.board().armies().len()).map(seat).collect();
    Replay::new(Start::new(board, seats)).unwrap()
}

/// Plays random moves until there are that many more, or the match ends.
pub fn play(replay: &mut Replay, plies: usize, rng: &mut Rng) {
    for _ in 0..plies {
        let position = replay.position();
        let mut moves = position.legal_moves();
        // The generator's order may change; a seed's games must not.
        moves.sort_by_key(|legal| (legal.from(), legal.to(), legal.promotion()));
        let Some(chosen) = rng.choice(moves) else { return };
        let text = write_move(position.board(), chosen);
        replay.apply(Event::Move { text, clock: None, estimates: Vec::new() }).unwrap();
    }
}

pub fn random_match(board: BoardId, plies: usize, seed: u64) -> Replay {
    let mut replay = new_match(board, &["Ann", "Bo"]);
    play(&mut replay, plies, &mut Rng::with_seed(seed));
    replay
}

pub fn create(store: &mut Store, replay: &Replay) -> MatchId {
    store.save(&mut Slot::default(), replay, 0).unwrap()
}

/// No game may fail.
pub fn import_file(store: &mut Store, pgn: &str) -> (Import, Added) {
    let mut import = Import::default();
    let mut file = Incoming::new(Source::stream(pgn.as_bytes()), None);
    while let Some(remarks) = store.import_step(&mut import, &mut file).unwrap() {
        assert_eq!(remarks.failures, []);
    }
    (import, file.added().clone())
}

/// Gives the numbers imported, skipped and annotated, whatever fails.
pub fn counts(store: &mut Store, pgn: &str) -> (u64, u64, u64) {
    let mut import = Import::default();
    let mut file = Incoming::new(Source::stream(pgn.as_bytes()), None);
    while store.import_step(&mut import, &mut file).unwrap().is_some() {}
    (import.imported, import.skipped, import.annotated)
}

/// Gives the numbers imported and skipped.
pub fn import(store: &mut Store, pgn: &str) -> (u64, u64) {
    let (import, _) = import_file(store, pgn);
    (import.imported, import.skipped)
}

pub fn export(store: &Store, id: MatchId) -> String {
    sixfold_pgn::write(&store.document(id).unwrap())
}

/// On one line.
pub fn movetext(store: &Store, id: MatchId) -> String {
    export(store, id).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

pub fn records(store: &Store, search: &str) -> Vec<String> {
    let all = store.find_records(search, english()).unwrap().into_iter();
    all.map(|p| format!("{} +{} ={} -{}", p.name, p.wins, p.draws, p.losses)).collect()
}

pub fn english() -> sixfold_store::Vocabulary {
    use sixfold_board::BoardId;
    sixfold_store::Vocabulary {
        boards: BoardId::ALL.iter().map(|&id| (id, id.title().into())).collect(),
        armies: BoardId::Radial6.board().armies().map(|army| army.name().into()).collect(),
        characters: vec![("pebble".parse().unwrap(), "Pebble".into())],
        ai: "AI".into(),
        versus: "vs".into(),
        draw: "Draw".into(),
        unfinished: "Unfinished".into(),
    }
}
