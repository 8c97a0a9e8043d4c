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
    let page = store.list(&Query { limit: 10, ..query }).unwrap();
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
        let page =
            |offset| store.find(&Query { sort, offset, limit: 3, ..Query::default() }).unwrap();
        assert_eq!([page(0), page(3), page(u32::MAX)].concat(), ids.map(MatchId), "{sort:?}");
    }
}

#[test]
fn each_named_player_has_a_record() {
    let records = |search| {
        let all = library().players(search).unwrap().into_iter();
        all.map(|p| format!("{} +{} ={} -{}", p.name, p.wins, p.draws, p.losses))
            .collect::<Vec<_>>()
    };
    assert_eq!(records(""), ["O'Kelly +1 =1 -1", "Ann +0 =1 -1", "Réti, R +1 =0 -0"]);
    assert_eq!(records("reti"), ["Réti, R +1 =0 -0"]);
}

#[test]
fn a_deletion_can_be_undone_and_its_id_is_not_used_again() {
    let mut store = library();
    let last = MatchId(4);
    store.rename(last, " The final\n").unwrap();
    let before = store.entry(last).unwrap();
    store.delete(last).unwrap();
    assert!(matches!(store.load(last), Err(StoreError::NotFound(_))));
    assert_eq!(store.create(&random_match(BoardId::Cross, 1, 1)).unwrap(), MatchId(5));
    store.restore(last).unwrap();
    assert_eq!((before.title.as_str(), &before), ("The final", &store.entry(last).unwrap()));
    assert_eq!(found(&store, Query { search: "final".into(), ..Query::default() }), [4]);
}

#[test]
fn only_games_that_were_there_before_are_skipped() {
    let mut store = library();
    store.rename(MatchId(1), "Renamed").unwrap();
    store.delete(MatchId(2)).unwrap();
    assert_eq!(import(&mut store, &GAMES.replace("e5", "e5 {A new comment}")), (1, 3));
    assert_eq!(import(&mut store, "1. a3 * 1. a3 *"), (2, 0));
    assert_eq!(import(&mut store, "1. a3 * [Round \"2\"] 1. a3 * 1. a3 a6 * 1. a3 1-0"), (3, 1));
    assert_eq!(store.latest_unfinished().unwrap(), None);

    let played = store.create(&random_match(BoardId::Arm5, 30, 1)).unwrap();
    let exported = sixfold_pgn::write(&store.document(played).unwrap());
    assert_eq!(import(&mut store, &exported), (0, 1));
}
