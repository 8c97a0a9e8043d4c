//! A table in motion: commands come in, each change is saved and only then shown, and a task
//! plays the AIs' turns and watches the clock.

mod driver;

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use sixfold_ai::{Level, Request};
use sixfold_rules::Position;
use sixfold_table::{Actor, Command, Replay, Table};
use tokio::{runtime::Handle, sync::watch, task::JoinHandle, time::Instant};

use crate::{
    AiPool, ErrorCode, HostError, lock, show,
    view::{Hint, Pace, Reach, TableView},
};

const HINT_TIME: Duration = Duration::from_millis(600);
const MAX_DELAY_MS: u32 = 10_000;

/// Where a running table keeps its record.
pub trait Saver: Send {
    /// Stores the record, whose first `unchanged` events are stored already, and gives the
    /// match's id. After an error it is called again until it succeeds.
    fn save(&mut self, replay: &Replay, unchanged: usize) -> Result<u32, HostError>;
}

/// The [estimator](sixfold_table::Estimator) of every real table.
pub fn estimate_percentages(position: &Position) -> Vec<u8> {
    sixfold_ai::estimate(position).into_iter().flatten().map(|estimate| estimate.percent).collect()
}

struct Guarded {
    table: Table,
    saver: Box<dyn Saver>,
    match_id: Option<u32>,
    save_warning: Option<String>,
    pace: Pace,
}

impl Guarded {
    fn save(&mut self) {
        let Some(unchanged) = self.table.unsaved() else { return };
        let saved = self.saver.save(self.table.replay(), unchanged);
        if let Ok(id) = saved {
            self.match_id = Some(id);
            self.table.mark_saved();
        }
        let warning = saved.err().map(|error| error.message);
        if warning != self.save_warning {
            if let Some(warning) = &warning {
                tracing::warn!("the match is not saved: {warning}");
            }
            self.save_warning = warning;
            self.table.touch();
        }
    }
}

struct Shared {
    guarded: Mutex<Guarded>,
    revisions: watch::Sender<u32>,
    epoch: Instant,
    ai: Arc<AiPool>,
}

impl Shared {
    /// The lock is held until the change is saved, so that nobody sees it earlier.
    fn change<T>(&self, change: impl FnOnce(&mut Guarded, Duration) -> T) -> T {
        let mut guarded = lock(&self.guarded);
        let result = change(&mut guarded, self.epoch.elapsed());
        guarded.save();
        let revision = guarded.table.revision();
        self.revisions.send_if_modified(|known| std::mem::replace(known, revision) != revision);
        result
    }

    fn act(&self, actor: &Actor, command: Command) -> Result<(), HostError> {
        Ok(self.change(|guarded, now| guarded.table.act(actor, command, now))?)
    }
}

/// Dropping it stops the table's AI and timers.
pub struct RunningTable {
    id: u32,
    shared: Arc<Shared>,
    driver: JoinHandle<()>,
}

impl RunningTable {
    /// `match_id` is that of the save that the table was opened from.
    pub fn spawn(
        runtime: &Handle,
        table: Table,
        (saver, match_id): (Box<dyn Saver>, Option<u32>),
        ai: Arc<AiPool>,
        pace: Pace,
    ) -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(1);
        let shared = Arc::new(Shared {
            revisions: watch::Sender::new(table.revision()),
            guarded: Mutex::new(Guarded { table, saver, match_id, save_warning: None, pace }),
            epoch: Instant::now(),
            ai,
        });
        shared.change(|_, _| ());
        let driver = runtime.spawn(driver::drive(shared.clone()));
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), shared, driver }
    }

    /// Returns once the change is saved, or has failed to be.
    pub fn act(&self, actor: &Actor, command: Command) -> Result<(), HostError> {
        self.shared.act(actor, command)
    }

    /// For what is not a command, such as [`Table::allow_lag`] and [`Table::touch`].
    pub fn adjust<T>(&self, adjust: impl FnOnce(&mut Table) -> T) -> T {
        self.shared.change(|guarded, _| adjust(&mut guarded.table))
    }

    pub fn read<T>(&self, read: impl FnOnce(&Table) -> T) -> T {
        read(&lock(&self.shared.guarded).table)
    }

    pub fn set_pace(&self, pace: Pace) {
        self.shared.change(|guarded, _| {
            guarded.pace = Pace { delay_ms: pace.delay_ms.min(MAX_DELAY_MS), ..pace };
            guarded.table.touch();
        });
    }

    pub fn match_id(&self) -> Option<u32> {
        lock(&self.shared.guarded).match_id
    }

    /// Wakes at each new revision, and closes when the table is dropped.
    pub fn revisions(&self) -> watch::Receiver<u32> {
        self.shared.revisions.subscribe()
    }

    /// `since` is the revision of the last view that this viewer was sent.
    pub fn view(&self, viewer: &Actor, since: Option<u32>) -> TableView {
        let guarded = lock(&self.shared.guarded);
        TableView {
            table: self.id,
            match_id: guarded.match_id,
            save_warning: guarded.save_warning.clone(),
            ..show::table(&guarded.table, viewer, since, self.shared.epoch.elapsed())
        }
    }

    pub fn reach(&self, cell: &str) -> Result<Vec<Reach>, HostError> {
        self.read(|table| {
            let unknown = || HostError::new(ErrorCode::Invalid, "this board has no such cell");
            Ok(show::reach(
                table.position(),
                table.position().board().cell(cell).ok_or_else(unknown)?,
            ))
        })
    }

    /// A good move for the army to move.
    pub async fn hint(&self) -> Result<Hint, HostError> {
        let (game, turn_id) = self.read(|table| (table.game().clone(), table.turn_id()));
        let level = Level::new(8).unwrap_or_default();
        let request = Request { level, movetime: Some(HINT_TIME), ..Request::default() };
        let report = self.shared.ai.search(game.clone(), request).await;
        let report =
            report.ok_or_else(|| HostError::new(ErrorCode::Ended, "the match has ended"))?;
        Ok(show::hint(game.position(), report.best, turn_id))
    }
}

impl Drop for RunningTable {
    fn drop(&mut self) {
        self.driver.abort();
        lock(&self.shared.guarded).save();
    }
}
