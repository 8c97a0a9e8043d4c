//! Solving puzzles.

use std::collections::HashSet;

use sixfold_board::BoardId;
use sixfold_puzzles::{Puzzle, Theme};
use sixfold_service::{
    Fault,
    puzzles::view::{PuzzleGoal, PuzzlePick, PuzzleTry, PuzzleVerdict, PuzzleView},
};
use sixfold_store::PlayerSettings;
use sixfold_table::{Seat, Start};

use super::Driver;

fn any() -> PuzzlePick {
    PuzzlePick::Next { boards: Vec::new(), theme: None }
}

/// The only player begins a match on that board.
fn meet(app: &mut Driver, board: BoardId) {
    let mut seats = vec![Seat::ai(1); board.board().armies().len()];
    seats[0] = Seat::person("");
    app.service.start(Start::new(board, seats)).unwrap();
}

fn open(app: &mut Driver, pick: PuzzlePick) -> PuzzleView {
    let only = app.service.players().unwrap().pop().and_then(|player| player.id);
    app.service.open_puzzle(only, pick).unwrap()
}

fn attempt(app: &mut Driver, text: &str) -> Result<PuzzleTry, Fault> {
    app.ask(|it| it.try_puzzle(text.into()))
}

fn built_in(puzzle: &PuzzleView) -> &'static Puzzle {
    sixfold_puzzles::built_in().iter().find(|it| it.position == puzzle.scene.text).unwrap()
}

fn solution(puzzle: &PuzzleView) -> &'static [String] {
    &built_in(puzzle).solution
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
        let puzzle = open(&mut app, any());
        assert!(solve(&mut app, &puzzle).rating > puzzle.rating);
        (puzzle.scene.text, puzzle.difficulty.unwrap())
    };
    let met: Vec<_> = (0..12).map(|_| next()).collect();
    assert!(met[11].1 > met[0].1 + 300, "{met:?}");
    assert_eq!(met.iter().collect::<HashSet<_>>().len(), 12);
    assert_eq!(attempt(&mut app, "e2e4").err(), Some(Fault::Ended));
}

#[test]
fn a_newcomer_s_first_puzzles_are_easy_and_on_the_boards_that_they_have_met() {
    let mut app = Driver::new();
    let first = open(&mut app, PuzzlePick::Daily { day: 20_005 });
    assert!(built_in(&first).is_easy() && first.aim.board == BoardId::Classic);
    meet(&mut app, BoardId::Radial5);
    for _ in 0..3 {
        let puzzle = open(&mut app, any());
        assert!(built_in(&puzzle).is_easy() && puzzle.aim.board == BoardId::Radial5);
        solve(&mut app, &puzzle);
    }
    meet(&mut app, BoardId::Donut);
    let boards: HashSet<_> = (0..40).map(|_| open(&mut app, any()).aim.board).collect();
    assert_eq!(boards, [BoardId::Donut, BoardId::Radial5].into());
}

#[test]
fn each_theme_on_offer_can_be_chosen_and_another_is_ignored() {
    let mut app = Driver::new();
    let mut pick = |theme| open(&mut app, PuzzlePick::Next { boards: vec![BoardId::Donut], theme });
    let offered = pick(Some(Theme::Twist)).themes_on_offer;
    assert!(offered.contains(&Theme::FreePiece) && !offered.contains(&Theme::Twist));
    for theme in offered {
        assert!(pick(Some(theme)).themes.contains(&theme), "{theme:?}");
    }
}

#[test]
fn the_boards_met_take_turns_at_the_daily_puzzle_which_stays_all_day() {
    let (mut app, mut seen) = (Driver::new(), HashSet::new());
    BoardId::ALL.iter().for_each(|&board| meet(&mut app, board));
    for day in 0..2 * BoardId::ALL.len() as u32 {
        let (puzzle, home) =
            (open(&mut app, PuzzlePick::Daily { day }), app.service.whats_next(None, day).unwrap());
        assert_eq!(puzzle.aim.board, BoardId::ALL[day as usize % BoardId::ALL.len()]);
        assert!(!home.daily_solved && home.daily_board == puzzle.aim.board);
        let end = solve(&mut app, &puzzle).frames.pop().unwrap().scene;
        assert!(puzzle.prey.is_none_or(|prey| end.checks.iter().any(|check| check.army == prey)));
        assert!(app.service.whats_next(None, day).unwrap().daily_solved);
        assert_eq!(open(&mut app, PuzzlePick::Daily { day }).scene.text, puzzle.scene.text);
        assert!(seen.insert(puzzle.scene.text));
    }
}

#[test]
fn only_the_first_result_counts_and_none_after_a_hint() {
    let mut app = Driver::new();
    let puzzle = open(&mut app, PuzzlePick::Next { boards: vec![BoardId::Donut], theme: None });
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

    let puzzle = open(&mut app, any());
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
        let goal = open(app, any()).aim.goal;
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
