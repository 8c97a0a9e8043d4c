//! `inspect`, `perft` and `diagram`, run as a user runs them.

use std::process::{Command, Output};

use serde_json::{Value, json};
use sixfold_board::BoardId;

const ROOKS: &str = "r3k3/8/8/8/8/8/7P/R3K3 w - - 0 1";

fn run(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_sixfold")).args(args).output().unwrap()
}

fn printed(args: &[&str]) -> String {
    let output = run(args);
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn inspect(args: &[&str]) -> Value {
    serde_json::from_str(&printed(&[&["inspect"], args].concat())).unwrap()
}

#[test]
fn inspect_describes_a_classic_position() {
    let report = inspect(&["--position", "7k/8/8/8/8/8/P7/K7 b - - 3 9", "--moves", "h8g8"]);
    assert_eq!(report["position"], "classic Ka1,Pa2/Kg8 - 1 - - 4");
    assert_eq!(report["fen"], "6k1/8/8/8/8/8/P7/K7 w - - 4 10");
    assert_eq!(report["legal"], json!(["a1b1", "a1b2", "a2a3", "a2a4"]));
    assert_eq!((&report["falls"], &report["claims"]), (&json!([]), &json!([])));
    assert_eq!(report.get("result"), Some(&Value::Null));
}

#[test]
fn inspect_lists_falls_and_has_no_fen_off_classic() {
    let report = inspect(&["--board", "cross", "--teams", "2", "--moves", "resign:2 time:4"]);
    let fall = |army, reason| json!({"army": army, "reason": reason, "by": null});
    assert_eq!(report["falls"], json!([fall(2, "resignation"), fall(4, "time")]));
    assert_eq!(report["result"], json!({"winners": [1, 3], "reason": "time"}));
    assert_eq!((&report["legal"], report.get("fen")), (&json!([]), None));
}

#[test]
fn inspect_counts_points_and_calls_a_match() {
    let flags = ["--board", "radial-3", "--sides", "ABB", "--points", "4,3,2", "--moves", "call"];
    let report = inspect(&flags);
    assert_eq!(report["points"], json!([4, 3, 2]));
    assert_eq!(report["result"], json!({"winners": [2, 3], "reason": "called"}));
}

#[test]
fn options_of_points_that_do_not_fit_are_refused_with_their_cause() {
    for (flags, cause) in [
        ("radial-3 --target 4", "from 5 to 200"),
        ("radial-3 --target 201", "from 5 to 200"),
        ("radial-3 --points 0,101,0", "from 0 to 100"),
        ("radial-3 --points -1,0,0", "from 0 to 100"),
        ("radial-3 --points 1,2", "each of the 3 armies"),
        ("radial-3 --sides AB", "each of the 3 armies"),
        ("radial-3 --sides ABG", "from A to F"),
        ("radial-3 --sides BBB", "two different letters"),
        ("radial-4 --sides AABB --teams 2", "in place of `teams`"),
        ("radial-3 --victory points --sides ABB --points 0,15,15", "Crimson's team"),
        ("classic --sides AB", "three or more"),
        ("classic --spoils officers", "three or more"),
        ("classic --moves call", "three or more"),
    ] {
        let words: Vec<_> = ["inspect", "--board"].into_iter().chain(flags.split(' ')).collect();
        let output = run(&words);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn estimates_total_100_in_seat_order_and_are_null_when_drawn() {
    let estimates = |position| inspect(&["--position", position])["estimates"].take();
    let shares: Vec<u8> =
        serde_json::from_value(estimates("radial-3 Ke11/-/Ke31,Qa33,Rb33 - 3 - - 0")).unwrap();
    assert!(matches!(shares[..], [gold, 0, azure] if azure > gold && gold + azure == 100));
    assert_eq!(estimates("R3k3/8/4K3/8/8/8/8/8 b - -"), json!([100, 0]));
    assert_eq!(estimates("4k3/8/4K3/8/8/8/8/8 b - -"), Value::Null);
}

#[test]
fn a_flag_fall_loses_only_if_the_opponent_could_mate() {
    let result = |fen, token| inspect(&["--position", fen, "--moves", token])["result"].take();
    let draw = json!({"winners": [], "reason": "time-unwinnable"});
    let knight_and_pawn = "8/8/2k3p1/8/8/5N2/3K4/8 w - -";
    assert_eq!(result(knight_and_pawn, "time:2"), json!({"winners": [1], "reason": "time"}));
    assert_eq!(result("8/8/2k3q1/8/8/5N2/3K4/8 w - -", "time:2"), draw);
    assert_eq!(result("6k1/8/1p1p1p1p/1P1P1P1P/8/8/8/1K6 w - -", "time:1"), draw);
}

#[test]
fn claims_appear_under_tournament_draws_only() {
    let moves = "a1b1 a8b8 b1a1 b8a8 ".repeat(2);
    let under = |draws| inspect(&["--position", ROOKS, "--draws", draws, "--moves", &moves]);
    let (tournament, casual) = (under("tournament"), under("casual"));
    assert_eq!(tournament["claims"], json!(["repetition"]));
    assert_eq!(tournament["result"], Value::Null);
    assert_eq!(casual["claims"], json!([]));
    assert_eq!(casual["result"], json!({"winners": [], "reason": "repetition"}));
}

#[test]
fn perft_prints_the_count_last() {
    assert_eq!(printed(&["perft", "--board", "classic", "--depth", "0"]), "1\n");
    assert_eq!(printed(&["perft", "--board", "classic", "--depth", "3"]), "8902\n");
    let divided = printed(&["perft", "--board", "classic", "--depth", "2", "--divide"]);
    assert!(divided.starts_with("a2a3: 20\n") && divided.ends_with("h2h4: 20\n400\n"), "{divided}");
}

#[test]
fn perft_ignores_draws_but_not_mates() {
    let bare_kings = ["--position", "7k/8/8/8/8/8/8/K7 w - - 200 1", "--moves", "a1b1"];
    assert_eq!(printed(&[&["perft", "--depth", "2"], &bare_kings[..]].concat()), "15\n");
    let mated = ["--board", "classic", "--moves", "f2f3 e7e5 g2g4 d8h4"];
    assert_eq!(printed(&[&["perft", "--depth", "64"], &mated[..]].concat()), "0\n");
}

#[test]
fn a_diagram_names_every_cell_once() {
    for id in BoardId::ALL {
        let (board, svg) = (id.board(), printed(&["diagram", "--board", id.as_str()]));
        let named = svg.split("data-cell=\"").skip(1).filter_map(|rest| rest.split('"').next());
        assert!(named.eq(board.cells().map(|cell| board.name(cell))), "{id}");
        assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"), "{id}");
        assert_eq!(svg.matches("<svg").count(), 1, "{id}");
    }
}

#[test]
fn a_diagram_shows_the_pieces_and_the_state_of_play() {
    let position = "radial-3 Ke11/-/Ke31,Qa33 Pa22 3 - - 0";
    let svg = printed(&["diagram", "--position", position, "--moves", "a33a32", "--coordinates"]);
    assert_eq!(svg.matches("data-piece=").count(), 4);
    let queen = r#"data-piece="Qa32" data-army="3""#;
    for part in [queen, r#"data-piece="Pa22" data-army="0""#, ">Gold to move<", ">d24</text>"] {
        assert!(svg.contains(part), "{part}");
    }
    let won = printed(&["diagram", "--board", "cross", "--teams", "2", "--moves", "time:1 time:3"]);
    assert!(won.contains(">Crimson and Jade win (time)<"));
}

#[test]
fn bad_input_exits_with_status_2_and_names_the_cause() {
    let cases: &[(&[&str], &str)] = &[
        (&["inspect"], "--board"),
        (&["inspect", "--board", "hexagon"], "hexagon"),
        (&["inspect", "--board", "donut", "--position", ROOKS], "cannot be used with"),
        (&["inspect", "--position", ""], "--position"),
        (&["inspect", "--position", "8/8/8/8/8/8/8/K6x w - -"], "field 1"),
        (&["inspect", "--position", "donut Ke1/Ke8 - 1 - - many"], "field 7"),
        (&["inspect", "--position", "donut Ke1,Kd1/Ke8 - 1 - - 0"], "2 kings"),
        (&["inspect", "--board", "classic", "--moves", "e2e4 e2e4"], "token 2 `e2e4`"),
        (&["inspect", "--board", "classic", "--moves", "e2e9"], "no cell `e9`"),
        (&["inspect", "--board", "classic", "--moves", "é2e4"], "is not a move"),
        (&["inspect", "--board", "classic", "--moves", "time:3"], "army 3"),
        (&["inspect", "--board", "classic", "--moves", "resign:1 e2e4"], "has ended"),
        (&["inspect", "--board", "radial-3", "--teams", "2"], "teams"),
        (&["inspect", "--board", "cross", "--draws", "tournament"], "draws"),
        (&["diagram", "--board", "donut", "--fallen", "melt"], "melt"),
        (&["perft", "--board", "classic"], "--depth"),
        (&["perft", "--board", "classic", "--depth", "65"], "0..=64"),
        (&["perft", "--board", "classic", "--depth", "-1"], "0..=64"),
    ];
    for (args, cause) in cases {
        let output = run(args);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{args:?}: {message}");
        assert!(message.contains(cause) && output.stdout.is_empty(), "{args:?}: {message}");
    }
}

#[test]
#[ignore = "needs the public data: run by `cargo xtask verify --public DIR`"]
fn public_perft_suites() {
    let public = std::env::var("SIXFOLD_PUBLIC").expect("SIXFOLD_PUBLIC names the data's folder");
    for suite in ["standard", "ep-castle-promo", "tricky", "unreachable"] {
        let text = std::fs::read_to_string(format!("{public}/perft/{suite}.epd")).unwrap();
        assert!(!text.is_empty(), "{suite} is empty");
        for line in text.lines() {
            let (fen, counts) = line.split_once(" ;D").unwrap();
            for (depth, count) in counts.split(" ;D").map(|pair| pair.split_once(' ').unwrap()) {
                let output = run(&["perft", "--position", fen, "--depth", depth]);
                let refused = String::from_utf8_lossy(&output.stderr).contains("invalid position");
                if !(refused && suite == "unreachable") {
                    let counted = String::from_utf8_lossy(&output.stdout);
                    assert_eq!(counted.trim(), count.trim(), "{fen} at depth {depth}");
                }
            }
        }
    }
}
