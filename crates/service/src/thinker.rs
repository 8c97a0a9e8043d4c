//! Does the jobs, on whatever thread or in whatever worker a driver puts it.

use std::time::Duration;

use sixfold_ai::{Engine, Request, Stop};

use crate::{
    Finding, Job,
    job::{Means, Task},
    puzzles::AnswerTry,
    running::{FindHint, FindMove, WeighDraw},
    study::{Analyse, JudgeMove, PlayOut},
};

/// A table of mates can take seconds, for which other tables' AIs would have to wait. So it is
/// worked out over several moves.
const TABLE_TIME: Duration = Duration::from_millis(200);

impl Job {
    /// The data files that must arrive before it is thought about.
    pub fn lacking_files(&self) -> Vec<String> {
        let is_puzzle = self.task::<AnswerTry>().is_some();
        let puzzles = sixfold_puzzles::FILES.iter().filter(|_| is_puzzle);
        let network = sixfold_ai::network_file(self.game().position().board().id());
        sixfold_data_file::lacking(puzzles.chain(network))
    }
}

pub struct Thinker {
    engine: Engine,
    threads: usize,
}

impl Thinker {
    pub fn new(threads: usize, hash_megabytes: usize) -> Self {
        Self { engine: Engine::new(hash_megabytes), threads }
    }

    /// What it finds after being stopped is of no use.
    pub fn think(&mut self, job: &Job, stop: &dyn Stop) -> Finding {
        let kinds = [
            Self::find::<FindMove>,
            Self::find::<WeighDraw>,
            Self::find::<FindHint>,
            Self::find::<JudgeMove>,
            Self::find::<Analyse>,
            Self::find::<AnswerTry>,
            Self::find::<PlayOut>,
        ];
        kinds.iter().find_map(|find| find(self, job, stop)).unwrap_or_default()
    }

    fn find<T: Task>(&mut self, job: &Job, stop: &dyn Stop) -> Option<Finding> {
        let (threads, will_be_called) = (self.threads, job.will_be_called());
        let usual =
            Request { threads, will_be_called, table_time: Some(TABLE_TIME), ..Request::default() };
        let means = Means { engine: &mut self.engine, game: job.game(), usual, stop };
        job.task::<T>()?.think(means).map(Finding::of)
    }
}
