use std::{sync::Arc, time::Duration};

use crate::{
    Limits,
    chance::Chance,
    directory::Directory,
    guest::GuestId,
    peer::{Peer, Peers},
    protocol::RoomMessage,
    refused::Result,
    storage::Storage,
    summons::Summoner,
};

/// What all of a room's tables share.
pub struct Commons {
    /// The room's own time, which stands still while its device sleeps.
    pub now: Duration,
    pub limits: Limits,
    pub chance: Chance,
    pub storage: Arc<Storage>,
    pub peers: Peers,
    pub directory: Directory,
    pub summoner: Summoner,
    /// Guests are invited, but the host has no relay to hear them by.
    pub cut_off: bool,
}

impl Commons {
    /// Sends the guest's oldest ended match to those of its connections that collect them.
    pub fn offer_ended(&mut self, guest: GuestId) -> Result {
        if let Some(record) = self.storage.oldest_ended(guest)? {
            let collects = |peer: &Peer| peer.collects && peer.guest == Some(guest);
            self.peers.send_to_all(collects, &RoomMessage::Ended { record });
        }
        Ok(())
    }
}
