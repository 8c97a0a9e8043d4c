//! From bytes to text.

mod common;

use common::{movetext, names, one, outline, outline_of, read, warnings};
use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use sixfold_pgn::{Reader, Reading, Source, Topic, Unchecked};

const GAME: &str =
    "[Event \"Café\"]\n[White \"Åse\"]\n\n1. e4 {déjà\nvu} e5 1-0\n\n[Event \"b\"]\n\n1. Ke2 *\n";

fn wide(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn game(encoding: &'static Encoding, white: &str, black: &str) -> Vec<u8> {
    let text = format!("[Event \"a\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\n1. e4 *\n\n");
    encoding.encode(&text).0.into()
}

fn read_as(name: &str, bytes: &[u8]) -> Vec<Reading> {
    Reader::new(Source::stream(bytes), Some(name.parse().unwrap())).map(Unchecked::check).collect()
}

fn all_names(games: Vec<Reading>) -> Vec<String> {
    games.iter().map(|game| names(game.document.as_ref().unwrap()).join("/")).collect()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_games_and_lines() {
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = GAME.replace('\n', end);
        let marked = format!("\u{FEFF}{text}");
        for bytes in [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            WINDOWS_1252.encode(&text).0.into(),
        ] {
            let games = read(&bytes);
            let first = games[0].document.as_ref().unwrap();
            assert_eq!(first.tags, [("Event".into(), "Café".into())]);
            assert_eq!(names(first)[0], "Åse");
            assert_eq!(movetext(first), "1. e4 {déjà vu} 1... e5 1-0");
            assert_eq!(outline(&bytes)[1..], ["game 2, line 9: move 1: `Ke2` is not a legal move"]);
        }
    }
}

#[test]
fn a_code_page_is_guessed_and_the_guess_is_told_once() {
    let file = include_bytes!("files/codepage.pgn").repeat(2);
    assert_eq!(all_names(read(&file)), ["Петрова, Анна/Сидоров, Олег"; 2]);
    let told = "game 1, line 1: the text is not UTF-8, and was read as windows-1251";
    assert_eq!(warnings(&file), [told]);
    assert_eq!(read(&file)[0].warnings[0].topic, Topic::Encoding);
}

#[test]
fn a_file_is_read_in_the_one_encoding_that_fits_all_of_it() {
    for (encoding, telling, short) in [
        (WINDOWS_1250, ["Dvořák, Jiří", "Šťastný, Tomáš"], "Vaněk, Petr"),
        (WINDOWS_1251, ["Петрова, Анна", "Сидоров, Олег"], "Ли"),
        (SHIFT_JIS, ["はぶ よしはる", "もりうち としゆき"], "李"),
        (encoding_rs::UTF_8, ["Łódź", "李"], "Zoë"),
    ] {
        // The text begins as ASCII, and goes on across the decoder's blocks.
        let plain = game(encoding, "Al", "Bo").repeat(6000);
        let pair = [game(encoding, short, "Bo"), game(encoding, telling[0], telling[1])].concat();
        let found = all_names(read([&plain[..], &pair, &plain, &pair].concat()));
        let named: Vec<_> = found.into_iter().filter(|names| names != "Al/Bo").collect();
        let pair = [format!("{short}/Bo"), telling.join("/")];
        assert_eq!(named, [pair.clone(), pair].concat());
    }
}

#[test]
fn a_mark_decides_even_against_a_stray_byte_or_a_named_encoding() {
    let file = ["\u{FEFF}[White \"Köhler\"]\n\n1. e4 {it".as_bytes(), b"\x92s} *"].concat();
    assert_eq!(names(&one(&file))[0], "Köhler");
    assert_eq!(warnings(&file), ["game 1, line 3: some bytes are not UTF-8, and stand as �"]);
    assert_eq!(all_names(read_as("windows-1251", &file)), ["Köhler/"]);
}

#[test]
fn games_with_a_letter_or_two_beyond_ascii_are_judged_together() {
    let players = ["Sørensen", "Peña", "Hübner", "Lagrèze", "Guðmundur", "Niño", "Åkesson", "João"];
    let file: Vec<_> = players.iter().flat_map(|name| game(WINDOWS_1252, name, "Bo")).collect();
    assert_eq!(all_names(read(file)), players.map(|name| format!("{name}/Bo")));
}

#[test]
fn signs_and_figurines_of_a_code_page_are_read() {
    for (encoding, text, standard) in [
        (WINDOWS_1252, "1. e4 e5± 2. Nf3 ² ½-½", "1. e4 e5 $16 2. Nf3 $14 1/2-1/2"),
        (WINDOWS_1252, "1. e4 e5 2. ¤f3 ¤c6 3. ¥b5 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"),
        (WINDOWS_1251, "[White \"Иванов\"] 1. e4 e5± 2. Кf3 Кc6 *", "1. e4 e5 $16 2. Nf3 Nc6 *"),
    ] {
        let game = read_as(encoding.name(), &encoding.encode(text).0).remove(0);
        assert_eq!((game.failure, movetext(&game.document.unwrap())), (None, standard.into()));
    }
}

#[test]
fn a_named_encoding_overrules_the_guess() {
    assert_eq!(all_names(read_as("cp1252", &game(WINDOWS_1252, "JOSÉ’s", "Bo"))), ["JOSÉ’s/Bo"]);
    let games = read_as("latin-1", &game(WINDOWS_1251, "Петрова", "Bo"));
    assert_eq!(games[0].warnings, []);
    assert_eq!(all_names(games), ["Ïåòðîâà/Bo"]);
    let refusal = "klingon".parse::<sixfold_pgn::Encoding>().unwrap_err();
    assert!(refusal.to_string().starts_with("`klingon` is not an encoding"), "{refusal}");
}

#[test]
fn utf_16_without_a_mark_asks_for_its_name() {
    let bytes = wide("[White \"Bo\"]\n\n1. e4 *", u16::to_le_bytes);
    let failure = read(&bytes).remove(0).failure.unwrap();
    assert!(
        failure.problem.to_string().contains("UTF-16") && failure.topic == Topic::Encoding,
        "{failure}"
    );
    assert_eq!(outline_of(read_as("utf-16le", &bytes)), ["e2e4"]);
}

#[test]
fn what_cannot_be_decoded_is_reported_with_its_line() {
    let damaged =
        ["\u{FEFF}[White \"Анна\"]\n\n1. e4\n{".as_bytes(), b"\xD0", "} *".as_bytes()].concat();
    assert_eq!(warnings(&damaged), ["game 1, line 4: some bytes are not UTF-8, and stand as �"]);
    assert_eq!(names(&one(&damaged))[0], "Анна");

    let named = read_as(
        "utf-8",
        &[game(WINDOWS_1252, "Al", "Bo"), game(WINDOWS_1252, "Al", "Zoë")].concat(),
    );
    assert_eq!(
        named[1].warnings[0].to_string(),
        "game 2, line 9: some bytes are not UTF-8, and stand as �"
    );

    let half =
        [wide("\u{FEFF}1. e4\n{", u16::to_le_bytes), vec![0, 0xD8], wide("} *", u16::to_le_bytes)];
    assert_eq!(
        warnings(half.concat()),
        ["game 1, line 2: some bytes are not UTF-16LE, and stand as �"]
    );
}

#[test]
fn a_long_comment_is_cut_between_characters() {
    for comment in ["好".repeat(400_000), "хорошо ".repeat(100_000) + "!"] {
        let game = one(format!("1. e4 {{{comment}}} *"));
        assert!(game.notes.main_line()[1].notes.comments == [comment]);
    }
}

#[test]
fn other_text_after_utf_16_is_reported() {
    let first = wide("\u{FEFF}[Event Café]\r\n1. d4 *\r\n", u16::to_le_bytes);
    let lost = warnings([first, game(WINDOWS_1252, "Al", "Bo").repeat(2)].concat());
    assert!(lost[0].starts_with("line 3: text outside any game was passed over"), "{lost:?}");
}

#[test]
fn utf_8_that_is_cut_within_its_last_letter_is_still_utf_8() {
    let file = "[White \"Köhler\"] 1. e4 *\n\nö".as_bytes();
    let game = common::read(&file[..file.len() - 1]).remove(0).document.unwrap();
    assert_eq!(common::names(&game)[0], "Köhler");
}
