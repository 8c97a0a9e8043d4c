//! The exercises of the course, and the stars that players earn in them.

use sixfold_store::Profile;

use super::types::*;
use crate::{Fault, Service, show};

impl Service {
    pub fn exercise(&self, tried: ExerciseTry) -> Result<ExerciseView, Fault> {
        show::exercise(&tried)
    }

    pub fn keep_stars(
        &mut self,
        player: Option<PlayerId>,
        tried: ExerciseTry,
    ) -> Result<(), Fault> {
        let Some(ExerciseEnding::Solved { stars }) = show::exercise(&tried)?.ending else {
            return Err(Fault::NotAllowed);
        };
        let earn = |profile: &mut Profile| profile.earn_stars(tried.id, stars);
        self.saves.with(|store| store.change_profile(player.as_ref(), earn))?;
        Ok(())
    }
}
