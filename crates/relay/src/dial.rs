//! A guest's side.

use std::time::Duration;

use iroh::{Endpoint, EndpointAddr, SecretKey};
use n0_future::{task::spawn, time::timeout};

use crate::{ALPN, Limits, Line, VERSION, endpoint, line::Side};

/// A relay does not say that a host is missing, so silence must tell.
const ANSWER_TIME: Duration = Duration::from_secs(4);
const FROM_A_HOST: Limits = Limits { message_bytes: 16 << 20, backlog_bytes: 1 << 20 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialError {
    /// The host's key or the relay's address is none.
    Unreadable,
    RelayUnreachable,
    HostAbsent,
    OtherVersion,
}

/// Each call has a key of its own, so a relay cannot tell a guest by that from one visit to the next.
pub async fn dial(host: &str, relay: &str, secret: &str) -> Result<Line, DialError> {
    let (Ok(host), Ok(relay)) = (host.parse(), relay.parse()) else {
        return Err(DialError::Unreadable);
    };
    let reached = endpoint::reach(SecretKey::generate(), &[relay]).await;
    let (endpoint, relay) = reached.ok_or(DialError::RelayUnreachable)?;
    let host = EndpointAddr::new(host).with_relay_url(relay);
    let Ok(Some((mut line, writer))) = timeout(ANSWER_TIME, connect(&endpoint, host)).await else {
        spawn(endpoint::close(endpoint));
        return Err(DialError::HostAbsent);
    };
    spawn(async move {
        tokio::select! {
            () = writer => {}
            () = endpoint::loses_relay(&endpoint) => {}
        }
        endpoint::close(endpoint).await;
    });
    line.sender.send(&format!("{VERSION} {secret}"));
    match timeout(ANSWER_TIME, line.next_text()).await {
        Ok(Some(version)) if version == VERSION => Ok(line),
        Ok(Some(_)) => Err(DialError::OtherVersion),
        _ => Err(DialError::HostAbsent),
    }
}

async fn connect(
    endpoint: &Endpoint,
    host: EndpointAddr,
) -> Option<(Line, impl Future<Output = ()> + use<>)> {
    let connection = endpoint.connect(host, ALPN).await.ok()?;
    let streams = connection.open_bi().await.ok()?;
    Some(Line::over(connection, streams, Side::Guest, FROM_A_HOST))
}
