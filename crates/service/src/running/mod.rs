//! A table in motion: commands come in, its AIs play, its clocks run, and each change is saved
//! before the call that made it returns, so nobody sees it earlier.

mod ai_seats;
mod tasks;

use std::{
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use sixfold_pgn::link::ByLink;
use sixfold_table::{Actor, Command, Refusal, Table};

use self::ai_seats::AiSeats;
pub use self::tasks::Decision;
pub(crate) use self::tasks::{FindHint, FindMove, WeighDraw};
use crate::{
    Fault, Finding, Job, JobId, Later, Machine, Saver, show,
    view::{Hint, Pace, Reach, TableView},
};

const SAVE_RETRY: Duration = Duration::from_secs(2);
/// The AIs can move faster than a disk can be flushed, so their moves share a flush.
const FLUSH_DELAY: Duration = Duration::from_millis(500);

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
    /// When what is saved must be flushed, if any of it is not.
    flush_at: Option<Duration>,
    ai_seats: AiSeats,
    /// When the table next needs a tick.
    due: Option<Duration>,
    /// Only for a match by link.
    pub(crate) by_link: Option<ByLink>,
}

fn next_id() -> u32 {
    static NEXT_ID: AtomicU32 = AtomicU32::new(1);
    NEXT_ID.fetch_add(1, Ordering::Relaxed)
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
        let (id, ai_seats) = (next_id(), AiSeats::new(pace, seed));
        let mut running = Self {
            id,
            table,
            saver,
            match_id,
            unsaved: None,
            ai_seats,
            flush_at: None,
            due: None,
            by_link: None,
        };
        running.settle(now, FLUSH_DELAY);
        running
    }

    /// For a table that is opened again: a page passes over views of tables before its latest.
    pub(crate) fn renumbered(mut self) -> Self {
        self.id = next_id();
        self
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn match_id(&self) -> Option<u32> {
        self.match_id
    }

    /// A person's command. Its change is on the disk when this returns.
    pub fn act(&mut self, actor: &Actor, command: Command, now: Duration) -> Result<(), Refusal> {
        let result = self.table.act(actor, command, now);
        self.settle(now, Duration::ZERO);
        result
    }

    /// For what is not a command, such as [`Table::allow_lag`].
    pub fn adjust<T>(&mut self, adjust: impl FnOnce(&mut Table) -> T, now: Duration) -> T {
        let result = adjust(&mut self.table);
        self.settle(now, FLUSH_DELAY);
        result
    }

    pub fn set_pace(&mut self, pace: Pace, now: Duration) {
        self.ai_seats.set_pace(pace);
        self.adjust(Table::touch, now);
    }

    /// A good move for the army to move.
    pub fn hint(&mut self) -> Later<Hint> {
        self.ai_seats.hint(&self.table)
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

    /// Whether the latest try at saving failed.
    pub fn is_unsaved(&self) -> bool {
        self.unsaved.is_some()
    }

    /// Tries now to get every change onto the disk.
    pub fn secure(&mut self, now: Duration) {
        self.save(now, Duration::ZERO);
    }

    /// Draws the consequences of any change. What is saved reaches the disk within `patience`.
    fn settle(&mut self, now: Duration, patience: Duration) {
        self.ai_seats.play(&mut self.table, now);
        let revision = self.table.revision();
        if self.unsaved.as_ref().is_none_or(|it| it.revision != revision || it.retry_at <= now) {
            self.save(now, patience);
        }
        self.due = self.table.until_due(now).map(|wait| now + wait);
    }

    fn write(&mut self, now: Duration, patience: Duration) -> Result<(), Fault> {
        if let Some(unchanged) = self.table.unsaved() {
            self.match_id = Some(self.saver.save(self.table.replay(), unchanged)?);
            self.table.mark_saved();
            self.flush_at.get_or_insert(now + patience);
        }
        if self.flush_at.is_some_and(|time| time <= now || patience.is_zero()) {
            self.flush_at = Some(now);
            self.saver.flush()?;
            self.flush_at = None;
        }
        Ok(())
    }

    fn save(&mut self, now: Duration, patience: Duration) {
        let fault = self.write(now, patience).err();
        if fault != self.unsaved.take().map(|unsaved| unsaved.fault) {
            if let Some(fault) = &fault {
                tracing::warn!("the match is not saved: {fault:?}");
            }
            self.table.touch();
        }
        let (revision, retry_at) = (self.table.revision(), now + SAVE_RETRY);
        self.unsaved = fault.map(|fault| Unsaved { fault, revision, retry_at });
    }
}

impl Machine for RunningTable {
    fn tick(&mut self, now: Duration) {
        self.adjust(|table| table.tick(now), now);
    }

    fn wake_at(&self) -> Option<Duration> {
        let retry = self.unsaved.as_ref().map(|unsaved| unsaved.retry_at);
        [self.due, retry.or(self.flush_at), self.ai_seats.wake_at()].into_iter().flatten().min()
    }

    fn wanted(&self) -> Option<&Job> {
        self.ai_seats.wanted()
    }

    fn set_queued(&mut self, queued: bool, now: Duration) {
        self.adjust(|table| table.set_queued(queued, now), now);
    }

    fn answer(&mut self, job: JobId, finding: Finding, now: Duration) {
        self.ai_seats.answer(job, finding, now);
        self.tick(now);
    }
}

impl Drop for RunningTable {
    fn drop(&mut self) {
        self.secure(Duration::ZERO);
    }
}
