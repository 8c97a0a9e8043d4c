//! How the players play, whoever wins.

use std::fmt;

use sixfold_ai::internals::grudge;
use sixfold_board::{Army, Cell};
use sixfold_rules::{Game, Move, Position, Role};

use super::scores::Z;

/// Later, what a player does follows more from whether it is winning than from what it likes.
pub const ROUNDS: u32 = 30;

/// A move along a rank changes the way from home by rounding alone, which is less than this.
const SIDEWAYS: f64 = 1e-6;

/// A long move has at least this many steps.
const LONG_MOVE: usize = 3;

const NAMES: [&str; 13] = [
    "pawn moves, %",
    "knight moves, %",
    "bishop moves, %",
    "rook moves, %",
    "queen moves, %",
    "king moves, %",
    "starts a trade, %",
    "checks, %",
    "strikes back at once, %",
    "men beside the king",
    "officers drawn back, %",
    "officers at home",
    "long moves, %",
];

/// Each habit's value at one move, if the move tells anything of it.
fn readings(before: &Game, played: Move, after: &Position) -> [Option<f64>; NAMES.len()] {
    let (foe, before) = (grudge(before), before.position());
    let (army, board) = (before.turn(), before.board());
    let percent = |holds: bool| Some(if holds { 100.0 } else { 0.0 });
    let moved = |role| percent(before.piece_at(played.from()).is_some_and(|it| it.role == role));
    let owner = |position: &Position, cell: Cell| position.piece_at(cell)?.army;
    let victim = after.report().capture.and_then(|capture| capture.piece.army);
    let checks = |other: Army| after.checkers(other).contains(&played.to());
    let retakes = |other| after.moves_of(other).iter().any(|reply| reply.to() == played.to());
    let guards = |king| {
        let beside = board.king_steps(king).iter();
        beside.filter(|&&cell| owner(after, cell) == Some(army)).count() as f64
    };
    let way_from_home = |cell: Cell| {
        let centre = |cell: Cell| board.geometry().tiles()[cell.index()].centre;
        let apart = |home| (centre(home).x - centre(cell).x).hypot(centre(home).y - centre(cell).y);
        board.home_cells(army).iter().copied().map(apart).fold(f64::MAX, f64::min)
    };
    let holds_officer = |&cell: &Cell| {
        let own = before.piece_at(cell).filter(|it| it.army == Some(army));
        own.is_some_and(|it| !matches!(it.role, Role::Pawn | Role::King))
    };
    let is_officer = holds_officer(&played.from());
    let retreats = way_from_home(played.to()) + SIDEWAYS < way_from_home(played.from());
    let [pawn, knight, bishop, rook, queen, king] = Role::ALL.map(moved);
    [
        pawn,
        knight,
        bishop,
        rook,
        queen,
        king,
        percent(victim.is_some() && victim != foe && board.armies().any(retakes)),
        percent(board.armies().any(checks)),
        foe.and_then(|foe| percent(victim == Some(foe))),
        after.king(army).map(guards),
        percent(retreats).filter(|_| is_officer),
        Some(board.home_cells(army).iter().copied().filter(holds_officer).count() as f64),
        percent(before.route_of(played).len() > LONG_MOVE && knight == percent(false)),
    ]
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// The mean of the matches' means, and how far off it may be.
fn estimate(matches: &[f64]) -> String {
    let Some(centre) = mean(matches) else { return "none".into() };
    let count = matches.len() as f64;
    let variance = matches.iter().map(|it| (it - centre).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{centre:.2} ± {:.2}", Z * (variance / count).sqrt())
}

type Samples = [Vec<f64>; NAMES.len()];

/// Of the first player, and of the others.
#[derive(Default)]
pub struct Habits {
    moves: [Samples; 2],
    matches: [Samples; 2],
}

impl Habits {
    pub fn note(&mut self, side: usize, before: &Game, played: Move, after: &Position) {
        for (samples, reading) in self.moves[side].iter_mut().zip(readings(before, played, after)) {
            samples.extend(reading);
        }
    }

    pub fn end_match(&mut self) {
        let moves = std::mem::take(&mut self.moves);
        for (matches, moves) in self.matches.iter_mut().flatten().zip(moves.iter().flatten()) {
            matches.extend(mean(moves));
        }
    }
}

impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:24} {:>16} {:>16}", "", "player (95%)", "others (95%)")?;
        let [player, others] = &self.matches;
        NAMES.iter().zip(player).zip(others).try_for_each(|((name, player), others)| {
            write!(f, "\n{name:24} {:>16} {:>16}", estimate(player), estimate(others))
        })
    }
}
