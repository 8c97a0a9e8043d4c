//! The engine's thinking about one position: a chain of jobs, each twice as long as the last. Each
//! builds on what the thinker remembers, and between two of them other work can come first.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sixfold_ai::{Inquiry, Request};
use sixfold_table::Replay;

use super::view::EngineView;
use crate::{
    Finding, Job,
    job::{Asked, Means, Task},
    line::{LineView, line_view},
};

const FIRST_TIME: Duration = Duration::from_millis(60);
/// The rounds that do not wait for a review.
const GLANCES: u32 = 3;
/// It rests after about a minute, to spare a battery.
const ROUNDS: u32 = 10;
const MOST_LINES: u8 = 3;

/// The best lines that can be found in that time.
#[derive(Serialize, Deserialize)]
pub struct Analyse {
    lines: u8,
    time: Duration,
}

#[derive(Serialize, Deserialize)]
pub struct Analysis {
    depth: u32,
    lines: Vec<LineView>,
    percents: Vec<u8>,
}

impl Task for Analyse {
    type Answer = Analysis;

    const KIND: &str = "analyse";

    fn is_brief(&self) -> bool {
        false
    }

    fn think(self, Means { engine, game, usual, stop }: Means) -> Option<Analysis> {
        let Request { threads, will_be_called, .. } = usual;
        let (lines, movetime) = (self.lines.into(), Some(self.time));
        let inquiry = Inquiry { lines, movetime, threads, will_be_called, ..Inquiry::default() };
        let (found, position) =
            (engine.analyse(game, &inquiry, stop, &mut |_| ())?, game.position());
        Some(Analysis {
            depth: found.depth,
            lines: found.lines.iter().map(|line| line_view(position, line)).collect(),
            percents: found.percentages(position),
        })
    }
}

pub struct Deepening {
    replay: Replay,
    lines: u8,
    round: u32,
    asked: Asked<Analyse>,
    /// The deepest so far.
    view: EngineView,
}

fn ask(replay: &Replay, lines: u8, round: u32) -> Asked<Analyse> {
    Asked::new(replay, Analyse { lines, time: FIRST_TIME * 2_u32.pow(round) })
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
        Self { asked: ask(&replay, lines, 0), replay, lines, round: 0, view }
    }

    pub fn is_glancing(&self) -> bool {
        self.round < GLANCES
    }

    pub fn wanted(&self) -> &Job {
        &self.asked.job
    }

    /// Gives what to show, and itself unless that was its last round.
    pub fn answer(mut self, finding: Finding) -> (EngineView, Option<Self>) {
        if let Some(Analysis { depth, lines, percents }) = self.asked.answer(finding)
            && depth >= self.view.depth
        {
            self.view = EngineView { depth, lines, percents, ..self.view };
        }
        self.round += 1;
        self.view.thinking = self.round < ROUNDS;
        self.asked = ask(&self.replay, self.lines, self.round);
        (self.view.clone(), self.view.thinking.then_some(self))
    }
}
