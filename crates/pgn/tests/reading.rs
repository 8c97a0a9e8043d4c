//! PGN as people have it.

mod common;

use common::{moves, movetext, one, outline, read};
use sixfold_notation::write_fen;
use sixfold_rules::Reason;
use sixfold_table::Event;

#[test]
fn games_are_told_apart_however_they_are_laid_out() {
    for text in [
        "[Event \"a\"]\n1. e4 e5 *\n[Event \"b\"]\n1. d4 *",
        "[Event \"a\"] 1.e4 e5 [Event \"b\"] 1.d4",
        "\n\n\t[Event \"a\"]\n\n\n  [Site \"a\"]\n\n\n1. e4\n\ne5\n\n\n\n\u{FEFF}[Site \"b\"]\n1. d4\u{1A}",
        "1. e4 e5\n1. d4",
        "1. e4\n\n1. ... e5 1-0 1-0 1. d4 0-1",
        "e4 e5 *\nd4",
        "1 e4 e5 ½-½\n-----\nGame 2:\n1\u{A0}d4",
        "My games (2024) [draft]\n1. Introduction\ne4 is best by test\n; note\n[Event \"a\"]\n1. e4 e5 *\nThanks! {\n\n[Event \"b\"]\n1. d4",
        "% escape\n[Event \"a\"]\n%[Event \"x\"]\n1. e4\n% d5\ne5 ; d5 {\n*\n1. d4",
        "1. e4 {see\n[Event \"quoted\"]\n\n1. c4 *} e5 * [Event \"b\"] 1. d4 (1. c4 1-0) *",
    ] {
        assert_eq!(outline(text), ["e2e4 e7e5", "d2d4"], "{text}");
    }
    assert_eq!(outline("[Event \"a\"]\n\n[Event \"b\"]\n\n1. d4"), ["", "d2d4"]);
    assert_eq!(outline(" \n"), [""; 0]);
    assert_eq!(
        outline("\nDear Ann,"),
        ["game 1, line 2: this is not PGN: it has neither tags nor moves"]
    );
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    for (line, value) in [
        (r#"[White "a \"b\" \\ c"]"#, r#"a "b" \ c"#),
        (r#"[White "Jo "King" Li"]"#, r#"Jo "King" Li"#),
        (r#"[White "Jo "King""] [Black "x"]"#, r#"Jo "King""#),
        (r#"[White "Cup \"]"#, r"Cup \"),
        (r#"[White "Cup \"] [Black "x"]"#, r"Cup \"),
        (r#"[White "a \"] [Black \"b"]"#, r#"a "] [Black "b"#),
        (r#"[White "a [1] {b} ;c"]"#, "a [1] {b} ;c"),
        (r#"[ White  "C:\games" ]"#, r"C:\games"),
        ("[White “Jo”]", "Jo"),
        ("[Site \"x\"]\n[White Jo Li]", "Jo Li"),
        ("[White \"Jo\"", "Jo"),
        ("[White: \"Jo\"]", "Jo"),
        ("[ECO]\n[White 'Jo Li']", "Jo Li"),
        ("[Site \"x\"]\n[White Jo \"King\" Li]", "Jo \"King\" Li"),
    ] {
        let game = one(format!("{line}\n\n1. e4 *"));
        assert_eq!(game.replay.seats()[0].name, value, "{line}");
        assert_eq!(one(sixfold_pgn::write(&game)).replay.seats()[0].name, value, "{line}");
    }
}

#[test]
fn moves_are_read_however_they_are_spelled() {
    let start = "[FEN \"r3k3/6P1/8/3pP3/8/8/8/4K1NR w Kq d6 0 0\"]\n";
    for text in [
        "0. exd6 O-O-O 1. g8=Q -- 2. Nf3 Kb7 3. O-O",
        "1.exd6 e.p. 0-0-0 2.g8Q Z0 3.♘f3 ♚b7 4.0-0",
        "e5d6 e8c8 g7g8q 0000 g1f3 c8b7 e1g1",
        "1. e5xd6e.p. o-o-o!? 2. g8(Q) 2…-- 3. Ng1-f3+- Kb7$1 4. O–O ±",
    ] {
        assert_eq!(
            moves(&one(format!("{start}{text}"))),
            "e5d6 e8c8 g7g8q -- g1f3 c8b7 e1g1",
            "{text}"
        );
    }
}

#[test]
fn notes_survive_in_standard_form() {
    let game = one(
        "{Intro} 1. e4! {[%eval 0.2] [%clk 1:02:03.4] good} (1. d2d4 d5 (1... ♞f6 \\$14) 2. Ke3 e5) \
        (Qh9 {no}) e5 {a [b]} +/- ; smile }\n2. Nf3 1-0 {resigns}",
    );
    assert_eq!(
        movetext(&game),
        "{Intro} 1. e4 $1 {[%clk 1:02:03.4]} {[%eval 0.2] good} {(Qh9 no)} \
         (1. d4 d5 {2. Ke3 e5} (1... Nf6 $14)) 1... e5 $16 {a [b]} {smile ｝} 2. Nf3 {resigns} 1-0"
    );
    assert!(matches!(game.replay.record().events[0], Event::Move { clock: Some(3_723_400), .. }));
    assert_eq!(one(sixfold_pgn::write(&game)).replay.record(), game.replay.record());
}

#[test]
fn the_result_is_kept_and_explained_where_the_board_can() {
    let mate = "1. f3 e5 2. g4 Qh4#";
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(6);
    for (text, written, reason) in [
        (mate.to_owned(), "0-1", Some(Reason::Checkmate)),
        (format!("[Result \"1-0\"] {mate} 0-1"), "1-0", Some(Reason::Recorded)),
        (format!("[Result \"*\"] {mate} *"), "0-1", Some(Reason::Checkmate)),
        ("[Result \"½-½\"] 1. e4".into(), "1/2-1/2", Some(Reason::Recorded)),
        ("[Result \"0-0\"] *".into(), "0-0", None),
        (format!("{shuffle} 1/2-1/2"), "1/2-1/2", Some(Reason::Repetition)),
        (format!("{shuffle} e4"), "*", None),
        (
            "[FEN \"k7/8/8/8/8/8/8/KN6 w - - 0 1\"] Nc3 1/2".into(),
            "1/2-1/2",
            Some(Reason::DeadPosition),
        ),
    ] {
        let game = one(&text);
        assert_eq!(game.replay.position().outcome().map(|end| end.reason), reason, "{text}");
        let exported = sixfold_pgn::write(&game);
        assert!(exported.contains(&format!("[Result \"{written}\"]")), "{exported}");
        assert!(!exported.contains("%sixfold"), "{exported}");
    }
}

#[test]
fn careless_fens_are_mended() {
    for (written, mended) in [
        ("4k3/8/8/8/8/8/8/4K2R w KQkq e6 - 0", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("r3k3/8/8/8/8/8/8/4K2R b Ha -", "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R b", "4k3/8/8/8/8/8/8/4K2R b - - 0 1"),
    ] {
        assert_eq!(
            write_fen(one(format!("[FEN \"{written}\"] *")).replay.position()).unwrap(),
            mended
        );
    }
}

#[test]
fn a_bad_game_is_named_and_costs_no_other() {
    let deep = format!("1. e4 {}", "(1. d4 ".repeat(100_000));
    let long = "Nf3 Nf6 Ng1 Ng8 ".repeat(25_001);
    let wordy = format!("1. e4 {{{}}}", "x".repeat(17 << 20));
    let tag = format!("[Site \"{}\"]", "x".repeat(20_000));
    for (bad, cause) in [
        ("1. e4 e4 2. d4 1-0", "move 1: `e4` is not a legal move"),
        ("1. e4 what 1-0", "move 1: `what` is not a move"),
        ("1. f3 e5 2. g4 Qh4# 3. a3", "move 3: `a3` comes after the end of the game"),
        ("1. e4 {open 1-0", "a comment is not closed: `}` is missing"),
        ("1. e4 (1. d4 1-0", "a variation is not closed: `)` is missing"),
        ("1. e4 ) 1-0", "`)` closes no variation"),
        ("[Variant \"Atomic\"] 1. e4 *", "the variant `Atomic` is not supported"),
        (
            "[FEN \"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1\"] *",
            "the FEN tag: the position is one of Chess960: add the tag `[Variant \"Chess960\"]`, or name the castling rooks by their files",
        ),
        (
            "[FEN \"8/8 w - - 0 1\"] *",
            "the FEN tag: field 1 (piece placement): there are 2 ranks, not 8",
        ),
        ("1. e4 {[%sixfold resign 3]} *", "army 3 is not in the match"),
        (&deep, "variations are nested over 200 deep"),
        (&long, "the game has over 100000 plies"),
        (&wordy, "the game is longer than 16 MiB"),
        (&tag, "a tag is longer than 16 KiB"),
    ] {
        let text = format!("1. c4 *\n[Event \"a\"]\n{bad}\n\n[Event \"b\"]\n1. d4 {{ok}} *");
        assert_eq!(outline(text), ["c2c4", &format!("game 2, line 3: {cause}"), "d2d4"]);
    }
}

#[test]
fn the_deepest_variation_allowed_is_kept() {
    let depth = sixfold_pgn::limits::NESTING;
    let variation = |ply: usize| {
        let (knight, round) = (["Nf3", "Nf6", "Ng1", "Ng8"][ply % 4], ply / 2 + 1);
        match ply % 2 {
            0 => format!(" ({round}. {knight} a6"),
            _ => format!(" ({round}... {knight} {}. a3", round + 1),
        }
    };
    let text =
        format!("1. e4{}{} *", String::from_iter((0..depth).map(variation)), ")".repeat(depth));
    assert_eq!(movetext(&one(&text)), text);
}

#[test]
#[ignore = "needs the public data"]
fn public_games_give_the_expected_lines() {
    let folder = std::path::Path::new(&std::env::var_os("SIXFOLD_PUBLIC").unwrap()).join("pgn");
    let expected = std::fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let lines: Vec<serde_json::Value> =
        expected.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!lines.is_empty());
    for file in lines.chunk_by(|a, b| a["file"] == b["file"]) {
        let games = read(std::fs::read(folder.join(file[0]["file"].as_str().unwrap())).unwrap());
        assert_eq!(games.len(), file.len(), "{}", file[0]);
        for (game, line) in games.into_iter().zip(file) {
            assert_eq!(game.failure, None, "{line}");
            let game = game.document.unwrap();
            let fen = write_fen(game.replay.position()).unwrap();
            assert!(
                fen.split(' ').take(4).eq(line["fen"].as_str().unwrap().split(' ').take(4)),
                "{line}"
            );
            assert_eq!(line["plies"], game.replay.plies(), "{line}");
            let header = game.header();
            assert_eq!(
                (&line["white"], &line["result"]),
                (&header[4].1.clone().into(), &header[6].1.clone().into())
            );
            assert_eq!(
                one(sixfold_pgn::write(&game)).replay.record(),
                game.replay.record(),
                "{line}"
            );
        }
    }
}

#[test]
fn a_bad_game_without_tags_is_reported_and_costs_no_other() {
    for (bad, cause) in [
        ("1. Zf3 Zf6 2. c4 1-0", "move 1: `Zf3` is not a move"),
        ("1. e4 (1. d4 d5 1-0", "a variation is not closed: `)` is missing"),
    ] {
        let text = format!("1. c4 *\n{bad}\n\n1. d4 *");
        assert_eq!(outline(text), ["c2c4", &format!("game 2, line 2: {cause}"), "d2d4"]);
    }
}
