//! An estimate of how hard a puzzle is, on the scale of a player's puzzle rating.

use std::sync::atomic::AtomicBool;

use sixfold_ai::{Engine, Inquiry};
use sixfold_rules::{Game, Position};

use sixfold_puzzles::{
    Goal, Puzzle, Theme,
    step::{Step, after},
};

/// Mining is never stopped.
pub(super) static NEVER: AtomicBool = AtomicBool::new(false);

/// The least difficulty of a puzzle that a search rates, and what each of these adds.
const LEAST: f64 = 250.0;
const DOUBLED_NODES: f64 = 70.0;
const FURTHER_MOVE: f64 = 200.0;
const QUIET_FIRST_MOVE: f64 = 150.0;
const SACRIFICE: f64 = 200.0;
const BORDER: f64 = 120.0;
const RATING_NODES: u64 = 30_000;

/// The same for an easy puzzle, in which a search sees everything at once.
const FREE_PIECE: f64 = 100.0;
const MATE_IN_ONE: f64 = 240.0;
const FORK: f64 = 360.0;
const EACH_PIECE: f64 = 10.0;
const EACH_CELL_OF_THE_MOVE: f64 = 15.0;

pub fn difficulty(engine: &mut Engine, puzzle: &Puzzle, first: &Step) -> i32 {
    let borders = [Theme::Seam, Theme::Centre, Theme::RoundTheDonut, Theme::Twist];
    let crosses = borders.iter().any(|border| puzzle.themes.contains(border));
    let found =
        if puzzle.is_easy() { by_eye(puzzle, first) } else { by_search(engine, puzzle, first) };
    ((found + BORDER * f64::from(crosses)) / 10.0).round() as i32 * 10
}

/// By what there is to look at.
fn by_eye(puzzle: &Puzzle, Step { position, played, .. }: &Step) -> f64 {
    let least = match puzzle.goal {
        Goal::FreePiece => FREE_PIECE,
        Goal::Fork => FORK,
        _ => MATE_IN_ONE,
    };
    let route = position.route(played.from(), played.to());
    least + EACH_PIECE * position.pieces().len() as f64 + EACH_CELL_OF_THE_MOVE * route.len() as f64
}

/// By the nodes that the search takes to settle on the first move, and by what hides it.
fn by_search(engine: &mut Engine, puzzle: &Puzzle, first: &Step) -> f64 {
    let inquiry = Inquiry { nodes: Some(RATING_NODES), ..Inquiry::default() };
    let (Step { position, played, claim }, mut settled) = (first, None);
    engine.analyse(&Game::record(position.clone()), &inquiry, &NEVER, &mut |depth| {
        let line = &depth.lines[0];
        let is_found = line.moves[0] == Some(*played) || (claim.moves == 1 && line.wins());
        settled = is_found.then(|| settled.unwrap_or(depth.nodes));
    });
    let checks = |next: Position| next.is_in_check(next.turn()) || !next.falls().is_empty();
    let is_quiet =
        position.captured_by(*played).is_none() && !after(position, *played).is_some_and(checks);
    let adds = [
        (DOUBLED_NODES, (settled.unwrap_or(RATING_NODES).max(1) as f64).log2()),
        (FURTHER_MOVE, f64::from(claim.moves - 1)),
        (QUIET_FIRST_MOVE, is_quiet.into()),
        (SACRIFICE, puzzle.themes.contains(&Theme::Sacrifice).into()),
    ];
    LEAST + adds.iter().map(|(worth, count)| worth * count).sum::<f64>()
}
