//! Chess960, four-player Teams and designed boards, as other programs and this one write them.

mod common;

use common::*;
use sixfold_board::TooManyBoards;
use sixfold_pgn::{write, write_pgn4};

const SHUFFLED: &str = "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w";
const TEAMS: &str = r#"[Variant "Teams"]
[RuleVariants "EnPassant"]
[Red "Ana"] [Blue "Bo"] [Yellow "Cy"] [Green "Di"]
[TimeControl "1+7"]
[Result "0-1"]

1. h2-h3 { date=2024-01-01T00:00:00.000Z clock=59500 } .. b7-c7 ( .. b8-c8 .. h13-h12 ) .. g13-g12 { solid } .. m8-l8
2. Nj1-i3 .. Na5-c6 .. R"#;

#[test]
fn chess960_is_read_under_each_of_its_names_and_written_under_one() {
    for variant in ["Chess960", "Fischerandom", "chess 960"] {
        for castling in ["KQkq", "CAca"] {
            let game = one(format!(
                "[Variant \"{variant}\"] [FEN \"{SHUFFLED} {castling} - 0 1\"] 1. Nc3 Nc6 2. Nf3 Nf6 3. Rd1 Rd8 4. e4 e5 5. Re1 Re8 6. O-O-O O-O-O *"
            ));
            assert!(moves(&game).ends_with("b1a1 b8a8"), "{}", moves(&game));
            let text = write(&game);
            assert!(text.contains("[Variant \"Chess960\"]") && text.contains("O-O-O"), "{text}");
            assert_eq!(moves(&one(text)), moves(&game));
        }
    }
}

#[test]
fn a_game_of_teams_keeps_its_names_clocks_notes_and_end_through_pgn4() {
    let game = one(TEAMS);
    assert_eq!(names(&game), ["Ana", "Bo", "Cy", "Di"]);
    assert_eq!(moves(&game), "h2h3 b7c7 g13g12 m8l8 j1i3 a5c6");
    assert_eq!(game.replay.position().outcome().unwrap().winners.len(), 2);
    let text = write_pgn4(&game).unwrap();
    for kept in
        ["clock=59500", "b8-c8 .. h13-h12 )", "{ solid }", "Na5-c6 .. R", "\"1+7\"", "\"0-1\""]
    {
        assert!(text.contains(kept), "{kept} in {text}");
    }
    assert_eq!(write_pgn4(&one(&text)).unwrap(), text);
    assert_eq!(write_pgn4(&one(write(&game))).unwrap(), text);
    assert_eq!(write_pgn4(&one("1. e4 *")), None);
}

#[test]
fn odd_names_and_parts_of_a_minute_come_back_from_pgn4() {
    let game = one(TEAMS.replace("Ana", "*Star*").replace("1+7", "1.5+2"));
    let again = one(write_pgn4(&game).unwrap());
    assert_eq!((names(&again)[0], again.tag("TimeControl")), ("*Star*", Some("90+2")));
}

#[test]
fn a_game_of_teams_without_a_result_has_that_of_its_termination() {
    let game = one("[Variant \"Teams\"] [Termination \"Yellow resigned. 0-1\"] 1. h2-h3");
    assert_eq!(game.replay.position().outcome().unwrap().winners[0].number(), 2);
}

#[test]
fn a_game_without_a_start_is_read_in_the_set_up_that_its_moves_fit() {
    let queen_of_blue =
        |from| one(format!("1. h2-h3 .. b7-c7 .. g13-g12 .. m8-l8\n2. h3-h4 .. Q{from}-b7"));
    let [modern, classic] = ["a8", "a7"].map(queen_of_blue);
    assert_eq!(modern.replay.record().start.position, None);
    assert!(classic.replay.record().start.position.as_ref().unwrap().contains("Ka8"));
}

#[test]
fn other_four_player_games_are_refused_by_name() {
    assert!(outline(TEAMS.replace("Teams", "FFA"))[0].contains("Free-for-all"));
    assert!(outline(TEAMS.replace("EnPassant", "EnPassant KOTH"))[0].contains("KOTH"));
}

/// No other test in this file uses a designed board, since this one uses up all that are allowed.
#[test]
fn boards_beyond_the_limit_are_refused_and_the_earlier_ones_still_open() {
    let game = |number: usize| {
        let holes = (0..14).filter(|bit| (number + 1) >> bit & 1 == 1);
        let holes: Vec<_> = holes.map(|file| format!("{}4", char::from(b'a' + file))).collect();
        let board = format!("grid:16x8:holes={}", holes.join(","));
        format!(
            "[Variant \"Sixfold {board}\"]\n[SixfoldPosition \"{board} Ka1,Rb1/Ka8 - 1 - - 0\"]\n\n1. Rc1 *\n\n"
        )
    };
    let outlines = outline((0..10_000).chain([0]).map(game).collect::<String>());
    assert_eq!(outlines.iter().filter(|it| *it == "b1c1").count(), TooManyBoards::MOST + 1);
    assert!(outlines[9_999].contains(&TooManyBoards::MOST.to_string()), "{}", outlines[9_999]);
}
