#![allow(dead_code, reason = "each test and benchmark uses its own part")]

use fastrand::Rng;
use sixfold_board::BoardId;
use sixfold_notation::write_move;
use sixfold_table::{Event, Replay, Seat, Start};

pub fn new_match(board: BoardId, names: &[&str]) -> Replay {
    let seat = |index: usize| Seat { name: (*names.get(index).unwrap_or(&"")).into(), level: None };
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

/// Gives the numbers imported and skipped. No game may fail.
pub fn import(store: &mut sixfold_store::Store, pgn: &str) -> (u64, u64) {
    let mut import = store.begin_import().unwrap();
    let observe = |_: &_, failures: Vec<_>| {
        assert_eq!(failures, []);
        std::ops::ControlFlow::Continue(())
    };
    store.import(&mut import, pgn.as_bytes(), observe).unwrap();
    (import.imported, import.skipped)
}
