//! `bestmove`, `uci` and the measuring commands, run as a user runs them.

mod peers;

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

const SIXFOLD: &str = env!("CARGO_BIN_EXE_sixfold");
const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

/// Runs `words` and then `more`, whose items may hold spaces. The error is a refusal's message.
fn sixfold(words: &str, more: &[&str]) -> Result<String, String> {
    let output = Command::new(SIXFOLD).args(words.split(' ')).args(more).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(2) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{words}: {output:?}"),
    }
}

fn uci(script: &str) -> String {
    let mut command = Command::new(SIXFOLD);
    let mut child =
        command.arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

/// The matches, wins, draws and losses in the arena's last row.
fn counts(table: &str) -> Vec<u32> {
    let row = table.lines().last().unwrap().split_whitespace();
    row.skip(1).take(4).map(|count| count.parse().unwrap()).collect()
}

#[test]
fn bestmove_keeps_to_its_nodes_and_repeats_itself() {
    let answer = || {
        let text = sixfold("bestmove --board arm-5 --nodes 3000 --seed 7", &[]).unwrap();
        serde_json::from_str::<Value>(&text).unwrap()
    };
    let (first, second) = (answer(), answer());
    assert_eq!((&first["move"], &first["depth"]), (&second["move"], &second["depth"]));
    assert!(first["nodes"] == 3000 && first["ms"].is_u64());
    sixfold("inspect --board arm-5 --moves", &[first["move"].as_str().unwrap()]).unwrap();
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (words, cause) in [
        ("bestmove --board classic --level 9", "from 1 to 8"),
        ("bestmove --board classic --rating 199", "from 200 to 2800"),
        ("bestmove --board classic --rating 900 --level 2", "cannot be used with"),
        ("arena --player rating=2801", "from 200 to 2800"),
        ("bestmove --board classic --nodes 0", "--nodes"),
        ("bestmove --board classic --threads 999", "--threads"),
        ("bestmove --board classic --nodes 5 --movetime 5", "cannot be used with"),
        ("bestmove --board classic --moves resign:1", "has ended"),
        ("analyse --board classic --lines 0", "--lines"),
        ("analyse --board classic --nodes 5 --movetime 5", "cannot be used with"),
        ("arena --player greedy --boards pocket --shuffle", "shuffled"),
        ("arena --player depth=3", "no setting `depth`"),
        ("arena --player greedy --boards radial-7", "unknown board"),
        ("arena --player greedy --boards radial-3 --teams 2", "teams"),
        ("arena --player style.flair=3", "no setting `style.flair`"),
        ("arena --player style.advance=999", "from -200 to 200"),
        ("arena --player build=no-such-build", "cannot start"),
        ("arena --player uci=no-such-engine,nodes=1", "cannot start"),
        ("solve no-such-file.epd", "cannot read"),
    ] {
        let message = sixfold(words, &[]).unwrap_err();
        assert!(message.contains(cause), "{words}: {message}");
    }
}

#[test]
fn uci_finds_a_mate_and_survives_bad_commands() {
    let answers = uci(&format!(
        "uci\r\nnonsense\nposition startpos moves e2e5\ngo depth 1\n\
         position fen {MATE_IN_ONE} 0 1\ngo wtime 60000 btime 60000\nisready\n"
    ));
    for expected in [
        "uciok",
        "unknown command",
        "move `e2e5`",
        "bestmove 0000",
        "mate 1 ",
        "bestmove a1a8",
        "readyok",
    ] {
        assert!(answers.contains(expected), "{expected}: {answers}");
    }
}

#[test]
fn uci_plays_the_donut_and_stops_when_told() {
    let answers = uci(
        "setoption name UCI_Variant value donut\nposition fen 4k3/7p/8/6q1/8/B7/7P/4K3 w - - 0 1\n\
         go depth 3\nposition startpos\ngo infinite\nstop\nquit\n",
    );
    let moves: Vec<_> = answers.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect();
    assert!(matches!(moves[..], ["a3g5", second] if second != "0000"), "{answers}");
}

/// The words of the last `info` line, and the move.
fn verdict(script: &str) -> (String, String) {
    let answers = uci(script);
    let last = |start| answers.lines().rev().find_map(|line| line.strip_prefix(start));
    (last("info ").unwrap().into(), last("bestmove ").unwrap().into())
}

#[test]
fn uci_answers_what_interfaces_send() {
    for (script, info, moves) in [
        ("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 5", "depth 0 score mate 0", "0000"),
        ("position fen 7k/8/6Q1/8/8/8/8/K7 b - - 0 1\ngo infinite", "depth 0 score cp 0", "0000"),
        ("position fen 6k1/5ppp/8/8/8/8/PP6/K3R3 w KQkq e6 0 1\ngo depth 4", "mate 1 ", "e1e8"),
        ("position fen 6k1/5ppp/8/8/8/8/PP6/K3R3 w\ngo wtime 1 winc 2000", "mate 1 ", "e1e8"),
        ("go depth 60\nposition fen 6k1/5ppp/8/8/8/8/PP6/K3R3 w\ngo\nstop", "mate 1 ", "e1e8"),
        ("go searchmoves a2a3 e2e5 h2h3 depth 5", "depth 5 ", "a2a3 h2h3"),
        (
            "well position now startpos moves e2e4 0000\nplease go fast depth 2 searchmoves e4e5",
            "depth 2 ",
            "e4e5",
        ),
        (
            "setoption name Move Overhead value 5000\ngo wtime 4000 movestogo 1 searchmoves a2a3 a2a4",
            "depth 1 ",
            "a2a3 a2a4",
        ),
        (
            "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 800\ngo depth 9 searchmoves a2a3",
            "depth 1 ",
            "a2a3",
        ),
    ] {
        let (told, best) = verdict(script);
        assert!(told.contains(info) && moves.contains(&best), "{script}: {told}, {best}");
    }
}

#[test]
fn uci_castles_as_chess960_does_when_told() {
    let position = "position fen 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";
    let castles =
        |options, text| verdict(&format!("{options}{position}\ngo depth 2 searchmoves {text}")).1;
    assert_eq!(castles("", "e1g1"), "e1g1");
    assert_eq!(castles("setoption name UCI_Chess960 value true\n", "e1h1"), "e1h1");
}

#[test]
fn uci_announces_no_mate_that_the_fifty_move_rule_forbids() {
    let told = |quiet| {
        verdict(&format!("position fen 8/8/8/4k3/8/8/8/R3K3 w - - {quiet} 100\ngo nodes 100000")).0
    };
    assert!(told(0).contains("mate 14 "), "{}", told(0));
    assert!(told(90).contains("score cp"), "{}", told(90));
}

#[test]
fn uci_goes_on_after_a_hash_that_is_out_of_range() {
    assert_ne!(verdict("setoption name Hash value 99999999\ngo depth 2").1, "0000");
}

#[test]
fn uci_castles_on_a_designed_board_in_the_form_that_it_reads() {
    let script = "setoption name UCI_Chess960 value true\n\
                  position fen grid:8x8 Ra1,Ke1/Ke8 - 1 a1 - 0\ngo depth 1 searchmoves e1c1";
    assert_eq!(verdict(script).1, "e1c1");
}

#[test]
fn the_arenas_flags_change_only_their_own_rules_of_a_design() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("matches.jsonl");
    let flags =
        "arena --player greedy --against greedy --boards clover --conquest on --matches 1 --record";
    sixfold(flags, &[path.to_str().unwrap()]).unwrap();
    let record = std::fs::read_to_string(path).unwrap();
    assert!(record.contains(r#""conquest":true"#) && record.contains(r#""victory":"points""#));
}

#[test]
fn every_printed_design_can_be_drawn_and_played() {
    let designs = sixfold("designs", &[]).unwrap();
    assert_eq!(designs.lines().count(), 12);
    for design in designs.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let position = [design["position"].as_str().unwrap()];
        assert!(sixfold("diagram --position", &position).unwrap().contains("<svg"));
        assert!(sixfold("bestmove --rating 600 --position", &position).unwrap().contains("move"));
    }
}

#[test]
fn uci_gives_whole_lines() {
    let (told, best) = verdict("position fen 7k/8/8/8/8/8/R7/1R2K3 w - - 0 1\ngo depth 6");
    let line = told.split_once(" pv ").unwrap().1;
    assert!(told.contains("mate 2 ") && line.starts_with(&best) && line.split(' ').count() == 3);
    let answers = uci("setoption name MultiPV value 3\ngo depth 4");
    assert!((1..=3).all(|rank| answers.contains(&format!("depth 4 multipv {rank} score cp"))));
}

#[test]
fn uci_hears_stop_and_quit_behind_commands_that_wait() {
    for end in ["stop", "quit"] {
        let answers = uci(&format!("go depth 60\nucinewgame\ngo depth 60\nisready\n{end}\n"));
        assert_eq!(answers.matches("bestmove").count(), 2, "{answers}");
        assert!(answers.find("readyok").unwrap() < answers.find("bestmove").unwrap());
    }
}

fn analyse(words: &str, more: &[&str]) -> Value {
    serde_json::from_str(&sixfold(&format!("analyse --nodes 5000 {words}"), more).unwrap()).unwrap()
}

#[test]
fn analyse_gives_lines_with_mates_and_passes() {
    let mate = analyse("--lines 2 --position", &[MATE_IN_ONE]);
    assert_eq!(
        (&mate["lines"][0]["moves"], &mate["lines"][0]["mate"]),
        (&json!(["a1a8"]), &json!(1))
    );
    assert!(mate["lines"][1]["mate"].is_null() && mate["opening"].is_null());
    let crowd = analyse("--board arm-6", &[]);
    assert!(crowd["lines"][0]["moves"].as_array().unwrap().contains(&json!("--")), "{crowd}");
    assert_eq!(analyse("--board donut --moves resign:1", &[])["lines"], json!([]));
}

#[test]
fn analyse_names_the_latest_opening_on_the_way_by_any_order_of_moves() {
    let opening = |moves| analyse("--board classic --moves", &[moves])["opening"].clone();
    let nimzo = json!({ "eco": "E20", "name": "Nimzo-Indian Defense" });
    assert_eq!(opening("d2d4 g8f6 c2c4 e7e6 b1c3 f8b4"), nimzo);
    assert_eq!(opening("c2c4 e7e6 b1c3 f8b4 d2d4 g8f6"), nimzo);
    assert_eq!(opening("c2c4 e7e6 b1c3 f8b4 d2d4 g8f6 h2h4 h7h5"), nimzo);
    assert!(opening("").is_null());
    assert!(analyse("--board donut --moves e2e4", &[])["opening"].is_null());
}

#[test]
fn the_arena_seats_every_kind_of_player() {
    // Over UCI the seed is random, and only a search of one node makes no use of it.
    let peer = format!("uci={SIXFOLD},arg=uci,nodes=1");
    for weak in ["greedy", "maxn,nodes=50", "paranoid,nodes=20"] {
        let words =
            format!("arena --board radial-3 --matches 3 --player nodes=1000 --against {weak}");
        let counts = counts(&sixfold(&words, &[]).unwrap());
        assert!(counts[0] == 3 && counts[1] >= 2, "{weak}: {counts:?}");
    }
    let table = sixfold("arena --matches 2 --player nodes=2000 --against", &[&peer]);
    assert_eq!(counts(&table.unwrap()), [2, 2, 0, 0]);
}

#[test]
fn another_build_plays_the_same_race_and_the_record_replays_to_its_result() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let race = "arena --board radial-3 --matches 1 --victory points --target 9 --points 0,2,0";
    let table = |against: &str| {
        let more = ["--against", against, "--record", file.path().to_str().unwrap()];
        sixfold(&format!("{race} --player level=2"), &more).unwrap()
    };
    let ours = table("level=2");
    assert!(ours.contains("first piece") && ours.contains("wins by seat"), "{ours}");
    assert_eq!(table(&format!("build={SIXFOLD},level=2")), ours);

    let record = fs::read_to_string(&file).unwrap();
    let record: Value = serde_json::from_str(record.lines().next().unwrap()).unwrap();
    assert_eq!(record["rules"]["points"], "0,2,0");
    let text = |field: &str| record[field].as_str().unwrap();
    let flags = "inspect --victory points --target 9 --points 0,2,0 --position";
    let seen = sixfold(flags, &[text("start"), "--moves", text("moves")]).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&seen).unwrap()["result"], record["result"]);
    assert_eq!(record["result"]["reason"], "points");
}

#[test]
fn recorded_matches_give_weights_that_the_arena_can_play() {
    let folder = tempfile::tempdir().unwrap();
    let [matches, weights] =
        ["matches", "weights"].map(|name| folder.path().join(name).display().to_string());
    sixfold("arena --matches 4 --player nodes=200 --random-rounds 3 --record", &[&matches])
        .unwrap();
    assert!(sixfold("calibrate", &[&matches]).unwrap().contains("classic"));
    assert!(sixfold("tune", &[&matches, "--out", &weights]).unwrap().contains("4 matches"));
    let tuned = format!("nodes=1000,weights={weights}");
    let table = sixfold("arena --matches 2 --against greedy --player", &[&tuned]).unwrap();
    assert_eq!(counts(&table), [2, 2, 0, 0]);
}

#[test]
fn self_play_resumes_where_it_was_cut_off_and_gives_a_network_that_plays() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, cut, out] =
        ["whole", "cut", "out"].map(|name| folder.path().join(name).display().to_string());
    let play = |file: &str| sixfold("selfplay --board donut --nodes 60 --matches 50", &[file]);
    play(&whole).unwrap();
    let text = fs::read_to_string(&whole).unwrap();
    fs::write(&cut, &text[..text.len() * 19 / 20]).unwrap();
    play(&cut).unwrap();
    assert!(fs::read_to_string(&cut).unwrap() == text);

    let train = |words: &str| sixfold(words, &[&whole, "--out", &out]);
    assert!(train("train --board cross").unwrap_err().contains("`donut` cannot teach `cross`"));
    train("train --board donut --epochs 1").unwrap();
    let player = format!("nodes=1000,weights={out}");
    let table = sixfold("arena --board donut --matches 2 --against greedy --player", &[&player]);
    assert_eq!(counts(&table.unwrap()), [2, 2, 0, 0]);

    fs::write(&cut, "my notes").unwrap();
    assert!(play(&cut).unwrap_err().contains("something other than matches"));
    assert_eq!(fs::read_to_string(&cut).unwrap(), "my notes");
}

#[test]
fn solve_counts_only_the_right_moves() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(
        &file,
        format!("\u{feff}{MATE_IN_ONE} bm Ra8#;\r\n\r\n{MATE_IN_ONE} id \"x\"; bm Ra2;"),
    )
    .unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(sixfold("solve --player nodes=500", &[path]).unwrap(), "solved 1 of 2\n");
}

#[test]
fn solve_reads_epd_as_it_is_published_and_reports_odd_lines() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let lines = [
        format!("{MATE_IN_ONE} 0 1 bm Ra8#; id \"six fields\";"),
        format!("{MATE_IN_ONE}; c0 \"not; bm Ra2\"; bm Ra7, Ra8!"),
        format!("{MATE_IN_ONE} am Ra2;"),
        format!("{MATE_IN_ONE} am Ra8;"),
        "6k1/5ppp/8/8/8/8/8/R3K3 w KQkq - bm a1a8;".into(),
        "# a remark".into(),
        format!("{MATE_IN_ONE} bm Qh5;"),
        format!("{MATE_IN_ONE} id \"no move\";"),
    ];
    fs::write(&file, lines.join("\n")).unwrap();
    let mut solve = Command::new(SIXFOLD);
    let output = solve.args(["solve", "--player", "nodes=500"]).arg(file.path()).output().unwrap();
    assert!(output.status.success() && output.stdout == b"solved 4 of 5\n", "{output:?}");
    let notes = String::from_utf8(output.stderr).unwrap();
    for note in
        ["4: Ra8#, which is to be avoided", "6 is left out", "7 is left out: `bm`", "8 is left out"]
    {
        assert!(notes.contains(note), "{note}: {notes}");
    }
}

#[test]
fn a_rating_and_the_listed_characters_play_in_the_arena() {
    let listed = sixfold("characters", &[]).unwrap();
    let cast: Vec<Value> = listed.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(cast[0], serde_json::json!({ "id": "dewdrop", "name": "Dewdrop", "rating": 200 }));
    let table = |player: &str| {
        sixfold("arena --matches 2 --against character=dewdrop --player", &[player]).unwrap()
    };
    assert_eq!(counts(&table("rating=1500")), [2, 2, 0, 0]);
    assert_eq!(table(&format!("build={SIXFOLD},rating=1500")), table("rating=1500"));
}

#[test]
fn a_characters_habit_shows_in_the_arena() {
    let table =
        sixfold("arena --habits --matches 20 --player character=hopscotch --against level=2", &[]);
    let row = table
        .unwrap()
        .lines()
        .find_map(|row| row.strip_prefix("knight moves, %").map(String::from));
    let figures: Vec<f64> =
        row.unwrap().split_whitespace().filter_map(|it| it.parse().ok()).collect();
    assert!(figures[0] - figures[1] > figures[2] + figures[3], "{figures:?}");
    assert!(
        sixfold("arena --player character=nobody", &[]).unwrap_err().contains("pebble, hopscotch")
    );
}

#[test]
fn a_printed_puzzle_is_played_by_inspect() {
    let lines = sixfold("puzzles --board cross", &[]).unwrap();
    let mut puzzles = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mate = puzzles.find(|it| it["goal"] == "mate" && it["moves"] == 2).unwrap();
    let moves: Vec<String> = serde_json::from_value(mate["solution"].clone()).unwrap();
    let flags = [mate["position"].as_str().unwrap(), "--moves", &moves.join(" ")];
    let end: Value = serde_json::from_str(&sixfold("inspect --position", &flags).unwrap()).unwrap();
    assert_eq!(
        (&end["falls"][0]["reason"], &mate["rules"]["conquest"]),
        (&json!("checkmate"), &json!(true))
    );
}

#[test]
fn the_bench_signature_is_pinned() {
    let table = sixfold("bench --nodes 10", &[]).unwrap();
    assert_eq!(table.lines().last(), Some("signature 24806"));
}

#[test]
#[ignore = "plays 120 whole matches"]
fn matches_on_all_boards_and_options_end_by_the_rules() {
    let table =
        sixfold("arena --boards all --random-options --matches 10 --player nodes=2000", &[])
            .unwrap();
    assert_eq!(counts(&table)[0], 120);
}

#[test]
#[ignore = "needs the public test positions"]
fn public_tactics_reach_their_aims() {
    // The budgets stand for 100 and 200 ms.
    let folder = std::env::var("SIXFOLD_PUBLIC").expect("SIXFOLD_PUBLIC names the public data");
    for (file, nodes, least) in [("mates-from-games", 300_000, 146), ("wac", 150_000, 275)] {
        let words = format!("solve --player nodes={nodes}");
        let answer = sixfold(&words, &[&format!("{folder}/tactics/{file}.epd")]).unwrap();
        assert!(
            answer.split(' ').nth(1).unwrap().parse::<u32>().unwrap() >= least,
            "{file}: {answer}"
        );
    }
}
