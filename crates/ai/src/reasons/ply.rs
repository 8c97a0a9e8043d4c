use sixfold_board::Army;
use sixfold_rules::{Fall, Game, Piece, Role};

use crate::Step;

/// A step, and the match after it.
pub struct Ply {
    pub by: Army,
    pub step: Step,
    /// Never a king, whose capture is a fall.
    pub taken: Option<Piece>,
    pub falls: Vec<Fall>,
    pub after: Game,
}

impl Ply {
    pub fn of(game: &Game, step: Step) -> Option<Self> {
        let (before, mut after) = (game.position(), game.clone());
        match step {
            Some(played) => after.play(played),
            None => after.pass(),
        }
        .ok()?;
        let taken = step.and_then(|played| before.piece_at(before.captured_by(played)?));
        let taken = taken.filter(|piece| piece.role != Role::King);
        let falls = after.position().falls()[before.falls().len()..].to_vec();
        Some(Self { by: before.turn(), step, taken, falls, after })
    }

    pub fn changes_material(&self) -> bool {
        self.taken.is_some() || self.step.is_some_and(|played| played.promotion().is_some())
    }

    pub fn is_calm(&self) -> bool {
        let after = self.after.position();
        !self.changes_material() && !after.is_in_check(after.turn())
    }

    pub fn repeats(&self) -> bool {
        matches!(self.after.repeatable_keys(), [earlier @ .., now] if earlier.contains(now))
    }
}
