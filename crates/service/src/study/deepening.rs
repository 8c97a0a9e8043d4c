//! The engine's thinking about one position: a chain of jobs, each twice as long as the last. Each
//! builds on what the thinker remembers, and between two of them other work can come first.

use std::time::Duration;

use sixfold_table::Replay;

use super::view::EngineView;
use crate::{Finding, Job, job::Task};

const FIRST_TIME: Duration = Duration::from_millis(60);
/// The rounds that do not wait for a review.
const GLANCES: u32 = 3;
/// It rests after about a minute, to spare a battery.
const ROUNDS: u32 = 10;
const MOST_LINES: u8 = 3;

pub struct Deepening {
    replay: Replay,
    lines: u8,
    round: u32,
    job: Job,
    /// The deepest so far.
    view: EngineView,
}

fn job(replay: &Replay, lines: u8, round: u32) -> Job {
    Job::new(replay, Task::Analyse { lines, time: FIRST_TIME * 2_u32.pow(round) })
}

impl Deepening {
    pub fn begin(replay: Replay, lines: u8, search: u32) -> Self {
        let lines = lines.clamp(1, MOST_LINES);
        let view = EngineView {
            search,
            depth: 0,
            lines: Vec::new(),
            percents: Vec::new(),
            thinking: true,
        };
        Self { job: job(&replay, lines, 0), replay, lines, round: 0, view }
    }

    pub fn is_glancing(&self) -> bool {
        self.round < GLANCES
    }

    pub fn wanted(&self) -> &Job {
        &self.job
    }

    /// Gives what to show, and itself unless that was its last round.
    pub fn answer(mut self, finding: Finding) -> (EngineView, Option<Self>) {
        if let Finding::Lines { depth, lines, percents } = finding
            && depth >= self.view.depth
        {
            self.view = EngineView { depth, lines, percents, ..self.view };
        }
        self.round += 1;
        self.view.thinking = self.round < ROUNDS;
        self.job = job(&self.replay, self.lines, self.round);
        (self.view.clone(), self.view.thinking.then_some(self))
    }
}
