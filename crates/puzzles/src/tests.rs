use std::{collections::HashSet, sync::atomic::AtomicBool};

use sixfold_ai::Engine;
use sixfold_board::BoardId;
use sixfold_notation::parse_move;

use super::*;
use crate::{claim::Claim, prover::Effort, step::walk};

fn assert_proved<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) {
    let unproved = |puzzle: &Puzzle| Some(format!("{}: {}", puzzle.id, puzzle.prove().err()?));
    assert_eq!(puzzles.filter_map(unproved).collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_proved() {
    assert_proved(built_in().iter());
}

#[test]
fn the_puzzles_on_classic_are_proved() {
    assert_proved(built_in().iter().filter(|it| it.board == BoardId::Classic && it.moves < 3));
}

#[test]
fn there_are_enough_on_every_board_and_every_theme_occurs() {
    let all = built_in();
    for &id in BoardId::ALL {
        let own: Vec<_> = all.iter().filter(|puzzle| puzzle.board == id).collect();
        let easy: Vec<_> = own.iter().filter(|puzzle| puzzle.is_easy()).collect();
        let of_one_move = easy.iter().filter(|puzzle| puzzle.solution.len() == 1).count();
        let (least, least_easy) = if id == BoardId::Classic { (800, 250) } else { (150, 40) };
        assert!(own.len() >= least && of_one_move >= least_easy, "{id}");
        for goal in [Goal::FreePiece, Goal::Fork, Goal::Mate] {
            assert!(
                easy.iter().filter(|puzzle| puzzle.goal == goal).count() >= 10,
                "{id} {goal:?}"
            );
        }
    }
    assert!(all.len() >= 3000 && all.iter().all(|puzzle| puzzle.steps().is_some()));
    assert_eq!(all.iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len(), all.len());
    let themes: HashSet<_> =
        all.iter().flat_map(Puzzle::all_themes).map(|it| it as usize).collect();
    assert_eq!(themes.len(), Theme::Conquest as usize + 1);
}

#[test]
fn a_fork_is_solved_by_its_first_move_and_then_played_out() {
    let fork = built_in().iter().find(|it| it.goal == Goal::Fork).unwrap();
    let moves: Vec<_> = fork.steps().unwrap().iter().map(|step| step.played).collect();
    let answer = fork.answer(0, moves[0], &mut Engine::new(1), &AtomicBool::new(false));
    assert_eq!((answer, moves.len()), (Some(Answer::Solved(moves[1..].into())), 3));
}

#[test]
fn a_false_puzzle_is_not_proved() {
    let sound = built_in().iter().find(|it| !it.other_mates.is_empty() && it.moves == 1).unwrap();
    let narrow = Puzzle { other_mates: Vec::new(), ..sound.clone() };
    assert_eq!(narrow.prove(), Err("it has another solution"));
    let sound = built_in().iter().find(|it| it.goal != Goal::Mate).unwrap();
    let greedy = Puzzle { goal: Goal::Material(30), ..sound.clone() };
    assert_eq!(greedy.prove(), Err("its solution can be met"));
    let position = "classic Ke1,Nc3,Ph2/Ke8,Qd5,Pe6 - 1 - - 0".into();
    let (solution, themes) = (vec!["c3d5".into()], Vec::new());
    let free = built_in().iter().find(|it| it.goal == Goal::FreePiece).unwrap();
    let guarded = Puzzle { position, solution, themes, ..free.clone() };
    assert_eq!(guarded.prove(), Err("its goal is another"));
}

#[test]
fn every_wrong_first_move_is_refuted() {
    let (mut engine, stop) = (Engine::new(1), AtomicBool::new(false));
    for id in [BoardId::Donut, BoardId::Radial3] {
        let puzzle = built_in().iter().find(|it| it.board == id && it.moves == 2).unwrap();
        let first = puzzle.steps().unwrap().remove(0);
        for tried in first.position.legal_moves() {
            let replies = match puzzle.answer(0, tried, &mut engine, &stop).unwrap() {
                Answer::Wrong(replies) if tried != first.played => replies,
                answer => {
                    assert!(tried == first.played && matches!(answer, Answer::Right(_)));
                    continue;
                }
            };
            let line = [vec![tried], replies].concat();
            let last = walk(&first.position, first.claim, &line).unwrap().pop().unwrap();
            let effort = Effort::thorough(u64::MAX);
            assert_eq!(last.claim.holds_after(&last.position, last.played, effort), Some(false));
        }
    }
}

#[test]
fn themes_are_read_off_the_solution() {
    use Theme::*;
    for (text, line, wanted) in [
        ("classic Ke1,Nd5/Ke8,Ra8 - 1 - - 0", "d5c7 e8d7 c7a8", &[Fork][..]),
        ("classic Kg1,Rh2/Ke8,Qa8 - 1 - - 0", "h2h8 e8e7 h8a8", &[Skewer]),
        ("classic Kh1,Qd1,Re1/Ke8,Nd5,Pe6 - 1 - - 0", "d1d5", &[Pin]),
        ("classic Kh1,Re1,Be4/Ke8,Ra8 - 1 - - 0", "e4a8", &[Discovery]),
        ("donut Ke1,Ba3/Ke8,Qg5 - 1 - - 0", "a3g5", &[RoundTheDonut]),
        ("mobius Ke1,Ra10/Ke8,Nh13 - 1 - - 0", "a10h13", &[Twist]),
        ("radial-3 Ke11,Bc13/Ke21,Nc23/Ke31 - 1 - - 0", "c13c23", &[Centre]),
        ("radial-3 Ke11,Ra13/Kg21,Pf22,Pg22,Ph22/Ke31 - 1 - - 0", "a13h23", &[Seam]),
        ("radial-3 Ke11,Ra23/Kh21,Pg22/Ke31 Ph22 1 - - 0", "a23a21", &[ThirdArmy, Conquest]),
    ] {
        let start = sixfold_notation::parse_position(text, Default::default()).unwrap();
        let line: Vec<_> =
            line.split(' ').map(|it| parse_move(start.board(), it).unwrap()).collect();
        let claim = Claim { solver: start.turn(), moves: 2, points: None };
        assert_eq!(themes::of(&walk(&start, claim, &line).unwrap()), wanted, "{text}");
    }
}
