//! Takes the AI through a match, one job for each move.

use std::sync::Arc;

use sixfold_table::{Event, Replay};

use super::{
    replay::Reel,
    view::{Review, ReviewMark, ReviewProgress},
};
use crate::{Fault, Finding, Job, job::Task, later::Promise};

/// A walk from move to move.
struct Walk {
    reel: Arc<Reel>,
    replay: Replay,
    step: u32,
    moves: u32,
}

impl Walk {
    fn next_job(&mut self) -> Result<Option<Job>, Fault> {
        while let Some(events) = self.reel.step(self.step) {
            let job = match events.first() {
                Some(Event::Move { text, .. }) => {
                    let nodes = sixfold_ai::review::nodes_for_each(self.moves);
                    let task = Task::Review { played: text.clone(), step: self.step, nodes };
                    Some(Job::new(&self.replay, task))
                }
                _ => None,
            };
            events.iter().try_for_each(|event| self.replay.apply(event.clone()))?;
            self.step += 1;
            if job.is_some() {
                return Ok(job);
            }
        }
        Ok(None)
    }
}

struct Tally {
    done: u32,
    marks: Vec<ReviewMark>,
    promise: Promise<Review>,
}

impl Tally {
    fn close(self, complete: Result<bool, Fault>) {
        self.promise.keep(complete.map(|complete| Review { marks: self.marks, complete }));
    }
}

pub struct Reviewing {
    walk: Walk,
    job: Job,
    tally: Tally,
}

impl Reviewing {
    /// Gives none, and keeps the promise at once, if there is no move to review.
    pub fn begin(reel: Arc<Reel>, promise: Promise<Review>) -> Result<Option<Self>, Fault> {
        let is_move = |event: &&Event| matches!(event, Event::Move { .. });
        let moves = reel.record.events.iter().filter(is_move).count() as u32;
        let walk = Walk { replay: Replay::new(reel.record.start.clone())?, reel, step: 0, moves };
        Ok(Self::go_on(walk, Tally { done: 0, marks: Vec::new(), promise }))
    }

    fn go_on(mut walk: Walk, tally: Tally) -> Option<Self> {
        match walk.next_job() {
            Ok(Some(job)) => return Some(Self { walk, job, tally }),
            ended => tally.close(ended.map(|_| true)),
        }
        None
    }

    pub fn wanted(&self) -> &Job {
        &self.job
    }

    /// Gives the progress, and the review itself unless that was its last move.
    pub fn answer(self, finding: Finding) -> (ReviewProgress, Option<Self>) {
        let Self { walk, mut tally, .. } = self;
        let mark = if let Finding::Mark(mark) = finding { Some(mark) } else { None };
        tally.done += 1;
        tally.marks.extend(mark.clone());
        let progress =
            ReviewProgress { id: walk.reel.id, done: tally.done, total: walk.moves, mark };
        (progress, Self::go_on(walk, tally))
    }

    pub fn cancel(self) {
        self.tally.close(Ok(false));
    }
}
