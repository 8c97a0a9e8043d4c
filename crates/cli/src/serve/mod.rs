//! `sixfold serve`: a room with no window.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use sixfold_net::{Config, DEFAULT_PORT, Origin, RelayUrl, Server, Site, networks};
use sixfold_room::{
    Limits,
    protocol::{Inviting, RelayState},
};
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    prelude::*,
};

use crate::web_address::link_to;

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
    /// Also print an invitation, which lets in friends anywhere through a relay
    #[arg(long)]
    invite: bool,
    /// The iroh relay for the invitation, in place of n0's public ones
    #[arg(long, value_name = "URL", requires = "invite", value_parser = relay_url)]
    relay: Option<RelayUrl>,
    /// Replace the invitation. The old one then lets in only guests who have a table
    #[arg(long, requires = "invite")]
    new_invitation: bool,
}

fn relay_url(text: &str) -> Result<RelayUrl> {
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    ensure!(is_web, "a relay's address begins with https:// or http://");
    Ok(text.parse()?)
}

/// Prints the invitation once it is known, and says whenever the relay is lost or back.
async fn announce(room: &Server) -> Result<()> {
    let (mut changes, mut printed) = (room.inviting(), None);
    loop {
        let inviting = changes.borrow_and_update().clone();
        match inviting {
            Some(Inviting { relay: RelayState::CutOff, .. }) => {
                eprintln!("The relay cannot be reached. It is tried until it can.");
            }
            Some(Inviting { text: Some(text), .. }) if printed.as_ref() != Some(&text) => {
                writeln!(io::stdout(), "{}", link_to(&format!("#/join/{text}")))?;
                printed = Some(text);
            }
            Some(Inviting { relay: RelayState::Reached, .. }) => eprintln!("The relay is back."),
            _ => {}
        }
        changes.changed().await?;
    }
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Serve(serve) = self;
        let log = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
        // iroh warns of each failed attempt, where one line of ours says enough.
        let ours = Targets::new().with_target("sixfold", LevelFilter::INFO);
        tracing_subscriber::registry().with(log).with(ours).init();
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
        let page = sixfold_guest_page::FILES;
        let site = Some(Site { listen: self.listen, page, origins: self.origin });
        let mut room = Server::start(Config { database: self.db, limits: limits(), site })?;
        let address = room.address().context("the room has no address")?;
        let addresses = addresses_for_guests(address)?;
        writeln!(io::stdout(), "http://{}/", addresses[0])?;
        for other in &addresses[1..] {
            eprintln!("It is also at http://{other}/");
        }
        if let Some(aside) = room.set_aside() {
            let aside = aside.display();
            eprintln!("The room's file was damaged and is set aside as {aside}. It starts empty.");
        }
        if address.ip().is_loopback() && !self.invite {
            eprintln!("The room is open to this computer only; --listen lets in others.");
        }
        eprintln!("Ctrl-C closes the room. Its tables resume when it opens again.");
        if self.new_invitation {
            room.replace_invitation()?;
        }
        if self.invite {
            eprintln!("A relay sees who connects and when, but no name and no move.");
            room.invite(self.relay).await;
        }
        tokio::select! {
            told = told_to_stop() => told?,
            failed = announce(&room) => failed?,
        }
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
