use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::{Value, json};

const GAMES: &str = "[White \"Ann\"]\n[Black \"Bo\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n\
    1. e4\ne4 *\n\n[Variant \"Sixfold radial-3\"]\n[Azure \"Cy\"]\n\n1. e14 {[%sixfold resign 2]} *\n";

fn library(folder: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sixfold"));
    command.current_dir(folder).arg("library").args(arguments).output().unwrap()
}

fn lines(output: &Output) -> Vec<Value> {
    let text = str::from_utf8(&output.stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn games_are_imported_listed_and_exported() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| library(folder.path(), arguments);
    fs::write(folder.path().join("in.pgn"), GAMES).unwrap();

    let import = run(&["--db", "a.db", "import", "in.pgn"]);
    let failed = json!([{"file": "in.pgn", "game": 2, "line": 7, "message": "move 1: `e4` is not a legal move", "kept": 1}]);
    assert_eq!(
        lines(&import),
        [json!({"imported": 3, "skipped": 0, "failed": failed, "warnings": []})]
    );
    assert_eq!(import.status.code(), Some(2));

    let list = lines(&run(&["--db", "a.db", "list"]));
    assert_eq!(list[0]["result"], json!({"winners": [2], "reason": "checkmate"}));
    assert_eq!(list[0]["fen"], "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
    assert_eq!((&list[2]["board"], &list[2]["plies"]), (&json!("radial-3"), &json!(1)));
    assert_eq!((&list[2]["players"], list[2].get("fen")), (&json!(["?", "?", "Cy"]), None));

    fs::write(folder.path().join("out.pgn"), run(&["--db", "a.db", "export"]).stdout).unwrap();
    let again = run(&["--db", "a.db", "import", "out.pgn"]);
    assert_eq!(lines(&again), [json!({"imported": 0, "skipped": 3, "failed": [], "warnings": []})]);
    assert!(run(&["--db", "b.db", "import", "out.pgn"]).status.success());
    assert_eq!(lines(&run(&["--db", "b.db", "list"])), list);
}

#[test]
fn bad_input_is_named_and_good_files_are_still_read() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| library(folder.path(), &[&["--db", "a.db"], arguments].concat());
    fs::write(folder.path().join("good.pgn"), "1. e4 *").unwrap();
    fs::write(folder.path().join("games.zip"), b"PK\x03\x04").unwrap();
    fs::write(folder.path().join("empty.pgn"), "").unwrap();
    let import = run(&["import", "missing.pgn", "games.zip", "empty.pgn", "good.pgn"]);
    let report = &lines(&import)[0];
    assert_eq!((import.status.code(), &report["imported"]), (Some(2), &json!(1)));
    assert_eq!(report["failed"][0]["file"], "missing.pgn");
    assert!(
        report["failed"][1]["message"].as_str().unwrap().starts_with("the zip file is cut short")
    );
    assert_eq!(
        report["warnings"],
        json!([{"file": "empty.pgn", "game": 0, "line": 0, "message": "the file is empty"}])
    );

    let export = run(&["export", "1", "7"]);
    assert_eq!((export.status.code(), export.stdout.len()), (Some(2), 0));
    assert_eq!(str::from_utf8(&export.stderr).unwrap(), "error: the library holds no match 7\n");
}

#[test]
fn a_guessed_encoding_is_told_and_can_be_overruled() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| library(folder.path(), &[&["--db", "a.db"], arguments].concat());
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../pgn/tests/files/codepage.pgn");
    let guessed = run(&["import", file]);
    assert!(guessed.status.success());
    let told = "the text is not UTF-8, and was read as windows-1251";
    assert_eq!(lines(&guessed)[0]["warnings"][0]["message"], told);
    assert_eq!(lines(&run(&["import", "--encoding", "latin1", file]))[0]["warnings"], json!([]));

    let list = lines(&run(&["list"]));
    assert_eq!(
        (&list[0]["players"][0], &list[0]["date"]),
        (&json!("Петрова, Анна"), &json!("2024-03-05"))
    );
    assert_eq!(list[1]["players"][0], "Ïåòðîâà, Àííà");
    assert_eq!(run(&["import", "--encoding", "klingon", file]).status.code(), Some(2));
}

#[test]
fn a_deleted_match_is_listed_apart_and_can_be_restored() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| library(folder.path(), &[&["--db", "a.db"], arguments].concat());
    let ids =
        |action| lines(&run(&[action])).iter().map(|line| line["id"].clone()).collect::<Value>();
    fs::write(folder.path().join("in.pgn"), "1. e4 {mine} * 1. d4 *").unwrap();
    run(&["import", "in.pgn"]);
    let before = run(&["export"]).stdout;

    let delete = run(&["delete", "7", "1"]);
    assert_eq!(str::from_utf8(&delete.stderr).unwrap(), "error: the library holds no match 7\n");
    assert_eq!((ids("list"), ids("deleted")), (json!([2]), json!([1])));
    assert!(run(&["restore", "1"]).status.success());
    assert_eq!((run(&["export"]).stdout, ids("deleted")), (before, json!([])));
}

#[test]
fn a_match_travels_as_a_link_and_a_cut_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| library(folder.path(), arguments);
    fs::write(folder.path().join("in.pgn"), GAMES).unwrap();
    run(&["--db", "a.db", "import", "in.pgn"]);
    let links = ["1", "2", "3"].map(|id| run(&["--db", "a.db", "link", id]).stdout);
    fs::write(folder.path().join("links.txt"), links.concat()).unwrap();
    for (db, imported) in [("b.db", 3), ("b.db", 0), ("a.db", 0)] {
        let report =
            json!({"imported": imported, "skipped": 3 - imported, "failed": [], "warnings": []});
        assert_eq!(lines(&run(&["--db", db, "import", "links.txt"])), [report]);
    }
    assert_eq!(lines(&run(&["--db", "b.db", "list"])), lines(&run(&["--db", "a.db", "list"])));

    fs::write(folder.path().join("cut.txt"), &links[0][..links[0].len() - 5]).unwrap();
    let cut = run(&["--db", "b.db", "import", "cut.txt"]);
    assert_eq!(cut.status.code(), Some(2));
    assert!(lines(&cut)[0]["failed"][0]["message"].as_str().unwrap().contains("cut short"));
    assert_eq!(run(&["--db", "b.db", "link", "9"]).status.code(), Some(2));
}
