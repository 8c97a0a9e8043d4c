//! A host's side.

use std::{sync::Arc, time::Duration};

use iroh::{Endpoint, RelayUrl, SecretKey, endpoint::Incoming};
use n0_future::{
    task::{JoinHandle, spawn},
    time::{sleep, timeout},
};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::{
    Line, VERSION, endpoint,
    line::{FAREWELL_TIME, Side},
};

/// iroh's own retries grow to 16 seconds apart, so the endpoint is made afresh instead.
const RETRY_AFTER: Duration = Duration::from_secs(1);
const GREETING_TIME: Duration = Duration::from_secs(5);
/// Connections at once, among them those that have not said who they are.
const MOST_CONNECTIONS: u32 = 256;

#[derive(Clone, Copy)]
pub struct Limits {
    pub message_bytes: usize,
    pub backlog_bytes: usize,
}

pub enum Event {
    /// Guests can now dial this public key at this relay.
    Reached { host: String, relay: String },
    /// The relay is lost, or could not be reached. It is tried again.
    CutOff,
    /// Whether the secret is right is for the room to judge.
    Arrived { line: Box<Line>, secret: String },
}

type Tell = Arc<dyn Fn(Event) + Send + Sync>;

/// Dropping it stops listening.
pub struct Listener {
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl Listener {
    /// Returns once the relay has been left.
    pub async fn stop(self) {
        drop(self.stop);
        let _ = self.task.await;
    }
}

/// Listens at the nearest of the relays, and keeps to that one, since the invitation names it.
pub fn listen(
    key: [u8; 32],
    mut relays: Vec<RelayUrl>,
    limits: Limits,
    tell: impl Fn(Event) + Send + Sync + 'static,
) -> Listener {
    let (key, tell): (_, Tell) = (SecretKey::from_bytes(&key), Arc::new(tell));
    let (stop, mut stopped) = oneshot::channel();
    let task = spawn(async move {
        loop {
            let reached = tokio::select! {
                _ = &mut stopped => return,
                reached = endpoint::reach(key.clone(), &relays) => reached,
            };
            if let Some((endpoint, relay)) = reached {
                tell(Event::Reached { host: key.public().to_string(), relay: relay.to_string() });
                relays = vec![relay];
                let places = Arc::new(Semaphore::new(MOST_CONNECTIONS as usize));
                tokio::select! {
                    _ = &mut stopped => {
                        let _ = timeout(FAREWELL_TIME, places.acquire_many(MOST_CONNECTIONS)).await;
                        return endpoint::close(endpoint).await;
                    }
                    () = endpoint::loses_relay(&endpoint) => {}
                    () = admit(&endpoint, &places, limits, &tell) => {}
                }
                tell(Event::CutOff);
                endpoint::close(endpoint).await;
            } else {
                tell(Event::CutOff);
                sleep(RETRY_AFTER).await;
            }
        }
    });
    Listener { stop, task }
}

async fn admit(endpoint: &Endpoint, places: &Arc<Semaphore>, limits: Limits, tell: &Tell) {
    while let Some(incoming) = endpoint.accept().await {
        match places.clone().try_acquire_owned() {
            Ok(place) => drop(spawn(serve(incoming, place, limits, tell.clone()))),
            Err(_) => incoming.refuse(),
        }
    }
}

async fn serve(incoming: Incoming, _place: OwnedSemaphorePermit, limits: Limits, tell: Tell) {
    let greeting = async {
        let connection = incoming.await.ok()?;
        let streams = connection.accept_bi().await.ok()?;
        let (mut line, writer) =
            Line::over(connection, streams, Side::Host { pinged: None }, limits);
        Some((line.next_text().await?, Box::new(line), writer))
    };
    let Ok(Some((greeting, line, writer))) = timeout(GREETING_TIME, greeting).await else { return };
    line.sender.send(VERSION);
    match greeting.split_once(' ') {
        Some((VERSION, secret)) => tell(Event::Arrived { line, secret: secret.into() }),
        _ => line.sender.close(),
    }
    writer.await;
}
