//! A second try at a move, judged as the review judged the first.

use sixfold_rules::Position;

use super::{frame::event_of, review::judging, sheet::Sheet, view::Attempt};
use crate::{Fault, Finding, Job, later::Promise};

pub struct Trying {
    job: Job,
    position: Position,
    promise: Promise<Attempt>,
}

impl Trying {
    /// `text` is tried in place of the move of that step.
    pub fn begin(
        sheet: &Sheet,
        step: u32,
        text: &str,
        promise: Promise<Attempt>,
    ) -> Result<Self, Fault> {
        let (_, mut replay) = sheet.playable(&[step.checked_sub(1).ok_or(Fault::NoSuchStep)?])?;
        let (job, position) =
            (judging(&sheet.reel, &replay, step, text), replay.position().clone());
        replay.apply(event_of(text))?;
        Ok(Self { job, position, promise })
    }

    pub fn wanted(&self) -> &Job {
        &self.job
    }

    pub fn answer(self, finding: Finding) {
        self.promise.keep(match finding {
            Finding::Judged(it) => {
                Ok(Attempt { good: it.about_as_good, verdict: it.view(&self.position, None) })
            }
            _ => Err(Fault::IllegalMove { text: None }),
        });
    }
}
