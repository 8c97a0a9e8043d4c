//! Seeded properties: export then import gives the same match, and no input does harm.

mod common;

use common::one;
use fastrand::Rng;
use sixfold_board::{Army, BoardId};
use sixfold_notation::{write_fen, write_move, write_position};
use sixfold_notes::{Colour, Path, Play, Shape, Tree, begins_step};
use sixfold_pgn::{
    ANALYSIS, Document, MATCH_ID,
    link::{self, LinkProblem},
    write,
};
use sixfold_rules::{Draws, Fallen, Options, Outcome, Reason, Role, Spoils, Victory};
use sixfold_table::{Event, Handicap, Replay, Seat, Start, TimeControl};

const NAMES: [&str; 7] =
    ["", "Ann", "Zoë 李", "a\"] [b \"c\\", "}{ %20 ]", "<svg onload='x'>", " 1-0 "];

fn seat(rng: &mut Rng) -> Seat {
    let id = rng.choice(["", "pebble", "07f3"]).unwrap().parse().ok();
    let level = rng.bool().then(|| rng.u8(1..=8));
    let rating = level.and(rng.bool().then(|| rng.u16(200..=2800)));
    Seat { name: rng.choice(NAMES).unwrap().into(), level, rating, id }
}

fn changed(mut options: Options, rng: &mut Rng) -> Options {
    options.conquest = rng.bool();
    options.fallen = if rng.bool() { Fallen::Freeze } else { Fallen::Remove };
    options.victory =
        rng.choice([Victory::FirstMate, Victory::Points, Victory::LastStanding]).unwrap();
    options.spoils = if rng.bool() { Spoils::All } else { Spoils::Officers };
    options.target = if rng.bool() { 30 } else { rng.u32(20..=200) };
    options
}

fn start(board: BoardId, rng: &mut Rng) -> Start {
    let mut options = Options::default();
    if board.board().is_multiplayer() {
        options = changed(options, rng);
        options.teams = rng.choice([0, 2, 3]).unwrap();
        options.teams *= u8::from(options.check(board.board()).is_ok());
    } else if rng.bool() {
        options.draws = Draws::Tournament;
    }
    let clock =
        rng.bool().then(|| TimeControl { minutes: rng.u32(1..=60), increment: rng.u32(..=30) });
    let seats = board.board().armies().map(|_| seat(rng)).collect();
    Start { options, clock, ..Start::new(board, seats) }
}

/// Sides, a head start, handicaps and a playing time.
fn uneven(mut start: Start, rng: &mut Rng) -> Start {
    let board = start.board.board();
    let points: Vec<_> = board.armies().map(|_| rng.u8(..4).to_string()).collect();
    start.options.points = points.join(",").parse().ok();
    if board.is_multiplayer() {
        let letters: String = board.armies().map(|_| rng.char('A'..='C')).collect();
        (start.options.teams, start.options.sides) = (0, letters.parse().ok());
        start.playing_minutes = Some(rng.u32(5..=180));
    }
    let handicap = |_| Handicap {
        odds: [Role::Queen, Role::Rook, Role::Rook].into_iter().filter(|_| rng.bool()).collect(),
        clock: rng.bool().then(|| TimeControl { minutes: rng.u32(1..=60), increment: 3 }),
    };
    Start { handicaps: board.armies().map(handicap).collect(), ..start }
}

fn event(replay: &Replay, rng: &mut Rng) -> Event {
    let (position, board) = (replay.position(), replay.position().board());
    let army: Army = rng.choice(position.active_armies().collect::<Vec<_>>()).unwrap();
    let draws = [Reason::Agreement, Reason::Repetition, Reason::TimeUnwinnable, Reason::Recorded];
    match rng.u8(..150) {
        0 => Event::Resign(army),
        1 => Event::Time(army),
        2 => Event::End(Outcome::new(Vec::new(), rng.choice(draws).unwrap())),
        3..6 => Event::Seat(army, seat(rng)),
        6..9 if board.is_multiplayer() => Event::Options(changed(position.options(), rng)),
        12 => Event::Elapsed(rng.u32(..)),
        13 => Event::LastRound,
        16 => Event::Spent(rng.u32(..)),
        17 => Event::Clock(army, rng.u32(..)),
        14 => Event::TakeOver { from: Army::GOLD, army },
        15 => Event::End(Outcome::new(vec![army], Reason::Called)),
        _ => Event::Move {
            text: write_move(board, rng.choice(position.legal_moves()).unwrap()),
            clock: rng.bool().then(|| rng.u32(..)),
            estimates: board
                .armies()
                .filter(|_| !replay.plies().is_multiple_of(3))
                .map(|_| rng.u8(..=100))
                .collect(),
        },
    }
}

fn played(start: Start, events: usize, rng: &mut Rng) -> Replay {
    let mut replay = Replay::new(start).unwrap();
    while replay.record().events.len() < events && replay.position().outcome().is_none() {
        replay.apply(event(&replay, rng)).unwrap();
    }
    replay
}

fn document(board: BoardId, rng: &mut Rng) -> Document {
    let mut start = start(board, rng);
    let opening = played(start.clone(), 9, rng);
    if rng.bool() && opening.position().outcome().is_none() {
        let position = opening.position();
        start.position = Some(write_fen(position).unwrap_or_else(|| write_position(position)));
    } else if rng.bool() {
        start = uneven(start, rng);
    }
    let replay = played(start, rng.usize(..250), rng);
    let mut game = Document::new(replay, vec![("Mood".into(), "fine".into())]);
    game.title = rng.choice(NAMES).unwrap().into();
    game.lay_notes();
    for _ in 0..3 {
        let step = rng.u32(..game.notes.main_line().len() as u32);
        let comment = "a % [b] ; (c) ".repeat(rng.usize(1..20)) + "end\n% [of] it";
        game.notes.node_mut(&[step]).unwrap().notes.set_comment(&comment);
    }
    game
}

#[test]
fn export_then_import_gives_the_same_match_on_every_board() {
    let mut rng = Rng::with_seed(6);
    for &board in BoardId::ALL.iter().cycle().take(330) {
        let original = document(board, &mut rng);
        let text = write(&original);
        let copy = one(&text);
        assert_eq!(copy.replay.record(), original.replay.record(), "{text}");
        assert_eq!(write(&copy), text);
    }
}

/// Plays a few moves on from a random step, noting some. Gives where they end.
fn vary(tree: &mut Tree, played: &Replay, rng: &mut Rng) -> Option<Path> {
    let steps = tree.main_line().len();
    let step = if rng.bool() { steps - 1 - rng.usize(..steps.min(3)) } else { rng.usize(..steps) };
    let mut replay = Replay::new(played.record().start.clone()).unwrap();
    let mut begun = 0;
    for event in &played.record().events {
        begun += usize::from(begins_step(event));
        if begun <= step {
            replay.apply(event.clone()).unwrap();
        }
    }
    let (mut position, mut path) = (replay.position().clone(), vec![step as u32]);
    for _ in 0..rng.u8(1..6) {
        // A narrow choice makes lines meet and fork.
        let chosen = *rng.choice(position.legal_moves().iter().take(2).collect::<Vec<_>>())?;
        position.play(chosen).ok()?;
        path = tree.grow(&path, Play::Move(Some(chosen))).unwrap();
        let notes = &mut tree.node_mut(&path).unwrap().notes;
        let shape = Shape { from: chosen.from(), to: chosen.to(), colour: Colour::Red };
        match rng.u8(..8) {
            0 => notes.set_comment(rng.choice(NAMES).unwrap()),
            1 => notes.set_comment("[%sixfold resign 1] [%clk 0:00:01]"),
            2 => notes.signs = vec![rng.u8(..)],
            3 => notes.set_shapes(position.board(), &[Shape { to: shape.from, ..shape }, shape]),
            _ => {}
        }
    }
    Some(path)
}

#[test]
fn edits_leave_the_match_alone_and_survive_export_and_import_on_every_board() {
    let mut rng = Rng::with_seed(8);
    for &board in BoardId::ALL.iter().cycle().take(220) {
        let replay = played(start(board, &mut rng), rng.usize(..40), &mut rng);
        let is_analysis = rng.u8(..4) == 0;
        let tags = Vec::from_iter(is_analysis.then(|| (ANALYSIS.into(), "1".into())));
        let (as_played, mut game) = (replay.record().clone(), Document::new(replay, tags));
        game.lay_notes();
        for _ in 0..12 {
            let tree = &mut game.notes;
            match (vary(tree, &game.replay, &mut rng), rng.u8(..5)) {
                (Some(path), 0) => drop(tree.delete(&path)),
                (Some(path), 1 | 2) => drop(tree.promote(&path)),
                _ => {}
            }
            game.replay = Replay::of(tree.record(game.replay.record())).unwrap();
        }
        let text = write(&game);
        let mut copy = one(&text);
        copy.notes = Tree::decode(board.board(), &copy.notes.encode(board.board()));
        copy.lay_notes();
        assert_eq!(copy.notes, game.notes, "{text}");
        assert_eq!(copy.replay.record(), game.replay.record());
        assert!(game.notes.is_open() || *game.replay.record() == as_played, "{text}");
    }
}

const SPLINTERS: [&str; 22] = [
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "\\",
    "\n",
    "\r",
    "%",
    ";",
    "$",
    " -- ",
    " 1-0 ",
    "\n1. ",
    "♞",
    "\0",
    " (1. e4 $1) ",
    "[%clk 1:2]",
    "{[%sixfold end time 1]}",
    "99999999999",
];

#[test]
fn mangled_files_are_refused_or_export_to_what_reads_back_alike() {
    let mut rng = Rng::with_seed(7);
    let seeds: Vec<_> =
        BoardId::ALL.iter().map(|&board| write(&document(board, &mut rng))).collect();
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..2_000 {
        let mut bytes = rng.choice(&seeds).unwrap().clone().into_bytes();
        bytes.truncate(rng.usize(1..1500));
        for _ in 0..rng.u8(1..4) {
            let at = rng.usize(..bytes.len());
            match rng.u8(..3) {
                0 => bytes[at] = rng.u8(..),
                _ => drop(bytes.splice(at..at, rng.choice(SPLINTERS).unwrap().bytes())),
            }
        }
        for reading in sixfold_pgn::read(&bytes) {
            refused += usize::from(reading.failure.is_some());
            let Some(game) = reading.document else { continue };
            let text = write(&game);
            assert_eq!(write(&one(&text)), text);
            accepted += 1;
        }
    }
    assert!(accepted > 100 && refused > 100, "{accepted} accepted, {refused} refused");
}

fn identified(replay: Replay, rng: &mut Rng) -> Document {
    let id = uuid::Uuid::from_u128(rng.u128(..));
    Document::new(
        replay,
        vec![(MATCH_ID.into(), id.to_string()), ("Date".into(), "2024.03.25".into())],
    )
}

#[test]
fn a_link_gives_back_its_match_and_no_cut_or_changed_one_is_taken() {
    let mut rng = Rng::with_seed(27);
    for &board in BoardId::ALL.iter().cycle().take(6 * BoardId::ALL.len()) {
        let sent = identified(document(board, &mut rng).replay, &mut rng);
        let text = link::write(&sent).unwrap();
        let got = one(format!("Your move!\nAna: https://example.org/{text}. See you"));
        assert_eq!(got.replay.record(), &link::essence(sent.replay.record()), "{text}");
        assert_eq!(write_position(got.replay.position()), write_position(sent.replay.position()));
        assert_eq!(got.replay.position().outcome(), sent.replay.position().outcome());
        assert_eq!((got.id(), got.tag("Date")), (sent.id(), Some("2024.03.25")));
        assert!(got.replay.seats().iter().all(|seat| seat.person_id().is_none()));
        for end in 0..text.len() {
            assert_eq!(link::read(&text[..end]).unwrap_err(), LinkProblem::Cut, "{end} of {text}");
        }
        let (mut changed, at) = (text.clone(), rng.usize(link::MARK.len()..text.len()));
        changed.replace_range(at..=at, if text[at..].starts_with('a') { "b" } else { "a" });
        assert_eq!(link::read(&changed).unwrap_err(), LinkProblem::Cut, "{changed}");
    }
}

#[test]
fn three_hundred_plies_fit_in_two_thousand_characters_with_the_longest_names() {
    const ADDRESS_CHARS: usize = 100;
    let mut rng = Rng::with_seed(300);
    for &board in BoardId::ALL.iter() {
        let name = |_| Seat::person(String::from_iter((0..40).map(|_| rng.char('一'..='龥'))));
        let mut start = Start::new(board, board.board().armies().map(name).collect());
        start.position = Some(write_position(&start.first_position().unwrap()));
        let mut replay = Replay::new(start.clone()).unwrap();
        while replay.plies() < 300 {
            let Some(legal) = rng.choice(replay.position().legal_moves()) else {
                replay = Replay::new(start.clone()).unwrap();
                continue;
            };
            let text = write_move(board.board(), legal);
            replay.apply(Event::Move { text, clock: None, estimates: Vec::new() }).unwrap();
        }
        let longest = link::write(&identified(replay.clone(), &mut rng)).unwrap().len();
        let mut record = replay.into_record();
        record.start =
            Start::new(board, record.start.seats.iter().map(|_| Seat::person("Ana")).collect());
        let usual = link::write(&identified(Replay::of(record).unwrap(), &mut rng)).unwrap().len();
        println!("{board}: {usual} characters, and at most {longest}");
        assert!(longest + ADDRESS_CHARS <= 2000, "{board}: {longest}");
    }
}

/// Whoever makes a link by hand can give it a right check.
#[test]
fn a_link_with_any_bytes_and_a_right_check_is_read_or_refused() {
    let mut rng = Rng::with_seed(5);
    let mut refused = 0;
    for &board in BoardId::ALL.iter() {
        let text = link::write(&identified(document(board, &mut rng).replay, &mut rng)).unwrap();
        for _ in 0..100 {
            let mut body = text[link::MARK.len()..text.len() - 8].to_owned();
            let at = rng.usize(1..body.len());
            body.replace_range(at..=at, &rng.alphanumeric().to_string());
            let mut crc = flate2::Crc::new();
            crc.update(body.as_bytes());
            match link::read(&format!("{}{body}{:08x}", link::MARK, crc.sum())) {
                Ok(read) => assert!(Replay::of(read.replay.into_record()).is_ok()),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 500, "{refused}");
}

/// Links name cells by their places in a board's order, so a released link depends on that order.
#[test]
fn the_order_of_every_boards_cells_is_as_links_of_version_one_know_it() {
    let order = |id: &BoardId| {
        let mut crc = flate2::Crc::new();
        id.board().cells().for_each(|cell| crc.update(id.board().name(cell).as_bytes()));
        format!("{id} {:08x}", crc.sum())
    };
    assert_eq!(
        BoardId::ALL.iter().map(order).collect::<Vec<_>>(),
        [
            "classic 4ec14a4f",
            "donut 4ec14a4f",
            "mobius 182349cb",
            "radial-3 79cc2c20",
            "radial-4 16688d37",
            "radial-5 4eacf761",
            "radial-6 efaa8cd9",
            "arm-3 12354319",
            "arm-5 e6601062",
            "arm-6 fe50d900",
            "cross e86d46bc",
            "four-player 9deac7b7"
        ]
    );
}
