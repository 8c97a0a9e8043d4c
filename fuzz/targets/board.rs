//! Any description that is read builds a board that can be drawn, and is written in a form that reads the same.
#![no_main]

use sixfold_board::{Board, BoardSpec};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(spec) = text.parse::<BoardSpec>() else { return };
    assert_eq!(spec.to_string().parse::<BoardSpec>().ok(), Some(spec));
    let board = Board::new(spec);
    assert_eq!(board.geometry().tiles().len(), board.cells().count());
    assert!(board.geometry().tiles().iter().all(|tile| (tile.centre.x + tile.centre.y).is_finite()));
});
