//! Seeded property tests of the engine, on every built-in board and on random designs.

mod designs;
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
    Arrangement, Fallen, Move, Options, Piece, Position, Role, Setup,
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

/// With only kings, rooks and pawns, a random game soon castles.
fn without_minors(mut setup: Setup) -> Setup {
    setup.pieces.retain(|(_, piece)| matches!(piece.role, Role::King | Role::Rook | Role::Pawn));
    setup
}

const DESIGNS_FOR_A_GAME: u32 = 5;

/// Checks every position of random games, half of them from a start and half scattered.
fn for_positions(games: u32, plies: usize, check: impl Fn(&Position)) {
    let built_in = BoardId::ALL.iter().map(|id| (Just(id.board()).boxed(), games));
    for (boards, cases) in built_in.chain([(designs::boards().boxed(), DESIGNS_FOR_A_GAME * games)])
    {
        let config = Config {
            cases,
            rng_seed: RngSeed::Fixed(6),
            failure_persistence: None,
            max_shrink_iters: 50,
            ..Config::default()
        };
        let inputs = (
            boards,
            any::<[bool; 5]>(),
            vec(any::<(Index, Index, Index)>(), 8..28),
            vec(any::<Index>(), plies),
        );
        let run = TestRunner::new(config).run(
            &inputs,
            |(board, [scatter, conquest, remove, teams, shuffle], picks, choices)| {
                prop_assume!(picks.len() <= board.cells().len());
                let mut options = Options::default();
                if board.is_multiplayer() {
                    options.conquest = conquest;
                    options.fallen = if remove { Fallen::Remove } else { Fallen::Freeze };
                    options.teams = if teams && board.armies().len() % 2 == 0 { 2 } else { 0 };
                }
                let order = Arrangement::new(picks[0].0.index(Arrangement::COUNT.into()) as u16);
                let setup = match Setup::shuffled(board, order.unwrap()) {
                    _ if scatter => scattered(board, &picks),
                    _ if board.spec().is_designed() => designs::drawn_up(board),
                    Ok(shuffled) if shuffle => without_minors(shuffled),
                    _ => Setup::start(board),
                };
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
        run.unwrap_or_else(|error| panic!("{error}"));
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
            assert_eq!(position.route_of(legal).last(), Some(&position.landing(legal)));
        }
        for to in position.board().cells() {
            let candidate = Move::new(all[0].from(), to);
            assert_eq!(position.is_legal(candidate), all.contains(&position.usual_form(candidate)));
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

#[test]
fn a_board_of_more_lines_than_words_is_played_right() {
    let mut plan = sixfold_board::Blueprint::new(sixfold_board::Shape::Ring, 16, 16);
    let places = (0..16_u8).flat_map(|file| (1..=16_u8).map(move |rank| (file, rank)));
    let holes = places.filter(|(file, rank)| (file + 2 * rank) % 5 == 0);
    plan.holes = holes.map(|(file, rank)| format!("{}{rank}", char::from(b'a' + file))).collect();
    let board = sixfold_board::BoardSpec::new(&plan).unwrap().board();
    assert!(board.lines().len() > 200, "{}", board.lines().len());
    let mut setup = Setup::empty(board);
    let piece = |(place, cell): (usize, Cell)| {
        let role = if place < 2 { Role::King } else { Role::ALL[2 + place % 3] };
        (cell, Piece { role, army: Army::from_index(place % 2) })
    };
    let cells = [0, 200].into_iter().chain((30..170).step_by(7)).map(Cell::from_index);
    setup.pieces = cells.enumerate().map(piece).collect();
    let mut position = Position::new(&setup, Options::default()).unwrap();
    for ply in 0..60 {
        let fast = position.legal_moves();
        let plain = plain::legal_moves(&position.to_setup(), position.options());
        assert_eq!(fast.iter().copied().collect::<HashSet<_>>(), plain);
        if fast.is_empty() {
            return assert!(ply > 10, "the match was too short to tell");
        }
        position.play(fast[ply * 31 % fast.len()]).unwrap();
    }
}
