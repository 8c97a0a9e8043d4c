use std::{fs, path::Path};

use sixfold_board::BoardId;
use sixfold_service::{
    Fault, Saves,
    study::view::{Edit, ShapeColour, ShapeView},
};
use sixfold_table::{Command, Seat, Start};

use super::{edit, outline, play};
use crate::{driver::Driver, holding, total};

fn tree(app: &mut Driver) -> String {
    outline(&app.service.open_replay(1).unwrap().main_line)
}

fn comment(text: &str, signs: &[u8]) -> Edit {
    Edit::Annotate { lead: String::new(), comment: text.into(), signs: signs.into() }
}

fn shape(colour: ShapeColour, from: &str, to: &str) -> ShapeView {
    ShapeView { from: from.into(), to: to.into(), colour }
}

fn movetext(app: &Driver) -> String {
    let pgn = app.service.match_pgn(1).unwrap();
    pgn.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn imported_variations_and_drawings_are_one_tree() {
    let mut app = holding(
        "1. e4 {Best. [%eval 0.2] [%csl Rd5, Gz9][%cal Ge2e4,Bg1f3]} e5
         ({Or} 1... c5 (1... e6) 2. Nf3 (2. c3!?) d6) (1... c5 2. Nc3) (1... e5 2. f4) 2. Nf3 *",
    );
    assert_eq!(tree(&mut app), "e4 {Best.} e5 ({Or} c5 Nf3 (c3!?) (Nc3) d6) (e6) Nf3 (f4)");
    let drawn = [
        shape(ShapeColour::Red, "d5", "d5"),
        shape(ShapeColour::Green, "e2", "e4"),
        shape(ShapeColour::Blue, "g1", "f3"),
    ];
    assert_eq!(app.service.replay_frame(1, vec![1], vec![]).unwrap().shapes, drawn);

    edit(&mut app, &[1], Edit::Draw { shapes: drawn[..1].into() });
    edit(&mut app, &[1], comment("Sound.", &[1]));
    assert!(movetext(&app).starts_with("1. e4 $1 {[%eval 0.2] [%csl Rd5]} {Sound.} 1... e5"));
}

#[test]
fn variations_grow_are_promoted_and_deleted_and_all_of_it_is_undone() {
    let mut app = holding("1. e4 e5 2. Nf3 1-0");
    let before = app.service.match_pgn(1);
    let unchanged = app.service.edit_replay(1, vec![0], play("e2e4")).unwrap();
    assert_eq!((unchanged.view, unchanged.frame.path), (None, vec![1]));
    assert_eq!(edit(&mut app, &[1], play("c7c5 g1f3")), [1, 0, 1]);
    assert_eq!(edit(&mut app, &[1, 0, 0], play("c2c3 d7d5")), [1, 0, 0, 0, 1]);
    assert_eq!(edit(&mut app, &[1], play("e7e6")), [1, 1, 0]);
    assert_eq!(edit(&mut app, &[4], play("b8c6")), [3, 0, 0]);
    assert_eq!(edit(&mut app, &[1, 0, 0, 0, 1], Edit::Promote), [1, 0, 2]);
    assert_eq!(edit(&mut app, &[1, 1, 0], Edit::Promote), [1, 0, 0]);
    let promoted = "1. e4 e5 (1... e6) (1... c5 2. c3 (2. Nf3) 2... d5) 2. Nf3 (2. Nf3 Nc6) 1-0";
    assert_eq!(movetext(&app), promoted);
    assert_eq!(edit(&mut app, &[1, 1, 1], Edit::Delete), [1, 1, 0]);
    assert_eq!(tree(&mut app), "e4 e5 (e6) (c5 Nf3) Nf3 · (Nc6)");

    assert_eq!(edit(&mut app, &[0], Edit::Undo), [1, 1, 1]);
    assert_eq!(movetext(&app), promoted);
    assert_eq!(edit(&mut app, &[0], Edit::Redo), [1, 1, 0]);
    (0..7).for_each(|_| drop(edit(&mut app, &[0], Edit::Undo)));
    assert_eq!(app.service.match_pgn(1), before);
}

#[test]
fn a_refused_edit_names_its_cause_and_changes_nothing() {
    let mut app = holding("1. f3 e5 2. g4 Qh4# 0-1");
    let before = app.service.match_pgn(1);
    let stray = vec![shape(ShapeColour::Red, "z9", "a1")];
    for (path, edit, fault) in [
        (vec![2], Edit::Delete, Fault::PlayedMovesStay),
        (vec![2], Edit::Promote, Fault::PlayedMovesStay),
        (vec![4], play("a2a3"), Fault::MatchOverHere),
        (vec![0], play("e2e4 e2e4"), Fault::IllegalMove { text: None }),
        (vec![1, 0], play("e7e5"), Fault::NoSuchStep),
        (vec![], Edit::Delete, Fault::NoSuchStep),
        (vec![1], Edit::Draw { shapes: stray }, Fault::NoSuchCell { cell: "z9".into() }),
        (vec![1], comment(&"x".repeat(10_001), &[]), Fault::CommentTooLong { most: 10_000 }),
        (vec![1], Edit::Undo, Fault::NothingTo { action: sixfold_table::TableAction::Undo }),
    ] {
        assert_eq!(app.service.edit_replay(1, path, edit), Err(fault));
    }
    assert_eq!(app.service.match_pgn(1), before);
}

#[test]
fn variations_nest_only_as_deep_as_import_reads_them() {
    let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle();
    let nested: String = (moves.zip(["a3", "a6"].iter().cycle()).take(200))
        .map(|(onward, aside)| format!("{aside} ({onward} "))
        .collect();
    let mut app = holding(&format!("1. {nested} a3 {} *", ")".repeat(200)));
    let deepest = [vec![0], [0, 0].repeat(200)].concat();
    let cause =
        Fault::NotImportable { problem: sixfold_pgn::FileProblem::TooDeep { most: 200 } }.into();
    let refused = app.service.edit_replay(1, deepest.clone(), play("h2h3"));
    assert_eq!(refused, Err(Fault::TooManyNotes { cause }));
    edit(&mut app, &deepest, comment("Deep.", &[]));
    assert_eq!(tree(&mut holding(&app.service.match_pgn(1).unwrap())), tree(&mut app));
}

fn at_the_table(app: &mut Driver, moves: &[&str]) {
    for &text in moves {
        let turn = app.service.view().unwrap().unwrap().turn_id;
        app.service.act(Command::Move { text: text.into(), turn }).unwrap();
    }
}

#[test]
fn notes_on_a_match_in_play_follow_it_and_outlast_an_undo() {
    let mut app = Driver::new();
    let seats = vec![Seat::default(); 2];
    app.service.start(Start::new(BoardId::Classic, seats)).unwrap();
    at_the_table(&mut app, &["e2e4", "e7e5"]);
    edit(&mut app, &[2], comment("Solid.", &[]));
    edit(&mut app, &[2], play("g1f3 b8c6"));
    assert_eq!(tree(&mut app), "e4 e5 {Solid.} →(Nf3 Nc6)");
    assert_eq!(app.import(&app.service.match_pgn(1).unwrap()).skipped, 1);

    at_the_table(&mut app, &["g1f3"]);
    assert_eq!(tree(&mut app), "e4 e5 {Solid.} Nf3 →(Nc6)");
    (0..2).for_each(|_| app.service.act(Command::Undo).unwrap());
    at_the_table(&mut app, &["c7c5"]);
    assert_eq!(tree(&mut app), "e4 c5 (e5 {Solid.} Nf3 Nc6)");
    let table = app.service.view().unwrap().unwrap();
    assert_eq!((table.match_id, table.history.entries.len(), total(&app)), (Some(1), 2, 1));
}

#[test]
fn an_analysis_is_listed_once_edited_and_has_a_main_line_of_its_own() {
    let mut app = Driver::new();
    let position = Some("4k3/8/8/8/8/8/4P3/4K3 b - - 0 5".into());
    app.service.begin_analysis(Start { position, ..Start::new(BoardId::Classic, vec![]) }).unwrap();
    assert_eq!((tree(&mut app).as_str(), total(&app)), ("", 0));
    edit(&mut app, &[0], play("e8e7 e2e4"));
    edit(&mut app, &[0], play("e8d7"));
    assert_eq!(edit(&mut app, &[0, 0, 0], Edit::Promote), [1]);
    assert_eq!((movetext(&app).as_str(), total(&app)), ("5... Kd7 (5... Ke7 6. e4) *", 1));
    assert_eq!(app.service.home().unwrap().resumable, None);

    let mut copy = holding(&app.service.match_pgn(1).unwrap());
    edit(&mut copy, &[1], Edit::Delete);
    assert_eq!(movetext(&copy), "5... Ke7 6. e4 *");
}

#[test]
fn a_tryout_can_begin_within_a_variation() {
    let mut app = holding("1. e4 e5 (1... c5 2. Nf3) 1-0");
    let shown = app.service.replay_frame(1, vec![1, 0, 1], vec![]).unwrap();
    let table = app.service.play_from_here(1, vec![1, 0, 1], Vec::new()).unwrap();
    assert_eq!((table.plies, table.scene.text), (3, shown.scene.text));
}

#[test]
fn the_first_release_s_matches_show_their_variations_and_take_notes() {
    let folder = tempfile::tempdir().unwrap();
    let saves = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saves");
    let path = folder.path().join("old.db");
    fs::write(&path, fs::read(saves.join("format-1.db")).unwrap()).unwrap();
    let mut app = Driver::on(Saves::at(path.clone()));
    let mut trees = Vec::new();
    for id in 1..=total(&app) {
        let pgn = app.service.match_pgn(id).unwrap();
        let shown = outline(&app.service.open_replay(id).unwrap().main_line);
        assert_eq!(shown, tree(&mut holding(&pgn)));
        app.service.edit_replay(id, vec![0], comment("Kept.", &[])).unwrap();
        trees.push(outline(&app.service.open_replay(id).unwrap().main_line));
    }
    assert!(trees.iter().any(|tree| tree.contains('(')), "{trees:?}");
    drop(app);
    let mut app = Driver::on(Saves::at(path));
    for (id, tree) in (1..).zip(trees) {
        assert!(tree.starts_with("{Kept.}"));
        assert_eq!(outline(&app.service.open_replay(id).unwrap().main_line), tree);
    }
}
