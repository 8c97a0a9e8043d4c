use serde::{Deserialize, Serialize};
use sixfold_board::{Army, Cell};
use sixfold_notation::parse_move;
use sixfold_rules::{Move, Piece, PlayError, Reason};

use crate::{Exercise, Field, Goal, opponent};

/// An attempt ends after this many of the learner's moves, as a match would by the fifty-move rule.
pub const MOST_MOVES: usize = 50;

/// Why an attempt failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum Setback {
    Captured,
    Mated,
    /// The learner stalemated the opponent.
    Stalemate,
    /// The opponent promoted first.
    Outrun,
    /// The learner has no move.
    Stuck,
    /// The moves that were allowed did not give mate.
    NoMate,
    /// They did not reach some other goal.
    Missed,
    OutOfMoves,
}

/// One move, by any army.
pub struct Step {
    pub before: Field,
    pub played: Move,
}

/// An exercise, as far as it has been played.
#[derive(Clone)]
pub struct Attempt {
    exercise: &'static Exercise,
    field: Field,
    stars: Vec<Cell>,
    moves: usize,
    /// The points that the learner has taken, less those lost.
    gain: i32,
    ending: Option<Result<(), Setback>>,
}

impl Attempt {
    /// Begins an exercise, and gives the opponent's move with which it opens, if there is one.
    pub fn begin(exercise: &'static Exercise) -> (Self, Vec<Step>) {
        let field = exercise.field();
        let board = field.position().board();
        let stars = match &exercise.goal {
            Goal::Stars(cells) => {
                cells.iter().map(|name| board.cell(name).expect("a star is on its board")).collect()
            }
            _ => Vec::new(),
        };
        let mut attempt = Self { exercise, field, stars, moves: 0, gain: 0, ending: None };
        let first =
            exercise.first.iter().map(|text| parse_move(board, text).expect("it is a move"));
        let steps = first.map(|played| attempt.make(played)).collect();
        (attempt, steps)
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The cells of the stars that are still to be collected.
    pub fn stars(&self) -> &[Cell] {
        &self.stars
    }

    /// None while it goes on.
    pub fn ending(&self) -> Option<Result<(), Setback>> {
        self.ending
    }

    /// The moves that the learner can make.
    pub fn choices(&self) -> Vec<Move> {
        if self.ending.is_some() { Vec::new() } else { self.field.moves() }
    }

    /// Plays the learner's move and the answers to it, and gives them all.
    pub fn play(&mut self, chosen: Move) -> Result<Vec<Step>, PlayError> {
        if !self.choices().contains(&chosen) {
            return Err(PlayError::IllegalMove);
        }
        let mut steps = vec![self.make(chosen)];
        self.moves += 1;
        self.stars.retain(|&star| star != chosen.to());
        self.ending = if self.meets_goal(&steps[0]) {
            Some(Ok(()))
        } else if let Err(setback) = self.answer(&mut steps) {
            Some(Err(setback))
        } else if self.field.learner_felled_an_army() && self.exercise.goal == Goal::Mate {
            // Among three armies, a mate counts only once its victim's turn has come.
            Some(Ok(()))
        } else {
            self.dead_end().map(Err)
        };
        Ok(steps)
    }

    fn make(&mut self, played: Move) -> Step {
        self.gain += self.field.gain_by(played);
        let after = self.field.after(played);
        Step { before: std::mem::replace(&mut self.field, after), played }
    }

    fn meets_goal(&self, &Step { ref before, played }: &Step) -> bool {
        let (field, position) = (&self.field, self.field.position());
        let is_enemy = |army: Army| !position.options().allied(army, Army::GOLD);
        let safely = |is_done: bool| is_done && field.exposure() == 0;
        match &self.exercise.goal {
            Goal::Stars(_) => safely(self.stars.is_empty()),
            Goal::CaptureAll => {
                !position.pieces().iter().any(|(_, it)| it.army.is_some_and(is_enemy))
            }
            Goal::Safe => safely(true),
            Goal::Check => safely(position.is_in_check(Army::CRIMSON)),
            Goal::Bring { role, to } => safely(
                position.piece_at(played.to())
                    == Some(Piece { role: *role, army: Some(Army::GOLD) })
                    && to.iter().any(|name| name == position.board().name(played.to())),
            ),
            Goal::Castle => safely(before.position().castling_rook(played).is_some()),
            &Goal::Gain(points) => {
                field.learner_felled_an_army()
                    || (self.gain >= points && self.gain - field.exposure() >= points)
            }
            Goal::Mate => field.learner_felled_an_army(),
            Goal::Promote => played.promotion().is_some(),
            Goal::WinRace => {
                position.verdict().is_some_and(|end| end.winners.contains(&Army::GOLD))
            }
        }
    }

    /// Lets every other army move or pass.
    fn answer(&mut self, steps: &mut Vec<Step>) -> Result<(), Setback> {
        let (goal, is_live) = (&self.exercise.goal, self.exercise.has_live_opponent());
        while self.field.awaits_other() {
            if !is_live && let Some((punishment, _)) = self.field.threat() {
                steps.push(self.make(punishment));
                return Err(if self.field.learner_fell() {
                    Setback::Mated
                } else {
                    Setback::Captured
                });
            }
            let passed = self.field.after_pass();
            let must_move = is_live || passed.is_none();
            match must_move.then(|| opponent::reply(&self.field, goal)).flatten() {
                Some(reply) => {
                    steps.push(self.make(reply));
                    if *goal == Goal::Promote && reply.promotion().is_some() {
                        return Err(Setback::Outrun);
                    }
                }
                None => self.field = passed.ok_or(Setback::Missed)?,
            }
        }
        Ok(())
    }

    /// Why the attempt cannot go on, now that the turn has come round.
    fn dead_end(&self) -> Option<Setback> {
        let (outcome, seeks_mate) =
            (self.field.position().outcome(), self.exercise.goal == Goal::Mate);
        let is_spent = self.exercise.within == Some(self.moves);
        Some(if self.field.learner_fell() {
            Setback::Mated
        } else if outcome.is_some_and(|end| end.reason == Reason::Stalemate) {
            Setback::Stalemate
        } else if self.gain < 0 && (seeks_mate || is_spent) {
            Setback::Captured
        } else if is_spent || outcome.is_some() {
            if seeks_mate { Setback::NoMate } else { Setback::Missed }
        } else if self.field.moves().is_empty() {
            Setback::Stuck
        } else if self.moves == MOST_MOVES {
            Setback::OutOfMoves
        } else {
            return None;
        })
    }
}
