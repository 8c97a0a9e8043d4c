//! The page's one connection to a room: its own, or another's.

use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use sixfold_host::lock;
use sixfold_net::{Link, Place};
use sixfold_room::protocol::{GuestMessage, RoomMessage};
use sixfold_service::Fault;
use specta::Type;
use tauri::{AppHandle, Manager, State};
use tauri_specta::Event;
use tokio::sync::mpsc;

/// The number that the page gave its connection, and the way into it.
#[derive(Default)]
pub struct OpenLink(Mutex<Option<(u32, mpsc::UnboundedSender<GuestMessage>)>>);

/// A message from a room, or none when the connection has ended.
#[derive(Clone, Serialize, Deserialize, Type, Event)]
pub struct RoomHeard {
    link: u32,
    message: Option<RoomMessage>,
}

/// Connects in place of any earlier connection. What the room says follows as `roomHeard` events.
#[tauri::command]
#[specta::specta]
pub async fn open_link(app: AppHandle, link: u32, place: Place) -> Result<(), Fault> {
    let (sender, outgoing) = mpsc::unbounded_channel();
    *lock(&app.state::<OpenLink>().0) = Some((link, sender));
    let socket = match place {
        Place::Own => super::hosting::own_link(&app).await.ok_or(Fault::RoomSilent)?,
        Place::Address { url } => Link::connect(&url).await?,
        Place::Invited { invitation } => Link::invited(&invitation).await?,
    };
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
pub fn send_on_link(current: State<'_, OpenLink>, link: u32, message: GuestMessage) {
    if let Some((_, sender)) = lock(&current.0).as_ref().filter(|(open, _)| *open == link) {
        let _ = sender.send(message);
    }
}

#[tauri::command]
#[specta::specta]
pub fn close_link(current: State<'_, OpenLink>, link: u32) {
    lock(&current.0).take_if(|(open, _)| *open == link);
}
