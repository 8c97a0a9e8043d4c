//! `sixfold serve`: a room with no window.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::Result;
use sixfold_room::{Config, DEFAULT_PORT, Limits, Origin, Room, networks};

/// The database, the listener and the standard streams need files too.
const SPARE_FILES: usize = 64;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Host a room that guests join from a browser
    Serve(Serve),
}

#[derive(clap::Args)]
pub struct Serve {
    /// Where to listen. 0.0.0.0:6464 lets in other devices, and port 0 takes any free port
    #[arg(long, value_name = "ADDRESS:PORT")]
    #[arg(default_value_t = (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into())]
    listen: SocketAddr,
    /// The room's database, which is made if it is missing
    #[arg(long, value_name = "FILE", default_value = "sixfold-room.db")]
    db: PathBuf,
    /// A public name that guests use, as in https://chess.example.org, or the web app's. May be repeated
    #[arg(long, value_name = "URL")]
    origin: Vec<Origin>,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Serve(serve) = self;
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
        tokio::runtime::Runtime::new()?.block_on(serve.run())
    }
}

/// The usual limits, with no more connections than the system allows open files.
fn limits() -> Limits {
    let mut limits = Limits::default();
    let wanted = (limits.connections + SPARE_FILES) as u64;
    if let Some(files) = rlimit::increase_nofile_limit(wanted).ok().filter(|&files| files < wanted)
    {
        limits.connections = (files as usize).saturating_sub(SPARE_FILES);
        eprintln!("note: the limit on open files allows {} connections", limits.connections);
    }
    limits
}

/// Where a room that listens there can be opened: at least one address, the likeliest first.
fn addresses_for_guests(listening: SocketAddr) -> io::Result<Vec<SocketAddr>> {
    if !listening.ip().is_unspecified() {
        return Ok(vec![listening]);
    }
    let shared = networks()?.into_iter().filter(|network| !network.loopback);
    let own = shared.map(|network| network.address).chain([Ipv4Addr::LOCALHOST]);
    Ok(own.map(|address| (address, listening.port()).into()).collect())
}

impl Serve {
    async fn run(self) -> Result<()> {
        let room = Room::start(Config {
            listen: self.listen,
            database: self.db,
            page: sixfold_guest_page::FILES,
            origins: self.origin,
            limits: limits(),
            library: None,
        })?;
        let addresses = addresses_for_guests(room.address())?;
        writeln!(io::stdout(), "http://{}/", addresses[0])?;
        for other in &addresses[1..] {
            eprintln!("It is also at http://{other}/");
        }
        if let Some(aside) = room.set_aside() {
            let aside = aside.display();
            eprintln!("The room's file was damaged and is set aside as {aside}. It starts empty.");
        }
        if room.address().ip().is_loopback() {
            eprintln!("The room is open to this computer only; --listen lets in others.");
        }
        eprintln!("Ctrl-C closes the room. Its tables resume when it opens again.");
        told_to_stop().await?;
        room.stop().await;
        Ok(())
    }
}

async fn told_to_stop() -> io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let mut terminate = signal(SignalKind::terminate())?;
        tokio::select! {
            interrupted = tokio::signal::ctrl_c() => interrupted,
            _ = terminate.recv() => Ok(()),
        }
    }
    #[cfg(not(unix))]
    tokio::signal::ctrl_c().await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn listening_everywhere_names_addresses_that_can_be_opened() {
        for everywhere in ["0.0.0.0:9", "[::]:9"] {
            let named = addresses_for_guests(everywhere.parse().unwrap()).unwrap();
            assert!(named.iter().all(|it| it.port() == 9 && !it.ip().is_unspecified()));
            assert_eq!(named.iter().position(|it| it.ip().is_loopback()), Some(named.len() - 1));
        }
    }
}
