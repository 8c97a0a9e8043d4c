mod driver;

use driver::Driver;
use sixfold_board::BoardId;
use sixfold_notation::{write_move, write_position};
use sixfold_rules::{Options, Position, Role};
use sixfold_service::{Fault, News, library::view::Slip};
use sixfold_store::{Query, Sort};
use sixfold_table::Start;

fn holding(pgn: &str) -> Driver {
    let mut app = Driver::new();
    assert_eq!(app.import(pgn).failures, []);
    app
}

fn total(app: &Driver) -> u32 {
    app.service.list_matches(Query::default()).unwrap().total
}

const RADIAL: &str = "[Variant \"Sixfold radial-3\"] [Date \"2024.01.??\"] [White \"Zoë\"]
    {Begin} 1. e14! {[%clk 0:00:59.5] bold} (1. d14) {[%sixfold resign 2]} e34 {[%sixfold end agreement]} *";

#[test]
fn a_replay_shows_each_step_as_it_was() {
    let library = &mut holding(RADIAL).service;
    let view = library.open_replay(1).unwrap();
    assert_eq!(view.steps.iter().map(|step| step.ply).collect::<Vec<_>>(), [0, 1, 1, 2, 2]);
    assert_eq!(view.history_steps, [0, 1, 1, 2, 3, 4]);
    assert_eq!((view.steps[1].signs.as_str(), view.steps[2].estimates[1]), ("!", 0));
    assert_eq!(view.card.date.as_deref(), Some("2024-01"));
    assert_eq!(view.card.pieces.iter().filter(|piece| piece.army.is_none()).count(), 16);

    let frame = library.replay_frame(1, 1).unwrap();
    assert_eq!((frame.scene.active.len(), frame.clocks), (3, vec![Some(59_500), None, None]));
    assert_eq!((frame.comments, frame.variations), (vec!["bold".into()], vec!["(1. d14)".into()]));
    assert_eq!(library.replay_frame(1, 2).unwrap().scene.active.len(), 2);
    assert!(library.replay_frame(1, 4).unwrap().scene.result.is_some());
    assert_eq!(library.replay_frame(1, 5), Err(Fault::NoSuchStep));
}

#[test]
fn clocks_show_only_where_the_moves_tell_them() {
    let clocks = |moves: &str, step| {
        let service = &mut holding(&format!("[TimeControl \"300+0\"] {moves} *")).service;
        service.replay_frame(1, step).unwrap().clocks
    };
    assert_eq!([clocks("1. e4 e5", 0), clocks("1. e4 e5", 2)], [[None, None]; 2]);
    let partly = "1. e4 {[%clk 0:04:50]} e5 {[%clk 0:04:40]} 2. Nf3";
    assert_eq!(clocks(partly, 1), [Some(290_000), Some(300_000)]);
    assert_eq!(clocks(partly, 3), [None, Some(280_000)]);
}

#[test]
fn the_chart_and_the_panel_show_the_same_estimates() {
    let service = &mut holding("1. e4 {[%estimates 3,97]} e5 *").service;
    let steps = service.open_replay(1).unwrap().steps;
    assert_eq!(steps[1].estimates, [3, 97]);
    for (number, step) in (0..).zip(steps) {
        let panel = service.replay_frame(1, number).unwrap().scene.estimates.unwrap();
        assert_eq!(panel.iter().map(|it| it.percent).collect::<Vec<_>>(), step.estimates);
    }
}

#[test]
fn playing_from_a_step_seats_an_ai_and_saves_a_tryout_once_it_moves() {
    let mut app = holding(RADIAL);
    let before = app.service.match_pgn(1).unwrap();
    let frame = app.service.replay_frame(1, 1).unwrap();
    let mut seats = frame.seats;
    let real = app.service.start(Start::new(BoardId::Radial3, seats.clone())).unwrap().match_id;
    seats[1].level = Some(1);
    let table = app.service.play_from_here(1, 1, seats).unwrap();
    assert_eq!((table.match_id, table.plies, table.scene.text), (None, 1, frame.scene.text));
    assert_eq!(total(&app), 2);

    while app.service.view().unwrap().unwrap().plies == 1 {
        app.advance();
    }
    let card = app.service.open_replay(3).unwrap().card;
    assert_eq!((card.plies, card.tryout, card.seats[1].level), (2, true, Some(1)));
    assert_eq!(app.service.home().unwrap().resumable.map(|it| it.match_id), real);
    assert_eq!(app.service.match_pgn(1).unwrap(), before);

    app.service.delete_match(3).unwrap();
    assert_eq!((total(&app), app.service.view().unwrap()), (2, None));
    assert_eq!(app.service.list_deleted(0, 10).unwrap().rows[0].card, Some(card));
    app.service.restore_match(3).unwrap();
    assert_eq!(total(&app), 3);
}

#[test]
fn reading_a_file_again_in_another_encoding_replaces_its_games_alone() {
    let mut app = Driver::new();
    let files = [&b"[White \"Zo\xEB\"] 1. e4 *"[..], b"[White \"Bo\"] 1. d4 *"]
        .map(|file| app.files.add(file));
    let mut report = app.ask(|it| it.import_files(files.into())).unwrap();
    assert_eq!((report.warned, &report.doubtful_files[..]), (1, &files[..1]));
    for (encoding, name) in [("windows-1251", "Zoл"), ("windows-1252", "Zoë")] {
        report = app.ask(|it| it.import_again(report.doubtful_files, encoding.into())).unwrap();
        assert_eq!(
            app.service.open_replay(report.first.unwrap()).unwrap().card.seats[0].name,
            name
        );
        assert_eq!(total(&app), 2);
    }
    app.files.empty(files[0]);
    app.ask(|it| it.import_again(report.doubtful_files, "koi8-r".into())).unwrap();
    assert_eq!(total(&app), 2);
}

#[test]
fn only_an_end_that_the_board_forced_cannot_be_played_on_from() {
    for (pgn, can) in [
        ("1. f3 e5 2. g4 Qh4# 0-1", false),
        ("1. e4 {[%sixfold resign 2]} 1-0", false),
        ("1. e4 e5 1-0", true),
        ("1. e4 e5 {[%sixfold end agreement]} 1/2-1/2", true),
        (
            "[FEN \"4k3/8/8/8/8/8/8/Q3K3 b - - 0 1\"] 1... Kd7 {[%sixfold end time-unwinnable]} *",
            true,
        ),
    ] {
        let service = &mut holding(pgn).service;
        let last = service.open_replay(1).unwrap().steps.len() as u32 - 1;
        assert_eq!(service.replay_frame(1, last).unwrap().can_play_on, can, "{pgn}");
        assert_eq!(
            service.play_from_here(1, last, Vec::new()).err(),
            (!can).then_some(Fault::MatchOverHere)
        );
    }
}

#[test]
fn an_import_tells_of_its_progress_and_keeps_whole_games_when_cancelled() {
    let mut app = Driver::new();
    let file = app.files.add("1. e4 e5 2. Nf3 {A comment.} Nc6\n\n".repeat(10_000));
    let importing = app.service.import_files(vec![file]);
    let has_begun =
        |news: &News| matches!(news, News::Import { progress } if progress.imported > 0);
    while !app.service.take_news().iter().any(has_begun) {
        app.service.step();
    }
    app.service.cancel_import().unwrap();
    let report = app.wait(importing).unwrap();
    assert!(report.cancelled && (1..10_000).contains(&report.imported), "{report:?}");
    assert_eq!((report.failed, total(&app)), (0, report.imported));
    let shortest = Query { sort: Sort::Shortest, limit: 1, ..Query::default() };
    assert_eq!(app.service.list_matches(shortest).unwrap().rows[0].card.as_ref().unwrap().plies, 4);
    let [added, again] = [(); 2].map(|()| app.import("1. c4 *"));
    assert_eq!((added.imported, again.skipped, again.first), (1, 1, added.first));
}

#[test]
fn a_review_finds_the_blunder_and_can_be_cancelled() {
    let mut app = holding("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    let review = app.ask(|it| it.review_match(1)).unwrap();
    let blunders: Vec<_> =
        review.marks.iter().filter(|mark| mark.slip == Some(Slip::Blunder)).collect();
    let [blunder] = blunders[..] else { panic!("{review:?}") };
    assert!(review.complete && blunder.turning_point);
    assert_eq!((blunder.step, blunder.san.as_str()), (6, "Nf6"));
    assert!(["g6", "Qe7", "Qf6", "Nh6"].contains(&blunder.better.as_ref().unwrap().san.as_str()));

    app.service.take_news();
    let cancelled = app.service.review_match(1);
    app.think();
    app.service.cancel_review().unwrap();
    assert_eq!((app.wait(cancelled).unwrap().complete, app.service.take_news().len()), (false, 1));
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
        assert_eq!(review.marks.first().and_then(|mark| mark.slip), Some(Slip::Blunder), "{pgn}");
    }
}
