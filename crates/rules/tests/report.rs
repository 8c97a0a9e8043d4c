//! What the rules report of a move.

use sixfold_board::Army;
use sixfold_notation::{Token, parse_position, write_move};
use sixfold_rules::{Fallen, Fate, Game, Options, Position, Reason, Role, Victory};

/// Gold mates Crimson by taking the knight on the home rank.
const MATE: &str = "cross Ki1,Rc12/Ka5,Na12,Pb5,Pb6/Kh16/Kp9 - 1 - - 0";

fn after(start: &str, change: impl FnOnce(&mut Options), moves: &str) -> Position {
    let mut options = Options::default();
    change(&mut options);
    let mut game = Game::new(parse_position(start, options).unwrap());
    for text in moves.split_whitespace() {
        Token::parse(game.position().board(), text).unwrap().apply(&mut game).unwrap();
    }
    game.position().clone()
}

#[test]
fn a_mate_is_reported_with_its_capture_its_points_and_the_board_as_it_stood() {
    let position = after(MATE, |_| (), "c12a12");
    let report = position.report();
    assert_eq!(report.capture.map(|it| it.piece.role), Some(Role::Knight));
    assert_eq!([Army::GOLD, Army::CRIMSON].map(|army| report.points(army)), [23, 0]);
    let [fallen] = &report.falls[..] else { panic!("{report:?}") };
    assert_eq!((fallen.fall.reason, fallen.fate), (Reason::Checkmate, Fate::Conquered));
    assert!(fallen.mate.as_ref().unwrap().is_in_check(Army::CRIMSON));
    assert_eq!(position.king(Army::CRIMSON), None);
}

#[test]
fn the_fate_follows_the_options() {
    let fate = |change: fn(&mut Options)| after(MATE, change, "c12a12").report().falls[0].fate;
    assert_eq!(fate(|it| it.conquest = false), Fate::Frozen);
    assert_eq!(fate(|it| (it.conquest, it.fallen) = (false, Fallen::Remove)), Fate::Removed);
    assert_eq!(fate(|it| it.victory = Victory::FirstMate), Fate::Left);
}

#[test]
fn each_action_has_a_report_of_its_own() {
    let resigned = after(MATE, |_| (), "c12a12 resign:4");
    let report = resigned.report();
    assert_eq!((report.capture, report.falls.len(), report.points(Army::GOLD)), (None, 1, 0));
    assert!(after(MATE, |_| (), "c12a12 h16h15").report().falls.is_empty());
}

#[test]
fn en_passant_and_castling_name_the_other_piece() {
    let start = "r3k3/8/8/8/1p6/8/P7/4K3 w q -";
    let taken = after(start, |_| (), "a2a4 b4a3");
    assert_eq!(taken.report().capture.map(|it| taken.board().name(it.cell)), Some("a4"));
    let castled = after(start, |_| (), "a2a3 e8c8");
    assert_eq!(write_move(castled.board(), castled.report().castling_rook.unwrap()), "a8d8");
}

#[test]
fn places_go_by_the_order_of_falls_unless_points_decide() {
    let places = |moves| after(MATE, |_| (), moves).places();
    assert_eq!(places("c12a12"), []);
    assert_eq!(places("c12a12 resign:4 resign:1"), [2, 4, 1, 3]);
    assert_eq!(places("c12a12 call"), [1, 4, 2, 2]);
}
