//! Gives the room its time, its messages and its AIs' findings, and hands its output to the carriers.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use sixfold_host::{AiPool, Epoch, lock};
use sixfold_room::{
    Closing, Entrance, Frame, Incoming, Limits, Output, PeerId, Room, protocol::Inviting,
};
use sixfold_service::Job;
use tokio::{
    runtime::Handle,
    sync::{Notify, mpsc, watch},
    task::{AbortHandle, spawn_blocking},
    time::sleep,
};

const HASH_MEGABYTES: usize = 16;
const MOST_ENGINES: usize = 4;

/// The bytes that wait for one connection.
#[derive(Default)]
pub struct Backlog {
    bytes: AtomicUsize,
    /// A frame has been left out, so the connection must end.
    pub overflowed: Notify,
}

type Delivery = Result<Frame, Closing>;

struct State {
    /// None once it has stopped.
    room: Option<Room>,
    outlets: HashMap<PeerId, (mpsc::UnboundedSender<Delivery>, Arc<Backlog>)>,
    thinking: HashMap<u32, AbortHandle>,
}

pub struct Driver {
    state: Mutex<State>,
    epoch: Epoch,
    runtime: Handle,
    ai: AiPool,
    wake_at: watch::Sender<Duration>,
    pub limits: Limits,
    pub inviting: watch::Sender<Option<Inviting>>,
    /// Each socket holds a receiver until it has said farewell.
    pub farewells: watch::Sender<()>,
}

impl Driver {
    /// The room's clock starts from zero now.
    pub fn new(room: Room) -> Arc<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let engines = AiPool::new((cores - 1).clamp(1, MOST_ENGINES), 1, HASH_MEGABYTES);
        let limits = room.limits().clone();
        let state = State { room: Some(room), outlets: HashMap::new(), thinking: HashMap::new() };
        Arc::new(Self {
            state: Mutex::new(state),
            epoch: Epoch::now(),
            runtime: Handle::current(),
            ai: engines.with_brief_lane(),
            wake_at: watch::Sender::default(),
            limits,
            inviting: watch::Sender::default(),
            farewells: watch::Sender::default(),
        })
    }

    /// None if the room has stopped.
    pub fn change<T>(self: &Arc<Self>, change: impl FnOnce(&mut Room, Duration) -> T) -> Option<T> {
        let mut state = lock(&self.state);
        let room = state.room.as_mut()?;
        let result = change(room, self.epoch.elapsed());
        let (output, wake_at) = (room.take_output(), room.wake_at());
        self.wake_at.send_if_modified(|known| std::mem::replace(known, wake_at) > wake_at);
        if self.inviting.borrow().as_ref() != room.inviting() {
            self.inviting.send_replace(room.inviting().cloned());
        }
        self.carry_out(&mut state, output);
        Some(result)
    }

    pub fn stop(self: &Arc<Self>) {
        let mut state = lock(&self.state);
        if let Some(room) = state.room.take() {
            self.carry_out(&mut state, room.stop(self.epoch.elapsed()));
            state.thinking.drain().for_each(|(_, task)| task.abort());
        }
    }

    /// Never waits, so a slow reader holds up nobody else.
    fn carry_out(self: &Arc<Self>, state: &mut State, output: Vec<Output>) {
        for each in output {
            match each {
                Output::Send(peer, frame) => match state.outlets.get(&peer) {
                    Some((_, backlog))
                        if backlog.bytes.fetch_add(frame.len(), Relaxed)
                            > self.limits.backlog_bytes =>
                    {
                        backlog.overflowed.notify_one();
                        state.outlets.remove(&peer);
                    }
                    Some((queue, _)) => drop(queue.send(Ok(frame))),
                    None => {}
                },
                Output::Close(peer, why) => {
                    if let Some((queue, _)) = state.outlets.remove(&peer) {
                        let _ = queue.send(Err(why));
                    }
                }
                Output::Think(job) => {
                    let id = job.id.0;
                    let task = self.runtime.spawn(self.clone().think(job));
                    state.thinking.insert(id, task.abort_handle());
                }
                Output::Forget(job) => {
                    state.thinking.remove(&job.0).iter().for_each(|it| it.abort())
                }
            }
        }
    }

    async fn think(self: Arc<Self>, job: Job) {
        let id = job.id;
        let on_queue = |queued| _ = self.change(|room, now| room.set_queued(id, queued, now));
        let finding = self.ai.think(job, on_queue).await;
        lock(&self.state).thinking.remove(&id.0);
        self.change(|room, now| room.answer(id, finding, now));
    }

    pub async fn keep_time(self: Arc<Self>) {
        let mut alarm = self.wake_at.subscribe();
        loop {
            let wait = alarm.borrow_and_update().saturating_sub(self.epoch.elapsed());
            tokio::select! {
                _ = alarm.changed() => {}
                () = sleep(wait) => self.change(Room::tick).unwrap_or_default(),
            }
        }
    }

    /// None if the room has stopped.
    pub fn admit(self: &Arc<Self>, entrance: Entrance) -> Option<Visit> {
        let ((queue, deliveries), backlog) = (mpsc::unbounded_channel(), Arc::<Backlog>::default());
        let mut state = lock(&self.state);
        let peer = state.room.as_mut()?.connect(entrance, self.epoch.elapsed());
        state.outlets.insert(peer, (queue, backlog.clone()));
        Some(Visit { driver: self.clone(), peer, deliveries, backlog })
    }
}

/// One connection, as a carrier holds it. Dropping it tells the room that the guest has gone.
pub struct Visit {
    driver: Arc<Driver>,
    peer: PeerId,
    deliveries: mpsc::UnboundedReceiver<Delivery>,
    pub backlog: Arc<Backlog>,
}

impl Visit {
    pub async fn tell_room(&self, incoming: Incoming<'_>) {
        let errand = self.driver.change(|room, now| room.receive(self.peer, incoming, now));
        if let Some(errand) = errand.flatten()
            && let Ok(frame) = spawn_blocking(|| errand.run()).await
        {
            let output = vec![Output::Send(self.peer, frame)];
            self.driver.carry_out(&mut lock(&self.driver.state), output);
        }
    }

    /// The next frame for the guest, or why there will be none. Safe to cancel.
    pub async fn next(&mut self) -> Delivery {
        let frame = self.deliveries.recv().await.unwrap_or(Err(Closing::Silent))?;
        self.backlog.bytes.fetch_sub(frame.len(), Relaxed);
        Ok(frame)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        lock(&self.driver.state).outlets.remove(&self.peer);
        self.driver.change(|room, now| room.disconnect(self.peer, now));
    }
}
