//! What clubs, older programs and other countries do differently.

mod common;

use common::{moves, movetext, names, one, outline, read, warnings};
use sixfold_pgn::{Date, Document, limits, write};

fn tag<'a>(game: &'a Document, wanted: &str) -> Option<&'a str> {
    game.tags.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
}

fn winners(game: &Document) -> Option<Vec<u8>> {
    Some(game.replay.position().outcome()?.winners.iter().map(|army| army.number()).collect())
}

#[test]
fn a_tag_with_a_space_in_its_name_or_no_value_disturbs_no_other() {
    let spaced = one(include_bytes!("files/tag-space.pgn"));
    assert_eq!((names(&spaced), spaced.replay.plies()), (vec!["Ann Lee", "Bo Ray"], 4));
    assert_eq!(tag(&spaced, "WhiteElo"), Some("1510"));
    let empty = one(include_bytes!("files/tag-empty.pgn"));
    assert_eq!((empty.replay.plies(), tag(&empty, "ECO")), (4, Some("")));
    for odd in [
        "[ECO ]",
        "[ECO \"]",
        "[ECO] [Round]",
        "[Größe \"2\"]",
        "[White Team Country \"x\"]",
        "[eco]",
        "[White Elo 1500]",
        "[Black Elo]",
        "[]",
        "Round 3",
    ] {
        for text in [
            format!("[White \"Al\"]\n{odd}\n[Black \"Bo\"]"),
            format!("{odd}\n[White \"Al\"]\n[Black \"Bo\"]"),
        ] {
            let game = one(format!("{text}\n\n1. e4 *"));
            assert_eq!((names(&game), moves(&game)), (vec!["Al", "Bo"], "e2e4".into()), "{text}");
        }
    }
    assert_eq!(
        outline("[Event]\n[White \"Al\"]\n1. e4\n\n[Event]\n[White \"Bo\"]\n1. d4"),
        ["e2e4", "d2d4"]
    );
}

#[test]
fn forfeits_have_their_winner_or_none() {
    let games: Vec<_> = read(include_bytes!("files/forfeit.pgn"))
        .into_iter()
        .map(|game| game.document.unwrap())
        .collect();
    let found: Vec<_> = games.iter().map(|game| (game.replay.plies(), winners(game))).collect();
    assert_eq!(found, [(0, None), (0, Some(vec![1]))]);
    assert_eq!(tag(&games[1], "Termination"), Some("forfeit"));
    for (results, winner) in [
        (
            &["+/-", "+:-", "+--", "+-", "1-0ff", "1F-0F", "1-0 (forfeit)", "1 - 0"][..],
            Some(vec![1]),
        ),
        (&["-/+", "-:+", "--+", "0F-1F", "0-1 FF"], Some(vec![2])),
        (&["0-0", "0:0", "-/-", "-:-", "0F-0F", "---"], None),
    ] {
        for result in results {
            for text in [
                format!("[Result \"{result}\"]\n\n{result}\n"),
                format!("[Result \"{result}\"]\n\n*\n"),
                format!("[White \"Al\"]\n\n{result}\n"),
            ] {
                let game = one(&text);
                assert_eq!((game.replay.plies(), winners(&game)), (0, winner.clone()), "{text}");
                assert_eq!(write(&one(write(&game))), write(&game));
            }
        }
    }
}

#[test]
fn a_forfeit_is_told_from_castling_and_from_a_sign() {
    let opening = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    for (result, rest, plies, winner) in [
        ("0-0", "0-0", 6, None),
        ("0-0", "4. 0-0 0-0", 7, None),
        ("0-0", "4. 0-0 0-0 0-0", 8, None),
        ("*", "4. 0-0 0-0", 8, None),
        ("+/-", "+/-", 6, Some(vec![1])),
        ("*", "+/-", 6, None),
    ] {
        let game = one(format!("[Result \"{result}\"]\n{opening} {rest}"));
        assert_eq!((game.replay.plies(), winners(&game)), (plies, winner), "{result} {rest}");
    }
    assert_eq!(outline("[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"]\n0-0"), ["e1g1"]);
}

#[test]
fn tags_and_results_that_contradict_each_other_are_told() {
    let twice = "game 1, line 2: the game has a second White tag, which was taken";
    assert_eq!(warnings("[White \"Al\"]\n[White \"Bo\"] *"), [twice]);
    assert_eq!(warnings("[Result \"Draw\"] 1. e4 1/2-1/2"), [""; 0]);
    assert_eq!(winners(&one("[Result \"=\"] 1. e4")), Some(vec![]));
    let told = "game 1, line 1: the moves end in `0-1`, but the Result tag's `1-0` was taken";
    assert_eq!(warnings("[Result \"1-0\"] 1. e4 0-1"), [told]);
}

#[test]
fn signs_and_figures_among_the_moves_are_kept_as_notes() {
    let game = one(include_bytes!("files/signs.pgn"));
    assert_eq!(movetext(&game), "1. e4 e5 2. Nf3 Nc6 3. Bb5 $201 a6 4. Ba4 $14 Nf6 1-0");
    for (written, kept) in [
        (" +0.35", "{+0.35}"),
        (" 0.35", "{0.35}"),
        ("\n1.20/18", "{1.20/18}"),
        (" -0,35", "{-0,35}"),
        (" (0:05)", "{(0:05)}"),
        (" 1:02:03", "{1:02:03}"),
        (" (12)", "{(12)}"),
        (" 12s", "{12s}"),
        (" #3", "{#3}"),
        (" M3", "{M3}"),
        ("(D)", "{(D)}"),
        (" Diagram", "{Diagram}"),
        (" ★", "{★}"),
        ("★", "{★}"),
        ("N", "$146"),
        ("!N", "$1 $146"),
        ("!±", "$1 $16"),
        ("²", "$14"),
        (" =/∞", "$44"),
        (" RR ∆", "$145 $140"),
    ] {
        let game = one(format!("1. e4 e5 2. Nf3{written} Nc6 *"));
        assert_eq!(moves(&game), "e2e4 e7e5 g1f3 b8c6", "{written}");
        assert!(movetext(&game).contains(&format!("Nf3 {kept} ")), "{}", movetext(&game));
    }
    assert_eq!(winners(&one("1. e4 e5. White resigns. 0-1")), Some(vec![2]));
}

#[test]
fn moves_in_numbers_are_read() {
    assert_eq!(moves(&one(include_bytes!("files/numeric.pgn"))), "e2e4 e7e5 g1f3 b8c6");
    assert_eq!(outline("1.5254 57-55 2.7163!"), ["e2e4 e7e5 g1f3"]);
    let endgame = "[FEN \"8/1P6/8/7k/8/8/8/4K2R b K -\"] 1... 8575 2. 5171 7574 3. 27284";
    assert_eq!(outline(endgame), ["h5g5 e1g1 g5g4 b7b8n"]);
    assert_eq!(outline("1. 5254 5754"), ["game 1, line 1: move 1: `5754` is not a legal move"]);
    assert_eq!(outline("1. 5254 5795"), ["game 1, line 1: move 1: `5795` is not a move"]);
}

#[test]
fn dates_are_read_in_the_usual_forms_and_doubts_are_told() {
    let date = |text: &str| {
        let file = format!("[Date \"{text}\"] *");
        (Date::of(&one(&file).tags).map(|date| date.to_string()), warnings(&file).len())
    };
    #[rustfmt::skip]
    let forms = [
        "2024.03.25", "2024-03-25", "2024/3/25", "20240325", "2024. 03. 25.", "25.03.2024", "25/3/2024",
        "03/25/2024", "25-Mar-2024", "25 March 2024", "March 25th, 2024", "Monday, 25 Mar 2024",
        "25. März 2024", "25 de marzo de 2024", "25 марта 2024 г.", "2024年3月25日",
        "2024-03-25T19:30:00Z", "25.03.2024 19:30", "Mon Mar 25 19:30:00 2024", " 2024.03.25 ",
        "mardi 25 mars 2024", "25.III.2024", "25 marca 2024 r.", "25. března 2024",
    ];
    for text in forms {
        assert_eq!(date(text), (Some("2024-03-25".into()), 0), "{text}");
    }
    for (text, day, doubts) in [
        ("2024.03.??", Some("2024-03"), 0),
        ("March 2024", Some("2024-03"), 0),
        ("??.03.2024", Some("2024-03"), 0),
        ("2024.00.00", Some("2024"), 0),
        ("2024", Some("2024"), 0),
        ("03.03.2024", Some("2024-03-03"), 0),
        ("????.??.??", None, 0),
        ("19??.??.??", None, 0),
        ("?", None, 0),
        ("", None, 0),
        ("05/03/2024", Some("2024-03-05"), 1),
        ("25.03.24", Some("2024-03-25"), 1),
        ("2023.02.29", Some("2023-02"), 1),
        ("last spring", None, 1),
        ("5 outubro 2024", Some("2024-10-05"), 0),
        ("7. července 2024", Some("2024-07-07"), 0),
        ("7. června 2024", Some("2024-06-07"), 0),
        ("2024年3月", Some("2024-03"), 0),
        ("5 Ekim 2024", Some("2024"), 1),
    ] {
        assert_eq!(date(text), (day.map(String::from), doubts), "{text}");
    }
    assert_eq!(tag(&one(include_bytes!("files/dates.pgn")), "Date"), Some("2024.03.25"));
    assert_eq!(tag(&one("[DATE \"25 Mar 2024\"] *"), "Date"), Some("2024.03.25"));
    let told = "game 1, line 1: the date `05/03/2024` could have its day and month either way \
                round, and was read as 2024-03-05";
    assert_eq!(warnings("[Date \"05/03/2024\"] *"), [told]);
}

#[test]
fn piece_letters_of_other_languages_are_read_and_named() {
    let file = include_bytes!("files/piece-letters.pgn");
    assert_eq!(one(file).replay.plies(), 10);
    assert_eq!(warnings(file), ["game 1, line 1: the piece letters were read as German"]);
    let english = "1. e4 d5 2. exd5 Nf6 (2... Qxd5) 3. Bb5+ c6 4. dxc6 Qb6 5. cxb7+ Kd8 6. bxc8=R+ Kxc8 7. a4 a5 8. Ra3 *";
    for (language, letters) in [
        ("German", ["K", "D", "T", "L", "S"]),
        ("French", ["R", "D", "T", "F", "C"]),
        ("Spanish or Italian", ["R", "D", "T", "A", "C"]),
        ("Portuguese", ["R", "D", "T", "B", "C"]),
        ("Dutch", ["K", "D", "T", "L", "P"]),
        ("Hungarian", ["K", "V", "B", "F", "H"]),
        ("Polish", ["K", "H", "W", "G", "S"]),
        ("Czech", ["K", "D", "V", "S", "J"]),
        ("Russian", ["Кр", "Ф", "Л", "С", "К"]),
        ("Russian in Latin letters", ["Kr", "F", "L", "S", "K"]),
        ("Russian", ["Kp", "Ф", "Л", "C", "K"]),
    ] {
        let own =
            |symbol: char| "KQRBN".find(symbol).map_or(symbol.into(), |at| letters[at].to_owned());
        let text: String = english.chars().map(own).collect();
        assert_eq!(movetext(&one(&text)), movetext(&one(english)), "{text}");
        assert_eq!(
            warnings(&text),
            [format!("game 1, line 1: the piece letters were read as {language}")]
        );
    }
    assert_eq!(
        outline("[Site \"Tver\"] 1. е4 d5 2. е:d5 Ф:d5 3. Кс3"),
        ["e2e4 d7d5 e4d5 d8d5 b1c3"]
    );
    assert_eq!(outline("1. e4 e5 2. Pf3 Pc6"), ["e2e4 e7e5 g1f3 b8c6"]);
}

#[test]
fn english_comes_first_and_a_game_that_reads_two_ways_is_not_guessed() {
    let either = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - -\"] 1. Rd1";
    assert_eq!((outline(either), warnings(either)), (vec!["a1d1".into()], vec![]));
    assert_eq!(outline("1. Pe4 Pe5"), ["e2e4 e7e5"]);
    assert_eq!(
        outline("1. e4 e5 2. Re2 Nc6"),
        ["game 1, line 1: move 2: `Re2` is not a legal move"]
    );
    assert_eq!(outline("1. e4 e5 2. Kf3"), ["game 1, line 1: move 2: `Kf3` is not a legal move"]);
    let two_ways = "game 1, line 1: move 2: `Se2` is not a move; the piece letters could be German, \
                    Polish, Czech or Russian in Latin letters, which give different games";
    assert_eq!(outline("1. e4 e5 2. Se2"), [two_ways]);
}

#[test]
fn a_game_is_kept_up_to_an_illegal_move_with_the_rest_as_a_comment() {
    let reading = read(include_bytes!("files/illegal-tail.pgn")).remove(0);
    let (game, failure) = (reading.document.unwrap(), reading.failure.unwrap());
    assert_eq!(failure.to_string(), "game 1, line 8: move 5: `Ke4` is not a legal move");
    assert_eq!((failure.kept, failure.players), (Some(8), vec!["Ann".into(), "Bo".into()]));
    assert!(movetext(&game).ends_with("4. Nf3 Nc6 {5. Ke4} 1/2-1/2"), "{}", movetext(&game));

    let game = read("1. Sf3 Sf6 2. Lg2 {[%clk 0:01:00]} Lg7! (2... e6) 3. 0-0 1-0")
        .remove(0)
        .document
        .unwrap();
    let kept = "1. Nf3 Nf6 {2. Lg2 [ %clk 0:01:00] Lg7! (2... e6) 3. 0-0} 1-0";
    assert_eq!(movetext(&game), kept);
    assert_eq!(one(write(&game)).replay.record(), game.replay.record());
}

#[test]
fn movetext_is_never_stored_as_a_game_of_no_moves() {
    for text in
        ["1. e5 e4", "1. 52 54", "(1. e4 e5)", "[1. e4 e5]", "1. ?? ??", "1. P-K4 P-K4", "1. ★ ★"]
    {
        let reading = read(format!("[Event \"a\"]\n\n{text} 1-0")).remove(0);
        assert!(reading.document.is_none(), "{text}");
        assert_eq!(reading.failure.map(|failure| (failure.line, failure.kept)), Some((3, None)));
    }
    for text in ["", "1.", "{not played}", "(forfeit)"] {
        assert_eq!(one(format!("[Event \"a\"]\n\n{text} 1-0")).replay.plies(), 0);
    }
    for empty in ["", " \r\n", "\u{FEFF}"] {
        assert_eq!(warnings(empty), ["the file is empty"]);
    }
}

#[test]
fn a_game_at_the_limits_imports_again_once_exported() {
    let tags = |count| (0..count).map(|number| format!("[T{number} \"x\"]\n")).collect::<String>();
    let quotes = format!("[Site \"{}\"]\n", "\"".repeat(limits::TAG_BYTES));
    for head in [tags(limits::TAGS), quotes] {
        let text = write(&one(format!("{head}1. e4 *")));
        assert!(write(&one(&text)) == text);
    }
    assert_eq!(outline(tags(limits::TAGS + 1)), ["game 1, line 1: the game has over 1000 tags"]);
    // Each closing brace comes to take three bytes.
    let braces = outline(format!("1. e4 ;{}\n*", "}".repeat(limits::GAME_BYTES / 2)));
    assert_eq!(
        braces,
        ["game 1, line 1: once it is written in standard form, the game is longer than 16 MiB"]
    );
}

#[test]
fn a_result_that_comes_too_early_does_not_cut_the_game_in_two() {
    for text in [
        "1. e4 e5 *\n2. Nf3 1-0",
        "1. e4 * 1... e5 2. Nf3 1-0",
        "1-0\n1. e4 e5 2. Nf3",
        "**1. e4 e5 2. Nf3** 1-0",
        "1. e4 e5 2. Nf3 **1-0**",
    ] {
        let game = one(format!("[White \"Al\"]\n\n{text}\n"));
        assert_eq!(movetext(&game), "1. e4 e5 2. Nf3 1-0", "{text}");
    }
}

#[test]
fn moves_and_comments_that_belong_to_no_game_are_told_of() {
    for (text, told) in [
        ("Round 2: 1. d4 d5 2. c4", 1),
        ("1. P-K4 P-K4 2. N-KB3 1-0", 1),
        ("{A fine game}", 1),
        ("1. Bundesliga, 2. Runde", 0),
    ] {
        assert_eq!(warnings(format!("1. e4 e5 1-0\n\n{text}\n")).len(), told, "{text}");
    }
}
