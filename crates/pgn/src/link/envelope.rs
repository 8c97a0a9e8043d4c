//! A link's bytes as characters: a version, Base64, and a check that no cut link passes.

use std::io::{Read, Write};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use flate2::{Compression, Crc, read::DeflateDecoder, write::DeflateEncoder};
use sixfold_rules::RULES_VERSION;
use uuid::Uuid;

use super::LinkProblem;

pub const MARK: &str = "#/match/";
/// After the mark. It is room for some 10,000 plies.
pub const MOST_CHARS: usize = 32_000;
/// Of the text, once it is unpacked.
const MOST_TEXT_BYTES: usize = 64 << 10;
/// It stands for the rules too, and for the order of each board's cells.
const VERSION: char = '1';
const _: () = assert!(RULES_VERSION == 1);
/// In hexadecimal, so that no link ends in a sign that a messenger would leave off.
const CHECK_CHARS: usize = 8;

const TOO_LONG: LinkProblem = LinkProblem::TooLong { most: MOST_CHARS as u32 };

pub struct Contents {
    pub id: Uuid,
    pub text: String,
    pub moves: Vec<u8>,
}

/// Every version keeps this check, so that a newer link is told from a cut one.
fn check_of(body: &str) -> String {
    let mut crc = Crc::new();
    crc.update(body.as_bytes());
    format!("{:0CHECK_CHARS$x}", crc.sum())
}

impl Contents {
    pub fn seal(self) -> Result<String, LinkProblem> {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
        let packed = packer.write_all(self.text.as_bytes()).and_then(|()| packer.finish());
        let packed = packed.map_err(LinkProblem::no_match)?;
        let length = u16::try_from(packed.len()).map_err(|_| TOO_LONG)?.to_be_bytes();
        let bytes = [&self.id.as_bytes()[..], &length, &packed, &self.moves].concat();
        let body = format!("{VERSION}{}", BASE64.encode(bytes));
        if body.len() + CHECK_CHARS > MOST_CHARS || self.text.len() > MOST_TEXT_BYTES {
            return Err(TOO_LONG);
        }
        Ok(format!("{MARK}{body}{}", check_of(&body)))
    }

    pub fn unseal(message: &str) -> Result<Self, LinkProblem> {
        let (_, rest) = message.split_once(MARK).ok_or(LinkProblem::Cut)?;
        let is_own = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        let length = rest.bytes().take(MOST_CHARS + 1).take_while(is_own).count();
        if length > MOST_CHARS {
            return Err(TOO_LONG);
        }
        let link = rest[..length].trim_end_matches(['-', '_']);
        let (body, check) = link.split_at(link.len().saturating_sub(CHECK_CHARS));
        if body.is_empty() || check != check_of(body) {
            return Err(LinkProblem::Cut);
        }
        let body = body.strip_prefix(VERSION).ok_or(LinkProblem::Newer)?;
        let bytes = BASE64.decode(body).map_err(LinkProblem::no_match)?;
        let parts = bytes.split_first_chunk().and_then(|(&id, rest)| {
            let (&length, rest) = rest.split_first_chunk()?;
            Some((id, rest.split_at_checked(u16::from_be_bytes(length).into())?))
        });
        let (id, (packed, moves)) = parts.ok_or(LinkProblem::Cut)?;
        let (mut text, most) = (String::new(), MOST_TEXT_BYTES as u64 + 1);
        let unpacked = DeflateDecoder::new(packed).take(most).read_to_string(&mut text);
        if unpacked.map_err(LinkProblem::no_match)? > MOST_TEXT_BYTES {
            return Err(TOO_LONG);
        }
        Ok(Self { id: Uuid::from_bytes(id), text, moves: moves.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::read;

    fn sealed(bytes: &[u8], version: char) -> String {
        let body = format!("{version}{}", BASE64.encode(bytes));
        format!("{MARK}{body}{}", check_of(&body))
    }

    #[test]
    fn a_newer_link_and_one_that_unpacks_to_too_much_are_refused_by_name() {
        assert_eq!(read(&sealed(b"anything", '2')).unwrap_err(), LinkProblem::Newer);
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(&vec![b'\n'; 1 << 20]).unwrap();
        let packed = packer.finish().unwrap();
        let bytes = [&[0; 16][..], &(packed.len() as u16).to_be_bytes(), &packed].concat();
        assert_eq!(read(&sealed(&bytes, VERSION)).unwrap_err(), TOO_LONG);
    }
}
