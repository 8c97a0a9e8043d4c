mod common;

use common::{import, random_match};
use sixfold_board::BoardId;
use sixfold_store::{MatchId, Query, ResultFilter, Sort, Store, StoreError};

const GAMES: &str = r#"
[Event "Club 100%"] [Date "2020.05.??"] [White "Réti, R"] [Black "O'Kelly"] 1. e4 e5 1-0
[Event "Open"] [Date "1999.01.02"] [White "O'Kelly"] [Black "Ann"] 1. d4 1/2-1/2
[White "Ann"] [Black "Réti, R"] 1. c4 c5 2. g3 *
[Date "2021.01.01"] [Variant "Sixfold radial-3"] [White "Ann"] [Azure "O'Kelly"] [Result "0-0-1"] *
"#;

fn library() -> Store {
    let mut store = Store::in_memory().unwrap();
    assert_eq!(import(&mut store, GAMES), (4, 0));
    store
}

fn found(store: &Store, query: Query) -> Vec<u32> {
    let page = store.list(&Query { limit: 10, vocabulary: common::english(), ..query }).unwrap();
    assert_eq!(page.total as usize, page.entries.len());
    page.entries.into_iter().map(|(id, _)| id.0).collect()
}

#[test]
fn a_search_ignores_case_and_accents_and_takes_its_text_literally() {
    let store = library();
    for (search, ids) in [
        ("", &[4, 3, 2, 1][..]),
        ("RETI", &[3, 1]),
        ("ann, o'k", &[4, 2]),
        ("%", &[1]),
        ("crimson", &[4]),
        ("Ann vs Réti", &[3]),
        ("radial", &[4]),
        ("1999", &[2]),
        ("_", &[]),
        ("' OR 1=1 --", &[]),
    ] {
        assert_eq!(
            found(&store, Query { search: search.into(), ..Query::default() }),
            ids,
            "{search}"
        );
    }
}

#[test]
fn a_search_finds_what_a_card_shows_plain_letters_and_openings() {
    let mut store = Store::in_memory().unwrap();
    let games = r#"
        [SixfoldLevels "- 4"] 1. e4 *
        [White "Sørensen"] [Black "Michał Đurić"] [ECO "B90"] [Opening "Sicilian"] [Variation "Najdorf"] 1. e4 *
        [White "O’Hara"] [Black "Weiß"] [ECOUrl "https://example.com/openings/Kings-Gambit"] 1. e4 *"#;
    import(&mut store, games);
    for (searches, id) in [
        (&["Gold", "Gold vs Crimson", "Crimson (AI 1900)"][..], 1),
        (&["sorensen", "SØREN", "michal duric", "najdorf", "b90 sicilian"], 2),
        (&["o'hara", "weiss", "kings gambit"], 3),
    ] {
        for &search in searches {
            assert_eq!(
                found(&store, Query { search: search.into(), ..Query::default() }),
                [id],
                "{search}"
            );
        }
    }
}

#[test]
fn boards_seats_and_results_are_found_and_sorted_in_the_language_that_is_asked_for() {
    let mut store = Store::in_memory().unwrap();
    let games = r#"
        [Variant "Sixfold mobius"] [Black "Pebble"] [SixfoldLevels "- 1"] *
        [White "Pebble"] [SixfoldLevels "1 -"] [Black "Zoe"] [Result "1/2-1/2"] 1. e4 1/2-1/2
        [White "Moro"] [Black "Al"] 1. d4 1-0"#;
    import(&mut store, games);
    let spanish = sixfold_store::Vocabulary {
        boards: vec![("mobius".parse().unwrap(), "Cinta de Möbius".into())],
        armies: vec!["Oro".into(), "Carmesí".into()],
        characters: vec![("pebble".parse().unwrap(), "Guijarro".into())],
        draw: "Tablas".into(),
        ..Default::default()
    };
    let find = |query| -> Vec<u32> {
        let query = Query { limit: 9, vocabulary: spanish.clone(), ..query };
        store.find(&query).unwrap().iter().map(|id| id.0).collect()
    };
    for (search, ids) in [
        ("cinta mobius", &[1][..]),
        ("guijarro", &[2, 1]),
        ("TABLAS zoe", &[2]),
        ("oro", &[3, 1]),
        ("carmesi", &[]),
        ("pebble", &[]),
        ("gold", &[]),
    ] {
        assert_eq!(find(Query { search: search.into(), ..Query::default() }), ids, "{search}");
    }
    assert_eq!(find(Query { sort: Sort::Name, ..Query::default() }), [2, 3, 1]);
    assert_eq!(find(Query { player: Some("Pebble".into()), ..Query::default() }), [2, 1]);
    let records = store.find_records("guij", spanish.clone()).unwrap();
    assert_eq!((records.len(), records[0].character.as_deref()), (1, Some("pebble")));
}

#[test]
fn names_sort_as_they_are_shown() {
    let mut store = Store::in_memory().unwrap();
    let long = "Nepomniachtchi-Vachier-Lagrave, Maximilian";
    let games = format!(
        r#"[White "Zed"] [SixfoldTitle "Échec"] * [Event "Aaa"] * [Black "Ann"] * [White "Łukasz"] *
        [White "{long}"] [Black "Bo"] * [White "{long}"] [Black "Al"] * [White "dora"] *"#
    );
    import(&mut store, &games);
    assert_eq!(
        found(&store, Query { sort: Sort::Name, ..Query::default() }),
        [7, 1, 3, 2, 4, 6, 5]
    );
}

#[test]
fn filters_sorts_and_pages_agree() {
    let store = library();
    for (result, ids) in [
        (ResultFilter::Unfinished, &[3][..]),
        (ResultFilter::Finished, &[4, 2, 1]),
        (ResultFilter::Drawn, &[2]),
        (ResultFilter::Won, &[4, 1]),
        (ResultFilter::GoldWon, &[1]),
        (ResultFilter::CrimsonWon, &[]),
    ] {
        assert_eq!(found(&store, Query { result: Some(result), ..Query::default() }), ids);
    }
    assert_eq!(found(&store, Query { board: Some(BoardId::Radial3), ..Query::default() }), [4]);
    for (sort, ids) in [
        (Sort::Newest, [4, 1, 2, 3]),
        (Sort::Oldest, [2, 1, 4, 3]),
        (Sort::Longest, [3, 1, 2, 4]),
        (Sort::Shortest, [4, 2, 1, 3]),
        (Sort::Name, [4, 3, 2, 1]),
    ] {
        let query = Query { sort, limit: 3, vocabulary: common::english(), ..Query::default() };
        let page = |offset| store.find(&Query { offset, ..query.clone() }).unwrap();
        assert_eq!([page(0), page(3), page(u32::MAX)].concat(), ids.map(MatchId), "{sort:?}");
    }
}

#[test]
fn each_named_player_has_a_record() {
    let records = |search| common::records(&library(), search);
    assert_eq!(records(""), ["O'Kelly +1 =1 -1", "Ann +0 =1 -1", "Réti, R +1 =0 -0"]);
    assert_eq!(records("reti"), ["Réti, R +1 =0 -0"]);
}

#[test]
fn a_record_knows_falls_tryouts_and_letter_cases() {
    let mut store = Store::in_memory().unwrap();
    let games = r#"
        [Variant "Sixfold radial-3"] [White "Ann"] [Black "Bo"] [Azure "Cy"] [Result "1/2-1/2"]
        {[%sixfold resign 2]} *
        [Variant "Sixfold radial-4"] [SixfoldOptions "teams=2"] [White "Di"] [Result "1/2-1/2"]
        {[%sixfold resign 1]} *
        [White "ANN"] [Black "Joanna"] 1-0
        [White "Ann"] [Black "Bo"] [SixfoldTryout "1"] 0-1
        [White "Anne"] [Black "Bø"] 1-0
        [Variant "Sixfold radial-3"] [White "Ed"] [Azure "Ed"] [Result "0-0-1"] *"#;
    import(&mut store, games);
    let expected = [
        "Ann +1 =1 -0",
        "Anne +1 =0 -0",
        "Bo +0 =0 -1",
        "Bø +0 =0 -1",
        "Cy +0 =1 -0",
        "Di +0 =1 -0",
        "Ed +1 =0 -0",
        "Joanna +0 =0 -1",
    ];
    assert_eq!(common::records(&store, ""), expected);
    assert_eq!(found(&store, Query { player: Some("ann".into()), ..Query::default() }), [4, 3, 1]);
}

#[test]
fn a_deletion_can_be_undone_and_its_id_is_not_used_again() {
    let mut store = library();
    let last = MatchId(4);
    store.rename(last, " The final\n").unwrap();
    let before = store.entry(last).unwrap();
    store.delete(last).unwrap();
    assert!(matches!(store.load(last), Err(StoreError::NotFound(_))));
    assert_eq!(common::create(&mut store, &random_match(BoardId::Cross, 1, 1)), MatchId(5));
    let deleted = store.list_deleted(0, 10).unwrap();
    let (id, entry) = &deleted.entries[0];
    assert_eq!((deleted.total, *id, &entry.as_ref().unwrap().title), (1, last, &before.title));
    store.restore(last).unwrap();
    assert_eq!(store.list_deleted(0, 10).unwrap().total, 0);
    assert!(matches!(store.restore(MatchId(99)), Err(StoreError::NotFound(_))));
    assert_eq!((before.title.as_str(), &before), ("The final", &store.entry(last).unwrap()));
    assert_eq!(found(&store, Query { search: "final".into(), ..Query::default() }), [4]);
}

#[test]
fn withdrawing_a_file_erases_its_games_and_no_other() {
    let mut store = library();
    let (_, added) = common::import_file(&mut store, &format!("1. a3 * {GAMES} 1. b3 *"));
    import(&mut store, "1. h3 *");
    store.withdraw(&added).unwrap();
    assert_eq!(store.ids().unwrap(), [1, 2, 3, 4, 7].map(MatchId));
    assert_eq!(store.list_deleted(0, 10).unwrap().total, 0);
}

#[path = "library/players.rs"]
mod players;
#[path = "library/two_libraries.rs"]
mod two_libraries;
