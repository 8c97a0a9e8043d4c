//! Profiles, ratings and ladders.

use sixfold_board::{Army, BoardId};
use sixfold_rules::Role;
use sixfold_service::{
    Decision, Fault, Finding, Machine,
    players::view::{Afterword, Challenge, Experience, Ladder, PlayerView},
};
use sixfold_store::{PlayerSettings, Unrated};
use sixfold_table::{Command, Handicap, PlayerId, Seat, Start};

use super::{Driver, view};

fn person(name: &str) -> Seat {
    Seat::person(name)
}

fn player(app: &Driver, name: &str) -> PlayerView {
    app.service.players().unwrap().into_iter().find(|it| it.settings.name == name).unwrap()
}

fn add(app: &mut Driver, name: &str) -> PlayerId {
    app.service.save_player(None, PlayerSettings::named(name)).unwrap()
}

fn records(app: &Driver) -> Vec<String> {
    let all = app.service.list_players(String::new(), Default::default()).unwrap().into_iter();
    all.map(|it| format!("{} +{} -{}", it.name, it.wins, it.losses)).collect()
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
    player(app, name).ladders.into_iter().find(|ladder| ladder.family == family).unwrap()
}

/// Gold mates at once, whatever the AI would have thought of.
fn mate_the_ai(app: &mut Driver) {
    for (own, reply) in [("e4", "f7f6"), ("d4", "g7g5")] {
        play(app, own);
        let command = Command::Move { text: reply.into(), turn: view(app).turn_id };
        let job = app.service.wanted().unwrap().id;
        app.service.answer(job, Finding::of(Decision { command, hopeless: false }), app.now);
        while !view(app).can_move {
            app.service.take_news();
            app.advance();
        }
    }
    play(app, "Qh5");
}

fn challenge(app: &mut Driver, player: Option<&PlayerId>, board: BoardId, rung: u8) {
    app.service.start_challenge(player.cloned(), Challenge { board, rung }).unwrap();
}

#[test]
fn a_win_opens_the_next_rung_and_is_rated_once() {
    let mut app = Driver::new();
    challenge(&mut app, None, BoardId::Classic, 0);
    assert_eq!(app.service.afterword(), Ok(None));
    mate_the_ai(&mut app);
    let Afterword { unrated, changes, next, climbed } = afterword(&app);
    assert!(climbed && unrated.is_none() && changes[0].to > changes[0].from);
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
        let kit = add(&mut app, "Kit");
        challenge(&mut app, Some(&kit), BoardId::Classic, 0);
        match aid {
            Unrated::Help => drop(app.service.help(Army::GOLD).unwrap()),
            _ => drop(app.ask(|it| it.hint()).unwrap()),
        }
        let id = view(&app).match_id.unwrap();
        challenge(&mut app, Some(&kit), BoardId::Donut, 0);
        app.service.open(id).unwrap();
        app.service.act(Command::PauseAi { paused: false }).unwrap();
        mate_the_ai(&mut app);
        let after = ladder(&app, "Kit", "classic");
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
        app.service.start_rated(start).unwrap();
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
        app.service.start_rated(start).unwrap();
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
fn a_challenge_among_several_is_a_race_with_the_rungs_below_and_the_players_handicap() {
    let mut app = Driver::new();
    let handicap = Handicap { odds: vec![Role::Queen], clock: None };
    let settings = PlayerSettings {
        handicap: handicap.clone(),
        head_start: 5,
        ..PlayerSettings::named("Ana")
    };
    let ana = app.service.save_player(None, settings).unwrap();
    challenge(&mut app, Some(&ana), BoardId::Radial4, 1);
    let Start { seats, handicaps, options, .. } = view(&app).rematch;
    let cast = app.service.cast().unwrap();
    assert_eq!((&seats[0].id, &seats[1], &seats[2]), (&Some(ana), &cast[1], &cast[0]));
    assert_eq!((&handicaps[0], options.points.unwrap().of(Army::GOLD)), (&handicap, 5));
    assert!(!options.conquest);
    app.service.act(Command::Call).unwrap();
    assert_eq!(afterword(&app).unrated, Some(Unrated::Called));
}

#[test]
fn a_player_is_renamed_with_their_progress_and_matches_and_never_onto_another() {
    let mut app = Driver::new();
    challenge(&mut app, None, BoardId::Classic, 0);
    mate_the_ai(&mut app);
    let (ana, ben) = (player(&app, "").id, Some(add(&mut app, "Ben")));
    let mut save = |id: &Option<PlayerId>, name: &str| {
        app.service
            .save_player(id.clone(), PlayerSettings { name: name.into(), ..Default::default() })
    };
    assert_eq!(save(&ana, " Ana ").ok(), ana);
    assert_eq!(save(&ben, "ana"), Err(Fault::PlayerExists { name: "ana".into() }));
    assert_eq!(save(&None, "a\nb"), Err(Fault::NameNotText));
    assert_eq!(
        (ladder(&app, "Ana", "classic").climbed, &view(&app).seats[0].name),
        (1, &"Ana".into())
    );
    assert_eq!(records(&app)[0], "Ana +1 -0");

    // A rematch does not bring a removed player back.
    app.service.remove_player(ana.unwrap()).unwrap();
    app.service.start(view(&app).rematch).unwrap();
    mate_the_ai(&mut app);
    assert_eq!(app.service.players().unwrap().len(), 1);
}

#[test]
fn a_name_that_is_typed_during_a_match_renames_its_player_and_the_match_is_rated() {
    let mut app = Driver::new();
    add(&mut app, "Ben");
    challenge(&mut app, None, BoardId::Donut, 0);
    resign(&mut app, Army::GOLD);
    challenge(&mut app, None, BoardId::Classic, 0);
    play(&mut app, "e4");
    let mut name = |name: &str| {
        let seat = Seat { name: name.into(), ..view(&app).seats[0].clone() };
        app.service.act(Command::SetSeat { army: Army::GOLD, seat })
    };
    assert_eq!([name("Ana"), name("Anna")], [Ok(()), Ok(())]);
    assert_eq!(name("ben"), Err(Fault::PlayerExists { name: "ben".into() }));
    resign(&mut app, Army::GOLD);
    assert_eq!((afterword(&app).unrated, app.service.players().unwrap().len()), (None, 2));
    assert_eq!((ladder(&app, "Anna", "classic").matches, &records(&app)[0][..]), (1, "Anna +0 -2"));
}

#[test]
fn a_fall_is_rated_at_once_and_only_once() {
    let mut app = Driver::new();
    challenge(&mut app, None, BoardId::Radial4, 2);
    let before = sixfold_store::Rating::default().mean;
    resign(&mut app, Army::GOLD);
    let fallen = ladder(&app, "", "radial");
    assert!(
        fallen.matches == 1 && fallen.rating.is_some_and(|it| (before - 100..before).contains(&it))
    );

    let mut app = Driver::new();
    app.service
        .start_rated(Start::new(BoardId::Radial3, ["Ana", "Ben", "Cy"].map(person).into()))
        .unwrap();
    resign(&mut app, Army::GOLD);
    assert_eq!(["Ana", "Ben"].map(|name| ladder(&app, name, "radial").matches), [1, 0]);
    resign(&mut app, Army::CRIMSON);
    assert_eq!(["Ana", "Ben", "Cy"].map(|name| ladder(&app, name, "radial").matches), [1; 3]);
    assert!(afterword(&app).changes.iter().all(|change| change.from == before));
}

#[test]
fn a_player_who_falls_and_is_joined_to_another_is_rated_once() {
    let mut app = Driver::new();
    let seats = ["Ana", "Ben", "Cy"].map(person).into();
    app.service.start_rated(Start::new(BoardId::Radial3, seats)).unwrap();
    resign(&mut app, Army::GOLD);
    let (fallen, anna) = (player(&app, "Ana").id.unwrap(), add(&mut app, "Anna"));
    app.service.join_players(anna, fallen).unwrap();
    resign(&mut app, Army::CRIMSON);
    assert_eq!(ladder(&app, "Anna", "radial").matches, 1);
    // Last and first are equally telling, so the fall has left no trace.
    let [last, first] = ["Anna", "Cy"]
        .map(|name| afterword(&app).changes.into_iter().find(|it| it.name == name).unwrap());
    assert_eq!((last.narrowed, last.from - last.to), (first.narrowed, first.to - first.from));
}

#[test]
fn uneven_teams_and_people_who_did_not_ask_are_not_rated() {
    let mut start = Start::new(BoardId::Radial3, ["Ana", "Ben", "Cy"].map(person).into());
    let mut app = Driver::new();
    app.service.start(start.clone()).unwrap();
    [Army::GOLD, Army::CRIMSON].into_iter().for_each(|army| resign(&mut app, army));
    assert_eq!(afterword(&app).unrated, Some(Unrated::Friendly));
    start.options.sides = "ABB".parse().ok();
    app.service.start_rated(start).unwrap();
    resign(&mut app, Army::GOLD);
    assert_eq!(afterword(&app).unrated, Some(Unrated::UnevenTeams));
    assert_eq!((ladder(&app, "Ana", "radial").matches, &records(&app)[0][..]), (0, "Ana +0 -2"));
}

#[test]
fn opponents_fit_what_a_player_says_and_then_their_results_even_with_help() {
    let strongest = |app: &Driver, id: &PlayerId| {
        let all = app.service.suggestions(Some(id.clone())).unwrap();
        let armies = BoardId::ALL.iter().map(|id| id.spec().armies().len()).chain(2..=6);
        assert!(all.iter().map(|it| it.seats.len() + 1).eq(armies));
        all.iter().find(|it| it.board == BoardId::Classic).unwrap().seats[0].rating.unwrap()
    };
    let mut app = Driver::new();
    let ben = add(&mut app, "Ben");
    app.service.introduce_player(Some(ben.clone()), Experience::PlaysOften).unwrap();
    assert!(strongest(&app, &ben) >= 1300 && player(&app, "Ben").next.rung > 5);

    assert!(app.service.player(None).unwrap().unknown);
    let child = app.service.introduce_player(None, Experience::New).unwrap();
    assert!(player(&app, "").settings.help && !player(&app, "").unknown);
    assert_eq!(strongest(&app, &child), 200);
    for _ in 0..2 {
        challenge(&mut app, Some(&child), BoardId::Classic, 0);
        app.service.help(Army::GOLD).unwrap();
        mate_the_ai(&mut app);
    }
    assert!(strongest(&app, &child) > 200 && ladder(&app, "", "classic").rating.is_none());
}

#[test]
fn a_newcomer_who_then_types_a_name_keeps_their_answer() {
    let mut app = Driver::new();
    let child = app.service.introduce_player(None, Experience::New).unwrap();
    let seats = vec![person("Ana"), person("Ben")];
    app.service.start(Start::new(BoardId::Classic, seats)).unwrap();
    assert_eq!((player(&app, "Ana").id, player(&app, "Ana").unknown), (Some(child), false));
    assert!(player(&app, "Ben").unknown && app.service.players().unwrap().len() == 2);
}
