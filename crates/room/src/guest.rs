//! Guests have no accounts. A token is a random id signed by the room, so the room keeps nothing
//! for a visitor who takes no seat.

use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use sixfold_table::Seat;

use crate::{RoomError, RoomErrorCode};

const MANNERS: [&str; 16] = [
    "Bold", "Brisk", "Calm", "Clever", "Daring", "Eager", "Gentle", "Keen", "Lucky", "Merry",
    "Nimble", "Patient", "Quiet", "Steady", "Swift", "Witty",
];
const CREATURES: [&str; 24] = [
    "Badger", "Bison", "Crane", "Falcon", "Finch", "Fox", "Gecko", "Hare", "Heron", "Ibex",
    "Koala", "Lark", "Lynx", "Marten", "Moose", "Orca", "Otter", "Owl", "Panda", "Puffin", "Raven",
    "Seal", "Tiger", "Wren",
];

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    bytes
}

/// It is never sent to another guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GuestId(u64);

impl GuestId {
    /// The player at the app that hosts the room.
    pub const HOST: Self = Self(0);

    pub fn random() -> Self {
        Self(u64::from_le_bytes(random_bytes()).max(1))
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

/// Trims a name, and refuses one that is blank, too long, or would turn the text around it.
pub fn checked_name(name: &str) -> Result<String, RoomError> {
    let seat = Seat::person(name.trim());
    seat.check()?;
    if seat.name.chars().all(is_blank) {
        return Err(RoomErrorCode::Invalid.because("a name cannot be empty or invisible"));
    }
    if seat.name.contains(|c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')) {
        return Err(sixfold_table::Refusal::NameNotText.into());
    }
    Ok(seat.name)
}

pub struct Tokens {
    secret: Vec<u8>,
}

impl Tokens {
    pub fn new(secret: Vec<u8>) -> Self {
        Self { secret }
    }

    fn signer(&self, guest: GuestId) -> Hmac<Sha256> {
        let signer = Hmac::<Sha256>::new_from_slice(&self.secret).expect("any key length serves");
        signer.chain_update(guest.0.to_le_bytes())
    }

    pub fn issue(&self, guest: GuestId) -> String {
        let signature = self.signer(guest).finalize().into_bytes();
        let signature = u128::from_be_bytes(std::array::from_fn(|index| signature[index]));
        format!("{:016x}-{signature:032x}", guest.0)
    }

    pub fn verify(&self, token: &str) -> Option<GuestId> {
        let (id, signature) = token.split_once('-')?;
        let guest = GuestId(u64::from_str_radix(id, 16).ok()?);
        let signature = u128::from_str_radix(signature, 16).ok()?.to_be_bytes();
        self.signer(guest).verify_truncated_left(&signature).ok().map(|()| guest)
    }
}
