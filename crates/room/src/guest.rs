//! Guests have no accounts. A token is a random id signed by the room, so the room keeps nothing
//! for a visitor who takes no seat.

use data_encoding::HEXLOWER;
use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use sixfold_service::room::{Invitation, RoomProblem};
use sixfold_table::Seat;

use crate::{
    chance::Chance,
    refused::{Result, require},
};

const MANNERS: [&str; 16] = [
    "Bold", "Brisk", "Calm", "Clever", "Daring", "Eager", "Gentle", "Keen", "Lucky", "Merry",
    "Nimble", "Patient", "Quiet", "Steady", "Swift", "Witty",
];
const CREATURES: [&str; 24] = [
    "Badger", "Bison", "Crane", "Falcon", "Finch", "Fox", "Gecko", "Hare", "Heron", "Ibex",
    "Koala", "Lark", "Lynx", "Marten", "Moose", "Orca", "Otter", "Owl", "Panda", "Puffin", "Raven",
    "Seal", "Tiger", "Wren",
];

/// It is never sent to another guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GuestId(u64);

impl GuestId {
    /// The player at the device that hosts the room.
    pub const HOST: Self = Self(0);

    pub fn random(chance: &mut Chance) -> Self {
        Self(chance.number().max(1))
    }

    pub fn first_name(self) -> String {
        let pick = |words: &[&'static str], bits: u64| words[bits as usize % words.len()];
        format!("{} {}", pick(&MANNERS, self.0), pick(&CREATURES, self.0 >> 8))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub id: GuestId,
    pub name: String,
}

/// Spaces, Unicode's default-ignorable characters, and the few others that are drawn as nothing.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Two names are one if only case or unseen characters tell them apart.
pub fn look_alike(one: &str, other: &str) -> bool {
    let seen = |name: &str| name.replace(is_blank, "").to_lowercase();
    seen(one) == seen(other)
}

/// Trims a name, and refuses one that is blank, too long, or would turn the text around it.
pub fn checked_name(name: &str) -> Result<String> {
    let seat = Seat::person(name.trim());
    seat.check()?;
    require(!seat.name.chars().all(is_blank), RoomProblem::BlankName)?;
    if seat.name.contains(|c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')) {
        return Err(sixfold_table::Refusal::NameNotText.into());
    }
    Ok(seat.name)
}

/// All that follows from the secret in the room's file.
pub struct Keys {
    secret: Vec<u8>,
}

impl Keys {
    pub fn new(secret: Vec<u8>) -> Self {
        Self { secret }
    }

    fn signer(&self, text: &[u8]) -> Hmac<Sha256> {
        let signer = Hmac::<Sha256>::new_from_slice(&self.secret).expect("any key length serves");
        signer.chain_update(text)
    }

    pub fn issue(&self, guest: GuestId) -> String {
        let signature = self.signer(&guest.0.to_le_bytes()).finalize().into_bytes();
        let signature = u128::from_be_bytes(std::array::from_fn(|index| signature[index]));
        format!("{:016x}-{signature:032x}", guest.0)
    }

    pub fn verify(&self, token: &str) -> Option<GuestId> {
        let (id, signature) = token.split_once('-')?;
        let guest = GuestId(u64::from_str_radix(id, 16).ok()?);
        let signature = u128::from_str_radix(signature, 16).ok()?.to_be_bytes();
        self.signer(&guest.0.to_le_bytes()).verify_truncated_left(&signature).ok().map(|()| guest)
    }

    pub fn host_key(&self) -> [u8; 32] {
        self.signer(b"the host's key").finalize().into_bytes().into()
    }

    fn invitation(&self, number: u32) -> Hmac<Sha256> {
        self.signer(b"an invitation").chain_update(number.to_le_bytes())
    }

    pub fn invitation_secret(&self, number: u32) -> String {
        let signature = self.invitation(number).finalize().into_bytes();
        HEXLOWER.encode(&signature[..Invitation::SECRET_BYTES])
    }

    pub fn is_invitation_secret(&self, number: u32, secret: &str) -> bool {
        let secret = HEXLOWER.decode(secret.as_bytes()).unwrap_or_default();
        secret.len() == Invitation::SECRET_BYTES
            && self.invitation(number).verify_truncated_left(&secret).is_ok()
    }
}
