//! The addresses of this device that a room can be reached at.

use std::{io, net::Ipv4Addr};

use serde::Serialize;
use specta::Type;

/// How the names of mobile networks and tunnels begin. Either may well have the default route.
const REMOTE_NAMES: &str = "rmnet ccmni pdp_ip v4- clat ww ppp tun utun wg ipsec tailscale";

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Network {
    pub name: String,
    #[specta(type = String)]
    pub address: Ipv4Addr,
    pub loopback: bool,
}

impl Network {
    /// Lower is likelier to be where the guests are.
    fn rank(&self, has_default_route: bool) -> impl Ord + use<> {
        let Self { name, address, loopback } = self;
        let is_remote = REMOTE_NAMES.split(' ').any(|start| name.starts_with(start));
        let is_usual_at_home = matches!(address.octets(), [192, 168, ..]);
        (*loopback, is_remote, !has_default_route, !address.is_private(), !is_usual_at_home)
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn has_default_route(network: &Network) -> bool {
    getifs::best_local_ipv4_addrs()
        .is_ok_and(|best| best.iter().any(|own| own.addr() == network.address))
}

/// The kernel lists the best route first. A phone keeps the list to itself.
#[cfg(not(any(windows, target_os = "macos")))]
fn has_default_route(network: &Network) -> bool {
    let routes = std::fs::read_to_string("/proc/net/route").unwrap_or_default();
    let mut routes = routes.lines().filter_map(|route| route.split_once('\t'));
    let best = routes.find(|(_, destination)| destination.starts_with("00000000"));
    best.is_some_and(|(interface, _)| interface == network.name)
}

/// The one that guests are likeliest to share comes first, and loopback last.
pub fn networks() -> io::Result<Vec<Network>> {
    let network = |interface: if_addrs::Interface| match interface.addr {
        if_addrs::IfAddr::V4(own) if !own.is_link_local() => {
            Some(Network { name: interface.name, address: own.ip, loopback: own.is_loopback() })
        }
        _ => None,
    };
    let mut found: Vec<_> = if_addrs::get_if_addrs()?.into_iter().filter_map(network).collect();
    found.sort_by_cached_key(|network| network.rank(has_default_route(network)));
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first of the listed networks has the default route.
    fn best(listed: &[(&str, [u8; 4])]) -> String {
        let network = |&(name, address): &(&str, [u8; 4])| {
            let address = Ipv4Addr::from(address);
            Network { name: name.into(), address, loopback: address.is_loopback() }
        };
        let rank = |it: &Network| it.rank(it.name == listed[0].0);
        listed.iter().rev().map(network).min_by_key(rank).unwrap().name
    }

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_mobile_network_or_a_tunnel() {
        let (home, virtual_machines) = ([10, 0, 0, 5], [192, 168, 56, 1]);
        assert_eq!(best(&[("Wi-Fi", home), ("Ethernet 2", virtual_machines)]), "Wi-Fi");
        assert_eq!(best(&[("rmnet_data0", [10, 9, 8, 7]), ("ap0", [10, 4, 3, 1])]), "ap0");
        assert_eq!(
            best(&[("utun3", [10, 8, 0, 2]), ("en0", home), ("lo0", [127, 0, 0, 1])]),
            "en0"
        );
    }
}
