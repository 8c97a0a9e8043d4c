//! A table in motion: commands come in, its AIs play, its clocks run, and each change is saved
//! before the call that made it returns, so nobody sees it earlier.

mod minds;

use std::{
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use sixfold_table::{Actor, Command, Refusal, Table};

use self::minds::Minds;
use crate::{
    Fault, Finding, Job, JobId, Later, Machine, Saver, show,
    view::{Hint, Pace, Reach, TableView},
};

const SAVE_RETRY: Duration = Duration::from_secs(2);

/// The latest save failed.
struct Unsaved {
    fault: Fault,
    revision: u32,
    retry_at: Duration,
}

pub struct RunningTable {
    id: u32,
    table: Table,
    saver: Box<dyn Saver>,
    match_id: Option<u32>,
    unsaved: Option<Unsaved>,
    minds: Minds,
    /// When a flag is to fall, or the playing time to run out.
    due: Option<Duration>,
}

impl RunningTable {
    /// `match_id` is that of the save that the table was opened from. `seed` varies the AIs' play.
    pub fn new(
        table: Table,
        (saver, match_id): (Box<dyn Saver>, Option<u32>),
        pace: Pace,
        seed: u64,
        now: Duration,
    ) -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(1);
        let (id, minds) = (NEXT_ID.fetch_add(1, Ordering::Relaxed), Minds::new(pace, seed));
        let mut running = Self { id, table, saver, match_id, unsaved: None, minds, due: None };
        running.settle(now);
        running
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn match_id(&self) -> Option<u32> {
        self.match_id
    }

    pub fn act(&mut self, actor: &Actor, command: Command, now: Duration) -> Result<(), Refusal> {
        self.adjust(|table| table.act(actor, command, now), now)
    }

    /// For what is not a command, such as [`Table::allow_lag`].
    pub fn adjust<T>(&mut self, adjust: impl FnOnce(&mut Table) -> T, now: Duration) -> T {
        let result = adjust(&mut self.table);
        self.settle(now);
        result
    }

    pub fn set_pace(&mut self, pace: Pace, now: Duration) {
        self.minds.set_pace(pace);
        self.adjust(Table::touch, now);
    }

    /// A good move for the army to move.
    pub fn hint(&mut self) -> Later<Hint> {
        self.minds.hint(&self.table)
    }

    /// `since` is the revision of the last view that this viewer was sent.
    pub fn view(&self, viewer: &Actor, since: Option<u32>, now: Duration) -> TableView {
        TableView {
            table: self.id,
            match_id: self.match_id,
            save_fault: self.unsaved.as_ref().map(|unsaved| unsaved.fault.clone()),
            ..show::table(&self.table, viewer, since, now)
        }
    }

    /// None if the board has no such cell.
    pub fn reach(&self, cell: &str) -> Option<Vec<Reach>> {
        let position = self.table.position();
        Some(show::reach(position, position.board().cell(cell)?))
    }

    /// Draws the consequences of any change.
    fn settle(&mut self, now: Duration) {
        self.minds.play(&mut self.table, now);
        let revision = self.table.revision();
        if self.unsaved.as_ref().is_none_or(|it| it.revision != revision || it.retry_at <= now) {
            self.save(now + SAVE_RETRY);
        }
        self.due = self.table.until_due(now).map(|wait| now + wait);
    }

    fn save(&mut self, retry_at: Duration) {
        let Some(unchanged) = self.table.unsaved() else { return };
        let saved = self.saver.save(self.table.replay(), unchanged);
        if let Ok(id) = saved {
            self.match_id = Some(id);
            self.table.mark_saved();
        }
        let fault = saved.err();
        if fault != self.unsaved.take().map(|unsaved| unsaved.fault) {
            if let Some(fault) = &fault {
                tracing::warn!("the match is not saved: {fault:?}");
            }
            self.table.touch();
        }
        let revision = self.table.revision();
        self.unsaved = fault.map(|fault| Unsaved { fault, revision, retry_at });
    }
}

impl Machine for RunningTable {
    fn tick(&mut self, now: Duration) {
        self.adjust(|table| table.tick(now), now);
    }

    fn wake_at(&self) -> Option<Duration> {
        let retry = self.unsaved.as_ref().map(|unsaved| unsaved.retry_at);
        [self.due, retry, self.minds.wake_at()].into_iter().flatten().min()
    }

    fn wanted(&self) -> Option<&Job> {
        self.minds.wanted()
    }

    fn answer(&mut self, job: JobId, finding: Finding, now: Duration) {
        self.minds.answer(job, finding, now);
        self.tick(now);
    }
}

impl Drop for RunningTable {
    fn drop(&mut self) {
        self.save(Duration::MAX);
    }
}
