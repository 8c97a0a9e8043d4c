//! What the library's requests are made of.

mod card;
mod export;
mod import;
mod transfers;
pub mod view;

pub(crate) use card::card;
pub(crate) use transfers::Transfers;
