use std::{io, net::SocketAddr, path::Path, sync::Arc, time::Duration};

use sixfold_service::Fault;
use tokio::{
    net::{TcpListener, TcpSocket},
    sync::watch,
    task::JoinHandle,
};

use crate::{Config, OpenError, guest::GuestId, hall::Hall, net};

const SWEEP_EVERY: Duration = Duration::from_millis(250);
const FLUSH_EVERY: Duration = Duration::from_secs(1);
/// After a restart every guest knocks at once.
const LISTEN_BACKLOG: u32 = 4096;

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

/// A room that is listening. Dropping it stops it.
pub struct Room {
    address: SocketAddr,
    hall: Arc<Hall>,
    task: JoinHandle<()>,
    open: watch::Sender<bool>,
}

fn listen(address: SocketAddr) -> io::Result<(SocketAddr, TcpListener)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Elsewhere it lets a restarted room have its port at once; on Windows it would share the port.
    socket.set_reuseaddr(!cfg!(windows))?;
    if address.is_ipv6() {
        // Systems differ in whether `[::]` lets in IPv4, which is what guests are told to use.
        socket2::SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.bind(address)?;
    Ok((socket.local_addr()?, socket.listen(LISTEN_BACKLOG)?))
}

async fn sweep(hall: &Hall) {
    loop {
        tokio::time::sleep(SWEEP_EVERY).await;
        hall.sweep();
    }
}

async fn flush(hall: &Hall) {
    loop {
        tokio::time::sleep(FLUSH_EVERY).await;
        let storage = hall.commons.storage.clone();
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || storage.flush()).await {
            tracing::warn!("the latest moves may not be on the disk: {error}");
        }
    }
}

impl Room {
    /// Takes up the stored tables and starts listening. It must be called within a runtime.
    pub fn start(config: Config) -> Result<Self, StartError> {
        let (address, listener) =
            listen(config.listen).map_err(|error| StartError::Listen(config.listen, error))?;
        let hall = Hall::open(&config)?;
        let (open, Config { page, origins, .. }) = (watch::Sender::new(true), config);
        let site = net::Site { hall: hall.clone(), page, origins, open: open.clone() };
        let task = tokio::spawn(async move {
            let hall = site.hall.clone();
            let door = net::admit(listener, net::router(site), &hall.commons.limits);
            tokio::join!(door, sweep(&hall), flush(&hall));
        });
        Ok(Self { address, hall, task, open })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where the room's file now is, if it was found damaged and the room began afresh.
    pub fn set_aside(&self) -> Option<&Path> {
        self.hall.set_aside.as_deref()
    }

    /// The token of the player at the hosting app.
    pub fn host_token(&self) -> String {
        self.hall.tokens.issue(GuestId::HOST)
    }

    /// As dropping, but it returns only when the port is free and the guests have been told.
    pub async fn stop(mut self) {
        self.close();
        let _ = (&mut self.task).await;
        let _ = tokio::time::timeout(net::FAREWELL_TIME, self.open.closed()).await;
    }

    fn close(&self) {
        self.task.abort();
        self.hall.close();
        self.open.send_replace(false);
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.close();
    }
}
