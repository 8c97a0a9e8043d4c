//! Won endings are finished, and dead draws are known.

use sixfold_ai::Request;
use sixfold_board::{Army, BoardId};
use sixfold_notation::{parse_position, write_position};
use sixfold_rules::{Game, Options};

use super::{game, level, nodes, search};

/// The moves that Gold takes to win against the best defence, if it does.
fn moves_to_win(mut game: Game, request: &Request) -> Option<i32> {
    let mut moves = 0;
    while game.outcome().is_none() {
        let attacks = game.position().turn() == Army::GOLD;
        let played = search(&game, &if attacks { request.clone() } else { nodes(2_000) }).best;
        game.play(played).unwrap();
        moves += i32::from(attacks);
    }
    (game.outcome()?.winners == [Army::GOLD]).then_some(moves)
}

/// Gold's king and one officer against the last bare king, on random cells.
fn hunts(id: BoardId, role: char) -> impl Iterator<Item = Game> {
    let (board, mut random) = (id.board(), fastrand::Rng::with_seed(1));
    let cells: Vec<_> = board.cells().map(|cell| board.name(cell)).collect();
    let fallen = "/-".repeat(board.armies().len() - 2);
    let texts = std::iter::repeat_with(move || {
        let [king, piece, prey] = [(); 3].map(|()| cells[random.usize(..cells.len())]);
        format!("{id} K{king},{role}{piece}/K{prey}{fallen} - 1 - - 0")
    });
    texts.filter_map(|text| parse_position(&text, Options::default()).ok()).map(Game::new)
}

fn assert_all_won(id: BoardId, role: char, levels: impl Iterator<Item = u8>) {
    for (game, number) in hunts(id, role).zip(levels) {
        let text = write_position(game.position());
        assert!(moves_to_win(game, &level(number)).is_some(), "level {number}: {text}");
    }
}

#[test]
fn a_queen_or_a_rook_mates_wherever_it_can_from_level_two() {
    use BoardId::{Classic, Donut, Mobius};
    for (id, role) in [(Classic, 'Q'), (Classic, 'R'), (Donut, 'Q'), (Mobius, 'Q'), (Mobius, 'R')] {
        assert_all_won(id, role, (2..=5).cycle().take(8));
    }
}

#[test]
#[ignore = "works out eight large tables"]
fn a_queen_beats_the_last_bare_king_on_the_large_boards() {
    for &id in BoardId::ALL.iter().filter(|id| id.board().is_multiplayer()) {
        assert_all_won(id, 'Q', [4; 20].into_iter());
    }
}

#[test]
fn a_mate_takes_as_many_moves_as_was_said() {
    for (text, number) in [
        ("mobius Ke1,Ra1/Ke8 - 1 - - 0", 4),
        ("k7/8/2K5/8/3N4/8/8/2B5 w - - 0 1", 7),
        ("radial-3 Ke11,Qd11/Ke21/- Ke31,Pa22,Pd24,Rh23 1 - - 0", 4),
    ] {
        let line = search(&game(text), &Request { lines: 1, ..level(number) }).lines.remove(0);
        assert!(line.wins(), "{text}");
        assert_eq!(moves_to_win(game(text), &level(number)), line.mate, "{text}");
    }
}

#[test]
fn two_bishops_mate_without_a_table() {
    assert!(moves_to_win(game("classic Ka1,Bc1,Bf1/Kd5 - 1 - - 0"), &level(4)).is_some());
}

#[test]
fn dead_draws_score_near_zero_and_their_neighbours_do_not() {
    let score = |text| search(&game(text), &nodes(30_000)).score;
    for drawn in ["7k/8/8/7P/8/8/4B3/6K1 w - - 0 1", "donut Ka1,Rh1/Kd5 - 1 - - 0"] {
        assert!(score(drawn).abs() < 50, "{drawn}");
    }
    for budget in [3_000, 10_000, 100_000] {
        let wrong_bishop = game("8/6k1/8/7P/7P/8/4B3/6K1 b - - 0 1");
        assert!(search(&wrong_bishop, &nodes(budget)).score.abs() < 50, "{budget}");
    }
    for won in ["7k/8/8/7P/8/8/3B4/6K1 w - - 0 1", "7k/8/8/6P1/8/8/4B3/6K1 w - - 0 1"] {
        assert!(score(won) > 300, "{won}");
    }
}
