//! A client's connection to a room. The app joins rooms through it.

use std::{io::ErrorKind, time::Duration};

use axum::http::Uri;
use futures_util::{SinkExt, StreamExt};
use sixfold_service::Fault;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{self, Message, protocol::WebSocketConfig},
};

use crate::{
    DEFAULT_PORT,
    protocol::{GuestMessage, RoomMessage, SOCKET_PATH},
};

const CONNECT_TIME: Duration = Duration::from_secs(10);
const MESSAGE_BYTES: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("{0:?} is not a room's address, such as 192.168.1.20:{DEFAULT_PORT}")]
    Address(String),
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
            LinkError::Address(address) => Self::NotARoomAddress { address },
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

/// Reads an address as people give it: a host, a host and port, or a link to the room or a table.
fn socket_url(address: &str) -> Option<String> {
    let address = address.trim().split(['#', '?']).next()?;
    let has_scheme = address.contains("://");
    let uri: Uri =
        if has_scheme { address.into() } else { format!("http://{address}") }.parse().ok()?;
    let scheme = match uri.scheme_str()?.to_ascii_lowercase().as_str() {
        "http" | "ws" => "ws",
        "https" | "wss" => "wss",
        _ => return None,
    };
    let (host, authority) = (uri.host().filter(|host| !host.is_empty())?, uri.authority()?);
    let port = match uri.port_u16() {
        Some(port) => format!(":{port}"),
        None if authority.as_str() != host => return None,
        None if has_scheme => String::new(),
        None => format!(":{DEFAULT_PORT}"),
    };
    let folder = uri.path().trim_end_matches(SOCKET_PATH).trim_end_matches('/');
    Some(format!("{scheme}://{host}{port}{folder}{SOCKET_PATH}"))
}

pub struct Link(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Link {
    pub async fn connect(address: &str) -> Result<Self, LinkError> {
        let url = socket_url(address).ok_or_else(|| LinkError::Address(address.into()))?;
        let config = WebSocketConfig::default()
            .read_buffer_size(16 << 10)
            .max_message_size(Some(MESSAGE_BYTES));
        let connecting = timeout(CONNECT_TIME, connect_async_with_config(url, Some(config), true));
        Ok(Self(connecting.await.map_err(|_| LinkError::Silent)??.0))
    }

    pub async fn send(&mut self, message: &GuestMessage) -> Result<(), LinkError> {
        let text = serde_json::to_string(message).expect("messages have only text keys");
        Ok(self.0.send(Message::text(text)).await?)
    }

    /// The next message as it was sent, or none when the connection has ended. Safe to cancel.
    pub async fn receive_text(&mut self) -> Option<tungstenite::Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()? {
                return Some(text);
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

#[cfg(test)]
mod tests {
    use super::socket_url;

    #[test]
    fn addresses_are_read_as_people_give_them() {
        for (address, url) in [
            (" 192.168.1.5 ", "ws://192.168.1.5:6464/v1/socket"),
            ("study.local:80/", "ws://study.local:80/v1/socket"),
            ("[::1]:9", "ws://[::1]:9/v1/socket"),
            ("HTTP://study:9/#/room/table/abc", "ws://study:9/v1/socket"),
            ("https://example.org/chess/", "wss://example.org/chess/v1/socket"),
            ("ws://study/v1/socket", "ws://study/v1/socket"),
        ] {
            assert_eq!(socket_url(address).as_deref(), Some(url));
        }
        for address in ["", "two words", "ftp://study", "study:99999", "http://"] {
            assert_eq!(socket_url(address), None, "{address}");
        }
    }
}
