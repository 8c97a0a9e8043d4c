//! A relay for tests and trials, which listens on loopback alone: `loopback_relay PORT`.

use std::{env, error::Error, net::Ipv4Addr};

use iroh_relay::server::{RelayConfig, Server, ServerConfig};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let port = env::args().nth(1).ok_or("usage: loopback_relay PORT")?.parse()?;
    // The default has no server for metrics, and none for QUIC.
    let mut config = ServerConfig::default();
    config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, port)));
    let mut relay = Server::spawn(config).await?;
    println!("http://{}/", relay.http_addr().ok_or("the relay has no address")?);
    Ok(relay.join().await??)
}
