//! Carries a room over WebSocket, serves its page, and guards both.

mod connection;
mod door;
mod origin;
mod routes;

use std::{io, net::SocketAddr, sync::Arc};

use tokio::{
    net::{TcpListener, TcpSocket},
    task::JoinHandle,
};

pub use self::{
    connection::FAREWELL_TIME,
    origin::{HOME_SUFFIXES, Origin, OriginError},
};
use crate::{StartError, driver::Driver};

pub const DEFAULT_PORT: u16 = 6464;
/// After a restart every guest knocks at once.
const LISTEN_BACKLOG: u32 = 4096;

/// The files of the guests' page, by path.
pub type Page = &'static [(&'static str, &'static [u8])];

#[derive(Clone)]
pub struct Site {
    pub listen: SocketAddr,
    pub page: Page,
    /// Public names that guests reach the room by, as behind a proxy.
    pub origins: Vec<Origin>,
}

pub(crate) struct BoundSite {
    site: Site,
    address: SocketAddr,
    listener: TcpListener,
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

impl Site {
    pub(crate) fn bind(self) -> Result<BoundSite, StartError> {
        let (address, listener) =
            listen(self.listen).map_err(|error| StartError::Listen(self.listen, error))?;
        Ok(BoundSite { site: self, address, listener })
    }
}

impl BoundSite {
    pub fn open(self, driver: &Arc<Driver>) -> (SocketAddr, JoinHandle<()>) {
        let (router, limits) = (routes::router(self.site, driver.clone()), driver.limits.clone());
        let listener = self.listener;
        (self.address, tokio::spawn(async move { door::admit(listener, router, &limits).await }))
    }
}
