//! Seeded property tests of the engine, on every board.

mod plain;

use std::collections::HashSet;

use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};
use sixfold_board::{Army, Board, BoardId, Cell};

use crate::{
    Fallen, Move, Options, Piece, Position, Role, Setup,
    engine::{Kinds, State},
    with_state,
};

/// Kings and a few pieces at random: far more pins, checks and falls than games from the start.
fn scattered(board: &'static Board, picks: &[(Index, Index, Index)]) -> Setup {
    let mut setup = Setup::empty(board);
    let armies: Vec<Army> = board.armies().collect();
    let mut free: Vec<Cell> = board.cells().collect();
    for (count, (cell, army, role)) in picks.iter().enumerate() {
        let cell = free.swap_remove(cell.index(free.len()));
        let (army, role) = match armies.get(count) {
            Some(&army) => (army, Role::King),
            None => (*army.get(&armies), *role.get(&Role::ALL[..5])),
        };
        if role != Role::Pawn || board.admits_pawn(cell) {
            setup.pieces.push((cell, Piece { role, army: Some(army) }));
        }
    }
    setup
}

/// Checks every position of random games, half of them from the start and half scattered.
fn for_positions(games: u32, plies: usize, check: impl Fn(&Position)) {
    for id in BoardId::ALL {
        let config = Config {
            cases: games,
            rng_seed: RngSeed::Fixed(6),
            failure_persistence: None,
            max_shrink_iters: 50,
            ..Config::default()
        };
        let inputs = (
            any::<[bool; 4]>(),
            vec(any::<(Index, Index, Index)>(), 8..28),
            vec(any::<Index>(), plies),
        );
        let run = TestRunner::new(config).run(
            &inputs,
            |([scatter, conquest, remove, teams], picks, choices)| {
                let board = id.board();
                let mut options = Options::default();
                if board.is_multiplayer() {
                    options.conquest = conquest;
                    options.fallen = if remove { Fallen::Remove } else { Fallen::Freeze };
                    options.teams = if teams && board.armies().len() % 2 == 0 { 2 } else { 0 };
                }
                let setup = if scatter { scattered(board, &picks) } else { Setup::start(board) };
                let position = Position::new(&setup, options);
                prop_assume!(position.is_ok());
                let mut position = position.unwrap();
                for choice in choices {
                    if position.outcome().is_some() {
                        break;
                    }
                    check(&position);
                    position.play(*choice.get(&position.legal_moves())).unwrap();
                }
                Ok(())
            },
        );
        run.unwrap_or_else(|error| panic!("{id}: {error}"));
    }
}

#[test]
fn the_fast_generator_agrees_with_a_plain_one() {
    for_positions(12, 50, |position| {
        let fast = position.legal_moves();
        let plain = plain::legal_moves(&position.to_setup(), position.options());
        assert_eq!(fast.len(), plain.len(), "{position:?}");
        assert_eq!(fast.into_iter().collect::<HashSet<_>>(), plain, "{position:?}");
    });
}

#[test]
fn counting_staging_and_single_queries_agree_with_the_list() {
    for_positions(12, 100, |position| {
        let all = position.legal_moves();
        assert_eq!(position.perft(1), all.len() as u64);
        let (mut noisy, mut quiet) = (Vec::new(), Vec::new());
        with_state!(position.state(), state => {
            state.generate(Kinds::Noisy, &mut noisy);
            state.generate(Kinds::Quiet, &mut quiet);
        });
        assert_eq!(noisy.len() + quiet.len(), all.len());
        for &legal in &all {
            let is_noisy = position.captured_by(legal).is_some() || legal.promotion().is_some();
            assert!(if is_noisy { &noisy } else { &quiet }.contains(&legal));
            let role = position.piece_at(legal.from()).unwrap().role;
            assert!(position.legal_moves_to(role, legal.to()).contains(&legal));
            assert_eq!(position.route(legal.from(), legal.to()).last(), Some(&legal.to()));
        }
        for to in position.board().cells() {
            let candidate = Move::new(all[0].from(), to);
            assert_eq!(position.is_legal(candidate), all.contains(&candidate));
        }
    });
}

#[test]
fn undo_restores_the_position() {
    fn snapshot<const W: usize>(state: &State<W>) -> impl PartialEq + std::fmt::Debug + use<W> {
        let mut moves = Vec::new();
        state.generate(Kinds::All, &mut moves);
        let pieces: Vec<_> = state.board().cells().map(|cell| state.piece_at(cell)).collect();
        (state.key(), state.quiet(), state.marks().collect::<Vec<_>>(), moves, pieces)
    }
    for_positions(12, 100, |position| {
        with_state!(&mut position.state().clone(), state => {
            let before = snapshot(state);
            for legal in position.legal_moves() {
                let undo = state.make(legal);
                state.unmake(legal, &undo);
                assert_eq!(snapshot(state), before);
            }
        });
    });
}

#[test]
fn the_incremental_hash_equals_the_recomputed_one() {
    for_positions(12, 200, |position| {
        let rebuilt = Position::new(&position.to_setup(), position.options()).unwrap();
        assert_eq!(rebuilt.key(), position.key());
    });
}
