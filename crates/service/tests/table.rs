//! The open table's jobs and alarms, with the time in the test's hands.

#[path = "table/by_link.rs"]
mod by_link;
#[path = "table/course.rs"]
mod course;
#[path = "table/designing.rs"]
mod designing;
mod driver;
#[path = "table/editing.rs"]
mod editing;
#[path = "table/puzzling.rs"]
mod puzzling;
#[path = "table/rated.rs"]
mod rated;
#[path = "table/telling.rs"]
mod telling;

use std::time::Duration;

use driver::Driver;
use sixfold_board::{Army, BoardId};
use sixfold_service::{Decision, Finding, JobId, Machine, view::TableView};
use sixfold_table::{Command, Seat, Start};

/// A person has opened against an AI, which is to move.
fn against_an_ai() -> Driver {
    let mut app = Driver::new();
    let seats = [None, Some(2)].map(|level| Seat { level, ..Seat::default() }).into();
    let turn = app.service.start(Start::new(BoardId::Classic, seats)).unwrap().turn_id;
    app.service.act(Command::Move { text: "e4".into(), turn }).unwrap();
    app
}

fn view(app: &Driver) -> TableView {
    app.service.view().unwrap().unwrap()
}

fn wanted(app: &Driver) -> Option<JobId> {
    app.service.wanted().map(|job| job.id)
}

#[test]
fn an_ais_move_waits_for_the_pace_and_then_nothing_is_wanted() {
    let mut app = against_an_ai();
    app.think();
    app.service.take_news();
    assert_eq!((view(&app).plies, app.service.wake_at()), (1, Some(Duration::from_millis(600))));
    app.advance();
    app.service.take_news();
    assert_eq!(view(&app).plies, 2);
    // The AI's move is flushed.
    app.advance();
    assert_eq!((view(&app).plies, wanted(&app), app.service.wake_at()), (2, None, None));
}

#[test]
fn a_pause_withdraws_the_job_and_its_late_finding_is_dropped() {
    let mut app = against_an_ai();
    let (first, turn) = (wanted(&app).unwrap(), view(&app).turn_id);
    app.service.act(Command::PauseAi { paused: true }).unwrap();
    assert_eq!(wanted(&app), None);
    app.service.act(Command::PauseAi { paused: false }).unwrap();
    let command = Command::Move { text: "a7a6".into(), turn };
    let late = Finding::of(Decision { command, hopeless: false });
    app.service.answer(first, late, Duration::from_secs(5));
    assert_eq!(view(&app).plies, 1);
    assert!(wanted(&app).is_some_and(|job| job != first));
}

#[test]
fn repeated_offers_of_a_draw_do_not_start_an_ais_search_again() {
    let mut app = against_an_ai();
    let offer = Command::AgreeDraw { army: Army::GOLD };
    app.service.act(offer.clone()).unwrap();
    app.think();
    let search = wanted(&app).unwrap();
    app.service.act(offer).unwrap();
    assert!(view(&app).draw.declined_by.is_some());
    assert_eq!(wanted(&app), Some(search));
}

#[test]
fn a_hopeless_ai_offers_to_resign_and_plays_on_until_it_is_answered() {
    let mut app = Driver::new();
    let seats = [None, Some(2), Some(2)].map(|level| Seat { level, ..Seat::default() }).into();
    let position = Some("radial-3 Ke11,Qd11,Ra11,Rh11/Ke21,Pe22/- - 2 - - 0".into());
    app.service.start(Start { position, ..Start::new(BoardId::Radial3, seats) }).unwrap();
    while view(&app).plies == 0 {
        app.advance();
    }
    assert_eq!(view(&app).resigning, Some(Army::CRIMSON));
    app.service.act(Command::AnswerResignation { army: Army::GOLD, accepted: true }).unwrap();
    assert_eq!(view(&app).scene.result.unwrap().winners, [Army::GOLD]);
}

#[test]
fn the_playing_time_wakes_a_table_of_people() {
    let mut app = Driver::new();
    let seats = vec![Seat::default(); 3];
    let start = Start { playing_minutes: Some(5), ..Start::new(BoardId::Radial3, seats) };
    let turn = app.service.start(start).unwrap().turn_id;
    app.service.act(Command::Move { text: "e12e14".into(), turn }).unwrap();
    while view(&app).playing_time.unwrap().last_round.is_none() {
        app.service.take_news();
        app.advance();
    }
    assert_eq!(app.now, Duration::from_secs(300));
}
