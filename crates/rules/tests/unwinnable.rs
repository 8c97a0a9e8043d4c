//! Who can still mate: flag falls and dead positions.

#[path = "support/verdicts.rs"]
mod verdicts;

use sixfold_board::Army;
use verdicts::{Case, cannot_mate, is_dead, public_files, tournament_position};

/// Each line is `WB FEN`, with `-` for an army that cannot mate.
fn check(lines: &[&str]) {
    for Case { fen, position, can_mate } in lines.iter().map(|line| Case::labelled(line)) {
        for &(army, can) in &can_mate {
            assert_eq!(cannot_mate(&position, army), !can, "{army} in {fen}");
        }
        assert_eq!(is_dead(&position), can_mate.iter().all(|&(_, can)| !can), "{fen}");
    }
}

#[test]
fn a_lone_knight_needs_a_blocker_that_is_no_queen() {
    check(&[
        "WB 8/8/2k3p1/8/8/5N2/3K4/8 b",
        "WB 8/8/2k3r1/8/8/5N2/3K4/8 b",
        "-B 8/8/2k3q1/8/8/5N2/3K4/8 b",
        "W- 8/8/2k5/8/8/5NN1/3K4/8 b",
    ]);
}

#[test]
fn bishops_on_one_colour_need_a_blocker_that_cannot_step_in() {
    check(&[
        "-B 8/8/2k3r1/8/8/4B3/3K4/8 b",
        "-B 8/8/2k3q1/8/8/4B3/3K1B2/8 b",
        "WB 8/8/2k3n1/8/8/4B3/3K4/8 b",
        "WB 8/8/2k3b1/8/8/4B3/3K4/8 b",
        "-- 8/8/2k4b/8/8/4B3/3K4/8 b",
    ]);
}

#[test]
fn forced_lines_are_followed() {
    check(&[
        // The queen must be taken.
        "-- 7k/6Q1/8/8/8/2K5/8/8 b",
        // A rook leaves the king a way to step aside.
        "W- 6k1/6R1/8/8/8/2K5/8/8 b",
        // Every move leaves Gold stalemated.
        "-- 8/8/8/2k5/8/6p1/6Pp/7K b",
        // The only move is to take the rook, and that mates.
        "W- 3rkr2/3p1p2/8/8/8/8/6PP/R3r2K w",
    ]);
}

#[test]
fn a_sealed_wall_is_dead_and_a_gap_is_not() {
    check(&[
        "-- 6k1/8/1p1p1p1p/1P1P1P1P/8/8/8/1K6 w",
        "WB 6k1/8/1p1p1p2/1P1P1P2/8/8/8/1K6 w",
        // Spare pawn moves change nothing.
        "-- 6k1/1p6/1p1p1p1p/1P1P1P1P/8/8/3P3P/1K6 w",
        // A bishop matters only if it can take a pawn.
        "-- 6k1/8/1p1p1p1p/1P1P1P1P/8/8/8/1K3B2 w",
        "WB 6k1/8/1p1p1p1p/1P1P1P1P/8/8/8/1K2B3 w",
        // A knight leaps the wall.
        "WB 6k1/8/1p1p1p1p/1P1P1P1P/8/8/8/1K4N1 w",
    ]);
}

#[test]
fn en_passant_opens_a_wall_for_one_move() {
    check(&[
        "WB 4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - c3",
        "-- 4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - -",
    ]);
}

#[test]
fn off_the_orthodox_board_a_lone_knight_needs_an_enemy_piece_to_mate() {
    for board in ["donut", "mobius"] {
        let position = tournament_position(&format!("{board} Ke1,Nb1/Ke8 - 1 - - 0"));
        assert!(cannot_mate(&position, Army::GOLD) && cannot_mate(&position, Army::CRIMSON));
        let position = tournament_position(&format!("{board} Ke1,Nb1/Ke8,Pa7 - 1 - - 0"));
        assert!(!cannot_mate(&position, Army::GOLD) && !is_dead(&position));
    }
}

#[test]
#[ignore = "needs the public data: run by `cargo xtask verify --public DIR`"]
fn public_positions_get_no_false_verdict_and_nearly_all_are_proved() {
    let public = std::env::var("SIXFOLD_PUBLIC").expect("SIXFOLD_PUBLIC names the data's folder");
    for (name, cases) in public_files(public.as_ref()) {
        let (mut unwinnable, mut proved) = (0, 0);
        for Case { fen, position, can_mate } in &cases {
            for &(army, can) in can_mate {
                let drawn = cannot_mate(position, army);
                assert!(!(can && (drawn || is_dead(position))), "{army} can mate in {fen}");
                unwinnable += u32::from(!can);
                proved += u32::from(drawn);
            }
        }
        let percent = if name == "cha-test-vector" { 90 } else { 99 };
        assert!(!cases.is_empty(), "{name} is empty");
        assert!(100 * proved >= percent * unwinnable, "{name}: {proved} of {unwinnable}");
    }
}
