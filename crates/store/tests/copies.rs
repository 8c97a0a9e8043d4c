//! A game counts once, and its copies only add to its notes.

mod common;

use std::collections::BTreeSet;

use common::{counts, create, export, movetext, random_match, records};
use sixfold_board::{Army, BoardId};
use sixfold_notes::Tree;
use sixfold_store::{MatchId, Store, StoreError};
use sixfold_table::{Event, Replay};

const FIRST: MatchId = MatchId(1);
const TAGS: &str = r#"[Event "Club"] [Date "2024.03.25"] [White "Ann"] [Black "Bo"]"#;
const NEW: (u64, u64, u64) = (1, 0, 0);
const KNOWN: (u64, u64, u64) = (0, 1, 0);
const EXTENDED: (u64, u64, u64) = (0, 1, 1);

fn holding(pgn: &str) -> Store {
    let mut store = Store::in_memory().unwrap();
    counts(&mut store, pgn);
    store
}

fn named(moves: &str) -> String {
    format!("{TAGS}\n{moves}\n\n")
}

fn all(store: &Store) -> Vec<String> {
    store.ids().unwrap().into_iter().map(|id| movetext(store, id)).collect()
}

fn edit(store: &mut Store, id: MatchId, change: impl FnOnce(&mut Tree)) {
    let mut game = store.document(id).unwrap();
    change(&mut game.notes);
    game.replay = Replay::of(game.notes.record(game.replay.record())).unwrap();
    store.save_notes(id, &game).unwrap();
}

fn comment(store: &mut Store, step: u32, text: &str) {
    edit(store, FIRST, |tree| tree.node_mut(&[step]).unwrap().notes.set_comment(text));
}

#[test]
fn only_the_same_tags_and_moves_make_a_copy() {
    let mut store = holding("1. a3 *");
    store.rename(FIRST, "Renamed").unwrap();
    let others = "1. a3 * [Round \"2\"] 1. a3 * 1. a3 a6 * 1. a3 1-0";
    assert_eq!(counts(&mut store, others), (3, 1, 0));
}

#[test]
fn a_game_that_one_file_holds_twice_counts_once() {
    let copies = ["1. e4 e5 1-0", "1. e4 e5 1-0", "1. e4 {mine} e5 1-0", "1. e4 e5 {his} 1-0"];
    let (mut store, file) = (Store::in_memory().unwrap(), copies.map(named).concat());
    assert_eq!(counts(&mut store, &file), (1, 3, 2));
    assert_eq!(counts(&mut store, &file), (0, 4, 0));
    assert_eq!(all(&store), ["1. e4 {mine} 1... e5 {his} 1-0"]);
    assert_eq!(records(&store, ""), ["Ann +1 =0 -0", "Bo +0 =0 -1"]);
}

#[test]
fn a_set_of_exercises_may_repeat_a_position() {
    let file = "[FEN \"7k/3P4/7K/8/8/8/8/8 w - -\"] 1. d8=Q# 1-0\n\n".repeat(3);
    let mut store = holding(&file);
    assert_eq!(counts(&mut store, &file), (0, 3, 0));
    let ids = store.ids().unwrap().into_iter().map(|id| store.document(id).unwrap().id());
    assert_eq!(ids.collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn an_accent_is_the_same_however_it_is_composed() {
    let mut store = holding("1. e4 {Réti} *");
    assert_eq!(counts(&mut store, "1. e4 {Re\u{301}ti} *"), KNOWN);
    assert_eq!(counts(&mut store, "1. e4! {Re\u{301}ti} *"), EXTENDED);
    assert_eq!(all(&store), ["1. e4 $1 {Réti} *"]);
}

#[test]
fn a_revised_copy_extends_the_tree_and_replaces_what_it_revises() {
    for (first, revised) in [
        ("1. e4 (1. d4 d5) 1... e5 *", "1. e4 (1. d4 d5 2. c4 {sharp}) 1... e5 *"),
        ("1. e4 (1. d4 d5) 1... e5 *", "1. e4 (1. d4 $1 d5 (1... f5)) (1. c4) 1... e5 *"),
        ("1. e4 $1 $14 e5 *", "1. e4 $5 $10 e5 *"),
        ("1. e4 {[%eval 0.2]} 1... e5 *", "1. e4 {[%eval 0.3]} 1... e5 *"),
        ("1. e4 {Good.} 1... e5 *", "1. e4 {Good, and popular.} 1... e5 *"),
        ("1. e4 {It takes the center at once} *", "1. e4 {It takes the centre at once} *"),
        ("1. e4 e5 *", "{Intro} 1. e4 e5 {[%clk 0:01:00]} *"),
        ("1. e4 {A line} 1... e5 *", "1. e4 {A line} 1... e5 2. Nf3 *"),
    ] {
        for dress in [named, |moves: &str| moves.to_owned()] {
            let mut store = holding(&dress(first));
            assert_eq!(counts(&mut store, &dress(revised)), EXTENDED, "{revised}");
            assert_eq!([first, revised].map(|it| counts(&mut store, &dress(it))), [KNOWN; 2]);
            assert_eq!(all(&store), [revised]);
        }
    }
}

#[test]
fn no_import_undoes_an_edit() {
    let file = named("1. e4 {best} (1. d4 d5 {solid}) (1. c4) 1... a6 $1 {[%csl Ga6]} 1-0");
    let mut store = holding(&file);
    let exported = export(&store, FIRST);
    edit(&mut store, FIRST, |tree| {
        tree.delete(&[0, 0, 0]).unwrap();
        tree.node_mut(&[1]).unwrap().notes.set_comment("best by test");
        let notes = &mut tree.node_mut(&[2]).unwrap().notes;
        notes.signs = vec![6];
        notes.set_shapes(BoardId::Classic.board(), &[]);
    });
    for copy in [&file, &exported] {
        assert_eq!(counts(&mut store, copy), KNOWN);
    }
    assert_eq!(all(&store), ["1. e4 {best by test} (1. c4) 1... a6 $6 1-0"]);
    assert_eq!(counts(&mut store, &file.replace("c4", "c4 e5").replace("$1", "$2")), EXTENDED);
    assert_eq!(all(&store), ["1. e4 {best by test} (1. c4 e5) 1... a6 $6 1-0"]);
}

#[test]
fn chapters_with_the_same_tags_and_moves_keep_their_own_notes() {
    let sicilian = "{Against the Sicilian} 1. e4 c5 (1... d6 2. d4) *";
    let orders = "{Move orders} 1. e4 c5 (1... g6 2. d4) *";
    let revised = "{Move orders} 1. e4 {added later} 1... c5 (1... g6 2. d4) *";
    let new = "{Gambits} 1. e4 c5 (1... d5) *";
    for dress in [named, |moves: &str| format!("{moves}\n\n")] {
        let mut store = holding(&[sicilian, orders].map(dress).concat());
        assert_eq!(counts(&mut store, &[new, revised, sicilian].map(dress).concat()), (1, 2, 1));
        assert_eq!(all(&store), [sicilian, revised, new]);
    }
    assert_eq!(counts(&mut holding(sicilian), orders), NEW);

    let many: String = (0..70).map(|number| format!("{{Lesson {number}.}} 1. e4 *\n\n")).collect();
    assert_eq!(counts(&mut holding(&many), &many), (0, 70, 0));
}

#[test]
fn a_mended_game_takes_the_place_of_the_one_that_was_cut_short() {
    let whole = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 1-0";
    for (right, slip) in [("Bb5", "Bb6"), ("Bb5", "Bc4"), ("a6 ", ""), ("a6", "a6)")] {
        for dress in [named, |moves: &str| moves.to_owned()] {
            let (broken, mended) = (dress(&whole.replace(right, slip)), dress(whole));
            let mut store = holding(&broken);
            comment(&mut store, 1, "mine");
            let id = store.document(FIRST).unwrap().id();
            assert_eq!(counts(&mut store, &mended), EXTENDED, "{broken}");
            assert_eq!([&broken, &mended].map(|it| counts(&mut store, it)), [KNOWN; 2]);
            assert_eq!(all(&store), [whole.replace("e5", "{mine} 1... e5")]);
            assert_eq!(store.document(FIRST).unwrap().id(), id);

            let mut store = holding(&mended);
            assert_eq!(counts(&mut store, &broken), KNOWN);
            assert_eq!(all(&store), [whole]);
        }
    }
    let other = "1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Bc5 5. Be3 Qf6 1-0";
    assert_eq!(counts(&mut holding(&named(&whole.replace("Bb5", "Bb6"))), &named(other)), NEW);
}

#[test]
fn an_export_of_a_played_match_comes_back_to_it() {
    let mut store = Store::in_memory().unwrap();
    create(&mut store, &random_match(BoardId::Arm5, 30, 1));
    comment(&mut store, 2, "why?");
    let exported = export(&store, FIRST);
    let without_id: Vec<_> = exported.lines().filter(|it| !it.starts_with("[SixfoldId")).collect();
    for copy in [exported.clone(), without_id.join("\n"), exported.replace("\"Ann\"", "\"Anna\"")] {
        assert_eq!(counts(&mut store, &copy), KNOWN);
    }
    assert_eq!(counts(&mut store, &exported.replace("why?", "Now I see.")), EXTENDED);
    assert_eq!(counts(&mut store, &exported), KNOWN);
    let text = movetext(&store, FIRST);
    assert!(text.contains("{Now I see.}") && !text.contains("why"), "{text}");
    assert_eq!(export(&holding(&export(&store, FIRST)), FIRST), export(&store, FIRST));
}

#[test]
fn a_match_that_went_on_is_still_one_match_in_both_libraries() {
    let (mut home, mut replay) =
        (Store::in_memory().unwrap(), random_match(BoardId::Classic, 9, 1));
    create(&mut home, &random_match(BoardId::Classic, 4, 1));
    let early = export(&home, FIRST);
    let mut away = holding(&early);
    comment(&mut away, 1, "from afar");
    replay.apply(Event::Resign(Army::GOLD)).unwrap();
    home.save(&mut home.load(FIRST).unwrap().1, &replay, 4).unwrap();

    assert_eq!(counts(&mut home, &export(&away, FIRST)), EXTENDED);
    assert_eq!(counts(&mut away, &export(&home, FIRST)), EXTENDED);
    for store in [&mut home, &mut away] {
        assert_eq!(counts(store, &early), KNOWN);
        assert_eq!(records(store, ""), ["Ann +0 =0 -1", "Bo +1 =0 -0"]);
    }
    assert_eq!(export(&away, FIRST), export(&home, FIRST));
}

#[test]
fn different_matches_stay_apart_whatever_they_share() {
    let mut store = Store::in_memory().unwrap();
    let rematches = [(); 2].map(|()| create(&mut store, &random_match(BoardId::Classic, 2, 1)));
    let file = rematches.map(|id| export(&store, id)).concat();
    assert_eq!(holding(&file).ids().unwrap().len(), 2);

    let mut store = holding(&named("1. e4 e5 2. Nf3 1-0"));
    let typed_over = export(&store, FIRST).replace("e4 e5", "d4 d5");
    assert_eq!([(); 2].map(|()| counts(&mut store, &typed_over)), [NEW, KNOWN]);
    let [first, second] = [1, 2].map(|id| store.document(MatchId(id)).unwrap().id().unwrap());
    assert_ne!(first, second);
}

#[test]
fn moves_that_were_deleted_from_an_analysis_stay_deleted() {
    let file = "[SixfoldAnalysis \"1\"] 1. e4 e5 2. Nf3 *";
    let mut store = holding(file);
    let exported = export(&store, FIRST);
    edit(&mut store, FIRST, |tree| drop(tree.delete(&[2]).unwrap()));
    assert_eq!([file, &exported].map(|it| counts(&mut store, it)), [KNOWN; 2]);
    assert_eq!(all(&store), ["1. e4 *"]);
}

#[test]
fn importing_a_deleted_game_brings_it_back_with_its_notes() {
    let mut store = holding(&named("1. e4 e5 1-0"));
    comment(&mut store, 1, "mine");
    store.delete(FIRST).unwrap();
    assert_eq!(counts(&mut store, &named("1. e4 e5 1-0")), NEW);
    store.restore(FIRST).unwrap();
    assert_eq!(all(&store), ["1. e4 {mine} 1... e5 1-0"]);

    let played = create(&mut store, &random_match(BoardId::Cross, 3, 1));
    let exported = export(&store, played);
    store.delete(played).unwrap();
    assert_eq!(counts(&mut store, &exported), NEW);
    assert_eq!(store.ids().unwrap(), [FIRST, played]);
}

#[test]
fn a_deleted_match_is_erased_after_thirty_days() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("matches.db");
    let mut store = Store::open(&path).unwrap();
    counts(&mut store, "1. e4 {secret} * 1. d4 * 1. c4 *");
    let file = rusqlite::Connection::open(&path).unwrap();
    let delete = |store: &mut Store, id: u32, hours_ago: u32| {
        store.delete(MatchId(id)).unwrap();
        let age = "UPDATE matches SET deleted = deleted - ?2 * 3600000 WHERE id = ?1";
        file.execute(age, [id, hours_ago]).unwrap();
    };
    delete(&mut store, 3, 30 * 24 - 1);
    delete(&mut store, 2, 30 * 24 + 1);
    assert_eq!(store.list_deleted(0, 9).unwrap().total, 1);
    assert!(matches!(store.restore(MatchId(2)), Err(StoreError::NotFound(_))));
    delete(&mut store, 1, 30 * 24 + 1);

    let mut store = Store::open(&path).unwrap();
    let left =
        "SELECT group_concat(id) FROM (SELECT id FROM matches UNION SELECT match_id FROM pages
                UNION SELECT match_id FROM studies UNION SELECT match_id FROM match_keys)";
    assert_eq!(file.query_row(left, [], |row| row.get::<_, String>(0)).unwrap(), "3");
    store.restore(MatchId(3)).unwrap();
}

#[test]
fn an_annotators_last_word_is_not_taken_for_a_move_that_failed() {
    let played = "1. e4 e5 2. Nf3 f6 3. Nxe5 fxe5 4. Qh5+";
    for remark in ["3. Bc4 Bc5", "4. Nc3 was quieter", "5. Qxe5+ follows"] {
        let noted = format!("{played} {{{remark}}} 1-0");
        let mut store = holding(&named(&noted));
        let bare =
            export(&store, FIRST).replace("Club", "Cup").replace(&format!("{{{remark}}}"), "");
        assert_eq!(counts(&mut store, &bare), EXTENDED);
        assert_eq!(counts(&mut store, &named(&format!("{played} g6 5. Qxe5+ Qe7 1-0"))), NEW);
        assert_eq!(all(&store)[0], noted);
    }
}

#[test]
fn a_game_with_another_result_mends_none() {
    let mut store = holding(&named("1. e4 e5 2. Nf3 Nc6 3. Bb6 1-0"));
    assert_eq!(counts(&mut store, &named("1. e4 e5 2. Nf3 Nc6 3. d4 exd4 0-1")), NEW);
    assert_eq!(records(&store, "Ann"), ["Ann +1 =0 -1"]);
}

#[test]
fn a_comment_that_loses_its_first_words_is_kept_beside_the_old_one() {
    let mut store = holding(&named("1. e4 {not the best move} 1-0"));
    assert_eq!(counts(&mut store, &named("1. e4 {not the best} 1-0")), KNOWN);
    assert_eq!(counts(&mut store, &named("1. e4 {the best move} 1-0")), EXTENDED);
    assert_eq!(all(&store), ["1. e4 {not the best move} {the best move} 1-0"]);
}

#[test]
fn a_match_from_a_position_that_one_file_holds_twice_counts_once() {
    let tags = "[FEN \"7k/3P4/7K/8/8/8/8/8 w - -\"] [SixfoldLevels \"- 3\"]";
    let file = format!("{tags} 1. d8=Q# 1-0\n\n").repeat(2);
    assert_eq!(holding(&file).ids().unwrap(), [FIRST]);
}

fn link_of(pgn: &str) -> String {
    sixfold_pgn::link::write(&holding(pgn).document(FIRST).unwrap()).unwrap()
}

#[test]
fn a_game_that_came_by_link_takes_the_notes_of_its_file() {
    let moves = "1. e4 {my favourite} 1... e5 (1... c5 2. Nf3) 2. Nf3 1-0";
    let mut store = Store::in_memory().unwrap();
    store.receive_link(&sixfold_pgn::link::read(&link_of(&named(moves))).unwrap(), false).unwrap();
    assert_eq!([(); 2].map(|()| counts(&mut store, &named(moves))), [EXTENDED, KNOWN]);
    assert_eq!(all(&store), [moves]);
}

#[test]
fn of_two_endings_that_came_by_link_only_the_trusted_one_counts() {
    let id = "[SixfoldId \"3f2b8c1e-1111-4222-8333-444455556666\"]";
    let [won, lost] = ["1. e4 e5 2. Nf3 1-0", "1. e4 e5 2. Nc3 0-1"]
        .map(|moves| sixfold_pgn::link::read(&link_of(&format!("{id} {}", named(moves)))).unwrap());
    let mut store = Store::in_memory().unwrap();
    for link in [&won, &lost] {
        store.receive_link(link, false).unwrap();
    }
    assert_eq!(records(&store, "Ann"), ["Ann +1 =0 -0"]);
    store.receive_link(&lost, true).unwrap();
    assert_eq!(records(&store, "Ann"), ["Ann +0 =0 -1"]);
}

#[test]
fn a_copy_in_pgn4_takes_nothing_from_the_match() {
    let tags = r#"[Variant "Sixfold four-player"] [SixfoldOptions "victory=first-fall teams=2"]"#;
    let mut store = holding(&format!("{tags} 1. h3 c7 {{[%sixfold resign 1]}} *"));
    let (before, game) = (export(&store, FIRST), store.document(FIRST).unwrap());
    assert_eq!(counts(&mut store, &sixfold_pgn::write_pgn4(&game).unwrap()), KNOWN);
    assert_eq!(export(&store, FIRST), before);
}

#[test]
fn a_match_on_a_tiny_board_comes_back_from_its_link() {
    let board = "grid:4x4:double=off:holes=d1,d2,a3,a4,b4";
    let tags =
        format!(r#"[Variant "Sixfold {board}"] [SixfoldPosition "{board} Ka1,Rb1/Kd4 - 1 - - 0"]"#);
    let link = link_of(&format!("{tags} 1. Rc1 Kd3 2. Rb1 Kd4 3. Ka2 Kc4 4. Ka1 *"));
    assert_eq!(sixfold_pgn::link::read(&link).unwrap().replay.plies(), 7);
}
