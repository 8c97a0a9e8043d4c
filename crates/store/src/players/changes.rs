//! Reading, adding, renaming, joining and removing players.

use rusqlite::Connection;
use sixfold_table::{PlayerId, Seat};

use super::claims;
use crate::{
    Store, StoreError,
    error::Result,
    roster::{self, Player, PlayerSettings, Profile, seats},
};

fn existing(connection: &Connection, id: &PlayerId) -> Result<Player> {
    roster::with_id(connection, id)?.ok_or(StoreError::NoSuchPlayer)
}

fn named_or_new(connection: &Connection, name: &str) -> Result<Player> {
    let known = roster::named(connection, name)?;
    known.map_or_else(|| roster::add(connection, PlayerSettings::named(name)), Ok)
}

fn change_settings(connection: &Connection, old: &Player, settings: PlayerSettings) -> Result<()> {
    let mut new = old.clone();
    new.profile.settings = PlayerSettings { name: settings.name.trim().into(), ..settings };
    roster::write(connection, &new)?;
    if new.name() != old.name() {
        claims::claim_by_name(connection, old)?;
        claims::relist(connection, &old.id)?;
    }
    Ok(())
}

/// A full library takes in nobody new, who can still play.
fn identify(connection: &Connection, seat: &mut Seat) -> Result<()> {
    match named_or_new(connection, &seat.name) {
        Err(StoreError::TooManyPlayers(_)) => Ok(()),
        found => found.map(|player| seat.id = Some(player.id)),
    }
}

/// Someone who has only said how well they play, and then types a new name, is the same person.
fn name_newcomer(connection: &Connection, seat: &Seat) -> Result<()> {
    let is_newcomer =
        |it: &Player| it.profile.first_rating.is_some() && it.profile.standings.is_empty();
    let Some(newcomer) = roster::named(connection, "")?.filter(is_newcomer) else { return Ok(()) };
    if seat.id.is_some() || roster::named(connection, &seat.name)?.is_some() {
        return Ok(());
    }
    let settings = PlayerSettings { name: seat.name.clone(), ..newcomer.profile.settings.clone() };
    change_settings(connection, &newcomer, settings)
}

impl Store {
    /// By name.
    pub fn players(&self) -> Result<Vec<Player>> {
        self.reading(roster::all)
    }

    /// Without an id, the player who has given no name.
    pub fn player(&self, id: Option<&PlayerId>) -> Result<Option<Player>> {
        self.reading(|connection| match id {
            Some(id) => roster::with_id(connection, id),
            None => roster::named(connection, ""),
        })
    }

    /// Changes a player's progress. Without an id, that of the player who has given no name.
    pub fn change_profile(
        &mut self,
        id: Option<&PlayerId>,
        change: impl FnOnce(&mut Profile),
    ) -> Result<Player> {
        self.writing(|connection| {
            let mut player = match id {
                Some(id) => existing(connection, id)?,
                None => named_or_new(connection, "")?,
            };
            change(&mut player.profile);
            roster::write(connection, &player).map(|()| player)
        })
    }

    /// Changes the progress of the player that a seat counts for, if there is one.
    pub fn change_profile_at(
        &mut self,
        seat: &Seat,
        change: impl FnOnce(&mut Profile),
    ) -> Result<()> {
        self.writing(|connection| {
            let Some(mut player) = roster::at(connection, seat)? else { return Ok(()) };
            let before = player.profile.clone();
            change(&mut player.profile);
            if player.profile == before { Ok(()) } else { roster::write(connection, &player) }
        })
    }

    /// Changes a player's settings or, without an id, adds a player. Their matches follow a new name.
    pub fn save_player(
        &mut self,
        id: Option<&PlayerId>,
        settings: PlayerSettings,
    ) -> Result<PlayerId> {
        self.writing(|connection| {
            let Some(id) = id else {
                let settings = PlayerSettings { name: settings.name.trim().into(), ..settings };
                return Ok(roster::add(connection, settings)?.id);
            };
            let player = existing(connection, id)?;
            change_settings(connection, &player, settings).map(|()| player.id)
        })
    }

    /// Makes two players one, with the name and settings of `kept`, and the progress and matches of
    /// both.
    pub fn join_players(&mut self, kept: &PlayerId, other: &PlayerId) -> Result<()> {
        self.writing(|connection| {
            let (mut kept, other) = (existing(connection, kept)?, existing(connection, other)?);
            if kept.id == other.id {
                return Ok(());
            }
            claims::claim_by_name(connection, &other)?;
            let others = roster::other_ids(connection, &other.id)?;
            roster::remove(connection, &other.id)?;
            for id in others.iter().chain([&other.id]) {
                roster::add_other_id(connection, id, &kept.id)?;
            }
            kept.profile.merge(other.profile);
            roster::write(connection, &kept)?;
            claims::relist(connection, &other.id)
        })
    }

    /// Their matches stay, and do not pass to a later player of the same name.
    pub fn remove_player(&mut self, id: &PlayerId) -> Result<()> {
        self.writing(|connection| {
            let player = existing(connection, id)?;
            let ids = [roster::other_ids(connection, &player.id)?, vec![player.id.clone()]];
            claims::claim_by_name(connection, &player)?;
            claims::leave_name(connection, &player, &ids.concat())?;
            roster::remove(connection, &player.id)
        })
    }

    /// Gives the people of a new match their ids. A new name makes a player, and so does playing
    /// alone without one.
    pub fn seat_people(&mut self, seats: &mut [Seat]) -> Result<()> {
        let is_alone = seats.iter().filter(|seat| seat.is_person()).count() == 1;
        self.writing_unflushed(|connection| {
            if let Some(first) = seats.iter().find(|seat| seat.is_person()) {
                name_newcomer(connection, first)?;
            }
            for seat in seats.iter_mut().filter(|seat| seat.is_person() && seat.id.is_none()) {
                if is_alone || !seat.name.trim().is_empty() {
                    identify(connection, seat)?;
                }
            }
            seats::relabel(connection, seats)
        })
    }

    /// Takes in a name that is typed at a seat during a match. It renames the seat's player or,
    /// where the seat has none, finds or makes one. The nameless player who types another player's
    /// name hands the seat to them.
    pub fn name_seat(&mut self, seat: &mut Seat) -> Result<()> {
        if !seat.is_person() {
            return Ok(());
        }
        self.writing(|connection| {
            let own = seat.id.as_ref().map(|id| roster::with_id(connection, id)).transpose()?;
            let is_taken = roster::named(connection, &seat.name)?.is_some();
            match own.flatten() {
                _ if seat.name.trim().is_empty() => {}
                Some(own) if !(own.name().is_empty() && is_taken) => {
                    let name = seat.name.clone();
                    let settings = PlayerSettings { name, ..own.profile.settings.clone() };
                    change_settings(connection, &own, settings)?;
                }
                _ => identify(connection, seat)?,
            }
            seats::relabel(connection, std::slice::from_mut(seat))
        })
    }

    /// Gives seats the present ids and names of their players.
    pub fn relabel(&self, seats: &mut [Seat]) -> Result<()> {
        self.reading(|connection| seats::relabel(connection, seats))
    }
}
