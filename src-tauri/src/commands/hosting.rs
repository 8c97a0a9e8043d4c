//! Hosting a room.

use std::net::SocketAddr;

use serde::Serialize;
use sixfold_host::Host;
use sixfold_room::{Config, Limits, Network, Room};
use sixfold_service::Fault;
use specta::Type;
use tauri::{AppHandle, Manager};
use tokio::sync::Mutex;

use crate::awake::{Awake, Reason};

/// The lock is held while a room starts or stops.
#[derive(Default)]
pub struct Hosted(Mutex<Option<Room>>);

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Hosting {
    url: String,
    /// The hosting player's token. Matches played with it go to the library.
    token: String,
    /// Where the room's file now is, if it was found damaged.
    set_aside: Option<String>,
}

fn hosting_of(room: &Room) -> Hosting {
    Hosting {
        url: format!("http://{}/", room.address()),
        token: room.host_token(),
        set_aside: room.set_aside().map(|path| path.display().to_string()),
    }
}

fn start(app: &AppHandle, listen: SocketAddr) -> Result<Room, Fault> {
    Ok(Room::start(Config {
        listen,
        database: crate::library_path(app).map_err(Fault::internal)?.with_file_name("room.db"),
        page: sixfold_guest_page::FILES,
        origins: Vec::new(),
        limits: Limits::default(),
        library: Some(app.state::<Host>().saves.clone()),
    })?)
}

/// The likeliest home network comes first, and loopback last.
#[tauri::command(async)]
#[specta::specta]
pub fn networks() -> Result<Vec<Network>, Fault> {
    sixfold_room::networks().map_err(Fault::internal)
}

/// The room that this app hosts, if it does.
#[tauri::command]
#[specta::specta]
pub async fn hosting(app: AppHandle) -> Option<Hosting> {
    app.state::<Hosted>().0.lock().await.as_ref().map(hosting_of)
}

/// Starts listening. The tables from the last time are taken up again.
#[tauri::command]
#[specta::specta]
pub async fn host_room(app: AppHandle, address: String, port: u16) -> Result<Hosting, Fault> {
    let address = address.parse().map_err(|_| Fault::NotARoomAddress { address })?;
    stop_room(app.clone()).await;
    let hosted = app.state::<Hosted>();
    let mut hosted = hosted.0.lock().await;
    let room = hosted.insert(start(&app, SocketAddr::new(address, port))?);
    app.state::<Awake>().set(Reason::Hosting, true);
    Ok(hosting_of(room))
}

#[tauri::command]
#[specta::specta]
pub async fn stop_room(app: AppHandle) {
    close_room(&app).await;
    app.state::<Awake>().set(Reason::Hosting, false);
}

/// Returns once the guests have been told.
pub async fn close_room(app: &AppHandle) {
    if let Some(room) = app.state::<Hosted>().0.lock().await.take() {
        room.stop().await;
    }
}

/// Opens the hosted room again at the same address. Everyone reconnects as after any restart.
#[cfg(target_os = "ios")]
pub async fn reopen_room(app: AppHandle) {
    let hosted = app.state::<Hosted>();
    let mut hosted = hosted.0.lock().await;
    let Some(room) = hosted.take() else { return };
    let address = room.address();
    room.stop().await;
    *hosted = start(&app, address)
        .inspect_err(|fault| tracing::warn!("the room did not open again: {fault:?}"))
        .ok();
}
