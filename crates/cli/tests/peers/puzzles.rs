//! Stockfish solves the Classic puzzles as they are written.

use sixfold_board::BoardId;
use sixfold_notation::{parse_move, parse_position, write_fen};
use sixfold_puzzles::{Goal, built_in};
use sixfold_rules::Options;

use super::stockfish::{self, MATE};

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_finds_each_move_of_the_classic_puzzles() {
    let mut turns = Vec::new();
    for puzzle in built_in().iter().filter(|puzzle| puzzle.board == BoardId::Classic) {
        let mut position = parse_position(&puzzle.position, Options::default()).unwrap();
        for (ply, text) in puzzle.solution.iter().enumerate() {
            turns.extend((ply % 2 == 0).then(|| (puzzle, write_fen(&position).unwrap(), text)));
            position.play(parse_move(position.board(), text).unwrap()).unwrap();
        }
    }
    let opinions = stockfish::opinions(turns.iter().map(|(_, fen, _)| fen.clone()));
    println!("{} moves of the solvers", turns.len());
    turns.retain(|(puzzle, fen, text)| {
        let opinion = &opinions[fen];
        let is_same = opinion.best == **text || puzzle.other_mates.contains(&opinion.best);
        let least = if puzzle.goal == Goal::Mate { MATE } else { 0.0 };
        !is_same || opinion.centipawns < least
    });
    let doubted: Vec<_> = turns.iter().map(|(it, fen, _)| format!("{}: {fen}", it.id)).collect();
    assert_eq!(doubted, [""; 0]);
}
