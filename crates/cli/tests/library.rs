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
    let failed = json!([{"file": "in.pgn", "game": 2, "line": 7, "message": "move 1: `e4` is not a legal move"}]);
    assert_eq!(lines(&import), [json!({"imported": 2, "skipped": 0, "failed": failed})]);
    assert_eq!(import.status.code(), Some(2));

    let list = lines(&run(&["--db", "a.db", "list"]));
    assert_eq!(list[0]["result"], json!({"winners": [2], "reason": "checkmate"}));
    assert_eq!(list[0]["fen"], "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
    assert_eq!((&list[1]["board"], &list[1]["plies"]), (&json!("radial-3"), &json!(1)));
    assert_eq!((&list[1]["players"], list[1].get("fen")), (&json!(["?", "?", "Cy"]), None));

    fs::write(folder.path().join("out.pgn"), run(&["--db", "a.db", "export"]).stdout).unwrap();
    let again = run(&["--db", "a.db", "import", "out.pgn"]);
    assert_eq!(lines(&again), [json!({"imported": 0, "skipped": 2, "failed": []})]);
    assert!(run(&["--db", "b.db", "import", "out.pgn"]).status.success());
    assert_eq!(lines(&run(&["--db", "b.db", "list"])), list);
}

#[test]
fn bad_input_is_named_and_good_files_are_still_read() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| library(folder.path(), &[&["--db", "a.db"], arguments].concat());
    fs::write(folder.path().join("good.pgn"), "1. e4 *").unwrap();
    fs::write(folder.path().join("games.zip"), b"PK\x03\x04").unwrap();
    let import = run(&["import", "missing.pgn", "games.zip", "good.pgn"]);
    let report = &lines(&import)[0];
    assert_eq!((import.status.code(), &report["imported"]), (Some(2), &json!(1)));
    assert_eq!(report["failed"][0]["file"], "missing.pgn");
    assert_eq!(report["failed"][1]["message"], "the file is a zip archive; unpack it first");

    let export = run(&["export", "1", "7"]);
    assert_eq!((export.status.code(), export.stdout.len()), (Some(2), 0));
    assert_eq!(str::from_utf8(&export.stderr).unwrap(), "error: the library holds no match 7\n");
}
