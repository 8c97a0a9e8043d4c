//! Hosting a room.

use std::net::SocketAddr;

use serde::Serialize;
use sixfold_net::{Config, Link, Network, Server, Site};
use sixfold_room::Limits;
use sixfold_service::{Fault, room::RoomProblem};
use specta::Type;
use tauri::{AppHandle, Manager};
use tokio::sync::Mutex;

use crate::awake::{Awake, Reason};

/// The lock is held while a room starts or stops.
#[derive(Default)]
pub struct Hosted(Mutex<Option<Server>>);

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Hosting {
    /// Its page, if it listens on a network.
    url: Option<String>,
    /// Where the room's file now is, if it was found damaged.
    set_aside: Option<String>,
}

fn hosting_of(room: &Server) -> Hosting {
    Hosting {
        url: room.address().map(|address| format!("http://{address}/")),
        set_aside: room.set_aside().map(|path| path.display().to_string()),
    }
}

fn site(listen: SocketAddr) -> Site {
    Site { listen, page: sixfold_guest_page::FILES, origins: Vec::new() }
}

/// The tables from the last time are taken up again.
fn start(app: &AppHandle, site: Option<Site>) -> Result<Server, Fault> {
    let database = crate::library_path(app).map_err(Fault::internal)?.with_file_name("room.db");
    let room = Server::start(Config { database, limits: Limits::default(), site })?;
    app.state::<Awake>().set(Reason::Hosting, true);
    Ok(room)
}

/// The likeliest home network comes first, and loopback last.
#[tauri::command(async)]
#[specta::specta]
pub fn networks() -> Result<Vec<Network>, Fault> {
    sixfold_net::networks().map_err(Fault::internal)
}

/// The room that this app hosts, if it does.
#[tauri::command]
#[specta::specta]
pub async fn hosting(app: AppHandle) -> Option<Hosting> {
    app.state::<Hosted>().0.lock().await.as_ref().map(hosting_of)
}

/// Opens the room to a network.
#[tauri::command]
#[specta::specta]
pub async fn host_room(app: AppHandle, address: String, port: u16) -> Result<Hosting, Fault> {
    let address = address.parse().map_err(|_| Fault::NotARoomAddress { address })?;
    let (site, hosted) = (site(SocketAddr::new(address, port)), app.state::<Hosted>());
    Ok(match &mut *hosted.0.lock().await {
        Some(room) => room.listen(site).await.map(|()| hosting_of(room))?,
        stopped => hosting_of(stopped.insert(start(&app, Some(site))?)),
    })
}

/// Opens the room to invited guests, through that relay or else a public one.
#[tauri::command]
#[specta::specta]
pub async fn invite(app: AppHandle, relay: Option<String>) -> Result<Hosting, Fault> {
    let relay = relay.map(|url| url.parse()).transpose().map_err(|_| RoomProblem::NotARelay)?;
    let hosted = app.state::<Hosted>();
    let mut hosted = hosted.0.lock().await;
    let room = match &mut *hosted {
        Some(room) => room,
        stopped => stopped.insert(start(&app, None)?),
    };
    room.invite(relay).await;
    Ok(hosting_of(room))
}

#[tauri::command]
#[specta::specta]
pub async fn stop_room(app: AppHandle) {
    close_room(&app).await;
    app.state::<Awake>().set(Reason::Hosting, false);
}

pub(super) async fn own_link(app: &AppHandle) -> Option<Link> {
    app.state::<Hosted>().0.lock().await.as_ref()?.own_link()
}

/// Returns once the guests have been told.
pub async fn close_room(app: &AppHandle) {
    if let Some(room) = app.state::<Hosted>().0.lock().await.take() {
        room.stop().await;
    }
}

/// Each guest's clock waits until that guest is heard again.
pub async fn wake_room(app: AppHandle) {
    let hosted = app.state::<Hosted>();
    let mut hosted = hosted.0.lock().await;
    let Some(room) = hosted.as_mut() else { return };
    room.device_has_slept();
    // That system takes a suspended app's listening socket away.
    if let Some(address) = room.address().filter(|_| cfg!(target_os = "ios"))
        && let Err(error) = room.listen(site(address)).await
    {
        tracing::warn!("the room did not open again: {error}");
    }
}
