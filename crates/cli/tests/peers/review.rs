//! How well the review agrees with Stockfish. A move's loss is measured as Lichess measures it.

use std::{fs, sync::atomic::AtomicBool};

use sixfold_ai::{
    Engine,
    review::{self, Slip},
};
use sixfold_notation::{parse_move, write_fen};
use sixfold_rules::Game;
use sixfold_table::{Event, Record};

use super::stockfish;

/// The centipawns that multiply the odds of winning by e.
const SCALE: f64 = 271.6;
/// In percentage points of the chance to win.
const BLUNDER: f64 = 15.0;
const INACCURACY: f64 = 5.0;
const GAMES: usize = 50;
/// The review's limits were chosen on this many of the games, the first.
const TUNING_GAMES: usize = 25;

fn public_text(file: &str) -> String {
    let folder = std::env::var("SIXFOLD_PUBLIC").expect("SIXFOLD_PUBLIC names the public data");
    fs::read_to_string(format!("{folder}/pgn/{file}.pgn")).unwrap()
}

struct Reviewed {
    text: String,
    /// The FENs before and after it.
    fens: [String; 2],
    slip: Option<Slip>,
}

fn records(pgn: &str) -> impl Iterator<Item = Record> {
    sixfold_pgn::read(pgn.as_bytes()).map(|it| it.document.unwrap().replay.into_record())
}

fn review(record: Record) -> Vec<Reviewed> {
    let mut game = Game::record(record.start.first_position().unwrap());
    let text = |event| if let Event::Move { text, .. } = event { Some(text) } else { None };
    let moves: Vec<_> = record.events.into_iter().filter_map(text).collect();
    let (mut engine, nodes) = (Engine::new(32), review::nodes_for_each(moves.len() as u32));
    let reviewed = |text: String| {
        let played = parse_move(game.position().board(), &text).unwrap();
        let verdict = review::judge(&mut engine, &game, played, nodes, &AtomicBool::new(false));
        let before = write_fen(game.position()).unwrap();
        game.play(played).unwrap();
        let fens = [before, write_fen(game.position()).unwrap()];
        Reviewed { text, fens, slip: verdict.unwrap().slip }
    };
    moves.into_iter().map(reviewed).collect()
}

fn loss(before: f64, after: f64) -> f64 {
    let chance = |centipawns: f64| 100.0 / (1.0 + (-centipawns / SCALE).exp());
    chance(before) - chance(after)
}

/// Each move has our mark, and the loss that Stockfish sees. Returns whether they agree enough.
fn agree(title: &str, moves: &[(Option<Slip>, f64)]) -> bool {
    let count = |wanted: &dyn Fn(Option<Slip>, f64) -> bool| {
        moves.iter().filter(|&&(slip, loss)| wanted(slip, loss)).count()
    };
    let theirs = count(&|_, loss| loss >= BLUNDER);
    let marked = count(&|slip, loss| loss >= BLUNDER && slip.is_some());
    println!(
        "{title}: {} moves; {marked} of Stockfish's {theirs} blunders are marked",
        moves.len()
    );
    let [blunders, ..] = [Slip::Blunder, Slip::Mistake, Slip::Inaccuracy].map(|kind| {
        let ours = count(&|slip, _| slip == Some(kind));
        let sound = count(&|slip, loss| slip == Some(kind) && loss < INACCURACY);
        println!("  {kind:?}: it finds {sound} of our {ours} sound");
        (sound, ours)
    });
    theirs > 0 && 10 * marked >= 9 * theirs && 10 * blunders.0 <= blunders.1
}

#[test]
#[ignore = "needs the public games"]
fn public_review_agrees_with_the_annotations_of_lichess() {
    let pgn = public_text("lichess--complete_game");
    let pawns = pgn.split("[%eval ").skip(1).map(|rest| rest.split(']').next().unwrap());
    let for_white = pawns.map(|pawns| 100.0 * pawns.parse::<f64>().unwrap());
    let scores: Vec<f64> = [0.0].into_iter().chain(for_white).collect();
    let reviewed = review(records(&pgn).next().unwrap());
    assert_eq!(reviewed.len() + 1, scores.len());
    let signs = [1.0, -1.0].into_iter().cycle();
    let losses = scores.windows(2).zip(signs).map(|(it, sign)| loss(sign * it[0], sign * it[1]));
    let moves: Vec<_> = reviewed.iter().map(|it| it.slip).zip(losses).collect();
    assert!(agree("The annotated game", &moves));
}

#[test]
#[ignore = "needs the public games, and a quarter of an hour of Stockfish"]
fn public_review_agrees_with_stockfish() {
    let files =
        ["shakmaty--lichess_db_100k", "python-chess--kasparov-deep-blue-1997"].map(public_text);
    let games: Vec<_> = files.iter().flat_map(|pgn| records(pgn)).take(GAMES).map(review).collect();
    assert_eq!(games.len(), GAMES);
    let opinions = stockfish::opinions(games.iter().flatten().flat_map(|it| it.fens.clone()));
    let judged = |games: &[Vec<Reviewed>]| -> Vec<_> {
        let judge = |it: &Reviewed| {
            let [before, after] = it.fens.each_ref().map(|fen| &opinions[fen]);
            let is_best = before.best == it.text;
            (it.slip, if is_best { 0.0 } else { loss(before.centipawns, -after.centipawns) })
        };
        games.iter().flatten().map(judge).collect()
    };
    agree("The games not used for tuning", &judged(&games[TUNING_GAMES..]));
    assert!(agree("All games", &judged(&games)));
}
