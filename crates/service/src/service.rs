use std::{mem, sync::Arc, time::Duration};

use sixfold_store::Slot;
use sixfold_table::{Actor, Command, Table};

use crate::{
    Fault, Files, Finding, Job, JobId, Machine, News, RunningTable, Saves,
    library::Transfers,
    puzzles::Puzzling,
    study::{Progress, Study},
    view::{Pace, TableView},
};

/// Quick AIs move more often than a screen can show.
const FRAME: Duration = Duration::from_millis(16);

/// What the page has been told of the open table.
#[derive(Default)]
struct Told {
    revision: u32,
    quiet_until: Duration,
}

/// One screen's matches: the open table, the library, and the work under way. Its
/// [requests](crate::requests) happen at the time of the latest [tick](Machine::tick).
pub struct Service {
    pub(crate) now: Duration,
    pub(crate) saves: Arc<Saves>,
    pub(crate) files: Arc<dyn Files>,
    pub(crate) pace: Pace,
    pub(crate) table: Option<RunningTable>,
    /// Tables that were closed before they could be saved.
    pub(crate) stranded: Vec<RunningTable>,
    pub(crate) study: Study,
    pub(crate) puzzling: Option<Puzzling>,
    pub(crate) transfers: Transfers,
    pub(crate) rng: fastrand::Rng,
    told: Told,
    told_unsaved: u32,
    pub(crate) news: Vec<News>,
}

impl Service {
    /// `seed` varies the AIs' play.
    pub fn new(saves: Arc<Saves>, files: Arc<dyn Files>, seed: u64) -> Self {
        Self {
            now: Duration::ZERO,
            saves,
            files,
            pace: Pace::USUAL,
            table: None,
            stranded: Vec::new(),
            study: Study::default(),
            puzzling: None,
            transfers: Transfers::default(),
            rng: fastrand::Rng::with_seed(seed),
            told: Told::default(),
            told_unsaved: 0,
            news: Vec::new(),
        }
    }

    /// Whether an import or an export waits for a [step](Self::step).
    pub fn is_busy(&self) -> bool {
        !self.transfers.is_empty()
    }

    /// Takes an import or an export a little further. Requests can be served between two steps.
    pub fn step(&mut self) {
        let progress = self.transfers.step(&self.saves);
        self.news.extend(progress.map(|progress| News::Import { progress }));
    }

    /// What the page has yet to hear, in order.
    pub fn take_news(&mut self) -> Vec<News> {
        if let Some(table) = self.untold_table().filter(|_| self.told.quiet_until <= self.now) {
            let view = table.own_view(Some(self.told.revision), self.now);
            let quiet = if view.thinking.is_some() { FRAME } else { Duration::ZERO };
            self.told = Told { revision: view.revision, quiet_until: self.now + quiet };
            self.news.push(News::Table { view: view.into() });
        }
        let matches = self.unsaved_count();
        if mem::replace(&mut self.told_unsaved, matches) != matches {
            self.news.insert(0, News::Unsaved { matches });
        }
        mem::take(&mut self.news)
    }

    /// The device is going to sleep, so a timed match pauses.
    pub fn device_suspended(&mut self) {
        if let Some(table) = &mut self.table {
            // The owner may always pause.
            let _ = table.act(&Actor::Owner, Command::Pause { paused: true }, self.now);
        }
    }

    fn untold_table(&self) -> Option<&RunningTable> {
        self.table.as_ref().filter(|running| running.table().revision() != self.told.revision)
    }

    pub(crate) fn open_table(&mut self) -> Result<&mut RunningTable, Fault> {
        self.table.as_mut().ok_or(Fault::NoTable)
    }

    /// Makes a table the open one.
    pub(crate) fn seat(&mut self, table: Table, slot: Slot) -> TableView {
        self.close_table();
        let (pace, seed) = (Pace { hurry: false, ..self.pace }, self.rng.u64(..));
        let by_link = slot.by_link();
        let mut table = RunningTable::new(table, self.saves.saver(slot), pace, seed, self.now);
        table.by_link = by_link;
        self.show(table)
    }

    pub(crate) fn show(&mut self, mut table: RunningTable) -> TableView {
        table.resume_by_link(self.now);
        let view = self.table.insert(table).own_view(None, self.now);
        self.told = Told { revision: view.revision, ..Told::default() };
        view
    }
}

impl Machine for Service {
    fn tick(&mut self, now: Duration) {
        self.now = now;
        if let Some(table) = &mut self.table {
            table.tick(now);
        }
        self.stranded.retain_mut(|table| {
            table.tick(now);
            table.is_unsaved()
        });
    }

    fn wake_at(&self) -> Option<Duration> {
        let frame = self.untold_table().map(|_| self.told.quiet_until);
        self.table.iter().chain(&self.stranded).filter_map(Machine::wake_at).chain(frame).min()
    }

    fn wanted(&self) -> Option<&Job> {
        let playing = self.table.as_ref().and_then(Machine::wanted);
        playing.or(self.puzzling.as_ref().and_then(Puzzling::wanted)).or(self.study.wanted())
    }

    fn set_queued(&mut self, queued: bool, now: Duration) {
        if let Some(table) = &mut self.table {
            table.set_queued(queued, now);
        }
    }

    fn answer(&mut self, job: JobId, finding: Finding, now: Duration) {
        self.now = now;
        if self.study.awaits(job) {
            self.news.extend(self.study.answer(job, finding, &self.saves).map(|it| match it {
                Progress::Engine(view) => News::Engine { view },
                Progress::Review(progress) => News::Review { progress },
            }));
        } else if let Some(puzzling) = self.puzzling.as_mut().filter(|it| it.awaits(job)) {
            puzzling.answer(finding, &self.saves);
        } else if let Some(table) = &mut self.table {
            table.answer(job, finding, now);
        }
    }
}
