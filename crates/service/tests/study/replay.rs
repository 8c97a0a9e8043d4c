use sixfold_board::BoardId;
use sixfold_service::Fault;
use sixfold_table::Start;

use super::outline;
use crate::{holding, total};

const RADIAL: &str = "[Variant \"Sixfold radial-3\"] [Date \"2024.01.??\"] [White \"Zoë\"]
    {Begin} 1. e14! {[%clk 0:00:59.5] bold} (1. d14) {[%sixfold resign 2]} e34 {[%sixfold end agreement]} *";

#[test]
fn a_replay_shows_each_step_as_it_was() {
    let library = &mut holding(RADIAL).service;
    let view = library.open_replay(1).unwrap();
    assert_eq!(view.steps.iter().map(|step| step.ply).collect::<Vec<_>>(), [0, 1, 1, 2, 2]);
    assert_eq!(outline(&view.main_line), "{Begin} e14! {bold} (d14) · e34 ·");
    assert_eq!(view.steps[2].estimates[1], 0);
    assert_eq!(view.card.date.as_deref(), Some("2024-01"));
    assert_eq!(view.card.pieces.iter().filter(|piece| piece.army.is_none()).count(), 16);

    let frame = library.replay_frame(1, vec![1], vec![]).unwrap();
    assert_eq!((frame.scene.active.len(), frame.clocks), (3, vec![Some(59_500), None, None]));
    assert_eq!(library.replay_frame(1, vec![2], vec![]).unwrap().scene.active.len(), 2);
    assert!(library.replay_frame(1, vec![4], vec![]).unwrap().scene.result.is_some());
    assert_eq!(library.replay_frame(1, vec![5], vec![]), Err(Fault::NoSuchStep));
}

#[test]
fn clocks_show_only_where_the_moves_tell_them() {
    let clocks = |moves: &str, step| {
        let service = &mut holding(&format!("[TimeControl \"300+0\"] {moves} *")).service;
        service.replay_frame(1, vec![step], vec![]).unwrap().clocks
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
        let panel = service.replay_frame(1, vec![number], vec![]).unwrap().scene.estimates.unwrap();
        assert_eq!(panel.iter().map(|it| it.percent).collect::<Vec<_>>(), step.estimates);
    }
}

#[test]
fn playing_from_a_step_seats_an_ai_and_saves_a_tryout_once_it_moves() {
    let mut app = holding(RADIAL);
    let before = app.service.match_pgn(1).unwrap();
    let frame = app.service.replay_frame(1, vec![1], vec![]).unwrap();
    let mut seats = frame.seats;
    let real = app.service.start(Start::new(BoardId::Radial3, seats.clone())).unwrap().match_id;
    seats[1].level = Some(1);
    let table = app.service.play_from_here(1, vec![1], seats).unwrap();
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
fn only_an_end_that_the_board_forced_cannot_be_played_on_from() {
    for (pgn, can) in [
        ("1. f3 e5 2. g4 Qh4# 0-1", false),
        ("1. e4 {[%sixfold resign 2]} 1-0", true),
        ("1. e4 e5 1-0", true),
        ("1. e4 e5 {[%sixfold end agreement]} 1/2-1/2", true),
        (
            "[FEN \"4k3/8/8/8/8/8/8/Q3K3 b - - 0 1\"] 1... Kd7 {[%sixfold end time-unwinnable]} *",
            true,
        ),
    ] {
        let service = &mut holding(pgn).service;
        let last = service.open_replay(1).unwrap().steps.len() as u32 - 1;
        let legal = service.replay_frame(1, vec![last], vec![]).unwrap().scene.legal;
        assert_eq!(!legal.is_empty(), can, "{pgn}");
        assert_eq!(
            service.play_from_here(1, vec![last], Vec::new()).err(),
            (!can).then_some(Fault::MatchOverHere)
        );
    }
}
