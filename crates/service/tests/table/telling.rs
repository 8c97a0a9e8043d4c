//! What the table tells of a match: mates, captures, earlier positions and help.

use sixfold_service::view::{Help, MateView, Told};

use super::*;

/// Gold's rook mates Azure from a31, unless Crimson's bishop takes it there.
const MATE_IN_WAITING: &str = "radial-3 Ke11,Ra33/Ke21,Bc23/Kh31,Pf32,Pg32,Ph32 - 1 - - 0";

fn people_at(position: &str, moves: &str) -> Driver {
    let mut app = Driver::new();
    let board = position.split(' ').next().unwrap().parse().unwrap_or(BoardId::Classic);
    let seats = board.board().armies().map(|_| Seat::default());
    let position = position.contains(' ').then(|| position.into());
    app.service.start(Start { position, ..Start::new(board, seats.collect()) }).unwrap();
    play(&mut app, moves);
    app
}

fn play(app: &mut Driver, moves: &str) {
    for text in moves.split_whitespace() {
        app.service.act(Command::Move { text: text.into(), turn: view(app).turn_id }).unwrap();
    }
}

fn names(app: &Driver) -> Vec<String> {
    let name = |told| if let Told::Move { san, .. } = told { Some(san) } else { None };
    view(app).history.entries.into_iter().filter_map(|entry| name(entry.told)).collect()
}

fn mate(app: &Driver) -> Option<MateView> {
    let mate = |told| if let Told::Fall { mate, .. } = told { mate } else { None };
    view(app).history.entries.into_iter().find_map(|entry| mate(entry.told))
}

fn sorted(mut cells: Vec<String>) -> Vec<String> {
    cells.sort();
    cells
}

fn help_for_gold(position: &str) -> Help {
    people_at(position, "").service.help(Army::GOLD).unwrap()
}

#[test]
fn the_mate_sign_goes_on_the_move_that_made_it_once_the_army_falls() {
    let mut app = people_at(MATE_IN_WAITING, "a33a31");
    assert_eq!(names(&app), ["Ra31+"]);
    play(&mut app, "e21e22");
    assert_eq!(names(&app), ["Ra31#", "Ke22"]);
    app.service.act(Command::Undo).unwrap();
    play(&mut app, "c23a31");
    assert_eq!(names(&app), ["Ra31+", "Bxa31"]);
}

#[test]
fn a_viewer_is_sent_the_move_again_whose_sign_has_changed() {
    let mut app = people_at(MATE_IN_WAITING, "a33a31");
    let mut kept = |command: fn(u32) -> Command| {
        app.service.take_news();
        app.service.act(command(view(&app).turn_id)).unwrap();
        app.service.take_news().into_iter().find_map(|news| match news {
            sixfold_service::News::Table { view } => Some(view.history.keep),
            _ => None,
        })
    };
    assert_eq!(kept(|turn| Command::Move { text: "e21e22".into(), turn }), Some(0));
    assert_eq!(kept(|_| Command::Undo), Some(0));
}

#[test]
fn a_fall_carries_its_mate_as_it_stood() {
    let app = people_at(MATE_IN_WAITING, "a33a31 e21e22");
    let MateView { pieces, checks } = mate(&app).unwrap();
    let azure = Army::from_number(3);
    assert_eq!(pieces.iter().filter(|piece| piece.army == azure).count(), 4);
    assert!(view(&app).scene.pieces.iter().all(|piece| piece.army != azure));
    let [check] = &checks[..] else { panic!("{checks:?}") };
    assert_eq!(check.king, "h31");
    assert_eq!([&check.attackers, &check.barred], [&["a31"], &["g31"]]);
}

#[test]
fn a_final_mate_stays_on_the_board_with_its_barred_cells() {
    let app = people_at("classic", "f3 e5 g4 Qh4");
    assert_eq!(mate(&app), None);
    assert_eq!(view(&app).scene.checks[0].barred, ["f2"]);
    assert!(view(&people_at("classic", "e4 f6 Qh5")).scene.checks[0].barred.is_empty());
}

#[test]
fn a_paced_ai_waits_while_a_mate_is_held() {
    let mut app = people_at(MATE_IN_WAITING, "a33a31");
    let seat = Seat::ai(1);
    app.service.act(Command::SetSeat { army: Army::GOLD, seat }).unwrap();
    play(&mut app, "e21e22");
    app.think();
    app.service.take_news();
    assert_eq!(app.service.wake_at(), Some(Duration::from_millis(3_600)));
}

#[test]
fn earlier_positions_are_shown_with_their_captures_and_the_match_is_untouched() {
    let mut app = people_at("classic", "e4 d5 exd5 Qxd5 Nc3 Qe5 Qe2 Qxe2");
    let before = view(&app);
    let mut taken = |ply| {
        let scores = app.service.past(ply).unwrap().scores;
        let letters = |score: &sixfold_service::view::Score| {
            score.taken.iter().map(|piece| piece.role.letter()).collect::<String>()
        };
        scores.iter().map(letters).collect::<Vec<_>>()
    };
    assert_eq!([taken(0), taken(3), taken(8)], [["", ""], ["P", ""], ["P", "QP"]]);
    assert_eq!(app.service.past(8).unwrap(), before.scene);
    assert!(app.service.past(9).is_err());
    assert_eq!(view(&app), before);
}

#[test]
fn the_turning_point_is_the_lasting_gain_and_not_an_even_trade() {
    let mut app = people_at("classic", "e4 d5 exd5 Qxd5 a3 Qxg2 Bxg2 a6 h3 h6");
    assert_eq!(view(&app).turning_point, None);
    app.service.act(Command::Resign { army: Army::CRIMSON }).unwrap();
    assert_eq!(view(&app).turning_point, Some(6));
}

#[test]
fn among_three_armies_the_turning_point_is_a_move_of_the_winner() {
    let position = "radial-3 Ke11,Ra11,Ph12/Ke21,Qa14,Ph22/Ke31,Pa32 - 1 - - 0";
    let mut app = people_at(position, "h12h13 h22h23 a32a33 a11a14 e21e22 e31e32");
    app.service.act(Command::Call).unwrap();
    assert_eq!(view(&app).turning_point, Some(4));
}

#[test]
fn help_marks_the_pieces_that_an_exchange_wins() {
    // The rook is guarded but worth more than the bishop; the knight is guarded well enough.
    let help = help_for_gold("1r2k3/8/7b/8/1N6/P7/1K1R4/8 w - - 0 1");
    assert_eq!(help.loose, ["d2"]);
    let on_b5 = help.attacks.iter().find(|attack| attack.cell == "b5").unwrap();
    assert_eq!(on_b5.by, ["b8"]);
    // A pinned piece wins nothing.
    assert!(help_for_gold("4k3/4n3/8/3Q4/8/8/8/K3R3 w - - 0 1").loose.is_empty());
}

#[test]
fn help_warns_of_moves_that_lose_the_piece_but_not_of_trades() {
    let losing = |position| sorted(help_for_gold(position).losing);
    assert_eq!(losing("4k3/8/2p5/3n4/8/2N5/8/4K3 w - - 0 1"), ["c3b5"]);
    // The double step is taken in passing.
    assert_eq!(losing("4k3/8/8/8/1p6/8/P7/7K w - - 0 1"), ["a2a3", "a2a4"]);
}

#[test]
fn help_counts_every_enemy_army_and_gives_a_stranger_nothing() {
    let mut app = people_at(MATE_IN_WAITING, "");
    assert!(app.service.help(Army::GOLD).unwrap().losing.contains(&"a33a31".into()));
    let stranger = app.service.help(Army::from_number(6).unwrap()).unwrap();
    assert_eq!((stranger.loose.len(), stranger.losing.len(), stranger.attacks.len()), (0, 0, 0));
}

fn race_at(position: &str, target: u32, head_starts: &str) -> Driver {
    let mut app = people_at(position, "");
    let mut start = view(&app).rematch;
    (start.options.victory, start.options.target) = (sixfold_rules::Victory::Points, target);
    start.options.points = Some(head_starts.parse().unwrap());
    app.service.start(start).unwrap();
    app
}

/// Gold's rook and Crimson's queen can take each other.
const ROOK_FACES_QUEEN: &str = "radial-3 Ke11,Ra11,Ph12/Ke21,Qa14,Ph22/Ke31,Pa32 - 1 - - 0";

#[test]
fn in_a_race_the_places_go_by_points_and_a_fallen_army_is_not_first() {
    let mut app = race_at(ROOK_FACES_QUEEN, 30, "7,7,12");
    let race = view(&app).scene.race.unwrap();
    assert_eq!(race.places, [2, 2, 1]);
    let worths: Vec<_> = race.captures.iter().map(|worth| worth.points).collect();
    assert_eq!((worths, race.mate), (vec![1, 3, 3, 5, 9], 20));
    play(&mut app, "a11a14");
    assert_eq!(view(&app).scene.race.unwrap().places, [1, 3, 2]);
    app.service.act(Command::Resign { army: Army::GOLD }).unwrap();
    assert_eq!(view(&app).scene.race.unwrap().places, [2, 3, 1]);
    assert_eq!(view(&people_at(ROOK_FACES_QUEEN, "")).scene.race, None);
}

#[test]
fn a_race_warns_of_each_capture_that_would_win_it() {
    let warnings = |head_starts| {
        let race = view(&race_at(ROOK_FACES_QUEEN, 30, head_starts)).scene.race.unwrap();
        let numbers = race.about_to_win.iter().map(|army| army.number());
        (numbers.collect::<Vec<_>>(), race.mate_would_win)
    };
    assert_eq!(warnings("9,24,0"), (vec![], false));
    assert_eq!(warnings("20,25,0"), (vec![2], true));
    assert_eq!(warnings("21,25,29"), (vec![1, 2], true));
}

#[test]
fn the_estimates_at_a_table_do_not_give_away_a_mate() {
    let mut app = people_at("classic", "f3 e5 g4");
    let crimson = |scene: sixfold_service::view::Scene| scene.estimates.unwrap()[1].percent;
    assert!(crimson(view(&app).scene) < 80);
    play(&mut app, "a6");
    assert!(crimson(app.service.past(3).unwrap()) < 80);
}

#[test]
fn help_names_the_most_valuable_piece_first() {
    assert_eq!(help_for_gold("1r2k3/8/7b/6R1/8/8/1N6/7K w - - 0 1").loose, ["g5", "b2"]);
}
