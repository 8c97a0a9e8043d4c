//! The cells that a piece can be premoved to.

use sixfold_notation::parse_position;
use sixfold_rules::Options;
use sixfold_service::show::reach;

/// The cells in order, with an `x` before each capture.
fn reach_of(text: &str, cell: &str) -> String {
    let position = parse_position(text, Options::default()).unwrap();
    let mut reach = reach(&position, position.board().cell(cell).unwrap());
    reach.sort_by(|one, other| one.to.cmp(&other.to));
    assert!(reach.iter().all(|it| !it.route.strokes.is_empty()));
    let told = reach.iter().map(|it| format!("{}{}", if it.captures { "x" } else { "" }, it.to));
    told.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_waiting_pawn_reaches_every_cell_that_it_attacks() {
    // One is empty, and on the other stands a piece of its own that may be taken.
    assert_eq!(reach_of("classic Ke1,Pe4,Nd5/Ke8 - 2 - - 0", "e4"), "xd5 e5 xf5");
    assert_eq!(reach_of("classic Ke1,Pe4/Ke8,Pd5,Pe5 - 2 - - 0", "e4"), "xd5 xf5");
    assert_eq!(reach_of("classic Kd5,Pe4/Ke8 - 2 - - 0", "e4"), "e5 xf5");
    assert_eq!(reach_of("donut Ke1,Pa4/Ke8 - 2 - - 0", "a4"), "a5 xb5 xh5");
}

#[test]
fn a_pawn_whose_turn_it_is_reaches_only_its_legal_moves() {
    assert_eq!(reach_of("classic Ke1,Pe4,Nd5/Ke8 - 1 - - 0", "e4"), "e5");
}
