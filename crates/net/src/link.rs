//! A client's connection to a room. The app joins rooms through it.

use std::{io::ErrorKind, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use sixfold_relay::{DialError, Heard, Line};
use sixfold_room::{
    Incoming,
    protocol::{GuestMessage, RoomMessage, SOCKET_PATH},
};
use sixfold_service::{
    Fault,
    room::{Invitation, RoomProblem},
};
use specta::Type;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{self, Message, protocol::WebSocketConfig},
};

use crate::driver::Visit;

const CONNECT_TIME: Duration = Duration::from_secs(10);
const MESSAGE_BYTES: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Invitation(RoomProblem),
    #[error("the room does not answer")]
    Silent,
    #[error("something answers there, but not as a room does (HTTP status {0})")]
    NotARoom(u16),
    #[error("cannot reach the room: {0}")]
    Socket(Box<tungstenite::Error>),
}

impl From<tungstenite::Error> for LinkError {
    fn from(error: tungstenite::Error) -> Self {
        match error {
            tungstenite::Error::Http(response) => Self::NotARoom(response.status().as_u16()),
            error => Self::Socket(error.into()),
        }
    }
}

impl From<LinkError> for Fault {
    fn from(error: LinkError) -> Self {
        let detail = error.to_string();
        match error {
            LinkError::Invitation(problem) => problem.into(),
            LinkError::Silent => Self::RoomSilent,
            LinkError::NotARoom(status) => Self::NotARoom { status },
            LinkError::Socket(error) => match *error {
                tungstenite::Error::Tls(_) => Self::RoomNotSecure { detail },
                // rustls tells of a bad certificate so.
                tungstenite::Error::Io(error) if error.kind() == ErrorKind::InvalidData => {
                    Self::RoomNotSecure { detail }
                }
                _ => Self::RoomUnreachable { detail },
            },
        }
    }
}

impl From<DialError> for LinkError {
    fn from(error: DialError) -> Self {
        Self::Invitation(match error {
            DialError::Unreadable => RoomProblem::InvitationCut,
            DialError::RelayUnreachable => RoomProblem::RelayUnreachable,
            DialError::HostAbsent => RoomProblem::HostAbsent,
            DialError::OtherVersion => RoomProblem::OtherVersion,
        })
    }
}

/// Where a room is.
#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Place {
    /// On this device.
    Own,
    /// The address of its page, which ends in a slash.
    Address {
        url: String,
    },
    Invited {
        invitation: Invitation,
    },
}

enum Carrier {
    Socket(Box<WebSocketStream<MaybeTlsStream<TcpStream>>>),
    Relay(Box<Line>),
    Own(Visit),
}

pub struct Link(Carrier);

impl Link {
    /// `page` is the address of the room's page, which ends in a slash.
    pub async fn connect(page: &str) -> Result<Self, LinkError> {
        let url = page.trim_end_matches('/').replacen("http", "ws", 1) + SOCKET_PATH;
        let config = WebSocketConfig::default()
            .read_buffer_size(16 << 10)
            .max_message_size(Some(MESSAGE_BYTES));
        let connecting = timeout(CONNECT_TIME, connect_async_with_config(url, Some(config), true));
        Ok(Self(Carrier::Socket(connecting.await.map_err(|_| LinkError::Silent)??.0.into())))
    }

    pub async fn invited(invitation: &Invitation) -> Result<Self, LinkError> {
        let Invitation { host, relay, secret } = invitation;
        Ok(Self(Carrier::Relay(sixfold_relay::dial(host, relay, secret).await?.into())))
    }

    pub(crate) fn own(visit: Visit) -> Self {
        Self(Carrier::Own(visit))
    }

    pub async fn send(&mut self, message: &GuestMessage) -> Result<(), LinkError> {
        let text = serde_json::to_string(message).expect("messages have only text keys");
        match &mut self.0 {
            Carrier::Socket(socket) => socket.send(Message::text(text)).await?,
            Carrier::Relay(line) => line.sender.send(&text),
            Carrier::Own(visit) => visit.tell_room(Incoming::Text(&text)).await,
        }
        Ok(())
    }

    /// The next message as it was sent, or none when the connection has ended. Safe to cancel.
    pub async fn receive_text(&mut self) -> Option<String> {
        loop {
            match &mut self.0 {
                Carrier::Socket(socket) => {
                    if let Message::Text(text) = socket.next().await?.ok()? {
                        return Some(text.as_str().into());
                    }
                }
                Carrier::Relay(line) => {
                    if let Heard::Text(text) = line.receive().await? {
                        return Some(text);
                    }
                }
                Carrier::Own(visit) => return Some(visit.next().await.ok()?.to_string()),
            }
        }
    }

    /// Skips messages that it cannot read, which a newer room may send.
    pub async fn receive(&mut self) -> Option<RoomMessage> {
        loop {
            match serde_json::from_str(&self.receive_text().await?) {
                Ok(message) => return Some(message),
                Err(error) => tracing::warn!("a message from the room was skipped: {error}"),
            }
        }
    }
}
