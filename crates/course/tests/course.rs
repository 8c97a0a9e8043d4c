//! Proves every exercise, and tries each way to fail one.

use std::collections::HashSet;

use sixfold_ai::moves_to_mate;
use sixfold_board::{Army, BoardId};
use sixfold_course::{
    Attempt, Exercise, Field, Goal, MOST_MOVES, Setback, exercise, exercises, moves_to_promote,
};
use sixfold_notation::{parse_move, parse_setup, write_move};
use sixfold_rules::{Drill, Move, Options, Position, Setup};

/// No solution is longer.
const LONGEST: usize = 14;

fn played(id: &str, moves: &[impl AsRef<str>]) -> Attempt {
    let (mut attempt, _) = Attempt::begin(exercise(id).unwrap());
    for text in moves.iter().map(AsRef::as_ref) {
        let chosen = parse_move(attempt.field().position().board(), text).unwrap();
        attempt.play(chosen).unwrap_or_else(|error| panic!("{id}: {text}: {error}"));
    }
    attempt
}

/// No solution from here takes fewer moves than this.
fn least_needed(exercise: &Exercise, attempt: &Attempt) -> usize {
    let field = attempt.field();
    let to_mate = |legal| moves_to_mate(field.after(legal).position());
    match exercise.goal {
        Goal::Stars(_) => attempt.stars().len(),
        Goal::Promote => moves_to_promote(field.position(), Army::GOLD).unwrap_or(LONGEST),
        Goal::Mate => {
            1 + usize::from(field.moves().into_iter().filter_map(to_mate).min().unwrap_or(0))
        }
        _ => 1,
    }
}

/// Tries all of the learner's moves, breadth first, for a solution of at most that many.
fn solution_within(exercise: &'static Exercise, most: usize) -> Option<Vec<String>> {
    let (start, _) = Attempt::begin(exercise);
    let board = start.field().position().board();
    let (mut seen, mut open) = (HashSet::new(), vec![(start, Vec::new())]);
    for left in (1..=most).rev() {
        for (attempt, line) in std::mem::take(&mut open) {
            if least_needed(exercise, &attempt) > left {
                continue;
            }
            for chosen in attempt.choices() {
                let (mut next, line) = (attempt.clone(), [&line[..], &[chosen]].concat());
                next.play(chosen).unwrap();
                let Setup { pieces, castling, marks, .. } = next.field().position().to_setup();
                match next.ending() {
                    Some(Ok(())) => {
                        return Some(line.iter().map(|&it| write_move(board, it)).collect());
                    }
                    None if left > 1
                        && seen.insert((pieces, castling, marks, next.stars().to_vec())) =>
                    {
                        open.push((next, line));
                    }
                    _ => {}
                }
            }
        }
    }
    None
}

/// A failure names a shortest solution, so a new exercise can be added without one.
#[test]
fn every_solution_solves_its_exercise_and_none_is_shorter() {
    let is_proved = |exercise: &&'static Exercise| {
        played(&exercise.id, &exercise.solution).ending() == Some(Ok(()))
            && solution_within(exercise, exercise.solution.len() - 1).is_none()
    };
    let mend = |exercise: &'static Exercise| {
        let shortest = (1..=LONGEST).find_map(|most| solution_within(exercise, most));
        format!("{}: the shortest solution is {shortest:?}", exercise.id)
    };
    let faults: Vec<_> = exercises().iter().filter(|it| !is_proved(it)).map(mend).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_course_is_whole() {
    let ids: HashSet<_> = exercises().iter().map(|exercise| &exercise.id).collect();
    assert_eq!(ids.len(), exercises().len(), "an id is used twice");
    assert!(ids.len() >= 120);
    for &board in BoardId::ALL.iter().filter(|&&board| board != BoardId::Classic) {
        let own: Vec<_> = ids.iter().filter(|id| id.starts_with(&format!("{board}-"))).collect();
        assert!(own.len() >= 5, "{board} has too few exercises");
        for id in own {
            assert_eq!(
                Attempt::begin(exercise(id).unwrap()).0.field().position().board().id(),
                board
            );
        }
    }
}

#[test]
fn the_learner_begins_and_is_in_check_only_to_escape_it() {
    for exercise in exercises() {
        let (attempt, id) = (Attempt::begin(exercise).0, &exercise.id);
        let position = attempt.field().position();
        assert_eq!(position.turn(), Army::GOLD, "{id}");
        assert_eq!(position.is_in_check(Army::GOLD), id.starts_with("escape-"), "{id}");
        let solves = |&chosen: &Move| {
            let mut next = attempt.clone();
            next.play(chosen).is_ok() && next.ending() == Some(Ok(()))
        };
        // The board offers only the ways out of a check, and only what a lone pawn can do.
        let is_forced = id.starts_with("escape-") || id.starts_with("pawn-");
        assert!(is_forced || !attempt.choices().iter().all(solves), "any move solves {id}");
    }
}

#[test]
fn each_mistake_is_named() {
    let cases: [(&str, &[&str], Setback); 11] = [
        ("capture-4", &["d1d5"], Setback::Captured),
        ("protect-3", &["b1a3"], Setback::Captured),
        ("check-5", &["d1d5"], Setback::Captured),
        ("escape-6", &["d1d2"], Setback::Captured),
        ("worth-2", &["d4e3"], Setback::Missed),
        ("open-5", &["a2a3"], Setback::Mated),
        ("mate-1", &["d1d7"], Setback::NoMate),
        ("stalemate-1", &["g1g6"], Setback::Stalemate),
        ("knockout-4", &["a33a31"], Setback::Captured),
        ("pawn-6", &["e2e4"], Setback::Stuck),
        ("pawn-game-1", &["b2b3", "b3b4", "b4b5", "b5b6", "b6b7"], Setback::Outrun),
    ];
    for (id, moves, setback) in cases {
        let attempt = played(id, moves);
        assert_eq!(attempt.ending(), Some(Err(setback)), "{id}");
        assert!(attempt.choices().is_empty());
    }
    let shuffle = ["c2d2", "d2c2"].repeat(MOST_MOVES / 2);
    assert_eq!(played("rook-1", &shuffle).ending(), Some(Err(Setback::OutOfMoves)));
}

#[test]
fn a_star_is_collected_by_stopping_on_it() {
    assert_eq!(played("rook-1", &["c2c8"]).stars().len(), 1);
    assert_eq!(played("rook-1", &["c2c8", "c8c6"]).ending(), Some(Ok(())));
}

#[test]
fn stars_are_lost_by_detours_failures_and_being_shown() {
    let route = exercise("rook-2").unwrap();
    assert_eq!([2, 3, 4, 5].map(|moves| route.stars(moves, 0, false)), [3, 2, 2, 1]);
    assert_eq!([1, 2, 200].map(|failures| route.stars(2, failures, false)), [2, 1, 1]);
    assert_eq!(route.stars(2, 0, true), 1);
    let game = exercise("pawn-game-1").unwrap();
    assert_eq!([5, 10, 11, 21].map(|moves| game.stars(moves, 0, false)), [3, 3, 2, 1]);
}

#[test]
fn a_drill_moves_as_a_match_does_where_no_king_is_in_danger() {
    let passing = parse_setup("classic Ka1,Pe5,Pb7,Nc3,Qd1/Kh7,Pd5,Rc8 - 1 - d6 0").unwrap();
    let starts = BoardId::ALL.iter().map(|board| Setup::start(board.board()));
    for setup in starts.chain([passing]) {
        let real = Field::Match(Position::new(&setup, Options::default()).unwrap());
        let [real, drill] = [real, Field::Drill(Drill::new(&setup))].map(|it| it.moves());
        assert_eq!(real.len(), drill.len());
        assert_eq!(HashSet::<Move>::from_iter(real), HashSet::from_iter(drill));
    }
}
