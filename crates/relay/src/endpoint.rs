//! An iroh endpoint that speaks to its relay and to nothing else.

use std::time::Duration;

use iroh::{
    Endpoint, NetReportConfig, RelayConfig, RelayMode, RelayUrl, SecretKey, Watcher,
    endpoint::{QuicTransportConfig, presets},
};
use n0_future::{StreamExt, time::timeout};

const REACHING_TIME: Duration = Duration::from_secs(6);
/// Closing waits for answers, which never come once the relay is gone.
const CLOSING_TIME: Duration = Duration::from_secs(2);

/// The chosen relay, or else n0's public ones. Of those a host keeps to the one that it used last,
/// so that its invitation stays the same.
pub fn relays_to_try(chosen: Option<RelayUrl>, last: Option<&str>) -> Vec<RelayUrl> {
    let public: Vec<RelayUrl> = iroh::defaults::prod::default_relay_map().urls();
    // Not every browser takes a name that ends in a dot.
    let public = public.iter().filter_map(|url| url.as_str().replace("./", "/").parse().ok());
    let public: Vec<RelayUrl> = public.collect();
    let used = public.iter().find(|url| Some(url.as_str()) == last).cloned();
    chosen.or(used).map_or(public, |relay| vec![relay])
}

/// Gives an endpoint once the nearest of the relays has let it in, and that relay.
pub async fn reach(key: SecretKey, relays: &[RelayUrl]) -> Option<(Endpoint, RelayUrl)> {
    let relays = relays.iter().map(|url| RelayConfig::new(url.clone(), None));
    let mut probes = NetReportConfig::minimal();
    // Only a relay that has answered a probe is used.
    probes.https_probes = true;
    let one_stream = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None);
    // This preset looks up no addresses, and the port mapper is not built in.
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(key)
        .alpns(vec![crate::ALPN.into()])
        .relay_mode(RelayMode::Custom(relays.collect()))
        .net_report_config(probes)
        .transport_config(one_stream.build());
    // Without direct paths, no player learns another's address.
    #[cfg(not(target_family = "wasm"))]
    let builder = builder.clear_ip_transports().dns_resolver(
        iroh::dns::DnsResolver::builder().with_system_defaults().disable_fallback().build(),
    );
    let bound = builder.bind().await;
    let endpoint = bound.inspect_err(|error| tracing::warn!("no endpoint: {error}")).ok()?;
    let _ = timeout(REACHING_TIME, endpoint.online()).await;
    match endpoint.home_relay_status().get().iter().find(|relay| relay.is_connected()) {
        Some(relay) => Some((endpoint, relay.url().clone())),
        None => {
            close(endpoint).await;
            None
        }
    }
}

pub async fn loses_relay(endpoint: &Endpoint) {
    let mut changes = endpoint.home_relay_status().stream();
    while changes.next().await.is_some_and(|relays| relays.iter().any(|it| it.is_connected())) {}
}

pub async fn close(endpoint: Endpoint) {
    let _ = timeout(CLOSING_TIME, endpoint.close()).await;
}
