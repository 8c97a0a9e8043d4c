//! Keeps other sites' pages from opening a socket to the room.

use std::{net::IpAddr, str::FromStr};

use axum::http::{Uri, uri::Authority};

/// Names that no stranger's site can have: those kept for private use, and those of home routers.
pub const HOME_SUFFIXES: &str = ".localhost .local .localdomain .lan .home .home.arpa .internal .intranet .private .corp \
     .fritz.box .speedport.ip";

/// Where guests reach the room from outside, as in `https://chess.example.org`.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin(String);

#[derive(Debug, thiserror::Error)]
#[error("an origin is a scheme and a host with no path, such as https://chess.example.org")]
pub struct OriginError;

impl FromStr for Origin {
    type Err = OriginError;

    fn from_str(text: &str) -> Result<Self, OriginError> {
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| OriginError)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => return Err(OriginError),
        };
        let authority = uri.authority().filter(|_| uri.path() == "/").ok_or(OriginError)?.as_str();
        Ok(Self(format!("{scheme}://{}", authority.strip_suffix(usual_port).unwrap_or(authority))))
    }
}

/// A page may connect if it came from this room, or from a listed origin. A public name must be
/// listed even if it matches `Host`, since any site can point its own name at a home address.
pub fn is_allowed(origin: &str, host: &str, listed: &[Origin]) -> bool {
    let Ok(origin) = origin.parse::<Origin>() else { return false };
    let is_own =
        |scheme| format!("{scheme}://{host}").parse().is_ok_and(|own: Origin| own == origin);
    listed.contains(&origin) || ((is_own("http") || is_own("https")) && is_home_name(host))
}

fn is_home_name(host: &str) -> bool {
    let Ok(authority) = host.to_ascii_lowercase().parse::<Authority>() else { return false };
    let name = authority.host().trim_end_matches('.');
    name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || !name.contains('.')
        || HOME_SUFFIXES.split(' ').any(|suffix| name.ends_with(suffix))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_rooms_own_pages_and_listed_origins_are_allowed() {
        let listed = ["HTTPS://Chess.example.org:443/".parse().unwrap()];
        for (origin, host, allowed) in [
            ("http://192.168.1.5:6464", "192.168.1.5:6464", true),
            ("http://[::1]:6464", "[::1]:6464", true),
            ("http://study.local:6464", "Study.local:6464", true),
            ("http://study", "study", true),
            ("http://study.home:6464", "study.home:6464", true),
            ("http://study.fritz.box.:6464", "study.fritz.box.:6464", true),
            ("http://notfritz.box:6464", "notfritz.box:6464", false),
            ("https://chess.example.org", "127.0.0.1:6464", true),
            ("http://chess.example.org", "127.0.0.1:6464", false),
            ("http://192.168.1.5:8000", "192.168.1.5:6464", false),
            ("http://other.example", "192.168.1.5:6464", false),
            ("http://rebound.example:6464", "rebound.example:6464", false),
            ("null", "localhost:6464", false),
            ("", "", false),
        ] {
            assert_eq!(is_allowed(origin, host, &listed), allowed, "{origin} at {host}");
        }
        assert!("https://example.org/chess".parse::<Origin>().is_err());
        assert!("example.org".parse::<Origin>().is_err());
    }
}
