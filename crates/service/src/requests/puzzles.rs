//! The one open puzzle.

use super::types::*;
use crate::{
    Fault, Later, Service,
    puzzles::{Exercise, Puzzling, choice},
};

impl Service {
    pub fn open_puzzle(
        &mut self,
        player: Option<PlayerId>,
        pick: PuzzlePick,
    ) -> Result<PuzzleView, Fault> {
        Fault::unless_downloaded(&sixfold_puzzles::FILES)?;
        let profile = self.profile(player.as_ref());
        let before = self.puzzling.as_ref().map_or((0, ""), |it| (it.count + 1, it.exercise.id()));
        let (exercise, day, boards) = match pick {
            PuzzlePick::Daily { day } => {
                (choice::daily(&profile, day).map(Exercise::BuiltIn), Some(day), Vec::new())
            }
            PuzzlePick::Next { boards, theme } => {
                (Exercise::choose(&profile, (&boards, theme), before, &mut self.rng), None, boards)
            }
        };
        let exercise = exercise.ok_or_else(|| Fault::internal("a board has no puzzle"))?;
        let puzzling = Puzzling::new(player, profile, exercise, before.0, day)?;
        self.puzzling.insert(puzzling).view(&boards)
    }

    fn open_puzzling(&mut self) -> Result<&mut Puzzling, Fault> {
        self.puzzling.as_mut().ok_or(Fault::Stale)
    }

    pub fn try_puzzle(&mut self, text: String) -> Later<PuzzleTry> {
        self.open_puzzling().and_then(|puzzling| puzzling.try_move(text)).into()
    }

    pub fn puzzle_hint(&mut self) -> Result<Hint, Fault> {
        let saves = self.saves.clone();
        self.open_puzzling()?.hint(&saves)
    }
}
