//! Thinking that the service hands out. A job and its finding can both cross to a worker as JSON.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use sixfold_rules::Game;
use sixfold_table::{Command, Event, Record, Replay, ReplayError, Seat, Start};

use crate::{line::LineView, puzzles::view::PuzzleVerdict, study::Judged, view::Hint};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(pub u32);

/// It is cheap to clone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    record: Snapshot,
    pub(crate) task: Task,
}

/// The match as it stood. It travels as its record, and is played again on arrival.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Travelling", try_from = "Travelling")]
struct Snapshot(Arc<Replay>);

#[derive(Serialize, Deserialize)]
struct Travelling {
    start: Start,
    events: Vec<Event>,
}

impl From<Snapshot> for Travelling {
    fn from(snapshot: Snapshot) -> Self {
        let Record { start, events } = snapshot.0.record().clone();
        Self { start, events }
    }
}

impl TryFrom<Travelling> for Snapshot {
    type Error = ReplayError;

    fn try_from(Travelling { start, events }: Travelling) -> Result<Self, ReplayError> {
        Ok(Self(Arc::new(Replay::of(Record { start, events })?)))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// A move for the AI whose turn it is, or its claim of a draw.
    Move {
        turn: u32,
        seat: Seat,
        nodes: Option<u64>,
        /// Its remaining time and its increment.
        clock: Option<(Duration, Duration)>,
        seed: u64,
    },
    /// An AI's answer to the draw on offer.
    Draw {
        army: Army,
    },
    Hint {
        turn: u32,
    },
    /// A verdict on the move that was played next.
    Review {
        played: String,
        step: u32,
        nodes: u64,
    },
    /// The answer to a move in a built-in puzzle, or without one in a position from a review.
    Answer {
        puzzle: Option<String>,
        plies: u32,
        tried: String,
    },
    /// The best lines that can be found in that time.
    Analyse {
        lines: u8,
        time: Duration,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    /// What an AI does on its turn, and whether it would rather resign.
    Turn {
        command: Command,
        hopeless: bool,
    },
    /// An AI's answer to an offer.
    Command(Command),
    Hint(Hint),
    Judged(Box<Judged>),
    Answered {
        verdict: PuzzleVerdict,
        replies: Vec<String>,
    },
    Lines {
        depth: u32,
        lines: Vec<LineView>,
        percents: Vec<u8>,
    },
    /// The match has ended, or the search failed.
    Nothing,
}

impl Job {
    pub(crate) fn new(replay: &Replay, task: Task) -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(1);
        let id = JobId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        Self { id, record: Snapshot(Arc::new(replay.clone())), task }
    }

    pub(crate) fn game(&self) -> &Game {
        self.record.0.game()
    }

    pub(crate) fn will_be_called(&self) -> bool {
        self.record.0.record().start.playing_minutes.is_some()
    }

    /// The data files that must arrive before it is thought about.
    pub fn lacking_files(&self) -> Vec<String> {
        let is_puzzle = matches!(self.task, Task::Answer { .. });
        let puzzles = sixfold_puzzles::FILES.iter().filter(|_| is_puzzle);
        let network = sixfold_ai::network_file(self.game().position().board().id());
        sixfold_data_file::lacking(puzzles.chain(network))
    }

    /// Whether it takes a moment only, and so should not wait behind a long search.
    pub fn is_brief(&self) -> bool {
        const LAST_BRIEF_LEVEL: u8 = 6;
        match self.task {
            Task::Move { ref seat, nodes, .. } => {
                seat.level <= Some(LAST_BRIEF_LEVEL) || nodes.is_some()
            }
            _ => matches!(self.task, Task::Draw { .. } | Task::Hint { .. } | Task::Answer { .. }),
        }
    }
}
