//! The position editor's requests, and the paths that openings are named by.

use sixfold_rules::Reason;
use sixfold_service::{
    show::{DraftView, check_draft, read_draft},
    view::Told,
};

use super::*;

fn checked(text: &str) -> DraftView {
    check_draft(&read_draft(BoardId::Classic.spec(), Some(text)).unwrap()).unwrap()
}

#[test]
fn every_first_position_is_a_sound_draft() {
    for &id in BoardId::ALL {
        let view = check_draft(&read_draft(id.spec(), None).unwrap()).unwrap();
        assert!(view.faults.is_empty() && view.over.is_none() && view.marks.is_empty(), "{id}");
        assert_eq!(view.castlings.len(), 2 * id.board().armies().len());
        assert_eq!(checked(&view.text), view);
    }
}

#[test]
fn each_fault_names_its_cells() {
    for (text, cells) in [
        ("classic Ka1,Kh1,Pc8/Ke8 - 1 - - 0", vec!["a1 h1", "c8"]),
        ("classic Ke1,Re2/Ke8 - 1 - - 0", vec!["e8 e2"]),
        ("classic Ke1,Re2/Ke8,Ra1 - 1 - - 0", vec!["e1 e8"]),
        ("classic Ke1/- Nd4 1 - - 0", vec!["", "d4"]),
        ("radial-3 Ke11/Ke21/- Ke31,Pa31 3 - - 0", vec![""]),
    ] {
        let faults = checked(text).faults;
        assert_eq!(faults.iter().map(|it| it.cells.join(" ")).collect::<Vec<_>>(), cells, "{text}");
    }
}

#[test]
fn only_the_rights_that_the_pieces_allow_are_offered_and_written() {
    let view = checked("r3k3/8/8/p2pP3/8/8/8/4K2R w KQk c6 0 1");
    assert_eq!(view.castlings.iter().map(|it| &it.rook).collect::<Vec<_>>(), ["h1", "a8"]);
    assert_eq!(view.marks, ["d6"]);
    assert_eq!(view.fen.unwrap(), "r3k3/8/8/p2pP3/8/8/8/4K2R w K - 0 1");
}

#[test]
fn a_fen_keeps_its_counters() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 7 42";
    assert_eq!(checked(fen).fen.unwrap(), fen);
}

#[test]
fn a_draft_that_is_over_says_how() {
    let reason = |text| checked(text).over.map(|over| over.reason);
    assert_eq!(reason("7k/6Q1/5K2/8/8/8/8/8 b - -"), Some(Reason::Checkmate));
    assert_eq!(reason("classic Ke1,Nb1/Ke8 - 1 - - 0"), Some(Reason::DeadPosition));
}

#[test]
fn a_match_tells_its_opening_at_the_table_and_in_the_library() {
    let mut driver = Driver::new();
    let seats = vec![Seat::default(); 2];
    let mut view = driver.service.start(Start::new(BoardId::Classic, seats)).unwrap();
    let mut fens = Vec::new();
    for text in ["e2e4", "c7c5"] {
        driver.service.act(Command::Move { text: text.into(), turn: view.turn_id }).unwrap();
        view = driver.service.view().unwrap().unwrap();
        fens.extend(view.scene.fen.clone());
    }
    let told = view.history.entries.into_iter().filter_map(|entry| match entry.told {
        Told::Move { fen, .. } => fen,
        _ => None,
    });
    assert_eq!(told.collect::<Vec<_>>(), fens);
    let card = driver.service.open_replay(view.match_id.unwrap()).unwrap().card;
    assert_eq!(card.opening.unwrap().eco, "B20");
}
