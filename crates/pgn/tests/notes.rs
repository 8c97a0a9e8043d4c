//! Nothing in a movetext is misread or dropped without a word.

mod common;

use common::{moves, movetext, one, outline, read, warnings};
use sixfold_pgn::write;

const GIUOCO: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3";

/// The export's movetext, which must read back alike, and how many warnings there were.
fn kept(text: &str) -> (String, usize) {
    let game = one(text);
    assert_eq!(write(&one(write(&game))), write(&game));
    (movetext(&game), warnings(text).len())
}

#[test]
fn a_move_that_is_numbered_for_the_other_side_is_never_passed_on_silently() {
    assert_eq!(
        outline(format!("{GIUOCO} 6. O-O O-O *")),
        ["game 1, line 1: move 5: `6. O-O` is numbered as White's, but it is Black's turn"]
    );
    assert_eq!(
        outline("[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1\"] 1... Rd1 0-1"),
        ["game 1, line 1: move 1: `1... Rd1` is numbered as Black's, but it is White's turn"]
    );
    assert_eq!(
        kept(&format!("{GIUOCO} d6 (6. O-O) 6. b4 *")),
        (format!("{GIUOCO} d6 6. b4 (6. O-O) *"), 1)
    );
    assert_eq!(kept("1. e4 1. e5 2. Nf3 2. Nc6 *"), ("1. e4 e5 2. Nf3 Nc6 *".into(), 1));
    for sound in ["7. e4 7... e5 7. Nf3 *", "1. e4 1. ... e5 2 Nf3 *", "1.e4 1…e5 3.Nf3 *"] {
        assert_eq!(kept(sound), ("1. e4 e5 2. Nf3 *".into(), 0), "{sound}");
    }
}

#[test]
fn what_a_variation_cannot_play_is_kept_as_written_with_a_warning() {
    for (written, exported) in [
        ("(White spent 20 minutes here)", "{(White spent 20 minutes here)}"),
        ("(2. Ke3 Nf6 3. O-O)", "{(2. Ke3 Nf6 3. O-O)}"),
        ("(2. Bc4 Be7 3. Nc4 Nf6 4.O-O)", "(2. Bc4 Be7 {3. Nc4 Nf6 4.O-O})"),
        ("(2... d6 3. d4)", "Nf3 Nc6 (2... d6 3. d4)"),
    ] {
        let (text, doubts) = kept(&format!("1. e4 e5 2. Nf3 {written} Nc6 *"));
        assert!(text.contains(exported) && doubts == 1, "{text}: {doubts}");
    }
}

#[test]
fn a_language_needs_a_letter_that_english_lacks_in_any_line() {
    let pawn =
        "[FEN \"4k3/8/4K3/4P3/8/8/8/8 w - - 0 1\"] 1. Kd6 Kd8 2. e6 Ke8 3. e7 Kf7 4. Kd7 Kf6";
    let (text, doubts) = kept(&format!("{pawn} (4... Kg7 5. e8=D Kf6 6. De4) 1-0"));
    assert!(text.ends_with("(4... Kg7 5. e8=Q Kf6 6. Qe4) 1-0") && doubts == 1, "{text}");
    let kings = "[FEN \"r5k1/5ppp/8/8/8/8/5PPP/R3K3 w - - 0 1\"] 1. Rd1 Rf8 (1... Txa1+ 2. Rd2) *";
    assert_eq!(kept(kings), ("1. Kd1 Kf8 (1... Rxa1+ 2. Kd2) *".into(), 1));
    for rook in [
        "[FEN \"6k1/5ppp/8/8/8/4K3/R6R/8 w - - 0 1\"] 1. Rd2 h6 *",
        "1. e4 e5 2. Re2 d6 3. d4 *",
        "1. e4 e5 2. Re2 (Too Slow) d6 *",
    ] {
        let failure = read(rook).remove(0).failure.expect(rook);
        assert!(failure.problem.to_string().contains("`R"), "{failure}");
    }
}

#[test]
fn notes_on_the_line_of_the_result_stay_with_their_game() {
    let text = "1. e4 e5 2. Nf3 1-0 {seeing} (2. f4 exf4)\n\n1. d4 0-1 ; a phone rang\n\n1. c4 *";
    let games: Vec<_> = read(text).iter().flat_map(|it| &it.document).map(movetext).collect();
    let wanted =
        ["1. e4 e5 2. Nf3 {seeing} (2. f4 exf4) 1-0", "1. d4 {a phone rang} 0-1", "1. c4 *"];
    assert_eq!(games, wanted);
}

#[test]
fn paragraphs_survive_and_wrapped_lines_are_joined() {
    for end in ["\n", "\r\n", "\r"] {
        let game = one("{One\nline.\n\n \nTwo.} 1. e4 (1. d4 {a\n\nb}) *".replace('\n', end));
        assert_eq!(game.notes.main_line()[0].notes.comment_prose(), "One line.\n\nTwo.");
        assert!(write(&game).ends_with("{One line.\n\nTwo.} 1. e4 (1. d4 {a\n\nb}) *\n\n"));
    }
}

#[test]
fn a_sign_before_a_move_belongs_to_it() {
    for (written, exported) in [
        ("$142 2. Nf3", "2. Nf3 $142"),
        ("⌓2. Nf3", "2. Nf3 $142"),
        ("⌓ 2.Nf3", "2. Nf3 $142"),
        ("2. ≤Nf3", "2. Nf3 $143"),
        ("2. $142 Nf3", "2. Nf3 $142"),
        ("2. f4 $5. {Sharp.}", "2. f4 $5 {Sharp.}"),
    ] {
        let wanted = format!("1. e4 e5 2. Qh5 ({exported}) *");
        assert_eq!(kept(&format!("1. e4 e5 2. Qh5 ({written}) *")), (wanted, 0));
    }
}

#[test]
fn a_game_is_kept_up_to_a_bracket_that_has_no_partner() {
    for (text, cause, exported) in [
        ("1. e4 e5 (1... c5)) 2. Nf3 1-0", "`)` closes", "1. e4 e5 {) 2. Nf3} (1... c5) 1-0"),
        ("1. e4 e5 (1... c5 2. Nf3 0-1", "not closed", "1. e4 e5 {(1... c5 2. Nf3 0-1} 0-1"),
        ("1. e4 e5 {oh 2. Nf3", "not closed", "1. e4 e5 {{oh 2. Nf3} *"),
    ] {
        let reading = read(text).remove(0);
        let (game, failure) = (reading.document.unwrap(), reading.failure.unwrap());
        assert!(
            failure.problem.to_string().contains(cause) && failure.kept == Some(2),
            "{failure}"
        );
        assert_eq!((moves(&game), movetext(&game)), ("e2e4 e7e5".into(), exported.into()));
    }
}
