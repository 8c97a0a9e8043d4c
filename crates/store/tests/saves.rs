//! Every released format keeps opening. `tests/saves` holds a database of each, and the same
//! matches as that release exported them. Neither is ever changed.

mod common;

use std::{
    fs,
    path::{Path, PathBuf},
};

use sixfold_pgn::MATCH_ID;
use sixfold_store::{MatchId, PlayerSettings, Query, Store};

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
            let (mut found, mut wanted) =
                (store.document(id).unwrap(), games.next().unwrap().document.unwrap());
            wanted.lay_notes();
            assert_eq!(found.notes, wanted.notes);
            assert!(found.id().is_some());
            // The first formats had no ids.
            found.tags.retain(|(name, _)| name != MATCH_ID || wanted.id().is_some());
            if wanted.id().is_none() {
                found.replay.relabel(|seat| _ = seat.id.take_if(|_| seat.level.is_none()));
            }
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
         DROP TABLE match_keys;
         DROP TABLE other_ids;
         {listing} PRAGMA user_version = 1;
         UPDATE matches SET format = 1, summary = json_remove(summary, '$.fallen_before_draw'),
         tags = replace(tags, '2024.03.25', '25.03.2024')"
    );
    rusqlite::Connection::open(&path).unwrap().execute_batch(&downgrade).unwrap();
    path
}

#[test]
fn the_notes_of_format_2_open_whole_wherever_they_were_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db");
    fs::write(&path, include_bytes!("../../../tests/saves/format-2.db")).unwrap();
    let old = rusqlite::Connection::open(&path).unwrap();
    let (among_moves, beside) = (
        r#"{"comment":"Intro"}|e2e4 5000|{"annotation":"$1"}|{"annotation":"(1. d4 {a} 1... d5 (1... f5 $6))"}|e7e5|"#,
        r#"e2e4|{"comment":"[%csl Ge4] mine"}|c7c5|{"comment":"undone"}|"#,
    );
    let replay = sixfold_pgn::read(b"1. e4 e5").next().unwrap().document.unwrap().replay;
    let mut store = Store::in_memory().unwrap();
    let model = common::create(&mut store, &replay);
    let summary = serde_json::to_string(&store.entry(model).unwrap().summary).unwrap();
    let start = serde_json::to_string(&replay.record().start).unwrap();
    for (id, is_imported, events) in [(101, true, among_moves), (102, false, "e2e4|e7e5|")] {
        let row = "INSERT INTO matches VALUES (?1, 2, 1, 0, ?2, ?3, 0, NULL, '', ?4, '[]', ?5)";
        let count = events.matches('|').count() as u32;
        old.execute(row, (id, count, is_imported, &start, &summary)).unwrap();
        old.execute("INSERT INTO pages VALUES (?1, 0, ?2)", (id, events.replace('|', "\n")))
            .unwrap();
    }
    old.execute("INSERT INTO studies VALUES (102, ?1, '[]')", [beside.replace('|', "\n")]).unwrap();
    drop(old);

    let store = Store::open(&path).unwrap();
    let [imported, played] = [101, 102].map(|id| common::movetext(&store, MatchId(id)));
    assert_eq!(
        imported,
        "{Intro} 1. e4 $1 {[%clk 0:00:05]} (1. d4 {a} 1... d5 (1... f5 $6)) 1... e5 *"
    );
    assert_eq!(played, "1. e4 {[%csl Ge4] mine} 1... e5 (1... c5 {undone}) *");
    assert_eq!(store.review(MatchId(102)).unwrap(), Some("[]".into()));
    let ids = [101, 102].map(|id| store.document(MatchId(id)).unwrap().id().unwrap());
    assert_ne!(ids[0], ids[1]);
}

const OLD_GAMES: &str = r#"1. a3 *
    [Variant "Sixfold radial-3"] [Date "2024.03.25"] [White "Søren"] [Black "Bo"] [Result "1/2-1/2"]
    {[%sixfold resign 2]} *"#;

fn assert_listed_anew(store: &Store) {
    let query = Query {
        search: "soren azure 2024".into(),
        limit: 9,
        vocabulary: common::english(),
        ..Query::default()
    };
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

/// Ana lost to Pebble and beat Hopscotch and Ben, and a player without a name beat Pebble.
const PLAYERS_OF_FORMAT_2: &[u8] = include_bytes!("../../../tests/saves/format-2-players.db");
const THEIR_EXPORT: &str = include_str!("../../../tests/saves/format-2-players.pgn");

#[test]
fn the_players_of_format_2_keep_their_ratings_ladders_and_records() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.db"), PLAYERS_OF_FORMAT_2).unwrap();
    let mut store = Store::open(&folder.path().join("old.db")).unwrap();
    let players = store.players().unwrap();
    for (player, line) in players.iter().zip(THEIR_EXPORT.lines()) {
        let old: serde_json::Value = serde_json::from_str(line.split_once(' ').unwrap().1).unwrap();
        let (standing, old) = (&player.profile.standings["classic"], &old["standings"]["classic"]);
        assert_eq!(serde_json::to_value(standing.rating).unwrap(), old["rating"]);
        assert_eq!(standing.beaten.len(), old["climbed"]);
    }
    assert!(players.iter().map(|it| it.name()).eq(["", "Ana", "Ben"]));

    for (player, name) in players.iter().zip(["Kit", "Anna"]) {
        store.save_player(Some(&player.id), PlayerSettings::named(name)).unwrap();
    }
    let records =
        ["Anna +2 =0 -1", "Pebble +1 =0 -1", "Ben +0 =0 -1", "Hopscotch +0 =0 -1", "Kit +1 =0 -0"];
    assert_eq!(common::records(&store, ""), records);
    assert_eq!(common::import(&mut store, THEIR_EXPORT), (0, 4));
    assert_eq!(common::records(&store, ""), records);
}

#[test]
fn namesakes_in_two_libraries_of_format_2_stay_two_people() {
    let folder = tempfile::tempdir().unwrap();
    let [mut ours, theirs] = ["ours.db", "theirs.db"].map(|name| {
        fs::write(folder.path().join(name), PLAYERS_OF_FORMAT_2).unwrap();
        Store::open(&folder.path().join(name)).unwrap()
    });
    common::import(&mut ours, &theirs.profile_lines().unwrap());
    assert!(ours.players().unwrap().iter().any(|player| player.name() == "Ana 2"));
}
