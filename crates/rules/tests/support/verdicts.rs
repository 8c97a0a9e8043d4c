//! Asks the rules about classic positions, and reads the public files of them.

use std::path::Path;

use sixfold_board::Army;
use sixfold_notation::parse_position;
use sixfold_rules::{Draws, Game, Options, Position, Reason};

pub fn tournament_position(fen: &str) -> Position {
    let mut options = Options::default();
    options.draws = Draws::Tournament;
    parse_position(fen, options).unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// Whether the match is drawn, or lost by `winner`, once the other army's clock has run out.
pub fn cannot_mate(position: &Position, winner: Army) -> bool {
    let mut game = Game::record(position.clone());
    game.resume();
    if game.outcome().is_none() {
        let loser = if winner == Army::GOLD { Army::CRIMSON } else { Army::GOLD };
        game.run_out_of_time(loser).unwrap();
    }
    !game.outcome().unwrap().winners.contains(&winner)
}

pub fn is_dead(position: &Position) -> bool {
    let game = Game::new(position.clone());
    game.outcome().is_some_and(|end| matches!(end.reason, Reason::DeadPosition | Reason::Stalemate))
}

/// A position, and for each army in turn whether it can mate, where that is known.
pub struct Case {
    pub fen: String,
    pub position: Position,
    pub can_mate: Vec<(Army, bool)>,
}

impl Case {
    /// Reads `WB FEN`, with `-` for an army that cannot mate.
    pub fn labelled(line: &str) -> Self {
        let (label, fen) = line.split_once(' ').unwrap();
        let can_mate = [Army::GOLD, Army::CRIMSON].into_iter().zip(label.chars().map(|c| c != '-'));
        // A line may stop after the side to move.
        let fen = if fen.split(' ').count() == 2 { format!("{fen} - -") } else { fen.into() };
        Self { position: tournament_position(&fen), fen, can_mate: can_mate.collect() }
    }

    /// Reads `FEN ID`, a game that the army to move lost on time.
    fn flagged(line: &str, can_mate: bool) -> Self {
        let fen = line.rsplit_once(' ').unwrap().0;
        let position = tournament_position(fen);
        let winner = position.board().armies().find(|&army| army != position.turn()).unwrap();
        Self { fen: fen.into(), position, can_mate: vec![(winner, can_mate)] }
    }
}

/// The name and the cases of each public file.
pub fn public_files(public: &Path) -> [(&'static str, Vec<Case>); 5] {
    let read = |name: &'static str, case: fn(&str) -> Case| {
        let path = public.join(format!("unwinnable/{name}.txt"));
        let text = std::fs::read_to_string(&path).unwrap_or_else(|e| panic!("{path:?}: {e}"));
        (name, text.lines().map(case).collect())
    };
    [
        read("cha-test-vector", Case::labelled),
        read("lichess-misjudged", |line| Case::flagged(line, false)),
        read("lichess-ordinary", |line| Case::flagged(line, true)),
        read("material-python-chess", Case::labelled),
        read("material-scalachess", Case::labelled),
    ]
}
