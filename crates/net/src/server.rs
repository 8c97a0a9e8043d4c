use std::{io, net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use sixfold_relay::{Listener, RelayUrl};
use sixfold_room::{
    Entrance, Flusher, Limits, OpenError, Room, RoomFile,
    protocol::{Inviting, Refused},
};
use sixfold_service::Fault;
use tokio::{
    sync::watch,
    task::{JoinHandle, JoinSet, spawn_blocking},
    time::{sleep, timeout},
};

use crate::{Link, Site, driver::Driver, invited, socket};

const FLUSH_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Config {
    pub database: PathBuf,
    pub limits: Limits,
    /// Without one, nothing listens on a network.
    pub site: Option<Site>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Database(#[from] OpenError),
}

impl From<StartError> for Fault {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Listen(address, error) if error.kind() == io::ErrorKind::AddrInUse => {
                Self::PortTaken { port: address.port() }
            }
            StartError::Listen(address, error) => {
                Self::CannotListen { address: address.to_string(), detail: error.to_string() }
            }
            StartError::Database(error) => error.into(),
        }
    }
}

/// A room that is running. Dropping it stops it.
pub struct Server {
    driver: Arc<Driver>,
    _upkeep: JoinSet<()>,
    door: Option<(SocketAddr, JoinHandle<()>)>,
    /// With the relay that was chosen, if one was.
    invited: Option<(Option<RelayUrl>, Listener)>,
}

async fn flush(flusher: Flusher) {
    loop {
        sleep(FLUSH_EVERY).await;
        let flusher = flusher.clone();
        if let Ok(Err(error)) = spawn_blocking(move || flusher.flush()).await {
            tracing::warn!("the latest moves may not be on the disk: {error}");
        }
    }
}

pub(crate) fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    bytes
}

impl Server {
    /// Takes up the stored tables. It must be called within a runtime.
    pub fn start(Config { database, limits, site }: Config) -> Result<Self, StartError> {
        let bound = site.map(Site::bind).transpose()?;
        let room = Room::open(&RoomFile::At(database), limits, random_bytes(), Duration::ZERO)?;
        let mut upkeep = JoinSet::new();
        upkeep.spawn(flush(room.flusher()));
        let driver = Driver::new(room);
        upkeep.spawn(driver.clone().keep_time());
        let door = bound.map(|bound| bound.open(&driver));
        Ok(Self { driver, _upkeep: upkeep, door, invited: None })
    }

    /// Listens there, in place of anywhere else.
    pub async fn listen(&mut self, site: Site) -> Result<(), StartError> {
        self.shut_door().await;
        self.door = Some(site.bind()?.open(&self.driver));
        Ok(())
    }

    async fn shut_door(&mut self) {
        if let Some((_, door)) = self.door.take() {
            door.abort();
            let _ = door.await;
        }
    }

    /// Lets in invited guests through that relay, or else a public one. Only now is it contacted.
    pub async fn invite(&mut self, relay: Option<RelayUrl>) {
        if let Some((_, listener)) = self.invited.take_if(|(chosen, _)| *chosen != relay) {
            listener.stop().await;
        }
        if self.invited.is_none() {
            self.invited = invited::invite(&self.driver, relay.clone()).map(|it| (relay, it));
        }
    }

    pub fn inviting(&self) -> watch::Receiver<Option<Inviting>> {
        self.driver.inviting.subscribe()
    }

    pub fn replace_invitation(&self) -> Result<(), Refused> {
        self.driver.change(|room, _| room.replace_invitation()).unwrap_or(Ok(()))
    }

    pub fn address(&self) -> Option<SocketAddr> {
        self.door.as_ref().map(|&(address, _)| address)
    }

    /// Where the room's file now is, if it was found damaged and the room began afresh.
    pub fn set_aside(&self) -> Option<PathBuf> {
        self.driver.change(|room, _| room.set_aside().map(PathBuf::from))?
    }

    /// For the player at this device.
    pub fn own_link(&self) -> Option<Link> {
        self.driver.admit(Entrance::Host).map(Link::own)
    }

    pub fn device_has_slept(&self) {
        self.driver.change(Room::has_slept);
    }

    /// As dropping, but it returns only when the port is free and the guests have been told.
    pub async fn stop(mut self) {
        self.driver.stop();
        self.shut_door().await;
        if let Some((_, listener)) = self.invited.take() {
            listener.stop().await;
        }
        let _ = timeout(socket::FAREWELL_TIME, self.driver.farewells.closed()).await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.driver.stop();
        if let Some((_, door)) = &self.door {
            door.abort();
        }
    }
}
