//! Seeded property tests, on every board: what is written is read back as the same thing.

use std::collections::HashSet;

use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};
use sixfold_board::BoardId;
use sixfold_notation::{
    Token, parse_move, parse_position, parse_san, write_fen, write_move, write_position, write_san,
};
use sixfold_rules::{Fallen, Options, Position, Role};

fn for_each_board<S: Strategy>(cases: u32, inputs: &S, check: impl Fn(BoardId, S::Value)) {
    for &id in BoardId::ALL {
        let mut config = Config::with_cases(cases);
        config.rng_seed = RngSeed::Fixed(64);
        config.failure_persistence = None;
        config.max_shrink_iters = 50;
        let run = TestRunner::new(config).run(inputs, |input| {
            check(id, input);
            Ok(())
        });
        run.unwrap_or_else(|error| panic!("{id}: {error}"));
    }
}

/// Checks every position of random games. Half the moves capture or push a pawn where they can,
/// which brings on promotions, falls and conquests.
fn for_positions(check: impl Fn(&Position)) {
    let inputs = (any::<[bool; 2]>(), vec(any::<(bool, Index)>(), 500));
    for_each_board(4, &inputs, |id, ([conquest, remove], choices)| {
        let mut options = Options::default();
        if id.board().is_multiplayer() {
            options.conquest = conquest;
            options.fallen = if remove { Fallen::Remove } else { Fallen::Freeze };
        }
        let mut position = Position::start(id.board(), options).unwrap();
        for (eager, choice) in choices {
            if position.outcome().is_some() {
                break;
            }
            check(&position);
            let all = position.legal_moves();
            let mut forcing = all.clone();
            forcing.retain(|&legal| {
                position.captured_by(legal).is_some()
                    || position.piece_at(legal.from()).is_some_and(|piece| piece.role == Role::Pawn)
            });
            let moves = if eager && !forcing.is_empty() { forcing } else { all };
            position.play(*choice.get(&moves)).unwrap();
        }
    });
}

fn assert_same_play(read: &Position, original: &Position) {
    let moves = |position: &Position| position.legal_moves().into_iter().collect::<HashSet<_>>();
    assert_eq!(read.pieces(), original.pieces());
    assert_eq!((read.key(), read.quiet()), (original.key(), original.quiet()));
    assert_eq!(moves(read), moves(original));
}

#[test]
fn move_text() {
    for_positions(|position| {
        for legal in position.legal_moves() {
            let text = write_move(position.board(), legal);
            assert_eq!(parse_move(position.board(), &text), Ok(legal), "{text}");
        }
    });
}

#[test]
fn algebraic_notation() {
    for_positions(|position| {
        for legal in position.legal_moves() {
            let text = write_san(position, legal);
            assert_eq!(parse_san(position, &text), Ok(legal), "{}", write_position(position));
        }
    });
}

#[test]
fn position_text() {
    for_positions(|position| {
        let text = write_position(position);
        let read = parse_position(&text, position.options()).unwrap();
        assert_eq!(write_position(&read), text);
        assert_same_play(&read, position);
    });
}

#[test]
fn fen_on_classic_alone() {
    for_positions(|position| {
        let fen = write_fen(position);
        assert_eq!(fen.is_some(), position.board().id() == BoardId::Classic);
        if let Some(fen) = fen {
            let read = parse_position(&fen, position.options()).unwrap();
            assert_eq!((write_fen(&read), read.round()), (Some(fen), position.round()));
            assert_same_play(&read, position);
        }
    });
}

#[test]
fn damaged_text_is_refused_or_read_as_something_that_round_trips() {
    let edits = vec((any::<Index>(), "[-/, a-qKQRBNP0-9:=xé♞]{0,2}"), 1..4);
    for_each_board(300, &edits, |id, edits| {
        let start = Position::start(id.board(), Options::default()).unwrap();
        let damaged = |text: String| {
            let mut parts: Vec<String> = text.chars().map(String::from).collect();
            for (place, replacement) in &edits {
                place.get_mut(&mut parts).clone_from(replacement);
            }
            parts.concat()
        };
        for text in write_fen(&start).into_iter().chain([write_position(&start)]) {
            if let Ok(read) = parse_position(&damaged(text), Options::default()) {
                let again = parse_position(&write_position(&read), Options::default()).unwrap();
                assert_same_play(&again, &read);
            }
        }
        let first = start.legal_moves()[0];
        if let Ok(read) = parse_san(&start, &damaged(write_san(&start, first))) {
            assert!(start.is_legal(read));
        }
        let text = damaged(write_move(id.board(), first));
        if let Ok(Token::Move(read)) = Token::parse(id.board(), &text) {
            assert_eq!(write_move(id.board(), read), text);
        }
    });
}
