//! What every search must do, on every board.

mod beginners;
mod endings;
mod study;

use std::sync::atomic::AtomicBool;

use sixfold_ai::{Engine, Level, Report, Request, accepts_draw, estimate};
use sixfold_board::{Army, BoardId};
use sixfold_notation::{parse_move, parse_position, write_move, write_position};
use sixfold_rules::{Fallen, Game, Move, Options, Position, Victory};

fn game(text: &str) -> Game {
    Game::new(parse_position(text, Options::default()).unwrap())
}

fn level(number: u8) -> Request {
    Request { level: Level::new(number).unwrap(), ..Request::default() }
}

fn nodes(count: u64) -> Request {
    Request { nodes: Some(count), ..level(8) }
}

fn search(game: &Game, request: &Request) -> Report {
    Engine::new(4).search(game, request, &AtomicBool::new(false)).unwrap()
}

fn best(game: &Game, request: &Request) -> String {
    write_move(game.position().board(), search(game, request).best)
}

/// The positions of a seeded random match under random options.
fn random_match(id: BoardId, seed: u64, plies: usize) -> Vec<Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut options = Options::default();
    if id.board().is_multiplayer() {
        options.conquest = random.bool();
        options.fallen = if random.bool() { Fallen::Freeze } else { Fallen::Remove };
        options.victory = if random.bool() { Victory::FirstMate } else { Victory::LastStanding };
        options.teams = random.choice([0, 0, 2, 3]).unwrap();
        if options.check(id.board()).is_err() {
            options.teams = 0;
        }
    }
    let start = Game::new(Position::start(id.board(), options).unwrap());
    let next = |game: &Game| {
        let mut next = game.clone();
        next.play(random.choice(game.position().legal_moves())?).unwrap();
        Some(next)
    };
    std::iter::successors(Some(start), next).take(plies).collect()
}

fn after(position: &Position, played: Move) -> Position {
    let mut after = position.clone();
    after.play(played).unwrap();
    after
}

fn wins_at_once(position: &Position, played: Move) -> bool {
    after(position, played).outcome().is_some_and(|end| end.winners.contains(&position.turn()))
}

#[test]
fn every_level_takes_a_free_queen() {
    for (text, capture) in [
        ("classic Ke1,Ra1,Ph2/Ke8,Qa6,Ph7 - 1 - - 0", "a1a6"),
        ("donut Ke1,Ba3,Ph2/Ke8,Qg5,Ph7 - 1 - - 0", "a3g5"),
        ("radial-3 Ke11,Ra11/Ke21,Qa14/Ke31,Pa32 - 1 - - 0", "a11a14"),
        ("cross Kh1,Re2/Ka8,Qe9/Kh16,Pl15/Kp8,Po5 - 1 - - 0", "e2e9"),
    ] {
        for number in 1..=6 {
            assert_eq!(best(&game(text), &level(number)), capture, "level {number}: {text}");
        }
    }
}

#[test]
fn a_low_level_overlooks_a_guard_that_is_far_or_across_a_seam() {
    for (bait, hidden, plain) in [
        ("d1d4", "classic Kh1,Qd1,Pg2,Ph2/Kb8,Pa6,Pb7,Pc7,Rd4,Bh8", "Bh8=Bf6"),
        ("a1a5", "donut Ke1,Qa1,Pb2,Pe2,Ph2/Kd7,Pc7,Pd6,Pe7,Na5,Ph6", "Ph6=Pb6"),
    ] {
        let takes = |pieces: &str, number| {
            let game = game(&format!("{pieces} - 1 - - 0"));
            (0..20).filter(|&seed| best(&game, &Request { seed, ..level(number) }) == bait).count()
        };
        let (far, near) = plain.split_once('=').unwrap();
        assert!(takes(hidden, 2) > 3, "{hidden}");
        assert_eq!((takes(&hidden.replace(far, near), 2), takes(hidden, 4)), (0, 0), "{hidden}");
    }
}

#[test]
fn a_win_in_one_is_never_missed() {
    let mut chances = 0;
    for &id in BoardId::ALL {
        for game in (0..6).flat_map(|seed| random_match(id, seed, 300)) {
            let position = game.position();
            if position.legal_moves().into_iter().any(|legal| wins_at_once(position, legal)) {
                chances += 1;
                for number in [1, 2, 4] {
                    let played = search(&game, &level(number)).best;
                    let text = write_position(position);
                    assert!(
                        wins_at_once(position, played),
                        "level {number}: {text} {:?}",
                        position.options()
                    );
                }
            }
        }
    }
    assert!(chances > 30, "{chances}");
}

#[test]
fn a_loss_in_one_is_avoided_from_level_two() {
    let mut dangers = 0;
    for id in [BoardId::Classic, BoardId::Donut, BoardId::Mobius] {
        for game in (0..8).flat_map(|seed| random_match(id, seed, 120)) {
            let loses = |played| {
                let next = after(game.position(), played);
                next.legal_moves().into_iter().any(|reply| wins_at_once(&next, reply))
            };
            let legal = game.position().legal_moves();
            if legal.iter().any(|&played| loses(played))
                && !legal.iter().all(|&played| loses(played))
            {
                dangers += 1;
                assert!(
                    !loses(search(&game, &level(2)).best),
                    "{}",
                    write_position(game.position())
                );
            }
        }
    }
    assert!(dangers > 30, "{dangers}");
}

#[test]
fn a_mate_by_either_opponent_is_seen_coming() {
    // The pawn is bait: the rook mates on the home rank unless the king is given room.
    for text in [
        "radial-3 Kg11,Pf12,Pg12,Ph12,Nh22/Ke21,Ra13,Pg24/Ke31,Pa32 - 1 - - 0",
        "radial-3 Kg11,Pf12,Pg12,Ph12,Nh22/Ke21,Pg24/Ke31,Ra13 - 1 - - 0",
    ] {
        for number in 2..=5 {
            let game = game(text);
            let mut next = after(game.position(), search(&game, &level(number)).best);
            let mate = parse_move(next.board(), "a13a11").unwrap();
            while !next.is_legal(mate) {
                next = after(&next, next.legal_moves()[0]);
            }
            assert!(!after(&next, mate).moves_of(Army::GOLD).is_empty(), "level {number}: {text}");
        }
    }
}

#[test]
fn one_engine_serves_all_boards_repeatably_and_within_its_nodes() {
    let (mut engine, go, stopped) = (Engine::new(1), AtomicBool::new(false), AtomicBool::new(true));
    for &id in BoardId::ALL {
        for game in (0..3).flat_map(|seed| random_match(id, seed, 400).into_iter().step_by(57)) {
            let Some(report) = engine.search(&game, &nodes(1500), &go) else {
                assert!(game.outcome().is_some());
                continue;
            };
            let fresh = search(&game, &nodes(1500));
            assert_eq!(
                (report.best, report.score, report.nodes),
                (fresh.best, fresh.score, fresh.nodes)
            );
            assert!(report.nodes <= 1500 && game.position().is_legal(report.best));
            let hurried = engine.search(&game, &level(8), &stopped).unwrap();
            assert!(hurried.nodes <= 1 && game.position().is_legal(hurried.best));
        }
    }
}

#[test]
fn threads_share_the_nodes_and_find_the_same_mate() {
    let game = game("r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 0 1");
    let report = search(&game, &Request { threads: 3, lines: 1, ..nodes(150_000) });
    assert_eq!(write_move(game.position().board(), report.best), "d5f6");
    assert_eq!(report.lines[0].mate, Some(2));
    assert!(report.nodes < 151_000);
}

#[test]
fn openings_vary_with_the_seed() {
    for id in [BoardId::Classic, BoardId::Radial4] {
        let start = &random_match(id, 1, 1)[0];
        let first = |seed| best(start, &Request { seed, ..nodes(5000) });
        assert!((0..12).map(first).collect::<std::collections::HashSet<_>>().len() > 1, "{id}");
    }
}

#[test]
fn estimates_total_one_hundred_and_leave_out_the_fallen() {
    for &id in BoardId::ALL {
        for seed in 0..4 {
            let mut game = random_match(id, seed, 60).pop().unwrap();
            loop {
                let position = game.position();
                let estimates = estimate(position).unwrap();
                assert_eq!(estimates.iter().map(|e| u32::from(e.percent)).sum::<u32>(), 100);
                for (army, estimate) in id.board().armies().zip(estimates) {
                    let lost = game.outcome().is_some_and(|end| !end.winners.contains(&army));
                    assert!(estimate.percent == 0 || (position.is_active(army) && !lost));
                }
                if game.resign(position.turn()).is_err() {
                    break;
                }
            }
        }
    }
    assert_eq!(estimate(game("classic Ke1/Ke8 - 1 - - 0").position()), None);
    let ahead = estimate(game("classic Ke1,Qd1,Pa2/Ke8,Pa7 - 1 - - 0").position()).unwrap();
    assert!(ahead[0].percent > 90 && ahead[0].terms[0] > ahead[1].terms[0] + 800);
}

#[test]
fn only_an_army_without_prospects_takes_a_draw() {
    for (text, accepting) in [
        ("classic Ke1,Qd1,Pa2/Ke8,Pa7 - 1 - - 0", vec![false, true]),
        ("classic Ke1,Qd1,Pa2/Ke8,Pa7 - 2 - - 0", vec![false, true]),
        ("classic Kg1,Ra1/Kg8,Rb8 - 1 - - 60", vec![true, true]),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", vec![false, false]),
        ("radial-3 Ke11,Qd11,Rb11,Rg11/Ke21,Pa22/Ke31,Pa32 - 1 - - 0", vec![false, true, true]),
    ] {
        let game = game(text);
        let answers: Vec<_> =
            game.position().active_armies().map(|army| accepts_draw(&game, army)).collect();
        assert_eq!(answers, accepting, "{text}");
    }
}

#[test]
fn an_even_trade_does_not_look_won_halfway() {
    let halfway = game("rnbQkbnr/ppp2ppp/8/4p3/4P3/8/PPP2PPP/RNB1KBNR b KQkq - 0 4");
    let estimates = estimate(halfway.position()).unwrap();
    assert!((35..=70).contains(&estimates[0].percent), "{estimates:?}");
}

#[test]
fn a_search_of_one_move_scores_that_move() {
    let game = game("classic Ke1,Qd1,Ph2/Ke8,Ph7 - 1 - - 0");
    let blunder = parse_move(game.position().board(), "d1d8").unwrap();
    let report = search(&game, &Request { only: vec![blunder], ..nodes(2000) });
    assert!(report.best == blunder && report.score < 100 && report.depth > 2);
}
