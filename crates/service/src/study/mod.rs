//! The analysis board: one saved match with its variations, and the thinking that is done on it.

mod attempt;
mod deepening;
mod edit;
mod frame;
mod judged;
mod review;
mod studied;
mod timeline;
mod trial;
pub mod view;

pub(crate) use attempt::Trying;
pub(crate) use deepening::{Analyse, Deepening};
pub(crate) use review::{JudgeMove, Reviewing, saved_review};
pub(crate) use studied::StudiedMatch;
pub use trial::Trial;
pub(crate) use trial::{PlayOut, Trialling};

use self::view::{EngineView, ReviewProgress};
use crate::{Finding, Job, JobId, Saves};

/// What a finding gives the page to show.
pub(crate) enum Progress {
    Engine(EngineView),
    Review(Box<ReviewProgress>),
}

#[derive(Default)]
pub(crate) struct Study {
    /// The match that was last opened.
    pub studied: Option<StudiedMatch>,
    pub review: Option<Reviewing>,
    pub engine: Option<Deepening>,
    pub attempt: Option<Trying>,
    pub trial: Option<Trialling>,
}

impl Study {
    /// What someone waits for comes first. The engine goes deep only once a review is done.
    pub fn wanted(&self) -> Option<&Job> {
        let glancing = self.engine.as_ref().filter(|engine| engine.is_glancing());
        (self.attempt.as_ref().map(Trying::wanted))
            .or(self.trial.as_ref().map(Trialling::wanted))
            .or(glancing.map(Deepening::wanted))
            .or(self.review.as_ref().map(Reviewing::wanted))
            .or(self.engine.as_ref().map(Deepening::wanted))
    }

    pub fn awaits(&self, job: JobId) -> bool {
        self.wanted().is_some_and(|wanted| wanted.id == job)
    }

    pub fn answer(&mut self, job: JobId, finding: Finding, saves: &Saves) -> Option<Progress> {
        if let Some(attempt) = self.attempt.take_if(|it| it.wanted().id == job) {
            attempt.answer(finding);
            None
        } else if let Some(trial) = self.trial.take_if(|it| it.wanted().id == job) {
            trial.answer(finding);
            None
        } else if let Some(engine) = self.engine.take_if(|it| it.wanted().id == job) {
            let (view, rest) = engine.answer(finding);
            self.engine = rest;
            Some(Progress::Engine(view))
        } else {
            let review = self.review.take_if(|it| it.wanted().id == job)?;
            let (progress, rest) = review.answer(finding, saves);
            self.review = rest;
            progress.map(|progress| Progress::Review(progress.into()))
        }
    }
}
