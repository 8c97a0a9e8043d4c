//! The little that players can tell each other: fixed reactions, and arrows within a team.

use sixfold_board::Army;
use sixfold_service::{
    Fault,
    room::RoomProblem::{PlayersOnly, TooFast, TooManyShapes},
    study::view::ShapeView,
};
use sixfold_table::Refusal;

use super::HostedTable;
use crate::{
    commons::Commons,
    guest::GuestId,
    protocol::{Reaction, Refused, RoomMessage},
    refused::{Result, require},
};

impl HostedTable {
    fn army_of(&self, guest: GuestId) -> Result<Army> {
        Ok(*self.seating.armies_of(guest).first().ok_or(PlayersOnly)?)
    }

    pub fn react(&mut self, room: &mut Commons, guest: GuestId, reaction: Reaction) -> Result {
        let army = self.army_of(guest)?;
        self.reacted.retain(|&(_, time)| room.now < time + room.limits.reaction_gap);
        require(self.reacted.iter().all(|&(other, _)| other != guest), TooFast)?;
        self.reacted.push((guest, room.now));
        self.announce(room, &RoomMessage::Reaction { army, reaction }, |_| true);
        Ok(())
    }

    /// They pass only between guests all of whose armies are in one team, since people on both sides
    /// may share a screen.
    pub fn draw(&mut self, room: &mut Commons, guest: GuestId, shapes: Vec<ShapeView>) -> Result {
        let (army, most) = (self.army_of(guest)?, room.limits.shapes);
        require(shapes.len() <= most, TooManyShapes { most: most as u32 })?;
        let table = self.running()?.table();
        for cell in shapes.iter().flat_map(|shape| [&shape.from, &shape.to]) {
            table.position().board().cell(cell).ok_or_else(|| no_such_cell(cell))?;
        }
        let (turn, team): (_, Vec<_>) = (table.turn_id(), table.position().team(army).collect());
        let is_in_team = |guest| {
            let armies = self.seating.armies_of(guest);
            !armies.is_empty() && armies.iter().all(|it| team.contains(it))
        };
        if !is_in_team(guest) {
            return Err(Refusal::NotAllowed.into());
        }
        let is_teammate = |other| other != guest && is_in_team(other);
        self.announce(room, &RoomMessage::Drawn { army, turn, shapes }, is_teammate);
        Ok(())
    }
}

pub(super) fn no_such_cell(cell: &str) -> Refused {
    Refused::invalid("this board has no such cell", Fault::NoSuchCell { cell: cell.into() })
}
