//! Solving puzzles.

use std::collections::HashSet;

use sixfold_board::BoardId;
use sixfold_service::{
    Fault,
    puzzles::view::{PuzzleGoal, PuzzlePick, PuzzleTry, PuzzleVerdict, PuzzleView},
};
use sixfold_store::PlayerSettings;

use super::Driver;

fn open(app: &mut Driver, pick: PuzzlePick) -> PuzzleView {
    let only = app.service.players().unwrap().pop().and_then(|player| player.id);
    app.service.open_puzzle(only, pick).unwrap()
}

fn attempt(app: &mut Driver, text: &str) -> Result<PuzzleTry, Fault> {
    app.ask(|it| it.try_puzzle(text.into()))
}

fn solution(puzzle: &PuzzleView) -> &'static [String] {
    let mut all = sixfold_puzzles::built_in().iter();
    &all.find(|it| it.position == puzzle.scene.text).unwrap().solution
}

fn solve(app: &mut Driver, puzzle: &PuzzleView) -> PuzzleTry {
    let mut plies = 0;
    loop {
        let tried = attempt(app, &solution(puzzle)[plies]).unwrap();
        plies += tried.frames.len();
        if tried.verdict != PuzzleVerdict::Right {
            assert_eq!((tried.verdict, plies), (PuzzleVerdict::Solved, solution(puzzle).len()));
            return tried;
        }
    }
}

#[test]
fn solving_raises_the_rating_and_the_rating_chooses_harder_ones() {
    let mut app = Driver::new();
    let mut next = || {
        let puzzle = open(&mut app, PuzzlePick::Next { board: None });
        assert!(solve(&mut app, &puzzle).rating > puzzle.rating);
        (puzzle.scene.text, puzzle.difficulty.unwrap())
    };
    let met: Vec<_> = (0..12).map(|_| next()).collect();
    assert!(met[11].1 > met[0].1 + 300, "{met:?}");
    assert_eq!(met.iter().collect::<HashSet<_>>().len(), 12);
    assert_eq!(attempt(&mut app, "e2e4").err(), Some(Fault::Ended));
}

#[test]
fn each_boards_daily_puzzle_is_solved_and_a_mate_stays_on_the_board() {
    let mut app = Driver::new();
    for day in 0..2 * BoardId::ALL.len() as u32 {
        let puzzle = open(&mut app, PuzzlePick::Daily { day });
        assert!(!app.service.whats_next(None, day).unwrap().daily_solved);
        let end = solve(&mut app, &puzzle).frames.pop().unwrap().scene;
        assert!(puzzle.prey.is_none_or(|prey| end.checks.iter().any(|check| check.army == prey)));
        assert!(app.service.whats_next(None, day).unwrap().daily_solved);
    }
}

#[test]
fn only_the_first_result_counts_and_none_after_a_hint() {
    let mut app = Driver::new();
    let puzzle = open(&mut app, PuzzlePick::Next { board: Some(BoardId::Donut) });
    assert!(matches!(attempt(&mut app, "a1a1"), Err(Fault::IllegalMove { .. })));
    let others = puzzle
        .scene
        .legal
        .iter()
        .filter(|it| !it.promotes && !solution(&puzzle)[0].starts_with(&it.from));
    let wrong = others.map(|it| format!("{}{}", it.from, it.to)).next().unwrap();
    let missed = attempt(&mut app, &wrong).unwrap();
    assert_eq!((missed.verdict, missed.frames.len()), (PuzzleVerdict::Wrong, 2));
    assert!(missed.rating < puzzle.rating);
    assert_eq!(solve(&mut app, &puzzle).rating, missed.rating);

    let puzzle = open(&mut app, PuzzlePick::Next { board: None });
    let hint = app.service.puzzle_hint().unwrap();
    assert!(solution(&puzzle)[0].starts_with(&(hint.from + &hint.to)));
    assert_eq!(solve(&mut app, &puzzle).rating, missed.rating);

    open(&mut app, PuzzlePick::Daily { day: 3 });
    app.service.puzzle_hint().unwrap();
    let revisited = open(&mut app, PuzzlePick::Daily { day: 3 });
    assert_eq!(solve(&mut app, &revisited).rating, missed.rating);
}

#[test]
fn a_reviewed_mistake_joins_its_players_puzzles_until_it_is_put_right() {
    let mut app = Driver::new();
    let ana = PlayerSettings { name: "Ana".into(), ..PlayerSettings::default() };
    app.service.save_player(None, ana).unwrap();
    let game = r#"[White "Ben"] [Black "ana"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"#;
    let id = app.import(game).first.unwrap();
    let is_own = |app: &mut Driver| {
        let goal = open(app, PuzzlePick::Next { board: None }).aim.goal;
        matches!(goal, PuzzleGoal::Better { san, .. } if san == "Nf6")
    };
    app.ask(|it| it.review_match(id)).unwrap();
    assert!(is_own(&mut app));
    assert_eq!(attempt(&mut app, "g8f6").unwrap().frames[1].san, "Qxf7#");
    assert_eq!([(); 3].map(|()| is_own(&mut app)), [false, false, true]);
    assert_eq!(attempt(&mut app, "d8e7").unwrap().verdict, PuzzleVerdict::Solved);
    app.ask(|it| it.review_match(id)).unwrap();
    assert_eq!([(); 3].map(|()| is_own(&mut app)), [false; 3]);
}
