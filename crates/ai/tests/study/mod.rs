//! Lines, reasons and reviews.

mod truth;

use sixfold_ai::{
    Analysis, Flaw, Inquiry, Line, Merit, Sequel, Trade,
    review::{self, Slip, Verdict},
};
use sixfold_rules::{Fall, Role};

use super::*;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn after(text: &str, moves: &str) -> Game {
    let mut game = game(text);
    for played in moves.split_whitespace() {
        game.play(parse_move(game.position().board(), played).unwrap()).unwrap();
    }
    game
}

fn analyse(game: &Game, lines: usize, nodes: u64) -> Analysis {
    let inquiry = Inquiry { lines, nodes: Some(nodes), ..Inquiry::default() };
    Engine::new(4).analyse(game, &inquiry, &AtomicBool::new(false), &mut |_| ()).unwrap()
}

fn judge(game: &Game, played: &str) -> Verdict {
    let played = parse_move(game.position().board(), played).unwrap();
    review::judge(&mut Engine::new(4), game, played, 20_000, &AtomicBool::new(false)).unwrap()
}

fn flaw_of(game: &Game, verdict: &Verdict) -> Flaw {
    Flaw::of(&Sequel::of(game, &verdict.line), &Sequel::of(game, &verdict.better))
}

fn trade(won: &[Role], lost: &[Role]) -> Trade {
    Trade { won: won.into(), lost: lost.into() }
}

/// Crimson's checkmate of Gold, or Gold's of Crimson.
fn checkmate_of(army: Army) -> Fall {
    let moves = if army == Army::GOLD { "f2f3 e7e5 g2g4 d8h4" } else { "e2e4 f7f6 d2d4 g7g5 d1h5" };
    after(START, moves).position().falls()[0]
}

#[test]
fn following_the_line_leaves_the_search_as_it_is() {
    for &id in BoardId::ALL {
        let game = random_match(id, 1, 20).swap_remove(10);
        let followed = search(&game, &Request { lines: 1, ..nodes(3000) });
        let plain = search(&game, &nodes(3000));
        assert_eq!(
            (plain.best, plain.score, plain.depth),
            (followed.best, followed.score, followed.depth)
        );
        assert_eq!(followed.lines[0].moves[0], Some(plain.best));
    }
}

#[test]
fn lines_are_ranked_distinct_and_whole_and_only_opponents_in_a_crowd_pass() {
    let mut passes = 0;
    for &id in BoardId::ALL {
        for game in random_match(id, 2, 40).iter().step_by(13).filter(|it| it.outcome().is_none()) {
            let (position, Analysis { lines, depth, .. }) =
                (game.position(), analyse(game, 3, 8000));
            let firsts: std::collections::HashSet<_> =
                lines.iter().map(|line| line.moves[0]).collect();
            assert_eq!(firsts.len(), position.legal_moves().len().min(3));
            assert!(lines.is_sorted_by_key(|line| -line.score), "{id}");
            assert!(depth < 4 || lines[0].mate.is_some() || lines[0].moves.len() >= 3, "{id}");
            for (before, ..) in lines[0].walk(position).filter(|(_, step, _)| step.is_none()) {
                assert!(id.board().is_multiplayer());
                assert!(!position.options().allied(before.turn(), position.turn()));
                passes += 1;
            }
        }
    }
    assert!(passes > 0);
}

#[test]
fn the_line_of_a_mate_ends_in_it() {
    for (text, moves) in [
        ("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1", 2),
        ("r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 0 1", 2),
        ("7k/R7/8/8/8/8/8/1R2K3 b - - 0 1", -1),
    ] {
        let game = game(text);
        let line = analyse(&game, 1, 100_000).lines.remove(0);
        assert_eq!(line.mate, Some(moves), "{text}");
        let (.., end) = line.walk(game.position()).last().unwrap();
        assert_eq!(end.outcome().unwrap().reason, sixfold_rules::Reason::Checkmate);
    }
}

#[test]
fn analysis_has_no_whim_tells_each_depth_and_finishes_the_first() {
    let (game, stop) = (game(START), AtomicBool::new(false));
    let lines =
        |seed| search(&game, &Request { seed, lines: 2, impartial: true, ..nodes(3000) }).lines;
    assert!((1..6).all(|seed| lines(seed) == lines(0)));
    let (inquiry, mut depths) = (Inquiry { depth: Some(4), ..Inquiry::default() }, Vec::new());
    Engine::new(1).analyse(&game, &inquiry, &stop, &mut |told| depths.push(told.depth));
    assert_eq!(depths, [1, 2, 3, 4]);
    assert_eq!(analyse(&game, 3, 1).lines.len(), 3);
}

#[test]
fn the_liking_of_a_style_is_no_part_of_the_score() {
    let game = Game::new(Position::start(BoardId::Arm6.board(), Options::default()).unwrap());
    assert!(analyse(&game, 1, 1).lines[0].score.abs() < 80);
}

#[test]
fn a_slip_is_told_with_its_reason_and_is_never_a_gain() {
    use Role::*;
    let fall = checkmate_of(Army::GOLD);
    for (game, played, flaw) in [
        (after(START, "f2f3 e7e5"), "g2g4", Flaw::AllowsFall { fall, moves: 1 }),
        (after(START, "f2f3 e7e5 g2g4"), "a7a6", Flaw::MissesFall { fall, moves: 1 }),
        (
            after(START, "e2e4 e7e5"),
            "f1a6",
            Flaw::Loses { trade: trade(&[], &[Bishop]), role: Bishop, step: 1 },
        ),
        (
            after(START, "e2e4 e7e5 d1h5 b8c6"),
            "h5f7",
            Flaw::Loses { trade: trade(&[Pawn], &[Queen]), role: Queen, step: 1 },
        ),
        (
            after(START, "e2e4 e7e5 g1f3 d8h4"),
            "b1c3",
            Flaw::MissesGain { trade: trade(&[Queen], &[]), wins_less: false },
        ),
        (game("7k/8/8/6Q1/8/8/8/K7 w - - 0 1"), "g5g6", Flaw::AllowsDraw { stalemate: true }),
    ] {
        let (verdict, mover) = (judge(&game, played), game.position().turn().index());
        assert_eq!(
            (verdict.slip, flaw_of(&game, &verdict)),
            (Some(Slip::Blunder), flaw),
            "{played}"
        );
        assert!(verdict.after[mover] < verdict.before[mover] && !verdict.is_about_as_good());
    }
    assert!(
        ["e2e4", "d2d4", "g1f3"].iter().all(|good| judge(&game(START), good).is_about_as_good())
    );
}

/// The flaw of the first line, beside the second.
fn flaw_of_lines(game: &Game, lines: [&str; 2]) -> Flaw {
    let [played, best] = lines.map(|line| {
        let moves = line.split(' ').map(|it| parse_move(game.position().board(), it).ok());
        Sequel::of(game, &Line { moves: moves.collect(), score: -1, mate: None })
    });
    Flaw::of(&played, &best)
}

#[test]
fn a_loss_names_the_move_that_takes_and_all_that_is_won_back() {
    use Role::*;
    let game = game("classic Kg1,Rd1,Pa2,Ph2/Kg8,Rc8,Nd5,Pe6,Ph7 - 1 - - 0");
    let loses = |won: &[Role], role, step| Flaw::Loses { trade: trade(won, &[role]), role, step };
    assert_eq!(flaw_of_lines(&game, ["g1h1 c8c2 d1e1 c2a2", "d1d2"]), loses(&[], Pawn, 3));
    // Each of these lines stops in the middle of an exchange.
    assert_eq!(flaw_of_lines(&game, ["d1d5", "d1d2"]), loses(&[Knight], Rook, 1));
    assert_eq!(flaw_of_lines(&game, ["g1f2 d5c3 f2e1 c3d1", "d1d2"]), loses(&[Knight], Rook, 3));
}

#[test]
fn in_a_race_a_mate_is_a_mate_whoever_moves_before_it_falls() {
    let mut options = Options::default();
    options.victory = Victory::Points;
    let mut game = Game::new(Position::start(BoardId::Cross.board(), options).unwrap());
    let moves = "i2i4 b8c8 h15h14 o9n9 f1g3 a7c9 k16j14 o7n7 k1l3 b10c10 g16k12 p8n6 k2k3";
    for played in moves.split(' ') {
        game.play(parse_move(game.position().board(), played).unwrap()).unwrap();
    }
    let flaw = flaw_of(&game, &judge(&game, "b7d7"));
    let Flaw::AllowsFall { fall, moves: 1 } = flaw else { panic!("{flaw:?}") };
    assert_eq!((fall.army, fall.reason), (Army::CRIMSON, sixfold_rules::Reason::Checkmate));
}

#[test]
fn in_a_crowd_the_reason_names_the_army_that_punishes() {
    let game = game("radial-3 Ke11,Qd11,Pd12/Ke21,Ra21,Pe22/Ke31,Rb33,Pe32 - 1 - - 0");
    let position = game.position();
    let taken_by_the_third = |&legal: &Move| {
        let mut next = position.clone();
        next.play(legal).unwrap();
        let attacks = |army: usize| {
            let army = Army::from_index(army).unwrap();
            next.moves_of(army).iter().any(|reply| reply.to() == legal.to())
        };
        attacks(2) && !attacks(1) && position.captured_by(legal).is_none()
    };
    let hung = position.legal_moves().into_iter().find(taken_by_the_third).unwrap();
    let verdict = judge(&game, &write_move(position.board(), hung));
    let flaw = flaw_of(&game, &verdict);
    assert!(matches!(flaw, Flaw::Loses { role: Role::Queen, step: 2, .. }), "{flaw:?}");
    assert!(verdict.after[0] < verdict.before[0] / 2, "{verdict:?}");
}

#[test]
fn in_a_crowd_no_move_is_marked_for_a_gain_that_rests_on_passes() {
    let start =
        write_position(&Position::start(BoardId::Radial4.board(), Options::default()).unwrap());
    let game = after(&start, "g11f13 h22h23 b32b33 h42h43 g12g14 e22e23 g31f33 a42a43 a12a13");
    let verdict = judge(&game, "e21e22");
    // Ninety centipawns would be an inaccuracy, if the line showed how they are lost.
    assert!(
        verdict.better.score >= verdict.line.score + 90 && verdict.is_about_as_good(),
        "{verdict:?}"
    );
}

#[test]
fn a_chart_shows_the_chance_that_a_slip_missed() {
    let mut point = vec![50, 50];
    review::mend_chart(&mut point, &[60, 40], Army::CRIMSON);
    assert_eq!(point, [50, 50]);
    review::mend_chart(&mut point, &[10, 90], Army::CRIMSON);
    assert_eq!(point, [10, 90]);
}

#[test]
fn one_blunder_costs_more_accuracy_than_the_same_loss_in_small_parts() {
    assert_eq!((review::accuracy([]), review::accuracy([0; 9])), (None, Some(100)));
    let blunder = review::accuracy([0; 29].into_iter().chain([60]));
    assert!(blunder < review::accuracy([2; 30]) && blunder > review::accuracy([20; 30]));
}

#[test]
fn a_hint_has_a_reason() {
    use Role::*;
    let fall = checkmate_of(Army::CRIMSON);
    for (game, merit) in [
        (game("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1"), Merit::Fells { fall, moves: 2 }),
        (game("r3k3/7p/8/3N4/8/8/PP5P/4K3 w - - 0 1"), Merit::Gains { trade: trade(&[Rook], &[]) }),
        (after(START, "e2e4 d7d5 e4d5 d8d5 b1c3"), Merit::Saves { role: Queen }),
        (after(START, "e2e4 e7e5 f1c4 b8c6 d1h5"), Merit::StopsMate),
        (after(START, "e2e4 f7f6 d1h5"), Merit::OnlyMove),
        (after(START, "e2e4 d7d6 f1b5"), Merit::EscapesCheck),
        (game("8/P6k/7p/8/8/8/8/K7 w - - 0 1"), Merit::Promotes { at_once: true }),
    ] {
        let line = &analyse(&game, 1, 20_000).lines[0];
        assert_eq!(Merit::of(&Sequel::of(&game, line)), Some(merit), "{line:?}");
    }
}

#[test]
fn an_estimate_sees_a_mate_that_is_a_move_away() {
    for (text, doomed) in [
        ("7k/6pp/8/8/8/2q5/P6P/1K3R2 w - - 0 1", 1),
        // Crimson is to move, but its pieces are shut in, and nothing stops the mate.
        ("7k/p4K1p/7P/6B1/8/1p1p4/pPpP4/rbB5 b - - 0 1", 1),
        ("radial-3 Ka11,Ra24,Pa12,Pb12/Kh21,Pg22,Ph22,Qh23,Rg23/Ke31,Pe32 - 1 - - 0", 1),
        ("radial-3 Ka11,Ra34,Pa12,Pb12/Ke21,Pe22/Kh31,Pg32,Ph32,Qh33,Rg33 - 1 - - 0", 2),
    ] {
        let game = game(text);
        let percent = estimate(game.position()).unwrap()[doomed].percent;
        assert!(percent <= 2, "{text}: {percent}");
    }
}

#[test]
fn a_quiet_move_is_not_said_to_win_a_pawn_that_is_taken_much_later() {
    let game = game("4k3/7p/8/8/8/8/r7/1N2K2R w - - 0 1");
    let board = game.position().board();
    let moves = ["b1c3", "a2a6", "h1h7"].map(|text| parse_move(board, text).ok()).into();
    let merit = Merit::of(&Sequel::of(&game, &Line { moves, score: 100, mate: None }));
    assert_eq!(merit, Some(Merit::Attacks { role: Role::Rook }));
}

#[test]
fn a_queen_that_takes_back_is_not_praised_for_saving_herself() {
    let (mut game, mut turns) = (after(START, "e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5"), Vec::new());
    for text in ["g4f3", "d1f3", "d6e5"] {
        let played = parse_move(game.position().board(), text).unwrap();
        turns.push(sixfold_ai::Turn { game: game.clone(), played });
        game.play(played).unwrap();
    }
    assert!(sixfold_ai::Praise::of(&turns, 1).is_none());
}
