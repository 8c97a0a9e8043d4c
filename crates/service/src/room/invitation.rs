//! The text of an invitation: its version, a dash, and in base 32 the host's key, the secret, the
//! relay's address and a checksum. It has no character that a messenger would take for markup.

use std::{fmt, str::FromStr};

use data_encoding::{BASE32_DNSSEC as BASE32, HEXLOWER};
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;
use specta::Type;

use super::RoomProblem;

const VERSION: &str = "1";
const KEY_BYTES: usize = 32;

/// The key and the secret are in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Invitation {
    /// The host's public key, which stays the same when the invitation is replaced.
    pub host: String,
    pub secret: String,
    pub relay: String,
}

impl Invitation {
    pub const SECRET_BYTES: usize = 16;

    fn read(bytes: &[u8]) -> Option<Self> {
        let (content, _) = bytes.split_last_chunk().filter(|&(it, sum)| checksum(it) == *sum)?;
        let (host, rest) = content.split_at_checked(KEY_BYTES)?;
        let (secret, relay) = rest.split_at_checked(Self::SECRET_BYTES)?;
        let relay = str::from_utf8(relay).ok()?.into();
        Some(Self { host: HEXLOWER.encode(host), secret: HEXLOWER.encode(secret), relay })
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (SipHasher13::new().hash(bytes) as u32).to_le_bytes()
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let keys = [self.host.as_bytes(), self.secret.as_bytes()].concat();
        let mut bytes = HEXLOWER.decode(&keys).unwrap_or_default();
        bytes.extend(self.relay.as_bytes());
        bytes.extend(checksum(&bytes));
        write!(f, "{VERSION}-{}", BASE32.encode(&bytes))
    }
}

impl FromStr for Invitation {
    type Err = RoomProblem;

    fn from_str(text: &str) -> Result<Self, RoomProblem> {
        match text.split_once('-') {
            Some((VERSION, code)) => {
                let bytes = BASE32.decode(code.as_bytes()).ok();
                bytes.as_deref().and_then(Self::read).ok_or(RoomProblem::InvitationCut)
            }
            Some((other, _)) if other.parse::<u8>().is_ok() => Err(RoomProblem::OtherVersion),
            _ => Err(RoomProblem::InvitationCut),
        }
    }
}
