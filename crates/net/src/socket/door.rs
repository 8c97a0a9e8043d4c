//! Accepts connections, and counts them from the first byte, whether or not they become sockets.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::Router;
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use sixfold_host::lock;
use sixfold_room::Limits;
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::{sleep, timeout},
};

const HEADER_BYTES: usize = 16 << 10;
/// Ample for fetching the page. A connection that has become a socket is not bound by it.
const PLAIN_CONNECTION_TIME: Duration = Duration::from_secs(120);
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
    content-length: 17\r\n\r\nThe room is full.";

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// A connection's place in the counts, given back when dropped.
pub struct Ticket {
    counts: Arc<Mutex<Counts>>,
    /// None where the limits per address do not apply.
    pub address: Option<IpAddr>,
}

/// One IPv6 subscriber has a whole /64.
fn limited_address(address: IpAddr, limits: &Limits) -> Option<IpAddr> {
    match address.to_canonical() {
        address if address.is_loopback() && limits.exempt_loopback => None,
        IpAddr::V6(address) => Some(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
        address => Some(address),
    }
}

impl Ticket {
    fn take(counts: &Arc<Mutex<Counts>>, address: IpAddr, limits: &Limits) -> Option<Self> {
        let address = limited_address(address, limits);
        let mut now = lock(counts);
        let from_there = address.and_then(|address| now.by_address.get(&address).copied());
        if now.total >= limits.connections || from_there >= Some(limits.connections_per_address) {
            return None;
        }
        now.total += 1;
        if let Some(address) = address {
            *now.by_address.entry(address).or_default() += 1;
        }
        Some(Self { counts: counts.clone(), address })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        counts.total -= 1;
        if let Some(address) = self.address
            && let Some(count @ 2..) = counts.by_address.remove(&address)
        {
            counts.by_address.insert(address, count - 1);
        }
    }
}

/// Runs until dropped, which also ends the connections that have not become sockets.
pub async fn admit(listener: TcpListener, router: Router, limits: &Limits) {
    let counts = Arc::default();
    let mut connections = JoinSet::new();
    loop {
        while connections.try_join_next().is_some() {}
        match listener.accept().await {
            Ok((stream, from)) => match Ticket::take(&counts, from.ip(), limits) {
                Some(ticket) => {
                    connections.spawn(serve(stream, router.clone(), ticket, limits.silence));
                }
                None => turn_away(stream),
            },
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                sleep(ACCEPT_RETRY).await;
            }
        }
    }
}

fn turn_away(stream: TcpStream) {
    use std::io::Write;
    // The stream does not block, and a courtesy that fails needs no second try.
    let _ = stream.into_std().and_then(|mut stream| stream.write_all(FULL));
}

async fn serve(stream: TcpStream, router: Router, ticket: Ticket, silence: Duration) {
    let _ = stream.set_nodelay(true);
    let (router, ticket) = (TowerToHyperService::new(router), Arc::new(ticket));
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ticket.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(silence)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // However it fails, that is the visitor's affair.
    let _ = timeout(PLAIN_CONNECTION_TIME, connection).await;
}
