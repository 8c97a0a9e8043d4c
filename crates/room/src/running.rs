//! A room's match in motion: the service's running table, driven by the host.

use std::{sync::Arc, time::Duration};

use sixfold_host::{AiPool, Driven};
use sixfold_service::{
    Fault, RunningTable, Saver,
    view::{Hint, Pace, Reach, TableView},
};
use sixfold_table::{Actor, Command, Refusal, Table};
use tokio::{runtime::Handle, sync::watch};

use crate::error::{
    RoomError,
    RoomErrorCode::{Ended, Invalid},
};

const AI_PACE: Pace = Pace { delay_ms: 600, hurry: false };

pub struct Running(Driven<RunningTable>);

impl Running {
    /// The receiver wakes at each new revision, and closes when the match is dropped.
    pub fn spawn(
        table: Table,
        saver: Box<dyn Saver>,
        ai: Arc<AiPool>,
    ) -> (Self, watch::Receiver<u32>) {
        let table =
            RunningTable::new(table, (saver, None), AI_PACE, fastrand::u64(..), Duration::ZERO);
        let (revisions, receiver) = watch::channel(table.table().revision());
        let tell = move |running: &mut RunningTable| {
            let revision = running.table().revision();
            revisions.send_if_modified(|known| std::mem::replace(known, revision) != revision);
        };
        (Self(Driven::spawn(&Handle::current(), table, ai, tell)), receiver)
    }

    /// Returns once the change is saved, or has failed to be.
    pub fn act(&self, actor: &Actor, command: Command) -> Result<(), Refusal> {
        self.0.change(|running, now| running.act(actor, command, now))
    }

    pub fn adjust(&self, adjust: impl FnOnce(&mut Table, Duration)) {
        self.0.change(|running, now| running.adjust(|table| adjust(table, now), now));
    }

    pub fn set_pace(&self, pace: Pace) {
        self.0.change(|running, now| running.set_pace(pace, now));
    }

    pub fn read<T>(&self, read: impl FnOnce(&Table) -> T) -> T {
        self.0.read(|running, _| read(running.table()))
    }

    /// Guests are told nothing of the room's own file.
    pub fn view(&self, viewer: &Actor, since: Option<u32>) -> TableView {
        let view = self.0.read(|running, now| running.view(viewer, since, now));
        let save_fault = view.save_fault.as_ref().map(|_| Fault::RoomCannotSave);
        TableView { match_id: None, save_fault, ..view }
    }

    pub fn reach(&self, cell: &str) -> Result<Vec<Reach>, RoomError> {
        let reach = self.0.read(|running, _| running.reach(cell));
        reach.ok_or_else(|| Invalid.because("this board has no such cell"))
    }

    pub async fn hint(&self) -> Result<Hint, RoomError> {
        let hint = self.0.change(|running, _| running.hint());
        hint.await.map_err(|_| Ended.because("the match has ended"))
    }
}
