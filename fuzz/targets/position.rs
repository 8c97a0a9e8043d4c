//! Any position text, FEN or FEN4 that is read can be played from, and written and read again.
#![no_main]

use sixfold_notation::{board_of, parse_position, parse_san, write_fen, write_fen4, write_position, write_san};
use sixfold_rules::{Game, Options};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Only so many designed boards are kept. The `board` target tries any number.
    let Ok(Ok(_)) = board_of(text).map(|board| board.admit()) else { return };
    let Ok(position) = parse_position(text, Options::default()) else { return };
    let game = Game::new(position.clone());
    for legal in game.position().legal_moves() {
        assert_eq!(parse_san(&position, &write_san(&position, legal)), Ok(legal));
        game.clone().play(legal).unwrap();
    }
    if position.outcome().is_none() {
        for text in write_fen(&position).into_iter().chain(write_fen4(&position)).chain([write_position(&position)]) {
            let copy = parse_position(&text, Options::default()).expect(&text);
            assert_eq!(copy.key(), position.key(), "{text}");
        }
    }
});
