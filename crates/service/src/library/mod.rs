//! What the library's requests are made of.

mod card;
mod export;
mod import;
mod replay;
mod review;
mod transfers;
pub mod view;

pub(crate) use card::card;
pub(crate) use replay::Reel;
pub(crate) use review::Reviewing;
pub(crate) use transfers::Transfers;
