//! Seeded tests that play random games from blocked positions and hold each proof against what
//! then happens on the board.

use fastrand::Rng;
use sixfold_board::{Army, BoardId, Cell};

use super::{material, nets, orthodox, reach::Reach, search::finds_no_mate};
use crate::{
    Options, Piece, Position, Role, Setup,
    engine::{AnyState, State},
};

const ARMIES: [Army; 2] = [Army::GOLD, Army::CRIMSON];

/// A chain of rammed pawns, often with gaps, and a few more pieces anywhere.
fn blocked_position(rng: &mut Rng) -> Option<Position> {
    let mut setup = Setup::empty(BoardId::Classic.board());
    let mut put = |index: usize, army, role| {
        let cell = Cell::from_index(index);
        if setup.pieces.iter().all(|&(used, _)| used != cell) {
            setup.pieces.push((cell, Piece { role, army: Some(army) }));
        }
    };
    let (low, gaps) = (rng.usize(1..5), rng.u8(..8));
    for file in (0..8).filter(|&file| gaps < 7 || file > 4) {
        if rng.u8(..10) >= gaps {
            let rank = low + if rng.u8(..8) == 0 { rng.usize(..2) } else { file % 2 };
            put(8 * rank + file, Army::GOLD, Role::Pawn);
            put(8 * (rank + 1) + file, Army::CRIMSON, Role::Pawn);
        }
    }
    put(rng.usize(..8 * (low + 1)), Army::GOLD, Role::King);
    put(rng.usize(8 * (low + 1)..64), Army::CRIMSON, Role::King);
    for _ in 0..rng.usize(..6) {
        let role = Role::ALL[[0, 0, 0, 1, 2, 2, 2, 2, 3, 4][rng.usize(..10)]];
        put(rng.usize(..64), ARMIES[rng.usize(..2)], role);
    }
    setup.turn = ARMIES[rng.usize(..2)];
    Position::new(&setup, Options::default()).ok().filter(|position| position.outcome().is_none())
}

fn state(position: &Position) -> &State<1> {
    let AnyState::One(state) = position.state() else { unreachable!("Classic has 64 cells") };
    state
}

/// Random moves, except that a mate in one is always played.
fn random_game(start: Position, rng: &mut Rng) -> Vec<Position> {
    let mut game = vec![start];
    while let Some(last) = game.last().filter(|last| last.outcome().is_none() && game.len() < 150) {
        let after = |legal| {
            let mut next = last.clone();
            next.play(legal).unwrap();
            next
        };
        let mut nexts: Vec<Position> = last.legal_moves().into_iter().map(after).collect();
        let mate = nexts.iter().position(|next| !next.falls().is_empty());
        game.push(nexts.swap_remove(mate.unwrap_or_else(|| rng.usize(..nexts.len()))));
    }
    game
}

fn for_games(count: usize, mut check: impl FnMut(&[Position])) {
    let mut rng = Rng::with_seed(6);
    for _ in 0..count {
        let start = std::iter::repeat_with(|| blocked_position(&mut rng)).flatten().next().unwrap();
        check(&random_game(start, &mut rng));
    }
}

fn check_ranges(count: usize) {
    let mut with_walls = 0;
    for_games(count, |game| {
        let reach = Reach::of(state(&game[0]), |_| false).unwrap();
        with_walls += usize::from(reach.walls != 0);
        for position in game {
            assert_eq!(reach.walls & !state(position).occupied().0[0], 0, "{:?}", game[0]);
            for (cell, piece) in position.pieces() {
                let mut own = reach.ranges.iter().filter(|range| Some(range.army) == piece.army);
                let foreseen = own.any(|range| {
                    let cells =
                        if range.role == piece.role { range.unpromoted() } else { range.promoted };
                    cells >> cell.index() & 1 != 0
                });
                assert!(foreseen, "{piece:?} on {cell:?} from {:?}", game[0]);
            }
        }
    });
    assert!(with_walls > count / 20, "only {with_walls} positions had walls");
}

/// The narrowest ranges that hold a mate, where each piece keeps its cell, must show its net.
fn forms_without_a_move(mate: &State<1>, winner: Army) -> bool {
    let mut reach = Reach::at_rest(mate);
    reach.walls = mate.occupied().0[0];
    nets::can_form(&reach, winner, reach.hunted_king(winner))
}

fn check_mates(count: usize) {
    let (mut mates, mut proofs) = (0, 0);
    for_games(count, |game| {
        let winner = game.last().and_then(|end| end.falls().first()?.by);
        let Some(winner) = winner else {
            proofs += usize::from(finds_no_mate(orthodox(&game[0]).unwrap(), Army::GOLD, 2_000));
            return;
        };
        mates += 1;
        let mate = state(&game[game.len() - 1]);
        assert!(forms_without_a_move(mate, winner), "{:?}", game.last());
        for position in game {
            assert!(!material::is_insufficient(state(position), winner), "{position:?}");
            if position.capturable_marks().is_empty() {
                assert!(!nets::are_impossible(state(position), winner), "{position:?}");
            }
        }
        for position in game.iter().step_by(10) {
            assert!(!finds_no_mate(orthodox(position).unwrap(), winner, 2_000), "{position:?}");
        }
    });
    assert!(mates > count / 10 && proofs > count / 50, "{mates} mates and {proofs} proofs");
}

#[test]
fn no_piece_leaves_its_range() {
    check_ranges(1_000);
}

#[test]
fn no_proof_is_followed_by_a_mate() {
    check_mates(1_000);
}

#[test]
#[ignore = "long: run by `cargo xtask verify`"]
fn soundness_over_many_games() {
    check_ranges(50_000);
    check_mates(50_000);
}
