//! Profiles, ratings and ladders.

use sixfold_board::{Army, BoardId};
use sixfold_rules::Role;
use sixfold_service::{
    Fault, Machine,
    players::view::{Afterword, Challenge, Ladder},
};
use sixfold_store::{PlayerSettings, Unrated};
use sixfold_table::{Command, Handicap, Seat, Start};

use super::{Driver, view};

fn person(name: &str) -> Seat {
    Seat::person(name)
}

fn play(app: &mut Driver, text: &str) {
    app.service.act(Command::Move { text: text.into(), turn: view(app).turn_id }).unwrap();
}

fn resign(app: &mut Driver, army: Army) {
    app.service.act(Command::Resign { army }).unwrap();
}

fn afterword(app: &Driver) -> Afterword {
    app.service.afterword().unwrap().unwrap()
}

fn ladder(app: &Driver, name: &str, family: &str) -> Ladder {
    let ladders = app.service.player(name.into()).unwrap().ladders;
    ladders.into_iter().find(|ladder| ladder.family == family).unwrap()
}

/// Gold mates at once, whatever the AI would have thought of.
fn mate_the_ai(app: &mut Driver) {
    for (own, reply) in [("e4", "f7f6"), ("d4", "g7g5")] {
        play(app, own);
        let command = Command::Move { text: reply.into(), turn: view(app).turn_id };
        let job = app.service.wanted().unwrap().id;
        app.service.answer(job, sixfold_service::Finding::Command(command), app.now);
        while !view(app).can_move {
            app.service.take_news();
            app.advance();
        }
    }
    play(app, "Qh5");
}

fn challenge(app: &mut Driver, name: &str, board: BoardId, rung: u8) {
    app.service.start_challenge(name.into(), Challenge { board, rung }).unwrap();
}

#[test]
fn a_win_opens_the_next_rung_and_is_rated_once() {
    let mut app = Driver::new();
    challenge(&mut app, "", BoardId::Classic, 0);
    assert_eq!(app.service.afterword(), Ok(None));
    mate_the_ai(&mut app);
    let Afterword { unrated, changes, next } = afterword(&app);
    assert!(unrated.is_none() && changes[0].to > changes[0].from);
    assert_eq!(next.unwrap().1, Challenge { board: BoardId::Classic, rung: 1 });
    let won = ladder(&app, "", "classic");
    assert_eq!((won.rating, won.matches, won.climbed), (Some(changes[0].to), 1, 1));
    assert_eq!(ladder(&app, "", "donut").climbed, 0);

    app.service.act(Command::Undo).unwrap();
    play(&mut app, "Qh5");
    assert_eq!((afterword(&app).unrated, ladder(&app, "", "classic")), (Some(Unrated::Undo), won));
}

#[test]
fn help_and_hints_cost_the_rating_but_not_the_ladder_even_after_a_reopening() {
    for aid in [Unrated::Help, Unrated::Hint] {
        let mut app = Driver::new();
        challenge(&mut app, "Kit", BoardId::Classic, 0);
        match aid {
            Unrated::Help => drop(app.service.help(Army::GOLD).unwrap()),
            _ => drop(app.ask(|it| it.hint()).unwrap()),
        }
        let id = view(&app).match_id.unwrap();
        challenge(&mut app, "Kit", BoardId::Donut, 0);
        app.service.open(id).unwrap();
        app.service.act(Command::PauseAi { paused: false }).unwrap();
        mate_the_ai(&mut app);
        let after = ladder(&app, "kit", "classic");
        assert_eq!((afterword(&app).unrated, after.rating, after.climbed), (Some(aid), None, 1));
    }
}

#[test]
fn a_match_on_uneven_or_changed_terms_is_not_rated() {
    let even = Start::new(BoardId::Classic, vec![person("Ana"), person("Ben")]);
    let odds = vec![Handicap { odds: vec![Role::Queen], clock: None }, Handicap::default()];
    let position = Some("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1".into());
    let rename = Command::SetSeat { army: Army::CRIMSON, seat: person("Cy") };
    for (start, command, reason) in [
        (Start { handicaps: odds, ..even.clone() }, None, Unrated::Odds),
        (Start { position, ..even.clone() }, None, Unrated::Position),
        (
            Start { seats: vec![person("Ana"), person("ANA")], ..even.clone() },
            None,
            Unrated::TwoSeats,
        ),
        (even, Some(rename), Unrated::Changed),
    ] {
        let mut app = Driver::new();
        app.service.start(start).unwrap();
        play(&mut app, "e4");
        command.into_iter().for_each(|command| app.service.act(command).unwrap());
        resign(&mut app, Army::CRIMSON);
        assert_eq!(
            (afterword(&app).unrated, ladder(&app, "Ana", "classic").matches),
            (Some(reason), 0)
        );
    }
}

#[test]
fn several_people_are_rated_by_their_places_and_allies_alike() {
    let changes = |teams| {
        let mut app = Driver::new();
        let mut start = Start::new(BoardId::Cross, ["Ana", "Ben", "Cy", ""].map(person).into());
        start.options.teams = teams;
        app.service.start(start).unwrap();
        for number in [2, 4, 3].into_iter().take(if teams == 0 { 3 } else { 2 }) {
            resign(&mut app, Army::from_number(number).unwrap());
        }
        assert_eq!((app.service.players().unwrap().len(), afterword(&app).next), (3, None));
        afterword(&app).changes.iter().map(|it| it.to - it.from).collect::<Vec<_>>()
    };
    assert!(matches!(changes(0)[..], [ana, ben, cy] if ana > cy && cy > 0 && ben == -ana));
    assert!(matches!(changes(2)[..], [ana, ben, cy] if ana == cy && ben == -ana && ana > 0));
}

#[test]
fn a_challenge_among_several_is_a_race_with_the_rungs_below() {
    let mut app = Driver::new();
    challenge(&mut app, "Ana", BoardId::Radial4, 1);
    let names: Vec<_> = view(&app).seats.into_iter().map(|seat| seat.name).collect();
    assert_eq!(names, ["Ana", "Snail", "Dewdrop", ""]);
    app.service.act(Command::Call).unwrap();
    assert_eq!(afterword(&app).unrated, Some(Unrated::Called));
}

#[test]
fn a_profile_is_renamed_with_its_progress_and_never_onto_another() {
    let mut app = Driver::new();
    challenge(&mut app, "", BoardId::Classic, 0);
    mate_the_ai(&mut app);
    let named = |name: &str| PlayerSettings { name: name.into(), ..PlayerSettings::default() };
    let save =
        |was: Option<&str>, name| app.service.save_player(was.map(String::from), named(name));
    assert_eq!([save(Some(""), " Ana "), save(None, "Ben")], [Ok(()), Ok(())]);
    assert_eq!(save(Some("Ben"), "ana"), Err(Fault::PlayerExists { name: "ana".into() }));
    assert_eq!(save(None, "a\nb"), Err(Fault::NameNotText));
    assert_eq!(
        [ladder(&app, "Ana", "classic").climbed, ladder(&app, "", "classic").climbed],
        [1, 0]
    );
    app.service.remove_player("ANA".into()).unwrap();
    assert_eq!(app.service.players().unwrap().len(), 1);
}
