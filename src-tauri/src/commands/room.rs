//! Hosting a room, and the page's one connection to a room: its own, or another's.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Mutex,
};

use serde::{Deserialize, Serialize};
use sixfold_host::{Host, lock};
use sixfold_room::{
    Config, Limits, Link, Room,
    protocol::{GuestMessage, RoomMessage},
};
use sixfold_service::Fault;
use specta::Type;
use tauri::{AppHandle, Manager, State};
use tauri_specta::Event;
use tokio::sync::mpsc;

#[derive(Default)]
pub struct Rooms {
    hosted: Mutex<Option<Room>>,
    /// The number that the page gave its connection, and the way into it.
    link: Mutex<Option<(u32, mpsc::UnboundedSender<GuestMessage>)>>,
}

/// An address of this device that a room can listen on.
#[derive(Serialize, Type)]
pub struct Network {
    name: String,
    address: String,
    loopback: bool,
}

#[derive(Serialize, Type)]
pub struct Hosting {
    url: String,
    /// The hosting player's token. Matches played with it go to the library.
    token: String,
}

/// A message from a room, or none when the connection has ended.
#[derive(Clone, Serialize, Deserialize, Type, Event)]
pub struct RoomHeard {
    link: u32,
    message: Option<RoomMessage>,
}

fn hosting_of(room: &Room) -> Hosting {
    Hosting { url: format!("http://{}/", room.address()), token: room.host_token() }
}

/// The likeliest home network comes first, and loopback last.
#[tauri::command(async)]
#[specta::specta]
pub fn networks() -> Result<Vec<Network>, Fault> {
    let mut found = if_addrs::get_if_addrs().map_err(Fault::internal)?;
    found.retain(|interface| interface.ip().is_ipv4() && !interface.is_link_local());
    found.sort_by_key(|interface| match interface.ip() {
        IpAddr::V4(address) if address.is_private() => (0, address.octets()[0] != 192),
        address => (1, address.is_loopback()),
    });
    let network = |interface: if_addrs::Interface| Network {
        address: interface.ip().to_string(),
        loopback: interface.is_loopback(),
        name: interface.name,
    };
    Ok(found.into_iter().map(network).collect())
}

/// The room that this app hosts, if it does.
#[tauri::command(async)]
#[specta::specta]
pub fn hosting(rooms: State<'_, Rooms>) -> Option<Hosting> {
    lock(&rooms.hosted).as_ref().map(hosting_of)
}

/// Starts listening. The tables from the last time are taken up again.
#[tauri::command]
#[specta::specta]
pub async fn host_room(app: AppHandle, address: String, port: u16) -> Result<Hosting, Fault> {
    let listen =
        SocketAddr::new(address.parse().map_err(|_| Fault::NotARoomAddress { address })?, port);
    stop_room(app.clone()).await;
    let room = Room::start(Config {
        listen,
        database: crate::library_path(&app).map_err(Fault::internal)?.with_file_name("room.db"),
        page: sixfold_guest_page::FILES,
        origins: Vec::new(),
        limits: Limits::default(),
        library: Some(app.state::<Host>().saves.clone()),
    });
    Ok(hosting_of(lock(&app.state::<Rooms>().hosted).insert(room?)))
}

#[tauri::command]
#[specta::specta]
pub async fn stop_room(app: AppHandle) {
    let room = lock(&app.state::<Rooms>().hosted).take();
    if let Some(room) = room {
        room.stop().await;
    }
}

/// Connects in place of any earlier connection. What the room says follows as `roomHeard` events.
#[tauri::command]
#[specta::specta]
pub async fn open_link(app: AppHandle, link: u32, address: String) -> Result<(), Fault> {
    let (sender, outgoing) = mpsc::unbounded_channel();
    *lock(&app.state::<Rooms>().link) = Some((link, sender));
    let socket = Link::connect(&address).await?;
    tauri::async_runtime::spawn(carry(app, link, socket, outgoing));
    Ok(())
}

async fn carry(
    app: AppHandle,
    link: u32,
    mut socket: Link,
    mut outgoing: mpsc::UnboundedReceiver<GuestMessage>,
) {
    let tell = |message| RoomHeard { link, message }.emit(&app).is_ok();
    loop {
        let goes_on = tokio::select! {
            heard = socket.receive() => heard.is_some() && tell(heard),
            said = outgoing.recv() => match said {
                Some(message) => socket.send(&message).await.is_ok(),
                None => false,
            },
        };
        if !goes_on {
            break;
        }
    }
    tell(None);
}

/// A message for a connection that has ended is dropped: the page is told of the end.
#[tauri::command]
#[specta::specta]
pub fn send_on_link(rooms: State<'_, Rooms>, link: u32, message: GuestMessage) {
    if let Some((_, sender)) = lock(&rooms.link).as_ref().filter(|(open, _)| *open == link) {
        let _ = sender.send(message);
    }
}

#[tauri::command]
#[specta::specta]
pub fn close_link(rooms: State<'_, Rooms>, link: u32) {
    lock(&rooms.link).take_if(|(open, _)| *open == link);
}
