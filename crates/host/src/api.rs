//! What the app's window can ask for. It has one table open at a time. The requests that need no
//! state are [`show::boards`], [`show::geometry`] and [`show::sandbox`].

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use sixfold_store::MatchId;
use sixfold_table::{Actor, Command, History, Start, Table};
use tokio::{runtime::Handle, sync::watch};

use crate::{
    AiPool, ErrorCode, HostError, RunningTable, Saves, estimate_percentages, lock, show,
    view::{Hint, Home, Pace, Reach, Resumable, TableView},
};

/// Quick AIs move more often than a screen can show.
const FRAME: Duration = Duration::from_millis(16);

type ViewSink = Arc<dyn Fn(TableView) + Send + Sync>;

/// Its methods may wait for the disk, so call them off the window's thread.
pub struct Host {
    runtime: Handle,
    saves: Arc<Saves>,
    ai: Arc<AiPool>,
    on_view: ViewSink,
    table: Mutex<Option<Arc<RunningTable>>>,
    pace: Mutex<Pace>,
}

impl Host {
    /// `on_view` is given the open table's view after each change, in order.
    pub fn new(
        runtime: Handle,
        database: PathBuf,
        on_view: impl Fn(TableView) + Send + Sync + 'static,
    ) -> Self {
        Self {
            runtime,
            saves: Saves::at(database),
            ai: Arc::new(AiPool::for_this_device()),
            on_view: Arc::new(on_view),
            table: Mutex::default(),
            pace: Mutex::new(Pace { delay_ms: 600, hurry: false }),
        }
    }

    pub fn saves(&self) -> &Arc<Saves> {
        &self.saves
    }

    pub fn ai(&self) -> &Arc<AiPool> {
        &self.ai
    }

    /// Trouble with the saves is told as a notice, since a new match can still be played.
    pub fn home(&self) -> Home {
        let resumable = self.resumable();
        let damage = self
            .saves
            .with(|store| Ok(store.take_recovery().map(|it| it.to_string())))
            .ok()
            .flatten();
        let notice = damage.or_else(|| resumable.as_ref().err().map(HostError::to_string));
        Home { resumable: resumable.ok().flatten(), notice }
    }

    fn resumable(&self) -> Result<Option<Resumable>, HostError> {
        let Some(id) = self.saves.with(|store| store.latest_unfinished())? else { return Ok(None) };
        let (replay, history) = History::of(self.saves.with(|store| store.load(id))?)?;
        Ok(Some(Resumable {
            match_id: id.0,
            seats: replay.seats().to_vec(),
            plies: replay.plies(),
            scene: show::scene(replay.position(), history.entries()),
        }))
    }

    /// Starts and saves a new match.
    pub fn start(&self, start: Start) -> Result<TableView, HostError> {
        Ok(self.seat(Table::new(start, estimate_percentages)?, None))
    }

    /// Opens a saved match with the AI paused. If it is the open one, it stays as it was left.
    pub fn open(&self, match_id: u32) -> Result<TableView, HostError> {
        if let Some(table) = self.table().ok().filter(|table| table.match_id() == Some(match_id)) {
            table.act(&Actor::Owner, Command::Leave)?;
            return Ok(table.view(&Actor::Owner, None));
        }
        let id = MatchId(match_id);
        let record = self.saves.with(|store| store.load(id))?;
        Ok(self.seat(Table::open(record, estimate_percentages)?, Some(id)))
    }

    pub(crate) fn seat(&self, table: Table, id: Option<MatchId>) -> TableView {
        let pace = Pace { hurry: false, ..*lock(&self.pace) };
        let table =
            RunningTable::spawn(&self.runtime, table, self.saves.saver(id), self.ai.clone(), pace);
        let table = Arc::new(table);
        let revisions = table.revisions();
        let view = table.view(&Actor::Owner, None);
        self.runtime.spawn(forward(
            Arc::downgrade(&table),
            revisions,
            view.revision,
            self.on_view.clone(),
        ));
        *lock(&self.table) = Some(table);
        view
    }

    /// Closes the open table if it holds that match, as before deleting it.
    pub fn close(&self, match_id: u32) {
        lock(&self.table).take_if(|table| table.match_id() == Some(match_id));
    }

    fn table(&self) -> Result<Arc<RunningTable>, HostError> {
        lock(&self.table)
            .clone()
            .ok_or_else(|| HostError::new(ErrorCode::NoTable, "no match is open"))
    }

    /// The open table with its whole history, as after the page reloads.
    pub fn view(&self) -> Option<TableView> {
        Some(self.table().ok()?.view(&Actor::Owner, None))
    }

    /// The new view follows through `on_view`.
    pub fn act(&self, command: Command) -> Result<(), HostError> {
        self.table()?.act(&Actor::Owner, command)
    }

    pub fn reach(&self, cell: &str) -> Result<Vec<Reach>, HostError> {
        self.table()?.reach(cell)
    }

    pub async fn hint(&self) -> Result<Hint, HostError> {
        self.table()?.hint().await
    }

    /// The delay holds for later matches too; hurrying is for the open one only.
    pub fn set_pace(&self, pace: Pace) {
        *lock(&self.pace) = pace;
        if let Ok(table) = self.table() {
            table.set_pace(pace);
        }
    }

    /// The device is going to sleep, so a timed match pauses.
    pub fn device_suspended(&self) {
        // With no match open there is nothing to pause.
        let _ = self.act(Command::Pause { paused: true });
    }
}

async fn forward(
    table: Weak<RunningTable>,
    mut revisions: watch::Receiver<u32>,
    mut since: u32,
    sink: ViewSink,
) {
    while revisions.changed().await.is_ok() {
        let Some(view) = table.upgrade().map(|table| table.view(&Actor::Owner, Some(since))) else {
            break;
        };
        since = view.revision;
        let ai_is_next = view.thinking.is_some();
        sink(view);
        if ai_is_next {
            tokio::time::sleep(FRAME).await;
        }
    }
}
