//! Turns a match's scored positions into a network's examples.

use sixfold_ai::internals::{Outlook, WHOLLY_WINNABLE, chase, materials, winnability};
use sixfold_board::Army;
use sixfold_rules::{Move, engine::State, with_state};

use super::Record;
use crate::training::{Examples, Lesson};

/// A teacher's score for the position that `line` reaches from one in a match.
pub struct Label {
    /// How many of the match's moves come before the line.
    pub ply: usize,
    pub line: Vec<Move>,
    /// Centipawns for the army that is to move at `ply`.
    pub score: i32,
}

/// Adds the labelled positions in which a network would be asked: none in check, in a chase or in
/// a dead draw. A label that an illegal move leads to is left out.
pub fn teach(record: &Record, examples: &mut Examples) {
    with_state!(record.start.engine(), start => teach_from(start, record, examples));
}

fn play<const W: usize>(state: &mut State<W>, moves: &[Move]) -> bool {
    moves.iter().all(|&played| {
        state.is_legal(played)
            && state.make_and_take_king(played, drop).or_else(|| state.settle(drop)).is_none()
    })
}

fn teach_from<const W: usize>(start: &State<W>, record: &Record, into: &mut Examples) {
    let (mut root, mut plies) = (start.clone(), 0);
    for &Label { ply, ref line, score } in &record.labels {
        if !record.moves.get(plies..ply).is_some_and(|moves| play(&mut root, moves)) {
            return;
        }
        plies = ply;
        let (army, mut state) = (root.turn(), root.clone());
        if !play(&mut state, line)
            || !state.is_active(army)
            || state.checkers(state.turn()).any()
            || chase::hunter(&state).is_some()
        {
            continue;
        }
        let scores = materials(&state);
        let (lead, sixteenths) = if state.board().is_multiplayer() {
            (Outlook::new(&state, army).value(&state, &scores), WHOLLY_WINNABLE)
        } else {
            let golds = if army == Army::GOLD { score } else { -score };
            (scores[army.index()] - scores[1 - army.index()], winnability(&state, golds))
        };
        let result = match &record.winners[..] {
            [] => 0.5,
            winners => winners.contains(&army).into(),
        };
        if sixteenths > 0 {
            let counted = sixteenths as f32 / WHOLLY_WINNABLE as f32;
            let (base, score) = (lead as f32, score as f32);
            into.push(&state, Lesson { army, base, counted, score, result });
        }
    }
}
