//! Every released format keeps opening. `tests/saves` holds a database of each, and the same
//! matches as that release exported them. Neither is ever changed.

mod common;

use std::{
    fs,
    path::{Path, PathBuf},
};

use sixfold_store::{MatchId, Query, Store};

#[test]
fn each_released_format_opens_with_its_matches_as_they_were() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for format in 1..=fs::read_dir(root.join("migrations")).unwrap().count() {
        let saved = |kind| root.join(format!("../../tests/saves/format-{format}.{kind}"));
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("copy.db"), fs::read(saved("db")).unwrap()).unwrap();
        let mut store = Store::open(&folder.path().join("copy.db")).unwrap();
        assert_eq!(store.take_recovery(), None);

        let pgn = fs::read_to_string(saved("pgn")).unwrap();
        let mut games = sixfold_pgn::read(pgn.as_bytes());
        let ids = store.ids().unwrap();
        for &id in &ids {
            // This also checks that the moves still lead to the position saved with them.
            let (found, wanted) =
                (store.document(id).unwrap(), games.next().unwrap().document.unwrap());
            assert_eq!(found.replay.record(), wanted.replay.record());
            assert_eq!(
                found.replay.game().outcome(),
                store.entry(id).unwrap().summary.result.as_ref()
            );
            assert_eq!((found.header(), &found.title), (wanted.header(), &wanted.title));
        }
        assert_eq!(ids.len(), sixfold_pgn::read(pgn.as_bytes()).count());
        assert_eq!(common::import(&mut store, &pgn), (0, ids.len() as u64));
    }
}

/// A library as format 1 held these games: with its own `listing`, and without `fallen_before_draw`.
fn first_format(folder: &Path, pgn: &str) -> PathBuf {
    let path = folder.join("old.db");
    let mut store = Store::open(&path).unwrap();
    common::import(&mut store, pgn);
    store.delete(MatchId(1)).unwrap();
    drop(store);
    let first = include_str!("../migrations/1.sql");
    let listing = &first[first.find("CREATE TABLE listing").unwrap()..];
    let downgrade = format!(
        "DROP TABLE listing; DROP TABLE studies; DROP TABLE profiles; DROP TABLE stakes;
         {listing} PRAGMA user_version = 1;
         UPDATE matches SET format = 1, summary = json_remove(summary, '$.fallen_before_draw'),
         tags = replace(tags, '2024.03.25', '25.03.2024')"
    );
    rusqlite::Connection::open(&path).unwrap().execute_batch(&downgrade).unwrap();
    path
}

const OLD_GAMES: &str = r#"1. a3 *
    [Variant "Sixfold radial-3"] [Date "2024.03.25"] [White "Søren"] [Black "Bo"] [Result "1/2-1/2"]
    {[%sixfold resign 2]} *"#;

fn assert_listed_anew(store: &Store) {
    let query = Query { search: "soren azure 2024".into(), limit: 9, ..Query::default() };
    assert_eq!(store.find(&query).unwrap(), [MatchId(2)]);
    assert_eq!(common::records(store, ""), ["Bo +0 =0 -1", "Søren +0 =1 -0"]);
    assert_eq!(store.list_deleted(0, 9).unwrap().total, 1);
}

#[test]
fn the_migration_lists_old_matches_by_the_new_rules_after_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(&first_format(folder.path(), OLD_GAMES)).unwrap();
    assert_listed_anew(&store);
    assert!(folder.path().join("old.format-1.db").exists());
    store.restore(MatchId(1)).unwrap();
    assert_eq!(common::import(&mut store, OLD_GAMES), (0, 2));
}
