use std::{net::SocketAddr, path::PathBuf, sync::Arc};

use sixfold_service::Saves;

use crate::{Limits, Origin};

pub const DEFAULT_PORT: u16 = 6464;

/// The files of the guests' page, by path.
pub type Page = &'static [(&'static str, &'static [u8])];

#[derive(Clone)]
pub struct Config {
    pub listen: SocketAddr,
    pub database: PathBuf,
    pub page: Page,
    /// Public names that guests reach the room by, as behind a proxy.
    pub origins: Vec<Origin>,
    pub limits: Limits,
    /// Where the ended matches of the guest with the [host token](crate::Room::host_token) are copied to.
    pub library: Option<Arc<Saves>>,
}
