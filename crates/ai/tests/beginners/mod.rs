//! The low ratings err as beginners do, and still get on with the match.

use sixfold_ai::{CAST, Level, Request};
use sixfold_board::{Army, BoardId};
use sixfold_rules::{Game, Move, Options, Position, Reason, Role};

use super::{best, game, search};

fn rated(rating: u16, seed: u64) -> Request {
    Request { level: Level::rated(rating).unwrap(), seed, ..Request::default() }
}

/// In how many of 40 tries the move is chosen.
fn times(text: &str, rating: u16, wanted: &str) -> usize {
    (0..40).filter(|&seed| best(&game(text), &rated(rating, seed)) == wanted).count()
}

#[test]
fn a_beginner_takes_bait_and_overlooks_a_free_piece() {
    let bait = "r1bqkb1r/pppp1ppp/2n5/4p3/4P1n1/5Q2/PPPP1PPP/RNB1KBNR b KQkq - 0 1";
    assert!(times(bait, 200, "g4f2") + times(bait, 200, "g4h2") >= 4);
    assert_eq!(times(bait, 1600, "g4f2") + times(bait, 1600, "g4h2"), 0);
    let gift = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 1";
    assert!((4..36).contains(&times(gift, 200, "f3h4")));
    assert_eq!(times(gift, 1600, "f3h4"), 40);
}

#[test]
fn a_beginner_gives_a_mate_in_one_even_by_a_capture() {
    let scholars = "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 0 1";
    assert_eq!(times(scholars, 200, "h5f7"), 40);
}

#[test]
fn a_beginner_mates_a_lost_player_without_delay() {
    for lost in ["8/8/8/3k4/8/8/8/R3K3 w - - 0 1", "1n2k3/5pp1/8/8/8/8/5PPP/R2QKB1R w - - 0 1"] {
        let mut game = game(lost);
        while game.outcome().is_none() {
            game.play(search(&game, &rated(200, 1)).best).unwrap();
        }
        let end = game.outcome().unwrap();
        assert_eq!((&end.winners[..], end.reason), (&[Army::GOLD][..], Reason::Checkmate));
        assert!(game.position().round() <= 25, "{lost}: {}", game.position().round());
    }
}

#[test]
fn beginners_bring_their_pieces_out_and_do_not_shuffle() {
    let (mut developed, mut shuffles) = (0, 0);
    for seed in 0..10 {
        let board = BoardId::Classic.board();
        let mut game = Game::new(Position::start(board, Options::default()).unwrap());
        while game.outcome().is_none() && game.position().round() <= 12 {
            let (played, mover) = (search(&game, &rated(200, seed)).best, game.position().turn());
            let role = game.position().piece_at(played.from()).unwrap().role;
            let leaves_home = board.home_rank(mover).contains(&played.from());
            developed += usize::from(leaves_home && matches!(role, Role::Knight | Role::Bishop));
            let back = Move::new(played.to(), played.from());
            shuffles += usize::from(game.latest_move_of(mover) == Some(back));
            game.play(played).unwrap();
        }
    }
    assert!(developed >= 50 && shuffles <= 4, "{developed} of 80 came out; {shuffles} shuffles");
}

#[test]
fn the_cast_rises_and_half_of_it_suits_a_beginner() {
    assert!(CAST.array_windows().all(|[below, above]| below.rating < above.rating));
    assert!(CAST.iter().all(|it| it.level().rating() >= Some(it.rating)));
    assert!(2 * CAST.iter().filter(|it| it.rating < 1300).count() >= CAST.len());
}
