//! Who gets in through a relay. The driver carries the connections, and says how the relay stands.

use std::time::Duration;

use sixfold_service::room::{
    Invitation,
    RoomProblem::{HostOnly, InvitationReplaced, NotYourSeat, RoomFull},
};

use super::Room;
use crate::{
    Closing,
    guest::GuestId,
    peer::Peer,
    protocol::{Inviting, Refused, RelayState, RoomMessage},
    refused::{Result, require},
    storage::StoredInvitation,
};

impl Room {
    /// The secret key to listen with, which never changes.
    pub fn host_key(&self) -> [u8; 32] {
        self.keys.host_key()
    }

    /// The relay that the invitations given so far name.
    pub fn last_relay(&self) -> Option<&str> {
        self.invitation.relay.as_deref()
    }

    pub fn inviting(&self) -> Option<&Inviting> {
        self.inviting.as_ref()
    }

    /// The driver begins to look for a relay.
    pub fn begin_inviting(&mut self, now: Duration) {
        self.advance(now);
        self.set_inviting(None, RelayState::Reaching);
    }

    pub fn relay_reached(&mut self, host: String, relay: String, now: Duration) {
        self.advance(now);
        self.invitation.relay = Some(relay.clone());
        // At worst another of the public relays is the nearest next time.
        let _ = self.commons.storage.set_invitation(&self.invitation);
        let secret = self.keys.invitation_secret(self.invitation.number);
        let text = Invitation { host, secret, relay }.to_string();
        self.set_inviting(Some(text), RelayState::Reached);
    }

    pub fn relay_lost(&mut self, now: Duration) {
        self.advance(now);
        self.set_inviting(self.invitation_text(), RelayState::CutOff);
    }

    fn invitation_text(&self) -> Option<String> {
        self.inviting.as_ref()?.text.clone()
    }

    fn set_inviting(&mut self, text: Option<String>, relay: RelayState) {
        let inviting = Some(Inviting { text, relay });
        if self.inviting == inviting {
            return;
        }
        (self.inviting, self.commons.cut_off) = (inviting, relay != RelayState::Reached);
        self.tell_host();
        if self.commons.cut_off {
            self.close_all(Peer::is_invited, Closing::Silent);
        }
    }

    pub(super) fn tell_host(&mut self) {
        let message = RoomMessage::Inviting { inviting: self.inviting.clone() };
        self.commons.peers.send_to_all(|peer| peer.guest == Some(GuestId::HOST), &message);
    }

    /// A guest who has a seat gets back to it with a replaced invitation too.
    pub(super) fn check_invited(&self, secret: &str, known: Option<GuestId>) -> Result {
        let (room, number) = (&self.commons, self.invitation.number);
        let is_seated = known.is_some_and(|guest| room.directory.seats_in_sight_of_host(guest));
        require(is_seated || self.keys.is_invitation_secret(number, secret), InvitationReplaced)?;
        let inside = room.peers.matching(|peer| peer.is_invited() && peer.guest.is_some()).len();
        let has_space = inside < room.limits.connections_per_address
            && room.peers.open.len() <= room.limits.connections;
        require(has_space, RoomFull)
    }

    /// Those who came by the old invitation are put out, unless the host can see their seats.
    pub fn replace_invitation(&mut self) -> std::result::Result<(), Refused> {
        let number = self.invitation.number + 1;
        let invitation = StoredInvitation { number, ..self.invitation.clone() };
        self.commons.storage.set_invitation(&invitation)?;
        self.invitation = invitation;
        let old = self.invitation_text().and_then(|text| text.parse::<Invitation>().ok());
        if let Some((old, inviting)) = old.zip(self.inviting.as_mut()) {
            let secret = self.keys.invitation_secret(number);
            inviting.text = Some(Invitation { secret, ..old }.to_string());
        }
        self.tell_host();
        let room = &self.commons;
        let is_unseated = |guest| !room.directory.seats_in_sight_of_host(guest);
        let idle = room.peers.matching(|it| it.is_invited() && it.guest.is_some_and(is_unseated));
        idle.into_iter().for_each(|peer| self.close(peer, Closing::Unwelcome));
        Ok(())
    }

    pub(super) fn replace_invitation_for(&mut self, guest: GuestId) -> Result {
        require(guest == GuestId::HOST, HostOnly)?;
        self.replace_invitation()
    }

    pub(super) fn remove_guest(&mut self, removed: GuestId, by: GuestId) -> Result {
        require(removed != GuestId::HOST, NotYourSeat)?;
        self.replace_invitation_for(by)?;
        self.close_all(|peer| peer.guest == Some(removed), Closing::Unwelcome);
        let mut saved = Ok(());
        self.visit_all(|table, room| {
            if let Err(error) = table.expel(room, removed) {
                saved = Err(error);
            }
        });
        saved
    }
}
