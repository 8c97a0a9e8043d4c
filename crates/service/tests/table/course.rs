use sixfold_course::exercises;
use sixfold_service::{
    Fault,
    show::{ExerciseEnding, ExerciseTry, exercise},
    view::MoveView,
};

use crate::driver::Driver;

fn tried(id: &str, moves: &[&str]) -> ExerciseTry {
    let moves = moves.iter().map(|&text| text.into()).collect();
    ExerciseTry { id: id.into(), moves, failures: 0, shown: false }
}

fn text(MoveView { from, to, promotes, .. }: &MoveView) -> String {
    format!("{from}{to}{}", if *promotes { "q" } else { "" })
}

#[test]
fn following_the_arrows_solves_every_exercise() {
    for id in exercises().iter().map(|it| &it.id) {
        let mut attempt = tried(id, &[]);
        let mut view = exercise(&attempt).unwrap();
        while let Some((next, route)) = &view.next {
            assert!(view.legal.contains(next) && !route.strokes.is_empty(), "{id}");
            attempt.moves.push(text(next));
            view = exercise(&attempt).unwrap();
        }
        assert_eq!(view.ending, Some(ExerciseEnding::Solved { stars: 3 }), "{id}");
    }
}

#[test]
fn whatever_is_played_the_learner_has_a_move_or_a_verdict() {
    let mut rng = fastrand::Rng::with_seed(7);
    for id in exercises().iter().map(|it| &it.id) {
        let mut attempt = tried(id, &[]);
        for _ in 0..8 {
            let view = exercise(&attempt).unwrap();
            assert_eq!(view.legal.is_empty(), view.ending.is_some(), "{attempt:?}");
            let Some(chosen) = rng.choice(&view.legal) else { break };
            attempt.moves.push(text(chosen));
        }
    }
}

#[test]
fn a_mistake_is_shown_move_by_move() {
    let view = exercise(&tried("capture-4", &["d1d5"])).unwrap();
    let moves = view.frames.iter().map(|frame| (&*frame.last_moves[0].from, frame.pieces.len()));
    assert_eq!(moves.collect::<Vec<_>>(), [("d1", 2), ("b3", 1)]);
}

#[test]
fn a_player_keeps_their_best_stars_and_only_earned_ones() {
    let mut app = Driver::new();
    let mut keep = |id, moves| app.service.keep_stars(None, tried(id, moves));
    assert_eq!(keep("rook-1", &["c2c3"]), Err(Fault::NotAllowed));
    assert_eq!(keep("rook-99", &[]), Err(Fault::NoSuchExercise));
    assert!(matches!(keep("rook-1", &["c2d3"]), Err(Fault::IllegalMove { .. })));
    keep("rook-1", &["c2c6"]).unwrap();
    keep("rook-1", &["c2c3", "c3c6"]).unwrap();
    keep("bishop-1", &["c1d2", "d2g5"]).unwrap();
    let player = app.service.player(None).unwrap();
    assert_eq!(player.stars, [("bishop-1".into(), 2), ("rook-1".into(), 3)].into());
    assert!(player.unknown, "a lesson does not answer how well someone plays");
}
