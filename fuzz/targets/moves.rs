//! A board's id, then words: a word is read as algebraic only if it is legal, and no token harms.
#![no_main]

use sixfold_board::BoardId;
use sixfold_notation::{Token, parse_san, write_san};
use sixfold_rules::{Game, Options, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut words = text.split(' ');
    let board = words.next().and_then(|id| id.parse().ok()).unwrap_or(BoardId::Classic).board();
    let mut game = Game::new(Position::start(board, Options::default()).unwrap());
    for word in words {
        let token = Token::parse(board, word);
        if let Ok(legal) = parse_san(game.position(), word) {
            assert_eq!(parse_san(game.position(), &write_san(game.position(), legal)), Ok(legal));
            game.play(legal).unwrap();
        } else if let Ok(token) = token {
            _ = token.apply(&mut game);
        }
    }
});
