//! Casual and tournament draws, claims, and running out of time.

use sixfold_notation::{Token, parse_move, parse_position};
use sixfold_rules::{Draws, Game, Move, Options, PlayError, Reason};

const ROOKS: &str = "r3k3/8/8/8/8/8/7P/R3K3 w - -";
const THERE_AND_BACK: &str = "a1b1 a8b8 b1a1 b8a8 ";
const WALL: &str = "6k1/8/1p1p1p1p/1P1P1P2/7P/8/8/1K6 w - -";

fn game(draws: Draws, start: &str, moves: &str) -> Game {
    let mut options = Options::default();
    options.draws = draws;
    let mut game = Game::new(parse_position(start, options).unwrap());
    for text in moves.split_whitespace() {
        Token::parse(game.position().board(), text).unwrap().apply(&mut game).unwrap();
    }
    game
}

fn tournament(start: &str, moves: &str) -> Game {
    game(Draws::Tournament, start, moves)
}

fn named(game: &Game, text: &str) -> Move {
    parse_move(game.position().board(), text).unwrap()
}

fn reason(game: &Game) -> Option<Reason> {
    game.outcome().map(|outcome| outcome.reason)
}

#[test]
fn the_third_occurrence_ends_a_casual_match_and_is_a_claim_in_a_tournament() {
    let twice = THERE_AND_BACK.repeat(2);
    assert_eq!(reason(&game(Draws::Casual, ROOKS, &twice)), Some(Reason::Repetition));
    let mut claimable = tournament(ROOKS, &twice);
    assert_eq!((reason(&claimable), claimable.claims()), (None, vec![Reason::Repetition]));
    claimable.claim(None).unwrap();
    assert_eq!((reason(&claimable), claimable.claims()), (Some(Reason::Repetition), vec![]));
}

#[test]
fn the_fifth_occurrence_ends_a_tournament_match() {
    assert_eq!(reason(&tournament(ROOKS, &THERE_AND_BACK.repeat(3))), None);
    assert_eq!(reason(&tournament(ROOKS, &THERE_AND_BACK.repeat(4))), Some(Reason::Repetition));
}

#[test]
fn a_claim_may_name_the_move_that_earns_it_and_a_wrong_one_changes_nothing() {
    let mut game = tournament(ROOKS, &format!("{THERE_AND_BACK} a1b1 a8b8 b1a1"));
    let before = game.position().key();
    assert_eq!(game.claim(None), Err(PlayError::NoClaim));
    assert_eq!(game.claim(Some(named(&game, "b8c8"))), Err(PlayError::NoClaim));
    assert_eq!((game.position().key(), reason(&game)), (before, None));
    game.claim(Some(named(&game, "b8a8"))).unwrap();
    assert_eq!(reason(&game), Some(Reason::Repetition));
    assert_ne!(game.position().key(), before);
}

#[test]
fn a_lost_castling_right_makes_another_position() {
    let start = "r3k3/8/8/8/8/8/7P/R3K3 w Q -";
    assert_eq!(tournament(start, &THERE_AND_BACK.repeat(2)).claims(), []);
    assert_eq!(tournament(start, &THERE_AND_BACK.repeat(3)).claims(), [Reason::Repetition]);
}

#[test]
fn a_mark_makes_another_position_only_if_the_capture_is_legal() {
    let moves = format!("h2h4 {}", "e8d8 e1d1 d8e8 d1e1 ".repeat(2));
    assert_eq!(tournament("4k3/8/8/8/5p2/8/7P/4K3 w - -", &moves).claims(), [Reason::Repetition]);
    assert_eq!(tournament("4k3/8/8/8/6p1/8/7P/4K3 w - -", &moves).claims(), []);
}

#[test]
fn fifty_moves_are_a_claim_and_seventy_five_an_end() {
    let at = |quiet: u32, moves| tournament(&format!("{ROOKS} {quiet} 90"), moves);
    let almost = at(99, "");
    assert_eq!(almost.claims(), []);
    assert_eq!(almost.claims_after(named(&almost, "a1b1")), [Reason::QuietMoves]);
    assert_eq!(almost.claims_after(named(&almost, "h2h3")), []);
    assert_eq!(at(99, "a1b1").claims(), [Reason::QuietMoves]);
    assert_eq!(reason(&at(148, "a1b1")), None);
    assert_eq!(reason(&at(149, "a1b1")), Some(Reason::QuietMoves));
}

#[test]
fn a_mate_outranks_the_count_of_quiet_moves() {
    for (draws, quiet) in [(Draws::Casual, 99), (Draws::Tournament, 149)] {
        let mated = game(draws, &format!("4k3/8/4K3/8/8/8/8/R7 w - - {quiet} 90"), "a1a8");
        assert_eq!(reason(&mated), Some(Reason::Checkmate));
    }
}

#[test]
fn sealing_a_wall_draws_at_once_only_in_a_tournament() {
    assert_eq!(reason(&tournament(WALL, "")), None);
    assert_eq!(reason(&tournament(WALL, "h4h5")), Some(Reason::DeadPosition));
    assert_eq!(reason(&game(Draws::Casual, WALL, "h4h5")), None);
}

#[test]
fn running_out_of_time_behind_a_wall_is_a_draw_under_casual_rules_too() {
    let sealed = game(Draws::Casual, WALL, "h4h5 time:2");
    assert_eq!(reason(&sealed), Some(Reason::TimeUnwinnable));
    assert!(sealed.outcome().unwrap().is_draw() && sealed.position().falls().is_empty());
    assert_eq!(reason(&game(Draws::Casual, WALL, "time:2")), Some(Reason::Time));
}

#[test]
fn a_lone_knight_or_bishop_wins_on_time_only_where_it_could_mate() {
    for board in ["donut", "mobius"] {
        let flag = |pieces: &str, army: u8| {
            let start = format!("{board} {pieces} - 1 - - 0");
            reason(&game(Draws::Casual, &start, &format!("time:{army}"))).unwrap()
        };
        for piece in ["N", "B"] {
            assert_eq!(flag(&format!("Ke1,{piece}b1/Ke8"), 2), Reason::TimeUnwinnable);
            assert_eq!(flag(&format!("Ke1/Ke8,{piece}b8"), 1), Reason::TimeUnwinnable);
            assert_eq!(flag(&format!("Ke1,{piece}b1/Ke8,Pa5"), 2), Reason::Time);
            assert_eq!(flag(&format!("Ke1,{piece}b1,{piece}c1/Ke8"), 2), Reason::Time);
        }
        assert_eq!(flag("Ke1,Ra1/Ke8", 2), Reason::Time);
        assert_eq!(flag("Ke1,Pa2/Ke8", 2), Reason::Time);
    }
}

#[test]
fn a_lone_piece_off_classic_is_no_dead_position() {
    assert_eq!(reason(&tournament("donut Ke1,Nb1/Ke8 - 1 - - 0", "")), None);
}
