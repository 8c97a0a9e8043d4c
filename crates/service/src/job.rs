//! Thinking that the service hands out. A job and its finding can both cross to a worker as JSON.

use std::{
    marker::PhantomData,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use sixfold_ai::{Engine, Request, Stop};
use sixfold_rules::Game;
use sixfold_table::{Event, Record, Replay, ReplayError, Start};

/// One kind of thinking, and the type of its answer. [`Thinker`](crate::Thinker) lists them all.
pub(crate) trait Task: Serialize + DeserializeOwned {
    type Answer: Serialize + DeserializeOwned;

    const KIND: &str;

    /// Whether it takes a moment only, and so should not wait behind a long search.
    fn is_brief(&self) -> bool;

    /// None if the match has ended, or the search has failed.
    fn think(self, means: Means) -> Option<Self::Answer>;
}

/// What a task is thought out with.
pub(crate) struct Means<'a> {
    pub engine: &'a mut Engine,
    pub game: &'a Game,
    /// What every search of this match starts from.
    pub usual: Request,
    pub stop: &'a dyn Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(pub u32);

/// A task as a driver carries it, which need not know its kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    record: Snapshot,
    kind: String,
    task: Value,
    brief: bool,
}

/// An answer as a driver carries it. The default stands for a search that has failed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Finding(Value);

impl Finding {
    pub fn of(answer: impl Serialize) -> Self {
        Self(serde_json::to_value(answer).expect("an answer can be written"))
    }
}

/// A job that has been handed out, by someone who knows what its answer will be.
pub(crate) struct Asked<T> {
    pub job: Job,
    task: PhantomData<T>,
}

impl<T: Task> Asked<T> {
    pub fn new(replay: &Replay, task: T) -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(1);
        let job = Job {
            id: JobId(NEXT_ID.fetch_add(1, Ordering::Relaxed)),
            record: Snapshot(Arc::new(replay.clone())),
            kind: T::KIND.into(),
            brief: task.is_brief(),
            task: serde_json::to_value(task).expect("a task can be written"),
        };
        Self { job, task: PhantomData }
    }

    pub fn answer(&self, finding: Finding) -> Option<T::Answer> {
        serde_json::from_value(finding.0).ok()
    }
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

impl Job {
    /// Its task, if that is of this kind.
    pub(crate) fn task<T: Task>(&self) -> Option<T> {
        (self.kind == T::KIND).then(|| T::deserialize(&self.task).ok())?
    }

    pub(crate) fn game(&self) -> &Game {
        self.record.0.game()
    }

    pub(crate) fn will_be_called(&self) -> bool {
        self.record.0.record().start.playing_minutes.is_some()
    }

    /// Whether it takes a moment only, and so should not wait behind a long search.
    pub fn is_brief(&self) -> bool {
        self.brief
    }
}
