//! Among several armies the AI makes contact and plays for the victory that is set, and in any
//! position it answers within its budget.

use std::{sync::atomic::AtomicBool, time::Duration};

use sixfold_ai::{Engine, Level, Report, Request, Style, estimate};
use sixfold_board::BoardId;
use sixfold_notation::{parse_move, parse_position, write_move};
use sixfold_rules::{Game, Options, Position, Role, Victory};

const MANY_QUEENS: &str = "arm-6 Ka11,Pa12,Pb12,Rb11,Qa24,Qe15,Qg35,Qa23,Qf63,Qg56,Qb62,Qc52,Qh32,\
    Qe21,Qb63,Qc13/-/-/Ka41,Pa42,Pb42,Rb41,Qh52,Qf55,Qd11,Qe56,Qe36,Qb34,Qa22,Qc44,Qd13,Qh12,Qb13,\
    Qg11/-/- - 1 - - 0";
/// The nodes of levels 1 to 4 for each opponent.
const BUDGETS: [u64; 4] = [100, 250, 800, 2500];

fn under(victory: Victory, points: &str) -> Options {
    let mut options = Options::default();
    (options.victory, options.points) = (victory, points.parse().ok());
    options
}

fn game(text: &str, options: Options) -> Game {
    Game::new(parse_position(text, options).unwrap())
}

fn level(number: u8) -> Request {
    Request { level: Level::new(number).unwrap(), ..Request::default() }
}

fn search(game: &Game, request: &Request) -> Report {
    Engine::new(4).search(game, request, &AtomicBool::new(false)).unwrap()
}

fn best(game: &Game, request: &Request) -> String {
    write_move(game.position().board(), search(game, request).best)
}

fn played(id: BoardId, options: Options, request: Request, rounds: u32) -> Game {
    let mut game = Game::new(Position::start(id.board(), options).unwrap());
    while game.outcome().is_none() && game.position().round() <= rounds {
        game.play(search(&game, &request).best).unwrap();
    }
    game
}

#[test]
fn pieces_are_taken_early_and_a_race_is_soon_won() {
    for seed in 0..3 {
        let request = Request { seed, ..level(3) };
        let opening = played(BoardId::Radial4, Options::default(), request.clone(), 20);
        let officers = opening.position().pieces().into_iter();
        assert!(officers.filter(|(_, piece)| piece.role != Role::Pawn).count() < 32, "seed {seed}");
        let race = played(BoardId::Radial4, under(Victory::Points, ""), request, 70);
        assert!(race.outcome().is_some_and(|outcome| !outcome.is_draw()), "seed {seed}");
    }
}

#[test]
fn a_queen_is_given_for_the_point_that_wins_a_race_and_not_otherwise() {
    let text = "radial-3 Ke11,Qb12,Pd12,Pe12/Ke21,Pg23,Ph22,Pe22/Ke31,Rh31,Pd32,Pe32 - 1 - - 0";
    for number in [2, 4] {
        let report = search(
            &game(text, under(Victory::Points, "29,0,0")),
            &Request { lines: 1, ..level(number) },
        );
        assert_eq!(report.lines[0].mate, Some(1));
        assert_ne!(best(&game(text, under(Victory::Points, "20,0,0")), &level(number)), "b12g23");
    }
}

#[test]
fn a_rival_is_not_left_the_point_that_wins_the_race() {
    // Crimson's queen can take the pawn on b12, though it is guarded.
    let text = "radial-3 Kh11,Rb11,Pb12/Ke21,Qg23/Ke31,Pe32 - 1 - - 0";
    let mut race = game(text, under(Victory::Points, "0,29,0"));
    race.play(search(&race, &level(4)).best).unwrap();
    let position = race.position();
    assert!(position.legal_moves().into_iter().all(|reply| position.captured_by(reply).is_none()));
}

#[test]
fn under_first_mate_a_third_army_is_saved_from_a_rival() {
    // Crimson's rook mates on a31. Gold's queen must check, take or guard to stop that.
    let text = "radial-3 Ke11,Qh13,Pd12,Pe12/Ke21,Ra33,Na24/Kh31,Pf32,Pg32,Ph32 - 1 - - 0";
    let mut hunt = game(text, under(Victory::FirstMate, ""));
    let mate = parse_move(hunt.position().board(), "a33a31").unwrap();
    let wins = |game: &Game| {
        let mut after = game.clone();
        after.play(mate).is_ok() && after.outcome().is_some()
    };
    let mut idle = hunt.clone();
    idle.pass().unwrap();
    assert!(wins(&idle));
    hunt.play(search(&hunt, &level(4)).best).unwrap();
    assert!(!wins(&hunt));
}

#[test]
fn a_mate_that_a_third_army_can_lift_is_not_worth_the_queen() {
    // After Qh12+ the queen is guarded only until Jade's rook moves, and her loss ends the race.
    let text = "radial-4 Rf11,Kh11,Pb13,Ph13,Ph24,Pc43/Qb12,Kg21,Pg22,Ph22,Pe23,Pf23/\
        Rb31,Pc32,Bd32,Pg32,Pd33,Kf33,Pa34,Pg34,Qc42/Re13,Pb33,Kf44 - 2 - - 1";
    assert_ne!(best(&game(text, under(Victory::Points, "24,28,28,22")), &level(4)), "b12h12");
}

#[test]
fn a_fork_of_two_armies_wins_nothing_since_each_has_a_move() {
    let game = game(
        "cross Kh1,Ng1,Ni1,Pg2,Ph2,Pi2,Nh6/Ka8,Rg9/Kh16,Rj10/Kp11,Po7 - 1 - - 0",
        Options::default(),
    );
    let fork = parse_move(game.position().board(), "h6i8").unwrap();
    let request = Request { only: vec![fork], depth: Some(4), lines: 1, ..level(8) };
    let line = search(&game, &request).lines.remove(0);
    let origins: Vec<_> = line.moves[1..3].iter().flatten().map(|step| step.from()).collect();
    let names: Vec<_> = origins.iter().map(|&cell| game.position().board().name(cell)).collect();
    assert_eq!(names, ["g9", "j10"]);
}

#[test]
fn only_the_top_levels_hold_back_and_only_in_a_conquest() {
    let style = |victory, number| {
        let start = Position::start(BoardId::Radial4.board(), under(victory, "")).unwrap();
        Style::usual(&start, Level::new(number).unwrap())
    };
    let advances = [1, 5, 6, 7, 8].map(|number| style(Victory::LastStanding, number).advance);
    assert!(
        advances[0] == advances[1] && advances[1..].is_sorted_by(|lower, higher| lower > higher)
    );
    assert_eq!(style(Victory::Points, 1), style(Victory::Points, 8));
}

#[test]
fn a_style_changes_the_play_on_a_two_army_board_too() {
    let pawn_steps = |style| {
        let game = played(BoardId::Classic, Options::default(), Request { style, ..level(4) }, 6);
        let pawns = game.position().pieces().into_iter().filter(|(_, it)| it.role == Role::Pawn);
        pawns.filter(|(cell, _)| !matches!(cell.index() / 8, 1 | 6)).count()
    };
    assert!(pawn_steps(Some(Style { pawn_push: 80, ..Style::PLAIN })) > pawn_steps(None));
}

#[test]
fn only_a_team_far_behind_its_last_enemy_is_hopeless() {
    let lost = "radial-3 Ke11,Pe12/Ke21,Qd21,Ra21,Rh21/- - 1 - - 0";
    for (text, options, hopeless) in [
        (lost, Options::default(), true),
        (lost, under(Victory::Points, "29,0,0"), false),
        ("radial-3 Ke11,Pe12/Ke21,Qd21,Ra21,Rh21/Ke31 - 1 - - 0", Options::default(), false),
        ("radial-3 Ke11,Pe12,Qd11/Ke21,Qd21,Ra21/- - 1 - - 0", Options::default(), false),
        ("classic Ke1,Pe2/Ke8,Qd8,Ra8,Rh8 - 1 - - 0", Options::default(), false),
    ] {
        assert_eq!(search(&game(text, options), &level(4)).hopeless, hopeless, "{text}");
    }
}

#[test]
fn points_raise_an_estimate_in_a_race_alone() {
    let gold = |victory, points| {
        let start = Position::start(BoardId::Radial4.board(), under(victory, points)).unwrap();
        estimate(&start).unwrap()[0].percent
    };
    let [level, ahead, nearly] = ["", "10,0,0,0", "28,0,0,0"].map(|it| gold(Victory::Points, it));
    assert!(level < ahead && ahead < nearly && nearly > 80, "{level} {ahead} {nearly}");
    assert_eq!(gold(Victory::LastStanding, "28,0,0,0"), gold(Victory::LastStanding, ""));
}

/// Kings where they start, and as many queens as the board admits, strewn at random.
fn queens_everywhere(id: BoardId, random: &mut fastrand::Rng) -> Option<Game> {
    let mut setup = sixfold_rules::Setup::start(id.board());
    let is_king = |cell| setup.pieces.iter().any(|&(at, it)| at == cell && it.role == Role::King);
    let mut cells: Vec<_> = id.board().cells().filter(|&cell| !is_king(cell)).collect();
    random.shuffle(&mut cells);
    let men = setup.pieces.iter_mut().filter(|(_, piece)| piece.role != Role::King);
    for ((cell, piece), free) in men.zip(cells) {
        (*cell, piece.role) = (free, Role::Queen);
    }
    setup.castling.clear();
    let game = Game::new(Position::new(&setup, Options::default()).ok()?);
    game.outcome().is_none().then_some(game)
}

#[test]
fn no_level_passes_twenty_budgets_however_many_captures_there_are() {
    let mut random = fastrand::Rng::with_seed(1);
    let strewn = BoardId::ALL.iter().map(|&id| {
        std::iter::repeat_with(|| queens_everywhere(id, &mut random)).flatten().next().unwrap()
    });
    for game in strewn.chain([game(MANY_QUEENS, Options::default())]) {
        let opponents = game.position().active_armies().count() as u64 - 1;
        for (number, budget) in (1..).zip(BUDGETS) {
            let report = search(&game, &level(number));
            assert!(report.nodes <= 20 * budget * opponents && report.depth >= 1, "{report:?}");
        }
    }
}

#[test]
fn with_no_time_left_it_still_finds_mate_in_one() {
    let hurried = Request { clock: Some((Duration::from_millis(1), Duration::ZERO)), ..level(8) };
    for (text, mate) in [
        ("6k1/5ppp/8/8/8/8/PP6/K3R3 w - - 0 1", "e1e8"),
        ("radial-3 Ke11,Ra23/Kg21,Pf22,Pg22,Ph22/- - 1 - - 0", "a23a21"),
    ] {
        assert_eq!(best(&game(text, Options::default()), &hurried), mate);
    }
    assert!(search(&game(MANY_QUEENS, Options::default()), &hurried).depth >= 1);
}
