//! A second try at a move, judged as the review judged the first.

use sixfold_rules::Game;

use super::{
    frame::event_of,
    review::{JudgeMove, judging},
    studied::StudiedMatch,
    view::Attempt,
};
use crate::{Fault, Finding, Job, job::Asked, later::Promise};

pub struct Trying {
    asked: Asked<JudgeMove>,
    game: Game,
    promise: Promise<Attempt>,
}

impl Trying {
    /// `text` is tried in place of the move of that step.
    pub fn begin(
        studied: &StudiedMatch,
        step: u32,
        text: &str,
        promise: Promise<Attempt>,
    ) -> Result<Self, Fault> {
        let (_, mut replay) =
            studied.playable(&[step.checked_sub(1).ok_or(Fault::NoSuchStep)?])?;
        let (asked, game) =
            (judging(&studied.timeline, &replay, step, text), replay.game().clone());
        replay.apply(event_of(text))?;
        Ok(Self { asked, game, promise })
    }

    pub fn wanted(&self) -> &Job {
        &self.asked.job
    }

    pub fn answer(self, finding: Finding) {
        let attempt = self.asked.answer(finding).map(|judged| Attempt {
            good: judged.about_as_good,
            verdict: judged.view(&self.game, None),
        });
        self.promise.keep(attempt.ok_or(Fault::SearchFailed));
    }
}
