//! An attempt at one of the course's exercises. Nothing is kept between two requests.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardId, Cell};
use sixfold_course::{Attempt, Exercise, Field, Setback, Step};
use sixfold_notation::parse_move;
use sixfold_rules::{Move, Position, Victory};
use specta::Type;

use super::{
    board::route,
    scene::{checks, move_view, name, one_per_target, pieces},
};
use crate::{
    Fault,
    view::{CheckView, LastMove, MoveView, PieceView, Reach, RouteView, wire},
};

wire! {
    pub struct ExerciseTry {
        pub id: String,
        /// The learner's own moves so far, as in `e2e4`.
        pub moves: Vec<String>,
        /// The attempts that failed before this one.
        pub failures: u8,
        /// The learner has asked to be shown the solution.
        pub shown: bool,
    }

    pub struct ExerciseFrame {
        pub pieces: Vec<PieceView>,
        pub checks: Vec<CheckView>,
        /// The move that led here, if one did.
        pub last_moves: Vec<LastMove>,
        /// In a race, each army's points.
        pub points: Vec<u32>,
    }

    #[serde(tag = "type")]
    pub enum ExerciseEnding {
        Solved { stars: u8 },
        Failed { setback: Setback },
    }

    pub struct ExerciseView {
        pub board: BoardId,
        /// The board at the start or after the learner's last move, then after each answer to it.
        pub frames: Vec<ExerciseFrame>,
        /// The cells of the stars that are still to be collected.
        pub stars: Vec<String>,
        pub legal: Vec<MoveView>,
        /// The reach of every piece, by its cell.
        pub reach: Vec<(String, Vec<Reach>)>,
        /// The most moves that earn every star.
        pub par: u32,
        /// In a race, the points that win.
        pub target: Option<u32>,
        /// The solution's next move, if the learner has followed it so far.
        pub next: Option<(MoveView, RouteView)>,
        pub ending: Option<ExerciseEnding>,
    }
}

pub fn exercise(tried: &ExerciseTry) -> Result<ExerciseView, Fault> {
    let exercise = sixfold_course::exercise(&tried.id).ok_or(Fault::NoSuchExercise)?;
    let (mut attempt, mut steps) = Attempt::begin(exercise);
    let board = attempt.field().position().board();
    for text in &tried.moves {
        steps = attempt.play(parse_move(board, text)?)?;
    }
    let (field, position) = (attempt.field(), attempt.field().position());
    let ending = |ending| match ending {
        Ok(()) => ExerciseEnding::Solved {
            stars: exercise.stars(tried.moves.len(), tried.failures, tried.shown),
        },
        Err(setback) => ExerciseEnding::Failed { setback },
    };
    let next = next_of(exercise, &tried.moves).and_then(|text| parse_move(board, text).ok());
    let choices = one_per_target(attempt.choices());
    Ok(ExerciseView {
        board: board.id(),
        frames: frames(&steps, field, tried.moves.len()),
        stars: attempt.stars().iter().map(|&star| name(position, star)).collect(),
        legal: choices.into_iter().map(|legal| move_view(position, legal)).collect(),
        reach: reach(field),
        par: exercise.par() as u32,
        target: is_race(position).then_some(position.options().target),
        next: next.map(|legal| (move_view(position, legal), route_of(position, legal))),
        ending: attempt.ending().map(ending),
    })
}

fn next_of<'a>(exercise: &'a Exercise, moves: &[String]) -> Option<&'a String> {
    exercise.solution.strip_prefix(moves)?.first()
}

fn is_race(position: &Position) -> bool {
    position.options().victory == Victory::Points
}

fn route_of(position: &Position, legal: Move) -> RouteView {
    route(position.board(), &position.route_of(legal))
}

fn frames(steps: &[Step], last: &Field, moves: usize) -> Vec<ExerciseFrame> {
    let fields = steps.iter().map(|step| &step.before).chain([last]);
    let arrivals = [None].into_iter().chain(steps.iter().map(Some));
    let frame = |(index, (field, step)): (usize, (&Field, Option<&Step>))| {
        let position = field.position();
        let scored = position.board().armies().filter(|_| is_race(position));
        // No two moves of an attempt may share a number, but the numbers need not run on.
        let ply = (moves * Army::MAX + index) as u32;
        ExerciseFrame {
            pieces: pieces(position),
            checks: if matches!(field, Field::Match(_)) {
                checks(position, &[])
            } else {
                Vec::new()
            },
            last_moves: step.map(|step| last_move(step, ply)).into_iter().collect(),
            points: scored.map(|army| position.points(army)).collect(),
        }
    };
    // The learner has seen the board on which they moved.
    fields.zip(arrivals).enumerate().skip(usize::from(moves > 0)).map(frame).collect()
}

fn last_move(&Step { ref before, played }: &Step, ply: u32) -> LastMove {
    let position = before.position();
    let name = |cell| name(position, cell);
    LastMove {
        army: position.turn(),
        ply,
        from: name(played.from()),
        to: name(played.to()),
        route: route_of(position, played),
        captured: position.captured_by(played).map(name),
        rook: position.castling_rook(played).map(|rook| (name(rook.from()), name(rook.to()))),
    }
}

fn reach(field: &Field) -> Vec<(String, Vec<Reach>)> {
    let position = field.position();
    let moves =
        one_per_target(position.board().armies().flat_map(|army| field.moves_of(army)).collect());
    let target = |&legal: &Move| Reach {
        to: name(position, legal.to()),
        captures: position.piece_at(legal.to()).is_some(),
        route: route_of(position, legal),
        attackers: Vec::new(),
    };
    let of_piece = |from: Cell| {
        (name(position, from), moves.iter().filter(|it| it.from() == from).map(target).collect())
    };
    position.pieces().into_iter().map(|(cell, _)| of_piece(cell)).collect()
}
