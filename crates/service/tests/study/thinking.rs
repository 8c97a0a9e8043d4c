use sixfold_ai::Flaw;
use sixfold_board::BoardId;
use sixfold_notation::{write_move, write_position};
use sixfold_rules::{Options, Position, Role};
use sixfold_service::{
    Fault, Machine, News,
    study::view::{Edit, EngineView, MoveVerdict, Slip},
};
use sixfold_table::{Seat, Start};

use super::{edit, play};
use crate::{driver::Driver, holding};

const SCHOLAR: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

fn slip(verdict: &MoveVerdict) -> Option<Slip> {
    verdict.reproach.as_ref().map(|reproach| reproach.slip)
}

#[test]
fn a_review_explains_the_blunder_draws_it_as_a_loss_and_is_saved() {
    let mut app = holding(SCHOLAR);
    let review = app.ask(|it| it.review_match(1)).unwrap();
    let blunders: Vec<_> =
        review.verdicts.iter().filter(|it| slip(it) == Some(Slip::Blunder)).collect();
    let [blunder] = blunders[..] else { panic!("{review:?}") };
    let reproach = blunder.reproach.as_ref().unwrap();
    assert!(blunder.step == 6 && matches!(reproach.flaw, Flaw::AllowsFall { moves: 1, .. }));
    let line: Vec<_> = reproach.line.steps.iter().map(|step| step.san.as_str()).collect();
    assert_eq!(line, ["Nf6", "Qxf7#"]);
    assert!(blunder.turning_point && blunder.after[1] < 5 && blunder.before[1] > 30);
    assert!(review.accuracies[0] > review.accuracies[1]);

    edit(&mut app, &[2], play("g1f3"));
    assert_eq!(app.service.saved_review(1), Ok(review));
}

#[test]
fn a_cancelled_review_goes_on_where_it_stopped() {
    let mut app = holding(SCHOLAR);
    let cancelled = app.service.review_match(1);
    app.think();
    app.think();
    app.service.cancel_review().unwrap();
    let part = app.wait(cancelled).unwrap();
    assert_eq!((part.verdicts.len(), part.moves), (2, 7));

    app.service.take_news();
    let whole = app.ask(|it| it.review_match(1)).unwrap();
    assert_eq!(app.service.take_news().len(), 5);
    assert_eq!(holding(SCHOLAR).ask(|it| it.review_match(1)), Ok(whole));
}

#[test]
fn a_review_holds_only_as_far_as_the_moves_are_the_same() {
    let mut app = Driver::new();
    app.service.begin_analysis(Start::new(BoardId::Classic, Vec::new())).unwrap();
    edit(&mut app, &[0], play("e2e4 e7e5 g1f3"));
    app.ask(|it| it.review_match(1)).unwrap();
    edit(&mut app, &[1], play("c7c5 g1f3"));
    edit(&mut app, &[1, 0, 0], Edit::Promote);
    let review = app.service.saved_review(1).unwrap();
    assert_eq!((review.verdicts.len(), review.moves), (1, 3));
}

#[test]
fn a_second_try_may_be_any_sound_move_and_is_not_saved() {
    let mut app = holding(SCHOLAR);
    let before = app.service.match_pgn(1);
    let mut good = |text: &str| app.ask(|it| it.try_move(1, 6, text.into())).map(|it| it.good);
    assert_eq!(["g7g6", "d8e7", "d7d6", "g8f6"].map(&mut good), [true, true, false, false].map(Ok));
    assert_eq!(good("e8e6"), Err(Fault::IllegalMove { text: None }));
    assert_eq!(app.service.match_pgn(1), before);
}

fn engine_news(app: &mut Driver) -> Vec<EngineView> {
    let lines = |news| if let News::Engine { view } = news { Some(view) } else { None };
    app.service.take_news().into_iter().filter_map(lines).collect()
}

#[test]
fn the_engine_tells_its_lines_until_it_is_stopped() {
    let mut app = holding(SCHOLAR);
    app.service.start_engine(1, vec![6], 3, 42).unwrap();
    app.think();
    app.think();
    let [first, second] = &engine_news(&mut app)[..] else { panic!("two rounds") };
    assert!(second.depth >= first.depth && second.thinking);
    let best = &second.lines[0];
    assert_eq!((second.search, second.lines.len()), (42, 3));
    assert_eq!((best.steps[0].san.as_str(), best.mate), ("Qxf7#", Some(1)));
    app.service.stop_engine().unwrap();
    assert!(app.service.wanted().is_none());
    assert_eq!(app.service.start_engine(1, vec![7], 1, 43), Err(Fault::MatchOverHere));
}

#[test]
fn a_match_s_ai_thinks_before_the_engine() {
    let mut app = holding(SCHOLAR);
    app.service.start_engine(1, vec![2], 1, 1).unwrap();
    let engine_job = app.service.wanted().unwrap().id;
    let seats = [Some(1), None].map(|level| Seat { level, ..Seat::default() });
    app.service.start(Start::new(BoardId::Classic, seats.into())).unwrap();
    assert_ne!(app.service.wanted().unwrap().id, engine_job);
    app.think();
    assert_eq!(engine_news(&mut app), []);
    assert_eq!(app.service.wanted().unwrap().id, engine_job);
}

#[test]
fn the_engine_s_lines_can_be_played_out_on_every_board() {
    for &board in BoardId::ALL {
        let mut app = Driver::new();
        app.service.begin_analysis(Start::new(board, Vec::new())).unwrap();
        app.service.start_engine(1, vec![0], 1, 1).unwrap();
        app.think();
        let steps = engine_news(&mut app).remove(0).lines.remove(0).steps;
        let moves: Vec<_> = steps.into_iter().map(|step| step.text).collect();
        assert_eq!(edit(&mut app, &[0], play(&moves.join(" "))), [moves.len() as u32]);
    }
}

#[test]
fn no_slip_among_three_armies_is_drawn_as_a_gain() {
    let (mut rng, board) = (fastrand::Rng::with_seed(5), BoardId::Radial3);
    let mut position = Position::start(board.board(), Options::default()).unwrap();
    let mut play_any = || {
        let chosen = rng.choice(position.legal_moves()).unwrap();
        position.play(chosen).unwrap();
        (write_move(board.board(), chosen), write_position(&position))
    };
    let (_, start) = (0..45).map(|_| play_any()).last().unwrap();
    let moves: Vec<_> = (0..9).map(|_| play_any().0).collect();
    let tags = format!("[Variant \"Sixfold {board}\"] [SixfoldPosition \"{start}\"]");
    let mut app = holding(&format!("{tags} {} *", moves.join(" ")));
    let verdicts = app.ask(|it| it.review_match(1)).unwrap().verdicts;
    let slips: Vec<_> = verdicts.windows(2).filter(|pair| pair[0].reproach.is_some()).collect();
    assert!(slips.iter().any(|pair| pair[1].reproach.is_some()), "two slips in a row");
    for pair in slips {
        let army = pair[0].army.index();
        assert!(pair[1].before[army] <= pair[0].before[army], "{pair:?}");
    }
}

/// A game of one move that gives the queen to a pawn of the next army, found by random play.
fn queen_thrown_away(board: BoardId) -> String {
    let mut rng = fastrand::Rng::with_seed(3);
    let is = |position: &Position, cell, role| {
        position.piece_at(cell).is_some_and(|piece| piece.role == role)
    };
    loop {
        let mut position = Position::start(board.board(), Options::default()).unwrap();
        for _ in 0..8 * board.board().armies().len() {
            let mut quiet = position.legal_moves();
            quiet.retain(|&legal| position.captured_by(legal).is_none());
            for &legal in quiet.iter().filter(|legal| is(&position, legal.from(), Role::Queen)) {
                let mut after = position.clone();
                after.play(legal).unwrap();
                if !after.legal_moves_to(Role::Pawn, legal.to()).is_empty() {
                    let (text, played) =
                        (write_position(&position), write_move(board.board(), legal));
                    return format!(
                        "[Variant \"Sixfold {board}\"] [SixfoldPosition \"{text}\"] {played} *"
                    );
                }
            }
            quiet.retain(|legal| is(&position, legal.from(), Role::Pawn));
            let Some(push) = rng.choice(quiet) else { break };
            position.play(push).unwrap();
        }
    }
}

#[test]
fn a_review_minds_a_lost_queen_on_every_board() {
    for &board in BoardId::ALL {
        let pgn = queen_thrown_away(board);
        let review = holding(&pgn).ask(|it| it.review_match(1)).unwrap();
        assert_eq!(slip(&review.verdicts[0]), Some(Slip::Blunder), "{pgn}");
    }
}
